//! One creature, and what is on its mind.

use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::grid::Point;
use crate::level::Spawn;
use crate::source::Name;

/// How many turns a creature looks for the player before it gives up.
const SEARCH_TURNS: u32 = 16;

/// Creatures act in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CreatureId(pub(super) u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Creature {
    pub kind: Name,
    pub at: Point,
    pub health: u32,
    pub mind: Mind,
    /// How many more turns it burns.
    pub alight: u32,
    /// Whether it owes a turn to the ground that it has stepped onto.
    pub is_mired: bool,
    /// Its round, with the next stop first.
    pub patrol: Vec<Point>,
}

impl Creature {
    pub fn new(spawn: Spawn, content: &Content) -> Self {
        let mind = if spawn.asleep { Mind::Asleep } else { Mind::Calm };
        Self {
            health: content.creatures[&spawn.kind].health,
            kind: spawn.kind,
            at: spawn.at,
            mind,
            alight: 0,
            is_mired: false,
            patrol: spawn.patrol,
        }
    }
}

/// Each point is where the creature believes the player to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Mind {
    Asleep,
    Calm,
    Wary(Point),
    Hunting(Point),
    Searching { near: Point, turns_left: u32 },
}

/// What a creature has sensed this turn, and where.
#[derive(Clone, Copy)]
pub(super) enum Clue {
    /// The player, for certain.
    Found(Point),
    /// A noise, or a change in the light.
    Hint(Point),
    Nothing,
}

impl Mind {
    /// The mind one turn later.
    pub fn after(self, clue: Clue) -> Self {
        let search = |near| Self::Searching { near, turns_left: SEARCH_TURNS };
        match (self, clue) {
            (Self::Asleep | Self::Calm, Clue::Found(at) | Clue::Hint(at)) => Self::Wary(at),
            (Self::Asleep | Self::Calm, Clue::Nothing) => self,
            (_, Clue::Found(at)) => Self::Hunting(at),
            (_, Clue::Hint(at)) | (Self::Wary(at) | Self::Hunting(at), Clue::Nothing) => search(at),
            (Self::Searching { turns_left: 0, .. }, Clue::Nothing) => Self::Calm,
            (Self::Searching { near, turns_left }, Clue::Nothing) => {
                Self::Searching { near, turns_left: turns_left - 1 }
            }
        }
    }

    pub fn mood(self) -> Mood {
        match self {
            Self::Asleep => Mood::Asleep,
            Self::Calm => Mood::Calm,
            Self::Wary(_) => Mood::Wary,
            Self::Hunting(_) => Mood::Hunting,
            Self::Searching { .. } => Mood::Searching,
        }
    }
}

/// As much of a creature's mind as shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Asleep,
    Calm,
    Patrolling,
    Wary,
    Hunting,
    Searching,
    Stone,
}
