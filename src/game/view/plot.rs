//! What the player knows of a game's own plot.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::content::{Passage, Requirement};
use crate::grid::Point;
use crate::source::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeenPlot {
    pub countdowns: Vec<Countdown>,
    pub question: Option<Question>,
    /// The runes, sensors and plates in view that are on.
    pub working: BTreeSet<Point>,
}

impl SeenPlot {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Countdown {
    pub turns: u32,
    pub label: String,
}

/// Something that was just said, and what the player may answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub speaker: Name,
    pub text: Passage,
    pub answers: Vec<Passage>,
}

/// What the player must have to use a tile, and the designer's own words for lacking it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    pub needs: Requirement,
    pub text: Option<Passage>,
}
