//! Generated places: a map definition and a seed in, a [`Level`] out.
//!
//! A generator lays out *roles*, such as wall and floor. The definition says which tiles fill
//! them, and what is put in the rooms. To add a generator, give it a file with a `lay_out` and a
//! `LEAST_SIDE`, and name it in [`MapType`]. Its ground is joined up afterwards.

mod cast;
mod caves;
mod definition;
mod definition_file;
mod digger;
mod furnish;
mod halls;
mod hearth_rooms;
mod lamphouse;
mod layout;
mod orientation;
mod puzzle;
mod ruins;
mod stamp;
#[cfg(test)]
mod tests;
mod tunnels;
mod vault;
mod weighted;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use definition::MapDefinition;
pub use lamphouse::{Generated, Lamphouse};
use layout::Layout;
use vault::Vaults;

use crate::grid::Point;
use crate::source::keywords;

/// Goes up whenever a seed generates something else, or the title scene changes. Screenshot references name it.
pub const CAMPAIGN: u32 = 2;

/// A named, portable generator, so that a seed means the same on every platform.
pub type Random = ChaCha8Rng;

/// What a random stream is for. Each has its own, so that using one never disturbs another.
#[derive(Clone, Copy)]
pub enum Stream {
    Layout = 0,
    Play = 1,
    Bot = 2,
    Cast = 3,
}

impl Stream {
    pub fn start(self, seed: u64, depth: u32) -> Random {
        let mut random = Random::seed_from_u64(seed);
        random.set_stream((self as u64) << 32 | u64::from(depth));
        random
    }
}

keywords! {
    pub enum MapType as "map type" {
        Dungeon = "DUNGEON",
        Caves = "CAVES",
        Halls = "HALLS",
        Ruins = "RUINS",
    }
}

impl MapType {
    fn least_side(self) -> i32 {
        match self {
            Self::Dungeon => digger::LEAST_SIDE,
            Self::Caves => caves::LEAST_SIDE,
            Self::Halls => halls::LEAST_SIDE,
            Self::Ruins => ruins::LEAST_SIDE,
        }
    }

    fn lay_out(self, size: Point, vaults: &mut Vaults, random: &mut Random) -> Layout {
        let mut layout = match self {
            Self::Dungeon => digger::lay_out(size, vaults, random),
            Self::Caves => caves::lay_out(size, vaults, random),
            Self::Halls => halls::lay_out(size, vaults, random),
            Self::Ruins => ruins::lay_out(size, vaults, random),
        };
        vaults.open_doorsteps(&mut layout);
        layout.join_regions();
        layout
    }
}
