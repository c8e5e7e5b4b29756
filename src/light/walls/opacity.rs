//! What each tile of a map does to light.

use super::bit_lines::BitLines;
use super::casts::Casts;
use crate::grid::{Grid, Point, Rect};
use crate::light::scan::bits::ones;
use crate::light::{Finish, Optics};

/// Which tiles stop light. Kept twice, so that all four quadrants of a scan read along lines.
#[derive(Clone, Debug)]
pub(in crate::light) struct Opacity {
    bounds: Rect,
    pub rows: BitLines,
    pub columns: BitLines,
    /// Which tiles have one of `finishes`, and how many.
    finished: BitLines,
    finished_count: usize,
    /// Empty until a tile has one.
    finishes: Grid<Option<Box<Finish>>>,
    /// Only a search keeps any.
    pub casts: Option<Casts>,
}

impl Opacity {
    pub fn open(bounds: Rect) -> Self {
        Self {
            bounds,
            rows: BitLines::new(bounds.width, bounds.height),
            columns: BitLines::new(bounds.height, bounds.width),
            finished: BitLines::new(bounds.width, bounds.height),
            finished_count: 0,
            finishes: Grid::default(),
            casts: None,
        }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Everything outside the map is opaque.
    #[inline]
    pub fn blocks(&self, tile: Point) -> bool {
        !self.bounds.contains(tile) || self.rows.get(tile.y, tile.x)
    }

    pub fn walls(&self) -> impl Iterator<Item = Point> {
        let words =
            (0..self.bounds.height).flat_map(|y| (0..self.bounds.width).step_by(64).map(move |x| (x, y)));
        words.flat_map(|(x, y)| ones(self.rows.word_at(y, x)).map(move |bit| Point::new(x + bit, y)))
    }

    pub fn has_finishes(&self) -> bool {
        self.finished_count > 0
    }

    #[inline]
    pub fn finish(&self, tile: Point) -> Finish {
        *self.finishes.get(tile).and_then(Option::as_deref).unwrap_or(&Finish::PLAIN)
    }

    /// Every finish in `area`, which must be on the map. Plain ground is crossed a word at a time.
    pub fn finishes_in(&self, area: Rect) -> impl Iterator<Item = (Point, Finish)> {
        (area.y..area.bottom())
            .flat_map(move |y| {
                let first_from =
                    move |x| self.finished.next_set(y, x, area.right()).map(|x| Point::new(x, y));
                std::iter::successors(first_from(area.x), move |tile| first_from(tile.x + 1))
            })
            .map(|tile| (tile, self.finish(tile)))
    }

    pub fn optics(&self, tile: Point) -> Optics {
        Optics { opaque: self.blocks(tile), finish: self.finish(tile) }
    }

    pub fn set(&mut self, tile: Point, Optics { opaque, finish }: Optics) {
        let before = self.optics(tile);
        self.casts.iter_mut().for_each(|casts| casts.note_change(tile, before, Optics { opaque, finish }));
        self.rows.set(tile.y, tile.x, opaque);
        self.columns.set(tile.x, tile.y, opaque);
        let finish = (finish != Finish::PLAIN).then(|| Box::new(finish));
        if finish.is_some() && self.finishes.size() != self.bounds.size() {
            self.finishes = Grid::filled(self.bounds.size(), None);
        }
        match (self.finished.get(tile.y, tile.x), finish.is_some()) {
            (false, true) => self.finished_count += 1,
            (true, false) => self.finished_count -= 1,
            _ => {}
        }
        self.finished.set(tile.y, tile.x, finish.is_some());
        if let Some(slot) = self.finishes.get_mut(tile) {
            *slot = finish;
        }
    }
}
