//! What stands on the ground, and what is told about it on the map itself.

use super::Color;
use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub glyph: char,
    /// Which of the layer's sprites is drawn in place of the glyph.
    pub sprite: Option<u32>,
    pub color: Color,
    pub gives_light: bool,
    /// How far it is from its tile just now, in tiles.
    pub shift: [f32; 2],
    /// Whether it only says what a [`Tag`] says better, and so is left out wherever tags are drawn.
    pub stands_in_for_a_tag: bool,
}

impl Figure {
    pub fn of(glyph: char, color: Color) -> Self {
        Self { glyph, sprite: None, color, gives_light: false, shift: [0.0; 2], stands_in_for_a_tag: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tag {
    /// A line round the tile.
    Frame(Color),
    /// A small letter, in a corner of the tile or else in its middle.
    Letter(char, Color, Option<Direction>),
    /// A change in health, which rises and fades as its `age` goes from 0 to 1.
    Floating { number: i32, color: Color, age: f32 },
    /// Pips along the foot of the tile.
    Pips { full: u32, of: u32, color: Color },
}
