//! What a scan found in one quadrant, as rows of bits; and the wall faces that follow from them.

use std::hint::select_unpredictable;

use super::bits::{WORD, bits, ones};
use super::patch::{Patch, Place};
use super::slope::across;
use crate::grid::{Direction, Point};
use crate::light::{Faces, Surface};

/// Some columns of one row.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::light) struct Word {
    pub walls: u64,
    pub reached: u64,
    /// Those that are reached at their centres.
    pub centres: u64,
}

impl Word {
    /// With every bit moved up by `places`, or down if that is negative.
    #[inline]
    pub fn shifted(self, places: i32) -> Self {
        let moved =
            |bits: u64| bits.unbounded_shl(places.max(0) as u32).unbounded_shr((-places).max(0) as u32);
        Self { walls: moved(self.walls), reached: moved(self.reached), centres: moved(self.centres) }
    }

    #[inline]
    pub fn shown(self) -> u64 {
        self.centres | self.reached & self.walls
    }

    #[inline]
    fn reached_and_open(self) -> u64 {
        self.reached & !self.walls
    }
}

/// A wall can show the origin three faces: the one towards the row before, the one towards the axis,
/// and the corner between those.
struct Exposed {
    front: u64,
    inner: u64,
    corner: u64,
}

impl Exposed {
    /// For a word and the one ahead of it in the row before, whose first bit is column `base`. `beside` gives a part of the
    /// words on either side of one of those.
    #[inline(always)]
    fn of(rows: [Word; 2], base: i32, beside: impl Fn(usize, fn(Word) -> u64) -> [u64; 2]) -> Self {
        let [before_axis, after_axis] = [bits(0, -1 - base), bits(1 - base, WORD)];
        // Each tile takes the bit of its neighbour towards the axis.
        let inwards = |row: usize, part: fn(Word) -> u64| {
            let (own, [earlier, later]) = (part(rows[row]), beside(row, part));
            (own << 1 | earlier >> 63) & after_axis | (own >> 1 | later << 63) & before_axis
        };
        let [own, ahead] = rows;
        let walls = own.reached & own.walls;
        let (inner_walls, diagonal) = (inwards(0, |word| word.walls), inwards(1, Word::reached_and_open));
        Self {
            front: walls & !ahead.walls & (ahead.reached | diagonal),
            inner: walls & !inner_walls & (inwards(0, Word::reached_and_open) | diagonal),
            corner: walls & ahead.walls & inner_walls & diagonal,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::light) struct Quadrant {
    /// `width` for each row, from the origin's own. Those after the first `length` are left from earlier scans.
    words: Vec<Word>,
    length: usize,
    width: usize,
    /// Where column 0 is in a row.
    axis_bit: i32,
}

/// The front face of a quadrant's walls, and the inner face and the corner of those before its axis and after it.
#[inline]
fn facings(axis: Direction) -> (Direction, [[Direction; 2]; 2]) {
    let front = axis.opposite();
    let turn = if front.turned(2).offset() == across(axis) { 1 } else { -1 };
    (front, [turn, -turn].map(|turn| [front.turned(2 * turn), front.turned(turn)]))
}

impl Quadrant {
    /// Room for the origin's row and `rows` more, to be filled in order until [`Self::end`].
    #[inline]
    pub fn begin(&mut self, axis_bit: i32, width: usize, rows: i32) -> &mut [Word] {
        let room = width * (rows as usize + 1);
        if self.words.len() < room {
            self.words.resize(room, Word::default());
        }
        (self.axis_bit, self.width) = (axis_bit, width);
        &mut self.words[..room]
    }

    #[inline]
    pub fn end(&mut self, last_row: i32) {
        self.length = self.width * (last_row + 1) as usize;
    }

    #[inline]
    pub fn filled(&self) -> &[Word] {
        &self.words[..self.length]
    }

    #[inline]
    fn index_of(&self, row: i32, column: i32) -> Option<(usize, u64)> {
        let bit = usize::try_from(self.axis_bit + column).ok().filter(|bit| bit / 64 < self.width)?;
        Some((row as usize * self.width + bit / 64, 1 << (bit % 64)))
    }

    /// With the tile's own bit.
    #[inline]
    pub fn word_of(&self, row: i32, column: i32) -> Option<(Word, u64)> {
        self.index_of(row, column).and_then(|(index, bit)| Some((*self.filled().get(index)?, bit)))
    }

    /// The column of a word's first bit.
    #[inline]
    fn base(&self, word: usize) -> i32 {
        word as i32 * WORD - self.axis_bit
    }

    /// For the word at `index`, which is the `word`th of a row after the origin's.
    #[inline(always)]
    fn exposed(&self, index: usize, word: usize, width: usize) -> Exposed {
        let beside = |rows_back: usize, part: fn(Word) -> u64| {
            let index = index - rows_back * width;
            let earlier = if width > 1 && word > 0 { part(self.words[index - 1]) } else { 0 };
            [earlier, if word + 1 < width { part(self.words[index + 1]) } else { 0 }]
        };
        Exposed::of([self.words[index], self.words[index - width]], self.base(word), beside)
    }

    pub fn faces(&self, axis: Direction, row: i32, column: i32) -> Faces {
        let is_a_wall = |&(index, bit): &(usize, u64)| {
            row > 0 && self.filled().get(index).is_some_and(|word| word.reached & word.walls & bit != 0)
        };
        let Some((index, bit)) = self.index_of(row, column).filter(is_a_wall) else { return Faces::NONE };
        let (exposed, (front, sides)) =
            (self.exposed(index, index - row as usize * self.width, self.width), facings(axis));
        let [inner, corner] = sides[usize::from(column > 0)];
        let faces = [(exposed.front, front), (exposed.inner, inner), (exposed.corner, corner)];
        faces.into_iter().filter(|(walls, _)| walls & bit != 0).map(|(_, face)| face).collect()
    }

    /// Two quadrants share each diagonal, and those of north and south speak for it.
    #[inline]
    fn own_columns(axis: Direction, row: i32) -> i32 {
        row - i32::from(axis.offset().x != 0)
    }

    /// The offsets of the tiles that it shows.
    pub fn shown(&self, axis: Direction) -> impl Iterator<Item = Point> {
        let rows = (0..).zip(self.filled().chunks(self.width.max(1))).skip(1);
        rows.flat_map(move |(row, words)| {
            words.iter().enumerate().flat_map(move |(index, word)| {
                let (base, widest) = (self.base(index), Self::own_columns(axis, row));
                ones(word.shown() & bits(-widest - base, widest - base))
                    .map(move |bit| axis.offset() * row + across(axis) * (base + bit))
            })
        })
    }

    /// As [`Self::each_surface`], for a scan that the fans made alone. Rows are joined, since the end of each loop is a branch
    /// that cannot be predicted.
    #[inline(always)]
    pub fn each_near_surface(&self, axis: Direction, wanted: Patch, mut receive: impl FnMut(Surface, Place)) {
        let (front, sides) = facings(axis);
        let [mut ground, mut fronts, mut inners, mut corners] = [Patch::EMPTY; 4];
        let words: &[Word; Patch::ROWS as usize + 1] =
            self.words.first_chunk().expect("the fans have made room");
        macro_rules! join {
            ($($row:literal)*) => {'rows: {$(
                if $row >= self.length {
                    break 'rows;
                }
                let exposed = Exposed::of([words[$row], words[$row - 1]], -Patch::ROWS, |_, _| [0; 2]);
                ground.add($row, words[$row].centres & !words[$row].walls);
                fronts.add($row, exposed.front);
                inners.add($row, exposed.inner);
                corners.add($row, exposed.corner);
            )*}};
        }
        join!(1 2 3 4 5 6 7 8 9);
        let wanted = if Self::own_columns(axis, 1) == 1 { wanted } else { wanted & Patch::WITHOUT_DIAGONALS };
        (ground & wanted).each(|place| receive(Surface::Ground, place));
        (fronts & wanted).each(|place| receive(Surface::Face(front), place));
        ((inners | corners) & wanted).each(|place| {
            receive(
                Surface::Face(sides[usize::from(place.column > 0)][usize::from(corners.has(place))]),
                place,
            )
        });
    }

    #[inline(always)]
    pub fn each_surface(
        &self,
        axis: Direction,
        widest: impl Fn(i32) -> i32,
        receive: impl FnMut(Surface, i32, i32),
    ) {
        // The commonest width is compiled apart, as in the scan.
        match self.width {
            1 => self.each_surface_by(1, axis, widest, receive),
            width => self.each_surface_by(width, axis, widest, receive),
        }
    }

    #[inline(always)]
    fn each_surface_by(
        &self,
        width: usize,
        axis: Direction,
        widest: impl Fn(i32) -> i32,
        mut receive: impl FnMut(Surface, i32, i32),
    ) {
        let (front, sides) = facings(axis);
        for (index, own) in self.filled().iter().enumerate().skip(width) {
            let (row, word) = ((index / width) as i32, index % width);
            let (base, widest) = (self.base(word), widest(row).min(Self::own_columns(axis, row)));
            let (wanted, exposed) = (bits(-widest - base, widest - base), self.exposed(index, word, width));
            let ground = own.centres & !own.walls;
            // No tile is both, and one loop is easier to predict than two.
            for bit in ones((ground | exposed.front) & wanted) {
                receive(
                    select_unpredictable(ground >> bit & 1 == 1, Surface::Ground, Surface::Face(front)),
                    row,
                    base + bit,
                );
            }
            for bit in ones((exposed.inner | exposed.corner) & wanted) {
                let is_a_corner = exposed.corner >> bit & 1;
                receive(
                    Surface::Face(sides[usize::from(base + bit > 0)][is_a_corner as usize]),
                    row,
                    base + bit,
                );
            }
        }
    }
}
