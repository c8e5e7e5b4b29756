//! The tiles and creatures that are in view now.

use serde::{Deserialize, Serialize};

use crate::game::state::{Air, Fire, is_before};
use crate::grid::{Direction, Point};
use crate::light::{Faces, Rgb, Surface};
use crate::source::Name;

/// A tile that is in view now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glimpse {
    pub at: Point,
    pub faces: Faces,
    /// The steady light in each [`Surface::slot`]. A face that is not in view has none.
    pub light: [Rgb; Surface::SLOTS],
    pub fire: Option<Fire>,
    pub air: Air,
}

impl Glimpse {
    /// One colour for the whole tile.
    pub fn brightest(&self) -> Rgb {
        self.light.into_iter().fold(Rgb::BLACK, Rgb::channel_max)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenCreature {
    pub kind: Name,
    pub at: Point,
    pub health: u32,
    pub mood: Mood,
    pub is_alight: bool,
    pub facing: Direction,
    /// The open tile that it sees from, which for one on a wall is the tile before it.
    pub footing: Point,
    pub flames: usize,
    /// The tiles that it will shoot or charge across next.
    pub threat: Vec<Point>,
    /// The way that it is about to sweep its light.
    pub turns_to: Option<Direction>,
}

impl SeenCreature {
    pub fn has_before_it(&self, tile: Point) -> bool {
        is_before(self.at, self.facing, tile)
    }
}

/// As much of a creature's mind as shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    Asleep,
    Calm,
    Patrolling,
    Wary,
    Hunting,
    Searching,
    Stone,
    Pinned,
    Dazed,
}

impl Mood {
    /// Whether it is after the player, and free to act.
    pub fn is_roused(self) -> bool {
        matches!(self, Self::Wary | Self::Hunting | Self::Searching)
    }
}
