//! What a tile does to light, besides stopping it or not.

use super::{Mirror, Rgb};

/// A tile's tint, silvering and glow. Most tiles have none of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    /// On an open tile: what it multiplies light by.
    pub filter: Rgb,
    /// On a wall.
    pub mirror: Option<Mirror>,
    /// On a wall: the least light that its faces show.
    pub glow: Rgb,
}

impl Finish {
    pub const PLAIN: Self = Self { filter: Rgb::WHITE, mirror: None, glow: Rgb::BLACK };
}

/// All that light needs to know of one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Optics {
    pub opaque: bool,
    pub finish: Finish,
}
