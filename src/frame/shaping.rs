//! What the shader needs to shape light within tiles: where the lights are, and what is in their way.
//!
//! All of it is what the player knows, so a shadow gives nothing away.

use crate::grid::{Grid, Point, Rect};
use crate::light::{Light, Rgb, Surface};

/// A light that the player knows of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    pub light: Light,
    /// Whether it stays where it is, and so goes on lighting what is remembered.
    pub is_fixed: bool,
    /// How far its pool is from its tile just now, up to a tile each way. Its shadows do not move.
    pub shift: [f32; 2],
}

impl Source {
    pub fn of(light: Light, is_fixed: bool) -> Self {
        Self { light, is_fixed, shift: [0.0; 2] }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Afterlight {
    /// The light of fixed sources in each slot. On the ground, those that are shaped are left out.
    pub light: [Rgb; Surface::SLOTS],
    /// A bit for each of the shaped sources that may reach some part of the tile.
    pub sources: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shaping {
    pub sources: Vec<Source>,
    pub eye: Option<Point>,
    /// The tiles that `media` holds, which are all that a ray to the screen may cross.
    pub media_area: Rect,
    /// What each multiplies light by, and then 1 if it is opaque.
    pub media: Grid<[f32; 4]>,
    /// One for each of the layer's cells.
    pub afterlight: Grid<Afterlight>,
}
