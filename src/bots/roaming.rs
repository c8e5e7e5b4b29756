//! Where the careful bot goes when nothing is upon it.

use super::careful::{Careful, step_to};
use crate::content::{Exit, Measure, Status};
use crate::game::{Action, Fixture, Mood, STEP_COST, View};
use crate::grid::{Direction, Point, Rect, cheapest_way};
use crate::level::Mount;

/// With this many turns left before the dark closes in, it makes for the stairs.
const TURNS_FOR_LEAVING: i64 = 130;
/// Where the dark never closes in, it looks round for this many.
const TURNS_FOR_LOOKING: u32 = 150;
const DREAD_TOLL: u32 = 4 * STEP_COST;

impl Careful {
    pub(super) fn roam(&mut self, view: &View) -> Option<Action> {
        let at = view.player.at;
        if let Some(action) = self.use_what_is_here(view) {
            self.visit.plan.clear();
            return Some(action);
        }
        self.visit.plan.pop_if(|next| *next == at);
        let is_sound = self.visit.plan.last().is_some_and(|&next| {
            next.steps_to(at) == 1 && view.step_cost(next).is_some() && view.creature_on(next).is_none()
        });
        if !(is_sound && self.is_worth_going_to(view, self.visit.plan[0])) {
            self.visit.plan = self.plan(view).unwrap_or_default();
        }
        self.keep_out_of_sight(view);
        match self.visit.plan.last() {
            Some(&next) => Some(step_to(view, next)),
            None => Self::dare_the_way_on(view),
        }
    }

    /// Before a step into sight, learns to dread all that is watched near by, and plans again.
    fn keep_out_of_sight(&mut self, view: &View) {
        let foresight = view.foresight();
        let is_watched = |&at: &Point| !foresight.watchers_of(at).is_empty();
        if self.visit.plan.last().is_some_and(|next| !self.visit.dreaded.contains(next) && is_watched(next)) {
            self.visit.dreaded.extend(Rect::around(view.player.at, 6).points().filter(is_watched));
            self.visit.plan = self.plan(view).unwrap_or_default();
        }
    }

    fn use_what_is_here(&mut self, view: &View) -> Option<Action> {
        let player = &view.player;
        if let Some(offers) = view.offers().get(&player.at)
            && !self.visit.is_done_with_the_shrine
        {
            self.visit.is_done_with_the_shrine = true;
            return self.best_offer(view, offers).map(Action::Wear).or(Some(Action::Wait));
        }
        let lit = view.holders_in_reach.iter().find(|holder| holder.flame.is_some());
        if let Some(holder) = lit
            && player.has_room_for_a_spare()
        {
            // It is taken in by a lure only until it has met what hangs behind one.
            let is_a_lure = matches!(view.memory(holder.at)?.fixture, Some(Fixture::Lure(_)));
            let knows_better =
                view.met.iter().any(|kind| view.content.creatures[kind].can_be(Status::Masked));
            return Some(if is_a_lure && knows_better {
                step_to(view, holder.at)
            } else {
                Action::Take(holder.at)
            });
        }
        let is_leaving =
            view.is_way_on(player.at) && self.visit.plan.first().is_none_or(|&goal| goal == player.at);
        let climbs = view.tile(player.at)?.exit == Some(Exit::Up);
        (is_leaving && (self.is_pressed(view) || self.way_to_something(view).is_none()))
            .then_some(if climbs { Action::Ascend } else { Action::Descend })
    }

    fn is_pressed(&self, view: &View) -> bool {
        let player = &view.player;
        let is_hounded =
            view.creatures.iter().any(|seen| seen.mood == Mood::Hunting && view.kind_of(seen).damage() > 2);
        let is_late = match view.turns_until_dark {
            Some(turns) => turns < TURNS_FOR_LEAVING,
            None => view.turn - self.visit.arrived > TURNS_FOR_LOOKING,
        };
        player.bears_first_flame
            || is_late
            || is_hounded
            || player.flame.is_none() && player.spares.is_empty()
    }

    fn wants_flames(view: &View) -> bool {
        let player = &view.player;
        player.has_room_for_a_spare() || player.health + 2 <= player.measure(Measure::Health)
    }

    fn has_loot(&self, view: &View, at: Point) -> bool {
        let gives_a_flame = |tile: Point| {
            let fixture = view.memory(tile).and_then(|memory| memory.fixture);
            let mount = fixture
                .filter(|fixture| !matches!(fixture, Fixture::Holder(_, None)))
                .and_then(Fixture::mount);
            mount.is_some_and(|mount| {
                if let Mount::Sconce(side) = mount { tile.step(side) == at } else { tile == at }
            })
        };
        let sides = Direction::ORTHOGONAL.map(|side| at.step(side));
        Self::wants_flames(view) && [at].into_iter().chain(sides).any(gives_a_flame)
            || view.items().contains_key(&at) && view.player.has_room_for_a_tool()
            || view.offers().contains_key(&at) && !self.visit.is_done_with_the_shrine
    }

    fn is_worth_going_to(&self, view: &View, at: Point) -> bool {
        view.is_way_on(at) || view.is_frontier(at) || self.has_loot(view, at)
    }

    fn toll(&self, view: &View, at: Point) -> Option<u32> {
        let mut toll = DREAD_TOLL * u32::from(self.visit.dreaded.contains(&at));
        for seen in view.creatures.iter().filter(|seen| seen.at.steps_to(at) <= 1 && seen.mood != Mood::Stone)
        {
            if seen.at == at && view.kind_of(seen).can_be(Status::Mirrored) {
                return None;
            }
            let dread = DREAD_TOLL * view.kind_of(seen).damage();
            if seen.mood.is_roused() {
                toll += dread;
            }
            if seen.at == at {
                toll += dread;
            }
        }
        let whim = (at.x as u32 ^ (at.y as u32) << 16 ^ self.visit.whim).wrapping_mul(0x9e37_79b1) >> 31;
        Some(toll + whim)
    }

    /// Loot comes first, and then unknown ground while there may be more to find.
    fn way_to_something(&self, view: &View) -> Option<Vec<Point>> {
        let explores =
            !self.visit.is_done_with_the_shrine && view.seed.is_some() || view.player.has_room_for_a_spare();
        let (at, toll) = (view.player.at, |at| self.toll(view, at));
        let first = view.way_to(
            |goal| goal != at && (self.has_loot(view, goal) || explores && view.is_frontier(goal)),
            toll,
        )?;
        // Ground that is merely unknown is often nearer than loot that is certain.
        let near = Rect::around(at, 12);
        let loot = || {
            view.way_to(
                |goal| goal != at && self.has_loot(view, goal),
                |tile| if near.contains(tile) { toll(tile) } else { None },
            )
        };
        Some(if self.has_loot(view, *first.last()?) { first } else { loot().unwrap_or(first) })
    }

    /// With the next step last.
    fn plan(&self, view: &View) -> Option<Vec<Point>> {
        let (at, toll) = (view.player.at, |at| self.toll(view, at));
        let onward = || view.way_to(|goal| view.is_way_on(goal), toll);
        let looking =
            || view.way_to(|goal| goal != at && (view.is_frontier(goal) || self.has_loot(view, goal)), toll);
        let something = if self.is_pressed(view) { None } else { self.way_to_something(view) };
        something.or_else(onward).or_else(looking).map(|way| way.into_iter().rev().collect())
    }

    /// With no safe way left, it goes through whatever does harm but can be lived through.
    fn dare_the_way_on(view: &View) -> Option<Action> {
        let cost = |at: Point| {
            let tile = view.tile(at).filter(|tile| tile.is_passable() && !tile.falls)?;
            let is_burning = view.glimpse(at).is_some_and(|glimpse| glimpse.fire.is_some());
            (!is_burning && view.creature_on(at).is_none()).then_some(1 + 10 * tile.harm)
        };
        let way = cheapest_way(view.player.at, view.bounds(), cost, |at| {
            view.is_way_on(at) || view.is_frontier(at)
        })?;
        Direction::from_signs(*way.first()? - view.player.at).map(Action::Dare)
    }
}
