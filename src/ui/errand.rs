//! Exploring, travel and running: many steps from one key. They stop at danger, and never walk
//! the player into harm, or into the sight of a creature that is known.

use super::log::Message;
use super::theme::Ink;
use crate::game::{Event, Mood, STEP_COST, SeenCreature, View};
use crate::grid::{Direction, Point};
use crate::level::{MOST_CARRIED, Mount};
use crate::source::Name;

/// One key takes no more steps than this.
const MOST_STEPS: u32 = 300;
/// Within this many steps, one that is after the player is a danger.
const NEAR: u32 = 6;
/// How far a way will go round, to keep out of sight for one step.
const WATCHED_TOLL: u32 = 20 * STEP_COST;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Explore,
    Travel(Point),
    /// To the stairs, or whatever else is the way on.
    Onward,
    Run(Direction),
}

pub struct Walk {
    errand: Errand,
    steps: u32,
    /// The kinds of the creatures that were in view before the last step.
    company: Vec<Name>,
    /// Whether the last step was to a flame.
    was_for_a_flame: bool,
}

pub fn company(view: &View) -> Vec<Name> {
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

impl Errand {
    /// The tiles that it would cross, as things stand.
    pub fn way(self, view: &View) -> Option<Vec<Point>> {
        let (foresight, player) = (view.foresight(), &view.player);
        let toll = |at: Point| {
            let is_shunned = blocker_on(at, view).is_some() || !foresight.watchers_of(at).is_empty();
            let is_threatened = view.creatures.iter().any(|seen| seen.threat.contains(&at));
            (!is_threatened).then_some(WATCHED_TOLL * u32::from(is_shunned))
        };
        match self {
            Self::Explore => {
                let has_loot = |at| {
                    view.items().contains_key(&at) && player.items.len() < MOST_CARRIED
                        || view.is_untried_shrine(at)
                        || is_by_an_untried_flame(view, at)
                };
                view.way_to(|at| at != player.at && (view.is_frontier(at) || has_loot(at)), toll)
            }
            Self::Onward => view.way_to(|at| view.is_way_on(at), toll),
            Self::Travel(goal) if view.step_cost(goal).is_some() && view.creature_on(goal).is_none() => {
                view.way_to(|at| at == goal, toll)
            }
            Self::Travel(goal) => match view.memory(goal)?.fixture.and_then(|fixture| fixture.mount()) {
                Some(Mount::Sconce(side)) => view.way_to(|at| at == goal.step(side), toll),
                _ => view.way_to(|at| at.steps_to(goal) == 1, toll),
            },
            Self::Run(direction) => {
                let next = player.at.step(direction);
                view.step_cost(next).and(toll(next)).map(|_| vec![next])
            }
        }
    }
}

impl Walk {
    pub fn new(errand: Errand, view: &View) -> Self {
        Self { errand, steps: 0, company: company(view), was_for_a_flame: false }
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
        let way = self.errand.way(view).ok_or_else(|| self.why_no_way(is_first))?;
        let &next = way.first().ok_or(None)?;
        let foresight = view.foresight();
        let seeing_now = foresight.watchers(&view.player);
        if let Some(blocker) = blocker_on(next, view) {
            return Err(stop(format!("The {} is in the way.", blocker.kind)));
        } else if let Some(watcher) =
            foresight.watchers_of(next).into_iter().find(|seen| !seeing_now.contains(seen))
        {
            return Err(stop(format!("You stop: one more step, and the {} would see you.", watcher.kind)));
        }
        (self.steps, self.company) = (self.steps + 1, company(view));
        let comes_in_reach = |tile: Point| view.is_untried_flame(tile) && view.player.has_room_for_a_spare();
        self.was_for_a_flame = self.errand == Errand::Explore && next.neighbours().any(comes_in_reach);
        Direction::from_signs(next - view.player.at).ok_or(None)
    }

    fn why_no_way(&self, is_first: bool) -> Option<Message> {
        match self.errand {
            Errand::Explore => stop("There is nothing left to explore that you can safely reach."),
            Errand::Onward => stop("You know of no safe way on."),
            Errand::Travel(_) => stop("You know of no safe way there."),
            Errand::Run(_) => stop("You cannot run that way.").filter(|_| is_first),
        }
    }

    /// With danger near, an errand is one step for each key.
    fn is_interrupted(&self, view: &View, events: &[Event]) -> bool {
        self.steps == MOST_STEPS
            || is_startling(view, events, &self.company)
            || matches!(self.errand, Errand::Run(direction) if is_at_a_turning(view, direction))
    }
}

/// Whether a step has brought news or danger. `before` is the [`company`] that was in view before it.
pub fn is_startling(view: &View, events: &[Event], before: &[Name]) -> bool {
    let is_routine = |event: &Event| {
        matches!(
            event,
            Event::SqueezedPast(_) | Event::HandsFull(_) | Event::LostTrack(_) | Event::RuneDoorShut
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
