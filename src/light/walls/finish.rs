//! What a tile does to light, besides stopping it or not.

use crate::light::Rgb;

/// How a wall is silvered. It turns a beam whose middle line strikes it; other light it only stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mirror {
    /// On each of its faces.
    Flat,
    /// Set like `/`, so that a beam going east goes on north.
    Rising,
    /// Set like `\`, so that a beam going east goes on south.
    Falling,
}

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
