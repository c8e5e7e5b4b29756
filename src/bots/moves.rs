//! What a bot considers doing in a turn: some work on the lantern, which may be free, and a deed.

use std::collections::BTreeSet;

use super::contender::{Contender, Without};
use crate::content::{Hue, Measure, Status};
use crate::game::{Action, Missile, Search, View};
use crate::grid::{Direction, Point};
use crate::level::Shutter;

/// It aims and throws at only this many of the nearest creatures.
const MOST_TARGETS: usize = 3;
/// It aims at a mirror that is at most this many steps away.
const FARTHEST_MIRROR: i32 = 4;

pub struct Repertoire {
    pub contender: Contender,
    /// Whether its habit lets it work the lantern just now.
    pub works_the_lantern: bool,
    /// Which of two moves that seem as good it prefers.
    pub whim: i32,
    /// Whether it tries its lantern in every way with each of its better deeds. A guardian is beaten by the right pair.
    pub is_thorough: bool,
    /// Shoves from a corner can hold a guardian off for ever, and never hurt it.
    pub has_tired_of_shoving: bool,
}

/// Sorts of deed. A search keeps the best of each alive for a while, since some pay only later.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Footwork,
    Shove,
    Swap,
    Throw,
}

impl Sort {
    pub fn of(deed: &Action) -> Self {
        match deed {
            Action::Shove(_) => Self::Shove,
            Action::Load(_) | Action::Dip(_) => Self::Swap,
            Action::Throw(..) | Action::Set(..) => Self::Throw,
            _ => Self::Footwork,
        }
    }
}

fn targets(search: &Search) -> Vec<Point> {
    let mut foes = Vec::from_iter(search.foes().map(|foe| foe.at));
    foes.sort_by_key(|&at| (at - search.player_at()).length_squared());
    foes.truncate(MOST_TARGETS);
    foes
}

impl Repertoire {
    /// Each way to leave the lantern other than as it is.
    pub fn lantern_work(&self, search: &Search) -> Vec<Vec<Action>> {
        let mut work = self.shutter_work(search);
        let on_the_nearest = work.iter().find(|work| matches!(work[..], [Action::Follow(_)])).cloned();
        for swap in self.swaps(search).filter(|_| search.player().rules().lantern.is_quick) {
            work.extend(on_the_nearest.iter().map(|follow| [std::slice::from_ref(&swap), follow].concat()));
            work.push(vec![swap]);
        }
        work
    }

    fn swaps(&self, search: &Search) -> impl Iterator<Item = Action> {
        let (player, may_swap) = (search.player(), self.contender.may(Without::Swap));
        let is_another = move |&hue: &Hue| may_swap && player.flame.is_none_or(|flame| flame.hue != hue);
        player.spare_hues().filter(is_another).map(Action::Load)
    }

    fn shutter_work(&self, search: &Search) -> Vec<Vec<Action>> {
        let (player, here) = (search.player(), search.player_at());
        if !self.works_the_lantern || player.flame.is_none() {
            return Vec::new();
        }
        let mut work = vec![vec![Action::Shutter]];
        if player.shutter == Shutter::Beam {
            work.push(vec![Action::Shutter; 2]);
        }
        let followed = search.foes().find(|foe| Some(foe.id) == player.follows).map(|foe| foe.at);
        let mut ways = Vec::from_iter(player.is_beaming().then_some(player.aim));
        for at in targets(search)
            .into_iter()
            .filter(|&at| self.contender.may(Without::Beam) && Some(at) != followed)
        {
            if let Some(way) = Direction::towards(at - here).filter(|way| !ways.contains(way)) {
                ways.push(way);
                work.push(vec![if player.rules().lantern.follows {
                    Action::Follow(at)
                } else {
                    Action::Aim(way)
                }]);
            }
        }
        let kindled =
            search.hearths().filter(|(_, fire)| fire.is_kindled() && self.contender.may(Without::Beam));
        let to_hearths = kindled.filter_map(|(at, _)| Direction::towards(at - here));
        let others = BTreeSet::from_iter(to_hearths.chain(self.bank_shots(search)));
        work.extend(others.into_iter().filter(|way| !ways.contains(way)).map(|way| vec![Action::Aim(way)]));
        work
    }

    /// The ways in which the beam may meet a mirror, now or, if it is thorough, after a step.
    fn bank_shots(&self, search: &Search) -> impl Iterator<Item = Direction> {
        let meets_a_mirror = |from: Point, way: Direction| {
            let mut line = (1..=FARTHEST_MIRROR).map_while(|steps| search.tile(from + way.offset() * steps));
            line.find(|tile| tile.opaque).is_some_and(|wall| wall.mirror.is_some())
        };
        let here = search.player_at();
        Direction::ALL.into_iter().filter(move |&way| {
            self.contender.may(Without::Beam)
                && (meets_a_mirror(here, way)
                    || self.is_thorough && here.neighbours().any(|next| meets_a_mirror(next, way)))
        })
    }

    /// Those that are worth trying on any turn of a search.
    pub fn deeds(&self, search: &Search) -> Vec<Action> {
        let (player, here) = (search.player(), search.player_at());
        let shoves = self.contender.may(Without::Shove)
            && player.rules().shove.is_some()
            && !self.has_tired_of_shoving;
        let mut deeds = vec![Action::Wait];
        for way in Direction::ALL.map(|way| way.turned(self.whim)) {
            let has_a_foe = search.foes().any(|foe| foe.at == here.step(way));
            if has_a_foe || search.tile(here.step(way)).is_some_and(|tile| tile.is_passable()) {
                deeds.push(Action::Step(way));
            }
            deeds.extend((has_a_foe && shoves).then_some(Action::Shove(way)));
        }
        for (at, fire) in search.hearths() {
            if fire.was_beaten() && at.steps_to(here) == 1 {
                let hues = player.hues();
                let fixed = self.contender.fixed_hue.filter(|&hue| hues.has(hue));
                let allowed = hues.iter().filter(|&hue| fixed.is_none_or(|fixed| fixed == hue));
                deeds.extend(allowed.map(|hue| Action::Kindle(at, hue)));
            }
        }
        deeds.extend(self.swaps(search).filter(|_| !player.rules().lantern.is_quick));
        // A flame that comes back is as good on any turn, whatever its hue.
        if player.gear.has(Status::Homing)
            && self.contender.may(Without::Throw)
            && let Some(hue) = player.spare_hues().next()
        {
            let is_in_range = |at: &Point| at.is_within(here, player.measure(Measure::ThrowRange));
            deeds.extend(
                targets(search)
                    .into_iter()
                    .filter(is_in_range)
                    .map(|at| Action::Throw(Missile::Flame(hue), at)),
            );
        }
        if player.measure(Measure::Breath) > 0 {
            deeds.extend(player.spare_hues().next().map(Action::Breathe));
        }
        deeds
    }

    /// There are many, so they are tried only on the first turn.
    pub fn throws(&self, search: &Search) -> Vec<Action> {
        let (player, here) = (search.player(), search.player_at());
        if !self.contender.may(Without::Throw) {
            return Vec::new();
        }
        let mut places = targets(search);
        let towards_the_nearest = places.first().and_then(|&at| Direction::towards(at - here));
        places.retain(|at| at.steps_to(here) <= player.measure(Measure::ThrowRange));
        places.extend(towards_the_nearest.map(|way| here.step(way)).filter(|at| !places.contains(at)));
        let at_each = |missile: Missile| places.iter().map(move |&at| Action::Throw(missile.clone(), at));
        player.missiles().into_iter().flat_map(at_each).collect()
    }

    /// Those that need a flame or a holder within reach.
    pub fn deeds_at_hand(&self, view: &View) -> Vec<Action> {
        let mut deeds = Vec::new();
        if self.contender.may(Without::Swap) {
            deeds.extend(view.flames_to_dip_in().into_iter().map(|(at, _)| Action::Dip(at)));
        }
        if self.contender.may(Without::Throw) {
            for holder in view.holders_in_reach.iter().filter(|holder| holder.flame.is_none()) {
                deeds.extend(view.player.spare_hues().map(|hue| Action::Set(holder.at, hue)));
            }
        }
        deeds
    }
}
