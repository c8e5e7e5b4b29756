//! How the story of a game of one's own stands. Its counters are the player's.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Creature;
use crate::content::Destination;
use crate::grid::Point;
use crate::level::{Holder, Shrine, Sign};
use crate::source::Name;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plot {
    /// One for each of the level's `[[when]]` tables.
    pub whens: Vec<WhenState>,
    /// The kind of creature that has just spoken, and which of its lines that was.
    pub asked: Option<(Name, usize)>,
    /// Where a `go` leads, until the action that set it off is over.
    pub bound_for: Option<Destination>,
    /// The wiring of each creature that has just died, and where it fell.
    #[serde(skip)]
    pub dead: Vec<(usize, Point)>,
    /// By their numbers in the atlas: the levels that have been entered, and where items were picked up in each.
    pub visited: BTreeSet<usize>,
    pub gathered: BTreeSet<(usize, Point)>,
}

impl Plot {
    pub fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    /// On arriving on another level.
    pub fn following(&self) -> Self {
        Self { visited: self.visited.clone(), gathered: self.gathered.clone(), ..Self::default() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum WhenState {
    /// Its `if` does not hold.
    Waiting,
    DueOn(u32),
    /// It has happened, and its `if` has held ever since.
    Done,
}

/// The things of a wiring whose `if` does not hold, as they were when they left.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Offstage {
    pub item: Option<Name>,
    pub holder: Option<Holder>,
    pub sign: Option<Sign>,
    pub shrine: Option<Shrine>,
    pub creature: Option<Creature>,
}
