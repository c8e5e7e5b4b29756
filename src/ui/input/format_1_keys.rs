//! What the keys that are stored in a level of format 1 mean, wherever today's keys mean something else.
//!
//! This file is frozen, faults and all: users' solutions and scenes were written against it. The levels
//! in `tests/stored/1/solutions` hold it still.

use crate::content::{Band, Measure, Status};
use crate::game::{
    Action, Event, Figure, Foresight, Lookout, Missile, Mood, Player, STEP_COST, SeenCreature, View, What,
    face_behind,
};
use crate::grid::{Direction, Point, Rect};
use crate::level::Mount;
use crate::light::Surface;
use crate::source::Name;
use crate::ui::Trip;
use crate::ui::hud::log::Message;
use crate::ui::widgets::theme::Ink;

/// One key takes no more steps than this.
const MOST_STEPS: u32 = 300;
/// Within this many steps, one that is after the player is a danger.
const NEAR: u32 = 6;
/// How far a way will go round, to keep out of sight for one step.
const WATCHED_TOLL: u32 = 20 * STEP_COST;

pub const THROW: fn(Missile, Point) -> Action = Action::ThrowStraight;

/// The nearest creature, whether or not it can be hit.
pub fn first_target(view: &View) -> Option<Point> {
    let range = Rect::around(view.player.at, view.player.measure(Measure::ThrowRange) as i32);
    view.creatures.iter().map(|creature| creature.at).find(|&at| range.contains(at))
}

/// Those that are thought to see the player on `at`. The lantern's light on a wall behind is left out.
fn watchers<'a>(view: &View, foresight: &'a Foresight, at: Point) -> Vec<&'a SeenCreature> {
    let sees = |seen: &&SeenCreature| {
        let (kind, player) = (view.kind_of(seen), Player { at, ..view.player.clone() });
        let backdrop = face_behind(seen.footing, at)
            .filter(|&(wall, face)| view.glimpse(wall).is_some_and(|glimpse| glimpse.faces.contains(face)))
            .map(|(wall, face)| foresight.without_lantern(wall, Surface::Face(face).slot()));
        let is_dazzled = player.gear.has(Status::Dazzles)
            && player.is_beaming()
            && Band::of(foresight.lantern_on(seen.at, Surface::Ground.slot())) == Band::Bright;
        let figure =
            Figure { at, light: foresight.light_on(&player), hues: foresight.hues_on(&player), backdrop };
        let lookout = Lookout {
            at: seen.footing,
            eyes: kind.eyes,
            is_asleep: seen.mood == Mood::Asleep,
            is_dazzled,
            scents: false,
        };
        figure.is_noticed_by(lookout, view.rules())
            || kind.can_be(Status::DrawnToFlame) && player.shows_a_flame_to(seen.at)
    };
    foresight.lookouts_on(at).filter(sees).collect()
}

/// Exploring, travel or running.
pub struct Walk {
    trip: Trip,
    steps: u32,
    /// The kinds of the creatures that were in view before the last step.
    company: Vec<Name>,
    /// Whether the last step was to a flame.
    was_for_a_flame: bool,
}

fn company(view: &View) -> Vec<Name> {
    view.creatures.iter().map(|seen| seen.kind.clone()).collect()
}

fn blocker_on(at: Point, view: &View) -> Option<&SeenCreature> {
    view.creature_on(at).filter(|seen| seen.mood != Mood::Stone)
}

/// Taking a flame is a choice, so exploring only brings the player to each once.
fn is_by_an_untried_flame(view: &View, at: Point) -> bool {
    let shines_here = |tile: Point| {
        let mount = view.memory(tile).and_then(|memory| memory.fixture?.mount());
        !matches!(mount, Some(Mount::Sconce(side)) if tile.step(side) != at)
    };
    view.player.has_room_for_a_spare()
        && at.neighbours().any(|tile| view.is_untried_flame(tile) && shines_here(tile))
}

fn stop(reason: impl Into<String>) -> Option<Message> {
    Some(Message { text: reason.into(), ink: Ink::WARM })
}

/// The tiles that a trip would cross, as things stand.
fn way(trip: Trip, view: &View) -> Option<Vec<Point>> {
    let (foresight, player) = (view.foresight(), &view.player);
    let toll = |at: Point| {
        let is_shunned = blocker_on(at, view).is_some() || !watchers(view, &foresight, at).is_empty();
        let is_threatened = view.creatures.iter().any(|seen| seen.threat.contains(&at));
        (!is_threatened).then_some(if is_shunned { WATCHED_TOLL } else { 0 })
    };
    match trip {
        Trip::Explore => {
            let has_loot = |at| {
                view.items().contains_key(&at) && player.has_room_for_a_tool()
                    || view.is_untried_shrine(at)
                    || is_by_an_untried_flame(view, at)
            };
            view.way_to(|at| at != player.at && (view.is_frontier(at) || has_loot(at)), toll)
        }
        Trip::Onward => view.way_to(|at| view.is_way_on(at), toll),
        Trip::Travel(goal) if view.step_cost(goal).is_some() && view.creature_on(goal).is_none() => {
            view.way_to(|at| at == goal, toll)
        }
        Trip::Travel(goal) => match view.memory(goal)?.fixture.and_then(|fixture| fixture.mount()) {
            Some(Mount::Sconce(side)) => view.way_to(|at| at == goal.step(side), toll),
            _ => view.way_to(|at| at.steps_to(goal) == 1, toll),
        },
        Trip::Run(direction) => {
            let next = player.at.step(direction);
            view.step_cost(next).and(toll(next)).map(|_| vec![next])
        }
    }
}

impl Walk {
    pub fn new(trip: Trip, view: &View) -> Self {
        Self { trip, steps: 0, company: company(view), was_for_a_flame: false }
    }

    /// The next step, after the `events` of the last; or else any reason for stopping that needs saying.
    pub fn next(&mut self, view: &View, events: &[Event]) -> Result<Direction, Option<Message>> {
        let is_first = self.steps == 0;
        if self.was_for_a_flame && view.holders_in_reach.iter().any(|holder| holder.flame.is_some()) {
            return Err(stop("A flame is in reach: {flame} takes it."));
        } else if !is_first && self.is_interrupted(view, events) {
            return Err(None);
        }
        let is_upon_us =
            |seen: &&SeenCreature| seen.mood == Mood::Hunting && seen.at.steps_to(view.player.at) == 1;
        if let Some(seen) = view.creatures.iter().find(is_upon_us) {
            return Err(stop(format!("Not with the {} upon you.", seen.kind)));
        }
        let way = way(self.trip, view).ok_or_else(|| self.why_no_way(is_first))?;
        let &next = way.first().ok_or(None)?;
        let foresight = view.foresight();
        let seeing_now = watchers(view, &foresight, view.player.at);
        if let Some(blocker) = blocker_on(next, view) {
            return Err(stop(format!("The {} is in the way.", blocker.kind)));
        } else if let Some(watcher) =
            watchers(view, &foresight, next).into_iter().find(|seen| !seeing_now.contains(seen))
        {
            return Err(stop(format!("You stop: one more step, and the {} would see you.", watcher.kind)));
        }
        (self.steps, self.company) = (self.steps + 1, company(view));
        let comes_in_reach = |tile: Point| view.is_untried_flame(tile) && view.player.has_room_for_a_spare();
        self.was_for_a_flame = self.trip == Trip::Explore && next.neighbours().any(comes_in_reach);
        Direction::from_signs(next - view.player.at).ok_or(None)
    }

    fn why_no_way(&self, is_first: bool) -> Option<Message> {
        match self.trip {
            Trip::Explore => stop("There is nothing left to explore that you can safely reach."),
            Trip::Onward => stop("You know of no safe way on."),
            Trip::Travel(_) => stop("You know of no safe way there."),
            Trip::Run(_) if is_first => stop("You cannot run that way."),
            Trip::Run(_) => None,
        }
    }

    /// With danger near, a trip is one step for each key.
    fn is_interrupted(&self, view: &View, events: &[Event]) -> bool {
        self.steps == MOST_STEPS
            || is_startling(view, events, &self.company)
            || matches!(self.trip, Trip::Run(direction) if is_at_a_turning(view, direction))
    }
}

/// Whether a step has brought news or danger. `before` is the [`company`] that was in view before it.
fn is_startling(view: &View, events: &[Event], before: &[Name]) -> bool {
    let is_routine = |event: &Event| {
        matches!(
            event.what,
            What::SqueezedPast(_) | What::HandsFull(_) | What::LostTrack | What::RuneDoorShut
        )
    };
    let count = |kinds: &[Name], kind: &Name| kinds.iter().filter(|&other| other == kind).count();
    let (now, is_near) = (company(view), |at: Point| at.steps_to(view.player.at) <= NEAR);
    !events.iter().all(is_routine)
        || view.heard.iter().any(|&at| is_near(at))
        || view.creatures.iter().any(|seen| seen.mood.is_roused() && is_near(seen.at))
        || now.iter().any(|kind| count(&now, kind) > count(before, kind))
}

/// Whether a runner has come to a side opening, or to something worth stopping for.
fn is_at_a_turning(view: &View, direction: Direction) -> bool {
    let at = view.player.at;
    let is_open = |tile: Point| view.tile(tile).is_some_and(|tile| tile.is_passable());
    let opens = |points: i32| {
        let flank = at.step(direction.turned(points));
        is_open(flank) && !is_open(flank.step(direction.opposite()))
    };
    opens(2)
        || opens(-2)
        || !view.holders_in_reach.is_empty()
        || view.tile(at).is_some_and(|tile| tile.exit.is_some())
}
