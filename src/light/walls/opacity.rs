//! Walls as rows of bits, so that a scan can cross 64 tiles in one step.

use super::casts::Casts;
use crate::grid::{Grid, Point, Rect};
use crate::light::scan::bits::ones;
use crate::light::{Finish, Optics};

/// Parallel lines of tiles, one bit to a tile.
#[derive(Clone, Debug)]
pub(in crate::light) struct BitLines {
    words_per_line: usize,
    /// With a spare at the end, so that any two in a row can be read.
    words: Vec<u64>,
}

impl BitLines {
    fn new(length: i32, count: i32) -> Self {
        let words_per_line = (length as usize).div_ceil(64);
        Self { words_per_line, words: vec![0; words_per_line * count as usize + 1] }
    }

    #[inline]
    fn word_index(&self, line: i32, position: i32) -> usize {
        line as usize * self.words_per_line + position as usize / 64
    }

    #[inline]
    pub fn get(&self, line: i32, position: i32) -> bool {
        self.words[self.word_index(line, position)] >> (position % 64) & 1 == 1
    }

    /// Gives the 64 bits from `position` of the line that is some `step`s on from `line`. Those past
    /// the line's end mean nothing.
    #[inline]
    pub fn words_from(&self, line: i32, step: i32, position: i32) -> impl Fn(i32) -> u64 {
        let (first, stride) = (self.word_index(line, position), step as isize * self.words_per_line as isize);
        let (words, shift) = (&self.words[..], position & 63);
        move |steps| {
            let index = first.wrapping_add_signed(stride * steps as isize);
            let (high, low) = (words[index + 1], words[index]);
            ((u128::from(high) << 64 | u128::from(low)) >> shift) as u64
        }
    }

    fn set(&mut self, line: i32, position: i32, value: bool) {
        let index = self.word_index(line, position);
        let bit = position % 64;
        self.words[index] = self.words[index] & !(1 << bit) | u64::from(value) << bit;
    }

    /// The last position, up to `limit`, of the run of equal bits that starts at `first`.
    fn run_end(&self, line: i32, first: i32, limit: i32) -> i32 {
        let flip = if self.get(line, first) { u64::MAX } else { 0 };
        let mut position = first;
        while position <= limit {
            let changes = (self.words[self.word_index(line, position)] ^ flip) >> (position % 64);
            if changes != 0 {
                return limit.min(position + changes.trailing_zeros() as i32 - 1);
            }
            position += 64 - position % 64;
        }
        limit
    }
}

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
        words.flat_map(|(x, y)| {
            ones(self.rows.words[self.rows.word_index(y, x)]).map(move |bit| Point::new(x + bit, y))
        })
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
                let first_from = move |x: i32| {
                    let is_plain = x < area.right() && !self.finished.get(y, x);
                    let x = if is_plain { self.finished.run_end(y, x, area.right() - 1) + 1 } else { x };
                    (x < area.right()).then_some(Point::new(x, y))
                };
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
