//! The bot that plays to win: what it remembers, and the order in which it attends to things.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Bot;
use super::habit::Habit;
use crate::content::{Band, Hue, Measure, Status};
use crate::game::{Action, Event, Mood, Refusal, SeenCreature, View, What};
use crate::grid::{Direction, Point};
use crate::light::Surface;
use crate::mapgen::Random;

/// Within this many steps, something that light stops counts as near.
const NEAR: u32 = 7;

pub struct Careful {
    pub(super) habit: Habit,
    pub(super) random: Random,
    pub(super) visit: Visit,
}

/// What it remembers of one level.
#[derive(Default)]
pub(super) struct Visit {
    /// The depth, when play on it began, and whether it is being climbed.
    place: (Option<u32>, u32, bool),
    pub arrived: u32,
    /// The way that it has planned, with the next step last.
    pub plan: Vec<Point>,
    /// Varies which of two like ways it takes.
    pub whim: u32,
    /// Tiles near creatures that it would rather leave be.
    pub dreaded: BTreeSet<Point>,
    pub is_done_with_the_shrine: bool,
    /// When something that light stops was last near.
    pub dark_dweller_on: Option<u32>,
    /// How many turns it has spent on creatures since a blow last fell, and until when it lets them be.
    pub fruitless_turns: u32,
    pub ignores_until: u32,
    pub waits: u32,
    /// The last turns for which the lantern is wanted open, and the beam as it is.
    pub open_kept_until: Option<u32>,
    pub beam_kept_until: Option<u32>,
    pub glanced_on: Option<u32>,
    pub shot_on: Option<u32>,
    /// When one that is stone while lit was last near.
    pub stone_on: Option<u32>,
    /// Where an archer last showed itself, and when.
    pub archer: Option<(Point, u32)>,
    /// The same for any other that was after it by sight.
    pub pursuer: Option<(Point, u32)>,
}

pub(super) fn is_recent(turn: Option<u32>, view: &View, turns: u32) -> bool {
    turn.is_some_and(|turn| view.turn - turn <= turns)
}

pub(super) fn step_to(view: &View, next: Point) -> Action {
    Direction::from_signs(next - view.player.at).map_or(Action::Wait, Action::Step)
}

impl Bot for Careful {
    fn choose(&mut self, view: &View, last: &Result<Vec<Event>, Refusal>) -> Action {
        self.take_note(view, last.as_deref().unwrap_or_default());
        if last.is_err() {
            self.visit.plan.clear();
            return self.any_safe_step(view);
        }
        let concerns: [fn(&mut Self, &View) -> Option<Action>; 11] = [
            Self::shut_for_safety,
            Self::get_out_of_the_way,
            Self::outflank,
            Self::freeze_the_stone,
            Self::heal,
            Self::throw_something,
            Self::fight_at_close_quarters,
            Self::ward_off_the_dark,
            Self::engage,
            Self::tend_the_lantern,
            Self::roam,
        ];
        concerns.iter().find_map(|concern| concern(self, view)).unwrap_or_else(|| self.any_safe_step(view))
    }
}

impl Careful {
    pub fn new(habit: Habit, mut random: Random) -> Self {
        Self { habit, visit: Visit { whim: random.random(), ..Visit::default() }, random }
    }

    fn take_note(&mut self, view: &View, events: &[Event]) {
        let (place, at) = ((view.depth, view.arrived, view.player.bears_first_flame), view.player.at);
        if place != self.visit.place {
            self.visit = Visit { place, arrived: view.turn, whim: self.random.random(), ..Visit::default() };
        }
        let visit = &mut self.visit;
        for seen in &view.creatures {
            let kind = view.kind_of(seen);
            if kind.can_be(Status::Stone)
                && seen.at.steps_to(at) <= NEAR
                && (seen.mood != Mood::Stone || view.player.is_shining())
            {
                visit.stone_on = Some(view.turn);
            } else if kind.shoots() && seen.mood.is_roused() {
                visit.archer = Some((seen.at, view.turn));
            } else if seen.mood.is_roused()
                && kind.damage() > 0
                && !kind.is_stopped_by_light()
                && !kind.can_be(Status::Mirrored)
            {
                visit.pursuer = Some((seen.at, view.turn));
            }
            if kind.is_stopped_by_light() {
                visit.dark_dweller_on =
                    (seen.at.steps_to(at) <= NEAR).then_some(view.turn).or(visit.dark_dweller_on);
            }
        }
        if view.heard.iter().any(|&heard| heard.steps_to(at) <= NEAR) {
            visit.dark_dweller_on = Some(view.turn);
        }
        for event in events {
            match event.what {
                What::Struck { .. } | What::HitThePlayer { .. } => {
                    (visit.fruitless_turns, visit.ignores_until, visit.waits) = (0, 0, 0)
                }
                What::Shot { .. } => visit.shot_on = Some(view.turn),
                What::FoundShrine | What::FoundStairs => visit.plan.clear(),
                _ => {}
            }
            if matches!(event.what, What::Struck { killed: true, .. }) {
                (visit.pursuer, visit.archer) = (None, None);
            } else if let (What::HitThePlayer { .. }, Some(kind)) = (&event.what, event.actor.kind())
                && view.content.creatures[kind].is_stopped_by_light()
            {
                visit.dark_dweller_on = Some(view.turn);
            }
        }
    }

    pub(super) fn free_steps(view: &View) -> impl Iterator<Item = Point> {
        let is_free = |at: &Point| {
            view.step_cost(*at).is_some()
                && view.creatures.iter().all(|seen| seen.at != *at && !seen.threat.contains(at))
        };
        view.player.at.neighbours().filter(is_free)
    }

    fn any_safe_step(&mut self, view: &View) -> Action {
        Vec::from_iter(Self::free_steps(view))
            .choose(&mut self.random)
            .map_or(Action::Wait, |&next| step_to(view, next))
    }

    /// Leaves fire and the line of a charge, and if alight, takes to any water that is at hand.
    fn get_out_of_the_way(&mut self, view: &View) -> Option<Action> {
        let at = view.player.at;
        let is_wet = |&tile: &Point| view.tile(tile).is_some_and(|tile| tile.douses);
        let charger =
            view.creatures.iter().find(|seen| view.kind_of(seen).charges() && seen.threat.contains(&at));
        let next = if let Some(charger) = charger {
            Self::free_steps(view).min_by_key(|tile| tile.steps_to(charger.at))
        } else if let Some(archer) = view.creatures.iter().find(|seen| seen.threat.contains(&at)) {
            let foresight = view.foresight();
            let is_safe = |&tile: &Point| {
                Band::of(foresight.without_lantern(tile, Surface::Ground.slot())) != Band::Bright
            };
            let shade = Self::free_steps(view)
                .filter(is_safe)
                .min_by_key(|&tile| (tile - archer.at).length_squared());
            // Shade that failed once will fail again, and then the archer must be rushed.
            let is_worth_it = archer.at.steps_to(at) > 2 && !is_recent(self.visit.shot_on, view, 4);
            if is_worth_it && (!view.player.is_shining() || view.player.is_beaming()) { shade } else { None }
        } else if view.glimpse(at).is_some_and(|glimpse| glimpse.fire.is_some())
            && view.step_cost(at).is_none()
        {
            let fires_beside = |tile: &Point| {
                tile.neighbours()
                    .filter(|&next| view.glimpse(next).is_some_and(|glimpse| glimpse.fire.is_some()))
                    .count()
            };
            Self::free_steps(view).min_by_key(fires_beside)
        } else if view.player.alight > 1 && !is_wet(&at) {
            Self::free_steps(view).find(is_wet)
        } else {
            None
        };
        next.map(|next| step_to(view, next))
    }

    /// The most harm that could come before its next turn.
    pub(super) fn incoming(view: &View) -> u32 {
        let at = view.player.at;
        let red = u32::from(Hue::of(view.light_at(at)) == Some(Hue::Red));
        let can_strike = |seen: &&SeenCreature| {
            seen.mood.is_roused() && seen.at.steps_to(at) <= view.kind_of(seen).pace.max(1)
                || seen.threat.contains(&at)
        };
        let blows = view.creatures.iter().filter(can_strike).map(|seen| view.kind_of(seen).damage());
        blows.filter(|&damage| damage > 0).map(|damage| damage + red).sum::<u32>()
            + if view.player.alight > 0 { 1 } else { 0 }
    }

    fn heal(&mut self, view: &View) -> Option<Action> {
        let player = &view.player;
        let (missing, breath) =
            (player.measure(Measure::Health) - player.health, player.measure(Measure::Breath));
        let (incoming, is_last) = (Self::incoming(view), player.spares.len() == 1);
        let has_one_to_hand = !player.has_room_for_a_spare()
            && view.holders_in_reach.iter().any(|holder| holder.flame.is_some());
        let is_due = match incoming {
            0 => {
                missing >= (if is_last { breath + 1 } else { breath })
                    && !(is_recent(self.visit.shot_on, view, 2) && player.health > 4)
                    || has_one_to_hand && missing >= 2
            }
            _ => {
                !Self::can_end_the_fight(view)
                    && player.health <= incoming + 1
                    && missing > incoming.min(breath - 1)
            }
        };
        if is_due { Self::least_wanted_spare(view).map(Action::Breathe) } else { None }
    }

    pub(super) fn least_wanted_spare(view: &View) -> Option<Hue> {
        [Hue::Green, Hue::Blue, Hue::White, Hue::Red].into_iter().find(|hue| view.player.spares.contains(hue))
    }
}
