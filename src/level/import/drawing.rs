//! What Tiled and LDtk have in common: layers of numbered tiles, and objects, all with names.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::description::{Description, TileNumber};
use super::geometry::Position;
use super::shape::Shape;
use crate::grid::{Point, Rect};
use crate::source::Diagnostic;

/// Of the tiles that one map uses, counted layer by layer.
pub const MOST_TILES: usize = 262_144;

pub struct Drawing {
    pub file: String,
    pub name: String,
    /// The part of the editor's plane that becomes the map.
    pub bounds: Rect,
    pub cell_pixels: [u32; 2],
    /// From the bottom up.
    pub layers: Vec<Layer>,
    pub warnings: Vec<Diagnostic>,
    /// What the file's reader chose or passed over, a line for each.
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Layer {
    pub name: String,
    /// Those of the groups that it is in, from the outermost, and then its own.
    pub descriptions: Vec<Rc<Description>>,
    pub chunks: Vec<Chunk>,
    /// What each value in `chunks` stands for.
    pub tiles: BTreeMap<u32, Tile>,
    pub objects: Vec<Object>,
    /// Whether its tiles may be only a picture of the walls and floor that another layer gives.
    pub is_artwork: bool,
    /// Pictures that belong to no cell.
    pub patches: Vec<Patch>,
    /// From 0, if it is hidden, to 1.
    pub opacity: f64,
}

/// A tile's picture, and where its top left corner is, in pixels.
#[derive(Clone)]
pub struct Patch {
    pub cutting: Cutting,
    pub corner: [f64; 2],
    pub opacity: f64,
}

/// A part of an image.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cutting {
    pub image: Rc<PathBuf>,
    /// A colour that stands for nothing.
    pub transparent: Option<[u8; 3]>,
    pub part: Part,
    pub size: [u32; 2],
    /// First the axes are swapped; then it is mirrored across, and down.
    pub is_transposed: bool,
    pub flips: [bool; 2],
    /// After all that.
    pub drawn_size: [u32; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    At([u32; 2]),
    /// In reading order, which only the image's own width settles.
    Numbered {
        id: u32,
        margin: u32,
        spacing: u32,
    },
}

pub struct Chunk {
    pub area: Rect,
    /// In reading order. Zero is an empty cell.
    pub values: Vec<u32>,
}

pub struct Tile {
    pub number: TileNumber,
    pub description: Rc<Description>,
    /// The cells that it lies on, counted from the cell that holds it.
    pub footprint: Rect,
    /// Whether an offset has changed its footprint.
    pub is_moved: bool,
    /// Whether its picture spans several cells.
    pub is_big: bool,
    /// Counted from the corner of the cell that holds it.
    pub patch: Option<Patch>,
}

pub struct Object {
    pub number: TileNumber,
    pub description: Description,
    /// Where it is, if it is a light or too small to cover a cell.
    pub spot: Position,
    /// Where it stands, if it is a figure: on the first of these that is not in a wall.
    pub footings: [Position; 2],
    /// What it covers, if it is terrain.
    pub shape: Shape,
    /// What the offsets of its layer and its tileset add to all of those.
    pub offset: Position,
    /// The words of a text object.
    pub text: Option<String>,
}

impl Layer {
    /// The cells that are not empty, before any offset.
    pub fn cells(&self) -> impl Iterator<Item = (Point, u32)> {
        let cells =
            self.chunks.iter().flat_map(|chunk| chunk.area.points().zip(chunk.values.iter().copied()));
        cells.filter(|&(_, value)| value != 0)
    }

    /// The numbers of its tiles with their counts, commonest first.
    pub fn commonest(&self) -> Vec<(&TileNumber, usize)> {
        let mut counts = BTreeMap::new();
        for (_, value) in self.cells() {
            *counts.entry(&self.tiles[&value].number).or_insert(0) += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// Fills in `tiles`. `room` is how many more the map may use.
    pub fn describe_tiles(
        &mut self,
        room: &mut usize,
        mut describe: impl FnMut(u32) -> Result<Tile, String>,
    ) -> Result<(), String> {
        let mut tiles = BTreeMap::new();
        for (_, value) in self.cells() {
            if let std::collections::btree_map::Entry::Vacant(unseen) = tiles.entry(value) {
                *room = room.checked_sub(1).ok_or_else(|| {
                    format!("the layers are past the limit of {MOST_TILES} different tiles")
                })?;
                unseen.insert(describe(value)?);
            }
        }
        self.tiles = tiles;
        Ok(())
    }
}
