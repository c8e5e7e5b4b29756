//! The scan at any range: each span of open slopes is carried across a row, and cut by its walls.

use super::bits::{WORD, take_a_run};
use super::quadrant::Word;
use super::slope::Slope;

/// Slopes that are still open.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub start: Slope,
    pub end: Slope,
}

/// A list with room to spare, so that adding to it needs no branch.
pub(super) struct Spans<'a> {
    room: &'a mut [Span],
    count: usize,
}

impl<'a> Spans<'a> {
    /// A shadow is at least a tile wide, so there are never many more spans than `rows`.
    #[inline]
    pub fn within(memory: &'a mut Vec<Span>, rows: i32) -> Self {
        let ([start, end], most) = (Slope::DIAGONALS, 2 * rows as usize + 2);
        if memory.len() < most {
            memory.resize(most, Span { start, end });
        }
        Self { room: memory, count: 0 }
    }

    #[inline]
    pub fn all(&self) -> &[Span] {
        &self.room[..self.count]
    }

    #[inline]
    pub fn clear(&mut self) {
        self.count = 0;
    }

    #[inline]
    pub fn add_if(&mut self, is_wanted: bool, span: Span) {
        self.room[self.count] = span;
        self.count += usize::from(is_wanted);
    }
}

impl Span {
    /// Marks what it reaches of a row, from column `-left` to `right`, and adds the gaps between its walls to `next`.
    #[inline(always)]
    pub fn cross<const IS_ONE_WORD: bool>(
        self,
        row: i32,
        axis_bit: i32,
        [left, right]: [i32; 2],
        marks: &mut [Word],
        next: &mut Spans,
        glance: &mut impl FnMut(i32, i32, Slope),
    ) {
        let ((first, first_centre), (last, last_centre)) =
            (self.start.first_columns(row), self.end.last_columns(row));
        let (first, last) = (first.max(-left), last.min(right));
        let mut column = first;
        while column <= last {
            let index = if IS_ONE_WORD { 0 } else { (column + axis_bit) / WORD };
            let (word, base) = (&mut marks[index as usize], index * WORD - axis_bit);
            let until = if IS_ONE_WORD { last } else { last.min(base + WORD - 1) };
            let (low, high) = (1u64 << (column - base), 1u64 << (until - base));
            let reached = (high << 1).wrapping_sub(low);
            // Only the tile at either end can be reached off its centre.
            let grazed = (low * u64::from(column < first_centre)) | (high * u64::from(until > last_centre));
            word.reached |= reached;
            word.centres |= reached & !grazed;
            for (bit, column) in [(low, column), (high, until)] {
                if bit & grazed & word.walls != 0 {
                    glance(row, column, if column < first_centre { self.start } else { self.end });
                }
            }

            // Whether a wall ends a span, narrows it or misses it cannot be predicted, so all three take one path.
            let mut open = reached & !word.walls;
            loop {
                let is_a_gap = open != 0;
                let [start, end] = take_a_run(&mut open).map(|bit| Slope::edge_before(base + bit, row));
                let (start, end) = (start.max(self.start), end.min(self.end));
                // A gap that runs on from the word before is the same gap.
                if !IS_ONE_WORD
                    && column > first
                    && is_a_gap
                    && next.all().last().is_some_and(|before| before.end == start)
                {
                    next.room[next.count - 1].end = end;
                } else {
                    next.add_if(is_a_gap, Span { start, end });
                }
                if open == 0 {
                    break;
                }
            }
            if IS_ONE_WORD {
                return;
            }
            column = until + 1;
        }
    }
}
