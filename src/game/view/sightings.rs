//! The tiles and creatures that are in view now, and the hearths, which always are.

use serde::{Deserialize, Serialize};

use crate::content::Status;
use crate::game::event::CreatureId;
use crate::game::rules::Sources;
use crate::game::state::{Air, Fire, HearthFire, Intent, Summons};
use crate::grid::{Direction, Point};
use crate::level::Hearth;
use crate::light::{Faces, Rgb, Surface};
use crate::source::Name;

/// A tile that is in view now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glimpse {
    pub at: Point,
    pub faces: Faces,
    /// The steady light in each [`Surface::slot`]. A face that is not in view has none.
    pub light: [Rgb; Surface::SLOTS],
    pub sources: Sources,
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
    /// The tiles that it has marked for its next attack.
    pub threat: Vec<Point>,
    /// The way that it is about to sweep its light.
    pub turns_to: Option<Direction>,
    /// Recordings of the first edition may lack this.
    #[serde(default)]
    pub poise: Poise,
}

/// What a player who has watched a creature knows of its next moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poise {
    pub id: CreatureId,
    pub owed: u32,
    pub intent: Option<Intent>,
    pub timers: Vec<(Status, u32)>,
    pub summons: Option<Summons>,
    /// For one that was summoned, where it believes the player to be.
    pub quarry: Option<Point>,
    /// Whether a blow would do it no harm just now, from any side.
    #[serde(default)]
    pub turns_blows: bool,
}

impl SeenCreature {
    pub(super) fn without_poise(&self) -> Self {
        Self { poise: Poise::default(), ..self.clone() }
    }

    pub fn is(&self, status: Status) -> bool {
        self.poise.timers.iter().any(|&(timed, _)| timed == status)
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenHearth {
    pub at: Point,
    pub hearth: Hearth,
    pub fire: HearthFire,
}
