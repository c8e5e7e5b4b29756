//! What a scan found in one quadrant, as rows of bits; and the wall faces that follow from them.

use std::hint::select_unpredictable;

use super::bits::{WORD, bits, ones};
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
    fn filled(&self) -> &[Word] {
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
        let base = self.base(word);
        let [before_axis, after_axis] = [bits(0, -1 - base), bits(1 - base, WORD)];
        // Each tile takes the bit of its neighbour towards the axis.
        let inwards = |index: usize, part: fn(Word) -> u64| {
            let earlier = if width > 1 && word > 0 { part(self.words[index - 1]) >> 63 } else { 0 };
            let later = if word + 1 < width { part(self.words[index + 1]) << 63 } else { 0 };
            let own = part(self.words[index]);
            (own << 1 | earlier) & after_axis | (own >> 1 | later) & before_axis
        };
        let (own, ahead) = (self.words[index], self.words[index - self.width]);
        let walls = own.reached & own.walls;
        let (inner_walls, diagonal) =
            (inwards(index, |word| word.walls), inwards(index - self.width, Word::reached_and_open));
        Exposed {
            front: walls & !ahead.walls & (ahead.reached | diagonal),
            inner: walls & !inner_walls & (inwards(index, Word::reached_and_open) | diagonal),
            corner: walls & ahead.walls & inner_walls & diagonal,
        }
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
