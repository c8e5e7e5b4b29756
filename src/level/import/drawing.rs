//! What Tiled and LDtk have in common: layers of numbered tiles, and objects, all with names.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use serde_json::Value;

use crate::grid::{Point, Rect};
use crate::source::Diagnostic;

/// What something is called, the most particular name first.
pub type Names = Vec<String>;
/// Measured in tiles.
pub type Position = [f64; 2];

/// No coordinate of a real map is near this, and sums of a few such still fit.
pub const FARTHEST: f64 = (1 << 26) as f64;

pub struct Drawing {
    pub file: String,
    pub name: String,
    /// The part of the editor's plane that becomes the map.
    pub bounds: Rect,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
    pub warnings: Vec<Diagnostic>,
}

pub struct Layer {
    /// Never empty. The first is its own.
    pub names: Names,
    pub chunks: Vec<Chunk>,
    pub value_names: BTreeMap<u32, Names>,
}

pub struct Chunk {
    pub area: Rect,
    /// In reading order. Zero is an empty cell.
    pub values: Vec<u32>,
}

impl Layer {
    /// The cells that are not empty.
    pub fn cells(&self) -> impl Iterator<Item = (Point, u32)> {
        let cells =
            self.chunks.iter().flat_map(|chunk| chunk.area.points().zip(chunk.values.iter().copied()));
        cells.filter(|&(_, value)| value != 0)
    }

    /// The values with their counts, commonest first.
    pub fn commonest(&self) -> Vec<(u32, usize)> {
        let mut counts = BTreeMap::new();
        self.cells().for_each(|(_, value)| *counts.entry(value).or_insert(0) += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }
}

/// The smallest rectangle that holds every point, if there are any.
pub fn extent(points: impl Iterator<Item = Point>) -> Option<Rect> {
    let corners = points.map(|at| (at, at)).reduce(|(first, last), (at, _)| {
        (Point::new(first.x.min(at.x), first.y.min(at.y)), Point::new(last.x.max(at.x), last.y.max(at.y)))
    });
    corners.map(|(first, last)| Rect::spanning(first, last))
}

pub struct Object {
    pub names: Names,
    /// Where it stands, if it is a thing.
    pub spot: Point,
    /// What it covers, if it is terrain.
    pub shape: Shape,
    pub properties: BTreeMap<String, Value>,
}

pub struct Shape {
    pub corners: Vec<Position>,
    pub is_closed: bool,
}

pub fn tile_at([x, y]: Position) -> Point {
    let whole = |value: f64| value.floor().clamp(-FARTHEST, FARTHEST) as i32;
    Point::new(whole(x), whole(y))
}

impl Shape {
    pub fn rectangle([x, y]: Position, [width, height]: [f64; 2]) -> Self {
        Self {
            corners: vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]],
            is_closed: true,
        }
    }

    pub fn ellipse([width, height]: [f64; 2]) -> Self {
        const SIDES: u32 = 48;
        let turns = (0..SIDES).map(|side| libm::sincos(TAU * f64::from(side) / f64::from(SIDES)));
        let corners = turns.map(|(sin, cos)| [width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0]);
        Self { corners: corners.collect(), is_closed: true }
    }

    /// The middle of the box round it.
    pub fn middle(&self) -> Position {
        [0, 1].map(|axis| {
            let values = || self.corners.iter().map(|corner| corner[axis]);
            (values().fold(f64::INFINITY, f64::min) + values().fold(f64::NEG_INFINITY, f64::max)) / 2.0
        })
    }

    /// No less than the steps that [`Self::tiles`] takes.
    pub fn effort(&self, within: Rect) -> u64 {
        let spanned = extent(self.corners.iter().copied().map(tile_at)).unwrap_or_default();
        let (inside, corners) = (spanned.intersection(within), self.corners.len() as u64);
        match self.is_closed {
            true => inside.area() as u64 + inside.height as u64 * corners,
            false => self.stretches().map(|(from, to)| u64::from(from.steps_to(to))).sum(),
        }
    }

    fn stretches(&self) -> impl Iterator<Item = (Point, Point)> {
        self.corners.windows(2).map(|ends| (tile_at(ends[0]), tile_at(ends[1])))
    }

    /// The tiles along a line, or those whose centres are inside a closed shape.
    pub fn tiles(&self, within: Rect) -> Vec<Point> {
        if !self.is_closed {
            let along = self.stretches().flat_map(|(from, to)| from.line_to(to));
            return along.filter(|&at| within.contains(at)).collect();
        }
        let inside =
            extent(self.corners.iter().copied().map(tile_at)).unwrap_or_default().intersection(within);
        let mut tiles = Vec::new();
        for row in inside.y..inside.bottom() {
            let y = f64::from(row) + 0.5;
            let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
            let crossing = edges.filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
            let columns =
                crossing.map(|(from, to)| from[0] + (y - from[1]) / (to[1] - from[1]) * (to[0] - from[0]));
            let mut columns =
                Vec::from_iter(columns.map(|x| ((x - 0.5).ceil() as i32).clamp(inside.x, inside.right())));
            columns.sort_unstable();
            tiles.extend(
                columns.as_chunks().0.iter().flat_map(|&[from, to]| from..to).map(|x| Point::new(x, row)),
            );
        }
        tiles
    }
}
