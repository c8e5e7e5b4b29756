//! How figures move after a turn. It is a pure function of that turn and the time since, so nothing waits for it.

use std::collections::BTreeMap;

use super::dice::{eased, swell};
use crate::frame::{Color, MapLayer, Moment, Tag};
use crate::game::{Agent, CreatureId, Event, Stage, View, What};
use crate::grid::Point;
use crate::ui::widgets::theme::Ink;

/// How long each lasts, in seconds.
const SLIDE: f32 = 0.11;
const BLOW: f32 = 0.18;
const SWEEP: f32 = 0.6;
const FLOAT: f32 = 0.8;
/// In tiles.
const LUNGE: f32 = 0.4;
const RECOIL: f32 = 0.18;
/// Whoever has gone farther than this did not walk there.
const LONGEST_SLIDE: u32 = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Who {
    Player,
    Creature(CreatureId),
    Hearth(Point),
}

/// Where each body in view is, and its health. A kindled hearth's health is its embers.
pub struct Bodies {
    arrived: u32,
    all: BTreeMap<Who, (Point, u32)>,
}

impl Bodies {
    pub fn of(view: &View) -> Self {
        let creatures =
            view.creatures.iter().map(|seen| (Who::Creature(seen.poise.id), seen.at, seen.health));
        let hearths = view.hearths.iter().filter_map(|seen| match seen.fire.stage {
            Stage::Kindled { embers, .. } => Some((Who::Hearth(seen.at), seen.at, embers)),
            _ => None,
        });
        let player = (Who::Player, view.player.at, view.player.health);
        let all = creatures.chain(hearths).chain([player]);
        Self { arrived: view.arrived, all: all.map(|(who, at, health)| (who, (at, health))).collect() }
    }

    pub fn are_on_the_level_of(&self, view: &View) -> bool {
        self.arrived == view.arrived
    }
}

/// Each happens to whoever is on a tile now.
#[derive(Clone, Copy, PartialEq)]
enum Move {
    SlideFrom(Point),
    /// Goes this many tiles towards a place, and back.
    Jolt(Point, f32),
    Number(i32, Color),
}

#[derive(Clone, Default)]
pub struct Motion {
    began: f64,
    player: Point,
    moves: Vec<(Point, Move)>,
    kindled: Option<Point>,
}

impl Motion {
    pub fn between(before: &Bodies, events: &[Event], view: &View, seconds: f64) -> Self {
        let (now, mut motion) =
            (Bodies::of(view), Self { began: seconds, player: view.player.at, ..Self::default() });
        if !before.are_on_the_level_of(view) {
            return motion;
        }
        for (who, &(at, health)) in &now.all {
            let Some(&(was_at, had)) = before.all.get(who) else { continue };
            if (1..=LONGEST_SLIDE).contains(&was_at.steps_to(at)) {
                motion.moves.push((at, Move::SlideFrom(was_at)));
            }
            let ink = match who {
                _ if health > had => Ink::GOOD,
                Who::Creature(_) => Ink::WARM,
                Who::Player | Who::Hearth(_) => Ink::DANGER,
            };
            if health != had {
                motion.moves.push((at, Move::Number(health as i32 - had as i32, ink.color)));
            }
        }
        events.iter().for_each(|event| motion.add(event, &now));
        motion
    }

    fn add(&mut self, Event { actor, at, what }: &Event, now: &Bodies) {
        let player = self.player;
        match (actor, what) {
            (_, &What::Struck { damage, killed, .. }) => {
                self.add_blow(player, *at);
                // The dead have no health to compare.
                self.moves.extend(killed.then_some((*at, Move::Number(-(damage as i32), Ink::WARM.color))));
            }
            (_, What::Slammed { .. } | What::Shoved(_)) => self.add_blow(player, *at),
            (&Agent::Creature(id, _), What::HitThePlayer { .. }) => {
                if let Some(&(attacker, _)) = now.all.get(&Who::Creature(id)) {
                    self.add_blow(attacker, player);
                }
            }
            (&Agent::Creature(id, _), What::HitTheHearth { .. }) => {
                let hearth =
                    now.all.keys().find_map(|who| if let Who::Hearth(at) = who { Some(*at) } else { None });
                if let Some((&(attacker, _), hearth)) = now.all.get(&Who::Creature(id)).zip(hearth) {
                    self.add_blow(attacker, hearth);
                }
            }
            (_, What::Kindled(_)) => self.kindled = Some(*at),
            _ => {}
        }
    }

    /// One that bites twice in a turn still lunges only once.
    fn add_blow(&mut self, attacker: Point, victim: Point) {
        let blow = [(attacker, Move::Jolt(victim, LUNGE)), (victim, Move::Jolt(attacker, -RECOIL))];
        if !self.moves.contains(&blow[0]) {
            self.moves.extend(blow);
        }
    }

    /// How far through something that starts after `delay` and lasts `seconds`, while it does.
    fn progress(&self, moment: Moment, delay: f32, seconds: f32) -> Option<f32> {
        Some(((moment.seconds - self.began) as f32 - delay) / seconds)
            .filter(|share| (0.0..1.0).contains(share))
    }

    /// A hearth that has just been kindled, and the share of its radius that its light has swept out to.
    pub fn sweep(&self, moment: Moment) -> Option<(Point, f32)> {
        self.kindled.zip(self.progress(moment, 0.0, SWEEP).map(eased))
    }

    /// Ray mode and very small tiles have no layer of figures, so nothing moves in them.
    pub fn draw(&self, layer: &mut MapLayer, moment: Moment) {
        if !layer.can_be_shaped() {
            return;
        }
        layer.is_moving |= self.sweep(moment).is_some();
        for &(at, one) in &self.moves {
            let (delay, seconds) = match one {
                Move::SlideFrom(_) => (0.0, SLIDE),
                Move::Jolt(..) => (SLIDE / 2.0, BLOW),
                Move::Number(..) => (SLIDE, FLOAT),
            };
            layer.is_moving |= self.progress(moment, 0.0, delay + seconds).is_some();
            let Some(share) = self.progress(moment, delay, seconds) else { continue };
            match one {
                Move::SlideFrom(from) => {
                    shift(layer, at, from - at, 1.0 - eased(share));
                    let behind = [from.x - at.x, from.y - at.y]
                        .map(|tiles| (tiles as f32 * (1.0 - eased(share))).clamp(-1.0, 1.0));
                    layer.shift_carried_light(at, behind);
                    if at == self.player {
                        layer.shift_camera(behind);
                    }
                }
                Move::Jolt(to, tiles) => {
                    shift(layer, at, to - at, swell(share) * tiles / (to - at).length().max(1.0) as f32);
                }
                Move::Number(number, color) => {
                    layer.tags.push((at, Tag::Floating { number, color, age: share }))
                }
            }
        }
    }
}

fn shift(layer: &mut MapLayer, at: Point, way: Point, share: f32) {
    if let Some(figure) = layer.cell_mut(at).and_then(|cell| cell.occupant.as_mut()) {
        figure.shift[0] += way.x as f32 * share;
        figure.shift[1] += way.y as f32 * share;
    }
}
