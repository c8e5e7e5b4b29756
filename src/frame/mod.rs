//! What one screen shows, as plain data. It covers only what is on screen, and knows no game.
//!
//! There are three layers, from the bottom: the lit map with its figures and particles, flat panels, and text.
//! The text is on a monospace grid, apart from captions.

mod figures;
mod flashes;
mod flicker;
mod map;
mod palette;
mod particles;
mod shaping;
mod sources;

pub use figures::{Figure, Tag};
pub use flashes::FlashGuard;
pub use flicker::{Wave, WaveShape};
pub use map::{Cell, Knowledge, MapLayer, Particle, Substance, Wash};
pub use palette::{Palette, encoded};
pub use particles::Moment;
pub use shaping::{Afterlight, Shaping, Source};

use unicode_width::UnicodeWidthChar;

use crate::grid::{Direction, Grid, Point, Rect};

/// A colour in sRGB.
pub type Color = [u8; 3];

/// The measures of a screen, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub size: Point,
    pub text_cell: Point,
    /// The side of a map tile before any zoom.
    pub tile: i32,
}

const FORMAT_1_GRID: Point = Point::new(120, 72);

/// Text grows with the screen, so that about `letters` of this width fit each way.
fn text_width(size: Point, letters: Point, scale: f64) -> i32 {
    (size.x / letters.x)
        .min(size.y / letters.y)
        .clamp((7.0 * scale).round() as i32, (13.0 * scale).round() as i32)
        .max(1)
}

fn text_cell(width: i32) -> Point {
    Point::new(width, width * 11 / 5)
}

impl Screen {
    pub const DEFAULT_PIXELS: Point = Point::new(1280, 720);
    pub const DEFAULT_CHARACTERS: Point = Point::new(100, 40);

    /// A window or a picture. `scale` is physical pixels per logical one.
    pub fn of_pixels(size: Point, scale: f64) -> Self {
        let (text_width, tile) =
            (text_width(size, Point::new(142, 80), scale), text_width(size, FORMAT_1_GRID, scale) * 13 / 5);
        Self { size, text_cell: text_cell(text_width), tile }
    }

    /// As a picture of this size was measured when format 1 was new. Stored clicks, and text shots of a size, go by it.
    pub fn in_format_1(self) -> Self {
        let width = text_width(self.size, FORMAT_1_GRID, 1.0);
        if self.is_characters() { self } else { Self { text_cell: text_cell(width), ..self } }
    }

    /// With text at this percentage of its size, or as near as leaves room for every menu.
    pub fn with_text_size(self, percent: u32) -> Self {
        const LEAST_CELLS: Point = Point::new(84, 21);
        let widest =
            (self.size.x / LEAST_CELLS.x).min(self.size.y * 5 / 11 / LEAST_CELLS.y).max(self.text_cell.x);
        let width = (self.text_cell.x * percent as i32 / 100).clamp(1, widest);
        if self.is_characters() { self } else { Self { text_cell: text_cell(width), ..self } }
    }

    /// A terminal, on which a tile, a letter and a "pixel" are all one character.
    pub fn of_characters(size: Point) -> Self {
        Self { size, text_cell: Point::new(1, 1), tile: 1 }
    }

    pub fn is_characters(&self) -> bool {
        self.text_cell == Point::new(1, 1)
    }

    /// How many columns and rows of text fit, with a small margin below.
    pub fn text_size(&self) -> Point {
        Point::new(self.size.x / self.text_cell.x, (self.size.y - self.text_cell.y / 3) / self.text_cell.y)
    }

    /// The pixels that a block of text cells covers.
    pub fn pixels_of(&self, cells: Rect) -> Rect {
        let Point { x: width, y: height } = self.text_cell;
        Rect::new(cells.x * width, cells.y * height, cells.width * width, cells.height * height)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    pub character: char,
    pub color: Color,
    pub bold: bool,
}

impl Letter {
    pub const BLANK: Self = Self { character: ' ', color: [0; 3], bold: false };

    /// Chinese, Japanese and Korean letters are two cells wide. The second is left blank.
    pub fn cells_for(character: char) -> i32 {
        if character.width() == Some(2) { 2 } else { 1 }
    }
}

/// A line of large serif text, as tall as its rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub text: String,
    pub pixels: Rect,
    pub color: Color,
    pub is_centred: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    pub pixels: Rect,
    pub color: Color,
    pub opacity: u8,
    /// The radius of its corners.
    pub rounding: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub screen: Screen,
    pub map: MapLayer,
    pub panels: Vec<Panel>,
    pub text: Grid<Letter>,
    pub captions: Vec<Caption>,
}

impl Frame {
    /// Some tiles of a map and nothing else. `map` must start at the top left.
    pub fn of_map_alone(map: MapLayer, tiles: Point) -> Self {
        let screen =
            Screen { size: tiles * map.tile, text_cell: Point::new(map.tile, map.tile), tile: map.tile };
        Self { screen, panels: map.marks(), map, text: Grid::default(), captions: Vec::new() }
    }

    /// The tile that shows at a pixel, unless a panel covers it.
    pub fn tile_showing(&self, pixel: Point) -> Option<Point> {
        let is_covered = self.panels.iter().any(|panel| panel.opacity > 127 && panel.pixels.contains(pixel));
        (!is_covered).then(|| self.map.tile_under(pixel))
    }

    /// The frame as lines of text, one character to a text cell.
    pub fn to_text(&self) -> String {
        let character = |cell: Point| {
            let pixel = self.screen.pixels_of(Rect::around(cell, 0)).centre();
            match self.text.get(cell).map_or(' ', |letter| letter.character) {
                ' ' => self
                    .tile_showing(pixel)
                    .and_then(|tile| self.map.cell(tile))
                    .map_or(' ', |cell| cell.flattened().glyph),
                character => character,
            }
        };
        let is_covered = |cell: Point| {
            self.text
                .get(cell.step(Direction::West))
                .is_some_and(|letter| Letter::cells_for(letter.character) > 1)
        };
        let characters =
            Grid::from_fn(self.screen.text_size(), |cell| (!is_covered(cell)).then(|| character(cell)));
        characters
            .rows()
            .map(|row| String::from_iter(row.iter().flatten()).trim_end().to_owned() + "\n")
            .collect()
    }
}
