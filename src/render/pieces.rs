//! Figures and tags, as rectangles that are drawn over the ground.

use bytemuck::{Pod, Zeroable};

use super::atlas::GlyphAtlas;
use super::fonts::Fonts;
use crate::frame::{Cell, Color, MapLayer, Tag};
use crate::grid::{Direction, Point};

/// In tiles: a small letter's side, how far one in a corner is from the middle, and how far a figure on a wall
/// moves to clear a face.
const LETTER_SIDE: f32 = 0.72;
const TO_A_CORNER: f32 = 0.4;
const CLEAR_OF_A_FACE: f32 = 0.16;
/// In tiles, from one letter of a floating number to the next.
const LETTER_PITCH: f32 = 0.48;

/// The shader has the same numbers.
#[derive(Clone, Copy)]
enum Style {
    Body,
    Glowing,
    Letter,
    Frame,
    Pips,
    OnPlainGround,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Piece {
    /// Its centre and its side, in pixels.
    place: [f32; 3],
    /// Its cell's index, its style, and two numbers for that style.
    about: [u32; 4],
    color: u32,
}

impl Piece {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Uint32x4, 2 => Uint32],
    };

    /// One that fills its tile, if that is on screen.
    fn on(tile: Point, map: &MapLayer, style: Style, numbers: [u32; 2], [r, g, b]: Color) -> Option<Self> {
        let (corner, side) = (map.origin + tile * map.tile, map.tile as f32);
        Some(Self {
            place: [corner.x as f32 + side / 2.0, corner.y as f32 + side / 2.0, side],
            about: [map.area.index_of(tile)? as u32, style as u32, numbers[0], numbers[1]],
            color: u32::from_le_bytes([r, g, b, u8::MAX]),
        })
    }

    /// It moves by whole pixels, so that its glyph stays sharp.
    fn moved(self, way: Point, tiles: f32, map: &MapLayer) -> Self {
        let ([x, y, side], pixels) = (self.place, (tiles * map.tile as f32).round());
        Self { place: [x + way.x as f32 * pixels, y + way.y as f32 * pixels, side], ..self }
    }

    /// It goes with whoever is on `tile`.
    fn carried(self, tile: Point, map: &MapLayer) -> Self {
        let [x, y] =
            map.cell(tile).and_then(|cell| cell.occupant).map(|figure| figure.shift).unwrap_or_default();
        self.moved(Direction::East.offset(), x, map).moved(Direction::South.offset(), y, map)
    }

    fn faded(self, opacity: f32) -> Self {
        Self { color: self.color & 0xff_ffff | ((opacity.min(1.0) * 255.0) as u32) << 24, ..self }
    }

    fn scaled(self, by: f32) -> Self {
        Self { place: [self.place[0], self.place[1], self.place[2] * by], ..self }
    }
}

/// The cell with whatever is uppermost on it, if that is a figure.
fn figure_on(cell: &Cell) -> Option<Cell> {
    let stands_in = cell.occupant.is_some_and(|figure| figure.stands_in_for_a_tag);
    let uppermost =
        Some(if stands_in { *cell } else { cell.flattened() }).filter(|uppermost| uppermost.is_figure)?;
    Some(uppermost.lit_as.map_or(uppermost, |glyph| Cell { glyph, gives_light: true, ..uppermost }))
}

/// From the bottom: frames, then figures, and then the other tags.
pub fn of(map: &MapLayer, atlas: &mut GlyphAtlas, fonts: &mut Fonts) -> Vec<Piece> {
    let (mut under, mut over) = (Vec::new(), Vec::new());
    for &(tile, tag) in &map.tags {
        match tag {
            Tag::Frame(color) => under.extend(Piece::on(tile, map, Style::Frame, [0; 2], color)),
            Tag::Pips { full, of, color } => over.extend(
                Piece::on(tile, map, Style::Pips, [full, of], color).map(|piece| piece.carried(tile, map)),
            ),
            Tag::Floating { number, color, age } => {
                let text = format!("{number:+}");
                for (place, letter) in text.chars().enumerate() {
                    let slot = atlas.slot_of(letter, fonts).into();
                    let across = LETTER_PITCH * (place as f32 - (text.len() - 1) as f32 / 2.0);
                    over.extend(Piece::on(tile, map, Style::Letter, [slot, 0], color).map(|piece| {
                        let risen = piece.moved(Direction::North.offset(), 0.6 + 0.7 * age, map);
                        risen.moved(Direction::East.offset(), across, map).faded(3.0 * (1.0 - age))
                    }));
                }
            }
            Tag::Letter(letter, color, corner) => {
                let piece =
                    Piece::on(tile, map, Style::Letter, [atlas.slot_of(letter, fonts).into(), 0], color);
                let way = corner.map(Direction::offset).unwrap_or_default();
                over.extend(
                    piece.map(|piece| {
                        piece.carried(tile, map).moved(way, TO_A_CORNER, map).scaled(LETTER_SIDE)
                    }),
                );
            }
        }
    }
    for (at, figure) in map.cells.iter().filter_map(|(at, cell)| Some((at, figure_on(cell)?))) {
        let style = match map.shaping {
            None => Style::OnPlainGround,
            Some(_) if figure.gives_light => Style::Glowing,
            Some(_) => Style::Body,
        };
        let slot = atlas.slot_for(&figure, map, fonts).into();
        let sides = figure.bevels.iter().filter(|face| !face.is_diagonal() && !figure.is_round);
        let inward = sides.fold(Point::default(), |sum, side| sum - side.offset());
        let tile = at + map.area.corner();
        let piece = Piece::on(tile, map, style, [slot, 0], figure.fg).map(|piece| piece.carried(tile, map));
        // A sconce hangs on the face.
        let tiles = if figure.gives_light { -2.0 * CLEAR_OF_A_FACE } else { CLEAR_OF_A_FACE };
        under.extend(piece.map(|piece| piece.moved(inward, tiles, map)));
    }
    [under, over].concat()
}
