//! A [`Soundscape`] to samples, for a speaker and a file alike. The only user of kira.

#[cfg(not(target_family = "wasm"))]
mod device;
mod library;
mod limiter;
mod mixer;
mod offline;
mod recipe;
#[cfg(not(target_family = "wasm"))]
mod speaker;
#[cfg(test)]
mod tests;

pub use library::Library;
pub use offline::OfflineMixer;
#[cfg(not(target_family = "wasm"))]
pub use speaker::Speaker;

pub use crate::content::Sound;
use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::grid::Point;
use crate::source::Name;

/// Samples a second, in what is synthesised and in what is written.
const SAMPLE_RATE: u32 = 44_100;

/// How a sound reaches the listener.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    /// From -1 on the left to 1 on the right.
    pub side: f32,
    /// What its samples are multiplied by.
    pub gain: f32,
    pub is_muffled: bool,
}

impl Placing {
    pub const HERE: Self = Self { side: 0.0, gain: 1.0, is_muffled: false };

    pub fn scaled(self, by: f32) -> Self {
        Self { gain: self.gain * by, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub sound: Sound,
    pub placing: Placing,
    /// How many times faster, and so higher, it is played.
    pub speed: f32,
}

/// What tells one lasting sound from another of its kind, so that it goes on from turn to turn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Tile(Point),
    Number(u8),
    /// The level of this name, which chooses the air.
    Place(Name),
}

/// What is heard from now on, as plain data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Soundscape {
    /// Each is played once, after so many seconds.
    pub cues: Vec<(f64, Voice)>,
    /// Each loops until a later soundscape lacks it.
    pub drones: Vec<(Origin, Voice)>,
    /// Sounds that are played once by name, and a file that loops, each with its gain.
    pub named: Vec<(Name, f32)>,
    pub music: Option<(PathBuf, f32)>,
    /// A game's files, by the names of the sounds that they are.
    pub own_files: BTreeMap<Name, PathBuf>,
}
