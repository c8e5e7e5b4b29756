//! What a creature believes about the player, and how that changes from turn to turn.

use serde::{Deserialize, Serialize};

use crate::content::Rules;
use crate::grid::Point;

/// Each point is where the creature believes the player to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mind {
    Asleep,
    Calm,
    Wary(Point),
    Hunting(Point),
    Searching { near: Point, turns_left: u32 },
}

/// What a creature has sensed this turn, and where.
#[derive(Clone, Copy)]
pub enum Clue {
    /// The player, for certain.
    Found(Point),
    /// A noise, or a change in the light.
    Hint(Point),
    Nothing,
}

impl Mind {
    /// The mind one turn later.
    pub fn after(self, clue: Clue, rules: &Rules) -> Self {
        let search = |near| Self::Searching { near, turns_left: rules.senses.search_turns };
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

    /// Where it believes the player to be, if it knows of them.
    pub fn quarry(self) -> Option<Point> {
        match self {
            Self::Wary(at) | Self::Hunting(at) | Self::Searching { near: at, .. } => Some(at),
            Self::Asleep | Self::Calm => None,
        }
    }

    pub fn is_hunting(self) -> bool {
        matches!(self, Self::Hunting(_))
    }

    /// One that is asleep or wary stays where it is.
    pub fn is_astir(self) -> bool {
        !matches!(self, Self::Asleep | Self::Wary(_))
    }
}
