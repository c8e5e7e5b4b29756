//! Exploring, travel and running: many steps from one key.
//!
//! Every press takes a step or says why not, and every stop has its reason in the log. No step leads to
//! harm that the player could have foreseen.

mod danger;
mod news;
mod route;
#[cfg(test)]
mod tests;

use danger::Dangers;
pub use news::{Alarm, News};
pub use route::Route;

use super::hud::log::Message;
use super::input::format_1_keys;
use super::text::describe::midsentence;
use super::text::words;
use super::widgets::theme::Ink;
use super::{KeyMeanings, Trip, Ui};
use crate::game::{Event, View};
use crate::grid::{Direction, Point};

/// One key takes no more steps than this.
const MOST_STEPS: u32 = 300;

/// The steps of one press.
pub enum Walk {
    Today(Steps),
    Format1(format_1_keys::Walk),
}

pub struct Steps {
    trip: Trip,
    taken: u32,
    /// What the last step of exploring brought within reach.
    find: Option<Find>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Find {
    Flame,
    Hearth,
}

/// Why a walk ends, unless the log or the arrival says so already.
type Stop = Option<String>;

impl Ui {
    pub fn start_walk(&mut self, trip: Trip, view: &View) -> Walk {
        self.route.set_out(trip, view);
        match self.key_meanings {
            KeyMeanings::Today => Walk::Today(Steps { trip, taken: 0, find: None }),
            KeyMeanings::Format1 => Walk::Format1(format_1_keys::Walk::new(trip, view)),
        }
    }

    /// The next step, after the `events` of the last. If there is none, the log says why.
    pub fn next_step(&mut self, walk: &mut Walk, view: &View, events: &[Event]) -> Option<Direction> {
        let step = match walk {
            Walk::Today(steps) => steps
                .next(view, &mut self.route, &mut self.news, self.alarm.as_ref())
                .map_err(|stop| stop.map(|text| Message { text, ink: Ink::WARM })),
            Walk::Format1(walk) => walk.next(view, events),
        };
        if let Err(Some(reason)) = &step {
            self.log.add([reason.clone()]);
            self.alarm = Some(Alarm::Logged);
        }
        step.ok()
    }
}

impl Steps {
    fn next(
        &mut self,
        view: &View,
        route: &mut Route,
        news: &mut News,
        alarm: Option<&Alarm>,
    ) -> Result<Direction, Stop> {
        if self.taken > 0 {
            self.check_last_step(view, news, alarm)?;
        }
        let dangers = Dangers::of(view);
        let way = route.way(view, &dangers).ok_or_else(|| self.why_no_way(view, &dangers))?;
        let &next = way.first().ok_or_else(|| self.arrival(view))?;
        if let Some(objection) = dangers.objection_to(next, way) {
            return Err(Some(objection));
        }
        self.taken += 1;
        let comes_in_reach = |tile: Point| {
            view.is_untried_flame(tile)
                && view.player.has_room_for_a_spare()
                && view.rules().lantern.has_fuel()
        };
        let flame = next.neighbours().any(comes_in_reach).then_some(Find::Flame);
        let hearth = next.neighbours().any(|tile| view.is_untried_hearth(tile)).then_some(Find::Hearth);
        self.find = flame.or(hearth).filter(|_| self.trip == Trip::Explore);
        Ok(Direction::from_signs(next - view.player.at).expect("a way starts beside the player"))
    }

    fn check_last_step(&self, view: &View, news: &mut News, alarm: Option<&Alarm>) -> Result<(), Stop> {
        let reason = match (alarm, self.trip) {
            _ if self.find == Some(Find::Flame)
                && view.holders_in_reach.iter().any(|holder| holder.flame.is_some()) =>
            {
                words!(view, "at a flame")
            }
            _ if self.find == Some(Find::Hearth) => words!(view, "at a hearth"),
            (Some(Alarm::Logged), _) => return Err(None),
            (Some(Alarm::Untold(reason)), _) => reason.clone(),
            _ if let Some(kind) = news.take_lurker(view) => {
                words!(view, "lurks", creature = kind)
            }
            (None, Trip::Run(direction)) if let Some(place) = landmark(view, direction) => {
                words!(view, "stop at", place)
            }
            _ if self.taken == MOST_STEPS => words!(view, "pause", steps = MOST_STEPS),
            _ => return Ok(()),
        };
        Err(Some(reason))
    }

    fn why_no_way(&self, view: &View, dangers: &Dangers) -> Stop {
        let reason = match self.trip {
            Trip::Explore if view.hearth_in_the_way().is_some() => {
                words!(view, "explored but the hearth")
            }
            Trip::Explore => words!(view, "explored"),
            Trip::Onward if view.hearth_in_the_way().is_none() && !view.knows_a_way_on() => {
                words!(view, "way on not found")
            }
            Trip::Onward => words!(view, "no way on"),
            Trip::Travel(goal) if view.memory(goal).is_none() => words!(view, "place not seen"),
            Trip::Travel(_) => words!(view, "no way there"),
            Trip::Run(_) if self.taken == 0 => words!(view, "cannot run"),
            Trip::Run(_) => words!(view, "run ends"),
        };
        Some(dangers.at_hand().map_or(reason.clone(), |danger| format!("{danger} {reason}")))
    }

    fn arrival(&self, view: &View) -> Stop {
        match (self.taken, self.trip) {
            _ if view.cold_hearth_in_reach().is_some() => Some(words!(view, "at a hearth")),
            (_, Trip::Travel(_))
                if let Some(way) = view.way_down_on(view.player.at)
                    && view.hearth_in_the_way().is_none() =>
            {
                Some(words!(view, "at stairs", place = midsentence(&way.place)))
            }
            (0, _) => Some(words!(view, "as near as can be")),
            (_, Trip::Onward) => Some(words!(view, "reached", place = ground_underfoot(view))),
            _ => None,
        }
    }
}

fn ground_underfoot(view: &View) -> String {
    let tile = view.memory(view.player.at).expect("the player's own tile is always known").tile;
    format!("the {}", view.content.tiles.shown_name(tile))
}

/// What a runner has come to that is worth stopping for.
fn landmark(view: &View, direction: Direction) -> Option<String> {
    let at = view.player.at;
    let is_open = |tile: Point| view.tile(tile).is_some_and(|tile| tile.is_passable());
    let opens = |points: i32| {
        let flank = at.step(direction.turned(points));
        is_open(flank) && !is_open(flank.step(direction.opposite()))
    };
    if view.tile(at).is_some_and(|tile| tile.exit.is_some()) {
        Some(ground_underfoot(view))
    } else if let Some(holder) = view.holders_in_reach.first() {
        Some(if holder.flame.is_some() {
            "a flame".to_owned()
        } else {
            format!("an empty {}", holder.mount.word())
        })
    } else {
        (opens(2) || opens(-2)).then(|| "a turning".to_owned())
    }
}
