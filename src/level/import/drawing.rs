//! What Tiled and LDtk have in common: layers of numbered tiles, and objects, all with names.

use std::collections::BTreeMap;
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
