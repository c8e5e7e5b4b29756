//! The way that a trip takes, which is kept from one press to the next.
//!
//! What is in view changes with every step. A way that was chosen afresh each time could go out to avoid a
//! sleeper and back once the sleeper is out of sight, for ever. So a way is followed to its end, unless
//! something new is found against it, and what was found is not forgotten.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Dangers, Trip};
use crate::game::{Mood, STEP_COST, SeenCreature, View};
use crate::grid::Point;
use crate::level::Mount;

/// How far a way will go round, to keep out of sight for one step. Exploring has other places to go first.
const TRAVEL_TOLL: u32 = 20 * STEP_COST;
const EXPLORING_TOLL: u32 = 200 * STEP_COST;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Route {
    /// With the turn of arrival on the level that it is made on.
    trip: Option<(Trip, u32)>,
    way: Vec<Point>,
    /// Tiles that were found to be watched, or to have someone or something harmful on them.
    shunned: BTreeSet<Point>,
    /// Goals of exploring that were still goals when the player stood on them.
    fruitless: BTreeSet<Point>,
}

impl Route {
    /// The tiles that `trip` would cross, if it were begun now.
    pub fn preview(trip: Trip, view: &View) -> Vec<Point> {
        let mut route = Self::default();
        route.set_out(trip, view);
        route.way(view, &Dangers::of(view)).unwrap_or_default().to_vec()
    }

    /// Another trip starts with nothing known.
    pub(super) fn set_out(&mut self, trip: Trip, view: &View) {
        if self.trip != Some((trip, view.arrived)) {
            *self = Self { trip: Some((trip, view.arrived)), ..Self::default() };
        }
    }

    /// The tiles that are still to cross. It is empty on arrival.
    pub(super) fn way(&mut self, view: &View, dangers: &Dangers) -> Option<&[Point]> {
        let (trip, here) = (self.trip?.0, view.player.at);
        if let Trip::Run(direction) = trip {
            self.way = vec![here.step(direction)];
            return view.step_cost(self.way[0]).map(|_| &self.way[..]);
        } else if trip == Trip::Explore && is_worth_exploring(view, here) {
            self.fruitless.insert(here);
        }
        if self.way.first() == Some(&here) {
            self.way.remove(0);
        }
        if !self.still_holds(trip, view, dangers) {
            self.way = self.plan(trip, view, dangers)?;
        }
        Some(&self.way)
    }

    fn is_goal(&self, trip: Trip, view: &View, at: Point) -> bool {
        match trip {
            Trip::Explore => {
                at != view.player.at && is_worth_exploring(view, at) && !self.fruitless.contains(&at)
            }
            Trip::Onward => match view.hearth_in_the_way() {
                Some(seen) => at.steps_to(seen.at) == 1,
                None => view.is_way_on(at),
            },
            Trip::Travel(goal) if view.step_cost(goal).is_some() && view.creature_on(goal).is_none() => {
                at == goal
            }
            Trip::Travel(goal) => view.memory(goal).is_some_and(|memory| {
                match memory.fixture.and_then(|fixture| fixture.mount()) {
                    Some(Mount::Sconce(side)) => at == goal.step(side),
                    _ => at.steps_to(goal) == 1,
                }
            }),
            Trip::Run(_) => false,
        }
    }

    fn still_holds(&mut self, trip: Trip, view: &View, dangers: &Dangers) -> bool {
        let is_unsafe = |at| {
            view.memory(at).is_some() && view.step_cost(at).is_none()
                || dangers.in_the_ground(at).is_some()
                || !dangers.creatures_against(at).is_empty()
        };
        let known = self.shunned.len();
        self.shunned.extend(self.way.iter().filter(|&&at| is_unsafe(at)));
        self.shunned.len() == known
            && self.way.first().is_some_and(|first| first.steps_to(view.player.at) == 1)
            && self.way.iter().all(|&at| view.step_cost(at).is_some())
            && self.way.last().is_some_and(|&last| self.is_goal(trip, view, last))
    }

    fn plan(&mut self, trip: Trip, view: &View, dangers: &Dangers) -> Option<Vec<Point>> {
        let toll = if trip == Trip::Explore { EXPLORING_TOLL } else { TRAVEL_TOLL };
        let lastingly_watched = RefCell::new(Vec::new());
        let toll_on = |at| {
            let against = dangers.creatures_against(at);
            if against.iter().any(|seen| stays_put(seen)) {
                lastingly_watched.borrow_mut().push(at);
            }
            let is_shunned =
                !against.is_empty() || self.shunned.contains(&at) || dangers.in_the_ground(at).is_some();
            Some(if is_shunned { toll } else { 0 })
        };
        // Hearths are on the map from the start, so they can be made for across unknown ground.
        let hearth = match trip {
            Trip::Onward => view.hearth_in_the_way(),
            Trip::Travel(goal) => view.hearth_on(goal),
            Trip::Explore | Trip::Run(_) => None,
        };
        let way = view
            .way_to(|at| self.is_goal(trip, view, at), toll_on)
            .or_else(|| view.hopeful_way_to(hearth?.at, toll_on));
        self.shunned.extend(lastingly_watched.into_inner());
        way
    }
}

fn stays_put(seen: &SeenCreature) -> bool {
    matches!(seen.mood, Mood::Asleep | Mood::Calm)
}

fn is_worth_exploring(view: &View, at: Point) -> bool {
    view.is_frontier(at)
        || view.has_an_item_to_take(at)
        || view.is_untried_shrine(at)
        || is_by_an_untried_flame(view, at)
        || view.hearths.iter().any(|seen| seen.at.steps_to(at) == 1 && view.is_untried_hearth(seen.at))
}

/// Taking a flame is a choice, so exploring only brings the player to each once.
fn is_by_an_untried_flame(view: &View, at: Point) -> bool {
    let shines_here = |tile: Point| {
        let mount = view.memory(tile).and_then(|memory| memory.fixture?.mount());
        !matches!(mount, Some(Mount::Sconce(side)) if tile.step(side) != at)
    };
    view.player.has_room_for_a_spare()
        && view.rules().lantern.has_fuel()
        && at.neighbours().any(|tile| view.is_untried_flame(tile) && shines_here(tile))
}
