//! The tiles on screen, and the light on each of their surfaces.

use std::sync::Arc;

use image::RgbaImage;

use super::{Color, Figure, Palette, Panel, Shaping, Tag};
use crate::grid::{Direction, Grid, Point, Rect};
use crate::light::{Faces, Rgb, Surface};

const CURSOR: Color = [0xff, 0xd6, 0x98];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Knowledge {
    #[default]
    Unknown,
    Remembered,
    InView,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub knowledge: Knowledge,
    pub glyph: char,
    /// Which of the layer's sprites is drawn in place of the glyph.
    pub sprite: Option<u32>,
    pub fg: Color,
    pub bg: Color,
    /// Whether the glyph must stay readable under any light.
    pub is_figure: bool,
    /// Whether that figure is a flame or the like.
    pub gives_light: bool,
    /// What glows in place of that figure, except in text and flat pictures, which references hold to.
    pub lit_as: Option<char>,
    /// Whoever or whatever stands on the tile.
    pub occupant: Option<Figure>,
    pub opaque: bool,
    /// Whether it has a dark top, inside any bevels.
    pub is_wall: bool,
    /// Whether it is a wall that stands alone, as far as the player knows.
    pub is_round: bool,
    /// Whether its glyph says only "wall", which masonry says better.
    pub is_masonry: bool,
    /// Whether its glyph is only the mark of its band.
    pub is_faint: bool,
    /// The marks that the shaped picture has in place of that: a bit each for white, red, green and blue.
    pub hue_marks: u8,
    pub faces_in_view: Faces,
    /// The faces to draw as bevels. Those that are not in view are drawn as remembered.
    pub bevels: Faces,
    pub mottle: f32,
    pub shimmer: f32,
    /// Where its samples start. A tile in view has one, or one for each slot if it shows faces.
    pub first_sample: u32,
}

impl Cell {
    pub const UNKNOWN: Self = Self {
        knowledge: Knowledge::Unknown,
        glyph: ' ',
        sprite: None,
        fg: [0; 3],
        bg: [0; 3],
        is_figure: false,
        gives_light: false,
        lit_as: None,
        occupant: None,
        opaque: false,
        is_wall: false,
        is_round: false,
        is_masonry: false,
        is_faint: false,
        hue_marks: 0,
        faces_in_view: Faces::NONE,
        bevels: Faces::NONE,
        mottle: 0.0,
        shimmer: 0.0,
        first_sample: 0,
    };

    /// With its occupant in place of its own glyph, for text and flat pictures.
    pub fn flattened(&self) -> Self {
        let Some(Figure { glyph, sprite, color, gives_light, .. }) = self.occupant else { return *self };
        Self { glyph, sprite, fg: color, is_figure: true, gives_light, lit_as: None, occupant: None, ..*self }
    }

    /// Which sample holds the light of `surface`, if that is in view.
    fn sample_of(&self, surface: Surface) -> Option<usize> {
        let is_shown = match surface {
            Surface::Ground => self.knowledge == Knowledge::InView && self.faces_in_view.is_empty(),
            Surface::Face(face) => self.faces_in_view.contains(face),
        };
        is_shown.then(|| self.first_sample as usize + surface.slot())
    }
}

/// The light on one surface, laid out as the shader reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Sample {
    pub steady: [f32; 3],
    /// Its place in the layer's `shares`.
    pub(super) flicker: u32,
}

/// One flickering light's part of the light on a surface.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct FlickerShare {
    pub(super) light: [f32; 3],
    pub(super) wave: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Substance {
    /// Adds to what is behind it, and gives light of this intensity.
    Glowing(f32),
    /// Covers what is behind it, and shows only by the light on it.
    Drifting,
}

/// A soft disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// In tiles, so that the middle of tile 0,0 is `[0.5, 0.5]`.
    pub place: [f32; 2],
    pub radius: f32,
    pub color: Rgb,
    pub opacity: f32,
    pub substance: Substance,
}

/// Flat colour over a tile, or along one side or corner of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wash {
    pub tile: Point,
    pub side: Option<Direction>,
    pub color: Color,
    pub opacity: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MapLayer {
    /// The tiles that `cells` holds: those on screen, and one more all round to blend with.
    pub area: Rect,
    /// The pixel at which tile 0,0 starts.
    pub origin: Point,
    /// A tile's side in pixels.
    pub tile: i32,
    /// Whether the camera follows the player across, and up and down.
    pub scrolls: [bool; 2],
    pub cells: Grid<Cell>,
    pub samples: Vec<Sample>,
    /// The parts of a sample that come from its strongest flickering lights, strongest first. Every
    /// sample that is still has the first, which is dark.
    pub shares: Vec<[FlickerShare; 3]>,
    /// Whether samples scale the displayed colour, as in ray mode, and not the linear one.
    pub holds_opacities: bool,
    pub sprites: Vec<Arc<RgbaImage>>,
    /// Without it, the picture is plain.
    pub shaping: Option<Shaping>,
    /// Flat pictures and text have no room for these.
    pub tags: Vec<(Point, Tag)>,
    pub particles: Vec<Particle>,
    /// The tile that has a frame round it.
    pub cursor: Option<Point>,
    /// Small marks in the corners of tiles, which leave their glyphs be.
    pub pips: Vec<(Point, Color)>,
    pub washes: Vec<Wash>,
    pub palette: Palette,
    /// Whether time alone would give another frame, beyond the flicker that the shader adds.
    pub is_moving: bool,
}

impl MapLayer {
    /// An unknown map that covers `viewport`.
    pub fn covering(viewport: Rect, origin: Point, tile: i32) -> Self {
        let mut layer = Self {
            area: Rect::default(),
            origin,
            tile,
            scrolls: [false; 2],
            cells: Grid::default(),
            samples: Vec::new(),
            shares: vec![Default::default()],
            holds_opacities: false,
            sprites: Vec::new(),
            shaping: None,
            tags: Vec::new(),
            particles: Vec::new(),
            cursor: None,
            pips: Vec::new(),
            washes: Vec::new(),
            palette: Palette::Usual,
            is_moving: false,
        };
        let last_pixel = viewport.corner() + viewport.size() - Point::new(1, 1);
        layer.area =
            Rect::spanning(layer.tile_under(viewport.corner()), layer.tile_under(last_pixel)).grown(1);
        layer.cells = Grid::filled(layer.area.size(), Cell::UNKNOWN);
        layer
    }

    /// Moves a camera that follows the player, by up to the one tile that `area` has to spare.
    pub fn shift_camera(&mut self, tiles: [f32; 2]) {
        let [x, y] = [0, 1]
            .map(|axis| if self.scrolls[axis] { (tiles[axis] * self.tile as f32).round() as i32 } else { 0 });
        self.origin = self.origin - Point::new(x, y);
    }

    /// Drawing and picking share this one transform.
    pub fn tile_under(&self, pixel: Point) -> Point {
        let Point { x, y } = pixel - self.origin;
        Point::new(x.div_euclid(self.tile), y.div_euclid(self.tile))
    }

    /// The washes, the pips and the cursor. A screen of characters has no room for them.
    pub fn marks(&self) -> Vec<Panel> {
        let (side, edge, pip) = (self.tile, (self.tile / 12).max(1), (self.tile / 4).max(1));
        let panel = |tile: Point, (x, y, width, height), color| {
            let corner = self.origin + tile * side;
            Panel {
                pixels: Rect::new(corner.x + x, corner.y + y, width, height),
                color,
                opacity: u8::MAX,
                rounding: 0,
            }
        };
        let pips =
            self.pips.iter().map(|&(tile, color)| panel(tile, (side - pip - edge, edge, pip, pip), color));
        let edges = [
            (0, 0, side, edge),
            (0, side - edge, side, edge),
            (0, 0, edge, side),
            (side - edge, 0, edge, side),
        ];
        let cursor = self.cursor.into_iter().flat_map(|tile| edges.map(|edge| panel(tile, edge, CURSOR)));
        let washes = self.washes.iter().map(|wash| {
            let span = |way: i32| if way == 0 { (0, side) } else { ((side - pip) * way.max(0), pip) };
            let way = wash.side.map(Direction::offset).unwrap_or_default();
            let ((x, width), (y, height)) = (span(way.x), span(way.y));
            Panel { opacity: wash.opacity, ..panel(wash.tile, (x, y, width, height), wash.color) }
        });
        if side > 1 { washes.chain(pips).chain(cursor).collect() } else { Vec::new() }
    }

    /// The tiles that are on screen, wholly or in part.
    pub fn shown(&self) -> Rect {
        self.area.grown(-1)
    }

    pub fn cell(&self, tile: Point) -> Option<&Cell> {
        self.cells.get(tile - self.area.corner())
    }

    pub fn cell_mut(&mut self, tile: Point) -> Option<&mut Cell> {
        self.cells.get_mut(tile - self.area.corner())
    }

    pub(super) fn sample_at(&self, tile: Point, surface: Surface) -> Option<usize> {
        self.cell(tile)?.sample_of(surface)
    }

    /// Changes the steady light on a surface, if that is in view.
    pub fn change_light(&mut self, tile: Point, surface: Surface, change: impl FnOnce(Rgb) -> Rgb) {
        if let Some(index) = self.sample_at(tile, surface) {
            let [r, g, b] = self.samples[index].steady;
            self.samples[index].steady = change(Rgb::new(r, g, b)).channels();
        }
    }

    /// The number by which cells can show `pixels`.
    pub fn add_sprite(&mut self, pixels: &Arc<RgbaImage>) -> u32 {
        self.sprites.push(Arc::clone(pixels));
        self.sprites.len() as u32 - 1
    }

    /// Sets a tile of `area`. One that is in view comes with the light in each of its slots.
    pub fn set(&mut self, tile: Point, cell: Cell, light: Option<[Rgb; Surface::SLOTS]>) {
        self.cells[tile - self.area.corner()] = Cell { first_sample: self.samples.len() as u32, ..cell };
        let slots = if cell.faces_in_view.is_empty() { 1 } else { Surface::SLOTS };
        let samples = light.iter().flat_map(|light| &light[..slots]);
        self.samples.extend(samples.map(|light| Sample { steady: light.channels(), ..Sample::default() }));
    }
}
