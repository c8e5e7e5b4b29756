//! What stands on the ground, and what is told about it on the map itself.

use super::Color;
use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub glyph: char,
    /// Which of the layer's sprites is drawn in place of the glyph.
    pub sprite: Option<u32>,
    pub color: Color,
    pub gives_light: bool,
    /// Whether it only says what a [`Tag`] says better, and so is left out wherever tags are drawn.
    pub stands_in_for_a_tag: bool,
}

impl Figure {
    pub fn of(glyph: char, color: Color) -> Self {
        Self { glyph, sprite: None, color, gives_light: false, stands_in_for_a_tag: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// A line round the tile.
    Frame(Color),
    /// A small letter, in a corner of the tile or else in its middle.
    Letter(char, Color, Option<Direction>),
    /// Pips along the foot of the tile.
    Pips { full: u32, of: u32, color: Color },
}
