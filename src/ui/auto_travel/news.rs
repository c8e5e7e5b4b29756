//! Whether an action has brought anything that should stop a walk, or a key that is held down.

use serde::{Deserialize, Serialize};

use super::danger::{Dangers, NEAR};
use crate::game::{Event, SeenCreature, View, What};
use crate::grid::Point;
use crate::source::Name;

/// After this many turns, one that comes back into view somewhere else is news again, and so is a sound.
const TURNS_REMEMBERED: u32 = 12;
const MOST_SIGHTINGS: usize = 256;

#[derive(Clone)]
pub enum Alarm {
    /// The log has the reason.
    Logged,
    Untold(String),
}

/// What the player has seen and heard on this level.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct News {
    arrived: u32,
    /// Newest first.
    sightings: Vec<Sighting>,
    last_heard: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Sighting {
    kind: Name,
    at: Point,
    turn: u32,
    /// Whether it was after the player, who has not yet been reminded of that.
    #[serde(default)]
    is_a_threat: bool,
}

impl Sighting {
    fn could_be(&self, seen: &SeenCreature, view: &View) -> bool {
        let (age, steps) = (view.turn.saturating_sub(self.turn), self.at.steps_to(seen.at));
        let could_have_come = age <= TURNS_REMEMBERED && steps <= (age + 1) * view.kind_of(seen).pace;
        self.kind == seen.kind && (steps == 0 || could_have_come)
    }
}

impl News {
    /// Takes in what came of an action, and says why the player should stop for it, if they should.
    pub fn take_in(&mut self, view: &View, events: &[Event]) -> Option<Alarm> {
        if self.arrived != view.arrived {
            *self = Self { arrived: view.arrived, ..Self::default() };
        }
        let dangers = Dangers::of(view);
        let is_still_hearing =
            self.last_heard.is_some_and(|turn| view.turn.saturating_sub(turn) <= TURNS_REMEMBERED);
        if !view.heard.is_empty() {
            self.last_heard = Some(view.turn);
        }
        let newcomers = self.note_sightings(view, &dangers);
        self.note_deaths(view, events);
        let is_routine = |event: &Event| match event.what {
            What::SqueezedPast(_)
            | What::Smothers
            | What::Worked
            | What::DreadLifts
            | What::HandsFull(_)
            | What::LostTrack
            | What::RuneDoorShut
            | What::Froze => true,
            What::HeardMoving(_) => is_still_hearing,
            What::TurnedWary | What::Hunts => {
                event.actor.kind().is_some_and(|kind| dangers.are_all_shut_off(kind))
            }
            _ => false,
        };
        if !events.iter().all(is_routine) {
            return Some(Alarm::Logged);
        }
        let newcomer = newcomers.into_iter().find(|kind| !dangers.are_all_shut_off(kind));
        newcomer
            .map(|kind| format!("The {kind} comes into view."))
            .or_else(|| dangers.at_hand())
            .map(Alarm::Untold)
    }

    /// A threat that has gone out of view, and could be near by now. Each is given only once.
    pub fn take_lurker(&mut self, view: &View) -> Option<Name> {
        let lurker = self.sightings.iter_mut().find(|sighting| {
            let age = view.turn.saturating_sub(sighting.turn);
            let pace = view.content.creatures.get(&sighting.kind).map_or(0, |kind| kind.pace);
            sighting.is_a_threat
                && (1..=TURNS_REMEMBERED).contains(&age)
                && sighting.at.steps_to(view.player.at) <= NEAR + age * pace
        })?;
        lurker.is_a_threat = false;
        Some(lurker.kind.clone())
    }

    fn note_deaths(&mut self, view: &View, events: &[Event]) {
        for sighting in self.sightings.iter_mut().filter(|sighting| sighting.turn < view.turn) {
            sighting.is_a_threat &= !events.iter().any(|event| match &event.what {
                What::Struck { creature, killed: true, .. } => *creature == sighting.kind,
                What::Perished(_) | What::Became(_) => event.actor.kind() == Some(&sighting.kind),
                _ => false,
            });
        }
    }

    /// Gives the kinds of those in view that were not seen lately, or where they are now.
    fn note_sightings<'a>(&mut self, view: &'a View, dangers: &Dangers) -> Vec<&'a Name> {
        let (mut earlier, mut newcomers) = (std::mem::take(&mut self.sightings), Vec::new());
        for seen in view.creatures.iter().take(MOST_SIGHTINGS) {
            let likely = earlier.iter().enumerate().filter(|(_, sighting)| sighting.could_be(seen, view));
            match likely.min_by_key(|(_, sighting)| sighting.at.steps_to(seen.at)) {
                Some((index, _)) => drop(earlier.remove(index)),
                None => newcomers.push(&seen.kind),
            }
            let is_a_threat = dangers.is_a_threat(seen);
            self.sightings.push(Sighting {
                kind: seen.kind.clone(),
                at: seen.at,
                turn: view.turn,
                is_a_threat,
            });
        }
        self.sightings.extend(earlier);
        self.sightings.truncate(MOST_SIGHTINGS);
        newcomers
    }
}
