//! The map's walls as one quadrant of a scan meets them.

use super::bits::{WORD, bits};
use super::fans;
use super::quadrant::Word;
use crate::grid::{Direction, Point};
use crate::light::walls::opacity::{BitLines, Opacity};

/// What lies beyond the map's edge can only shade more of the same, so it is left out.
pub(in crate::light) struct Terrain<'a> {
    lines: &'a BitLines,
    /// The origin's line and its place in that, and the step from one row's line to the next's.
    line: i32,
    middle: i32,
    step: i32,
    pub rows: i32,
    /// How many columns there are on each side of the axis.
    pub left: i32,
    pub right: i32,
}

impl<'a> Terrain<'a> {
    #[inline(always)]
    pub fn of(opacity: &'a Opacity, origin: Point, axis: Direction, range: i32) -> Self {
        let (size, Point { x, y }) = (opacity.bounds().size(), axis.offset());
        let (lines, (line, count), (middle, length)) = match x {
            0 => (&opacity.rows, (origin.y, size.y), (origin.x, size.x)),
            _ => (&opacity.columns, (origin.x, size.x), (origin.y, size.y)),
        };
        let rows = range.min(if x + y > 0 { count - 1 - line } else { line });
        Self {
            lines,
            line,
            middle,
            step: x + y,
            rows,
            left: rows.min(middle),
            right: rows.min(length - 1 - middle),
        }
    }

    /// Scans up to `rows` of the nearest, and hands over each with column 0 at bit [`fans::RANGE`]. Gives the
    /// last row that was reached, and the fans that are open after it.
    #[inline(always)]
    pub fn scan_fans(&self, rows: i32, mut take: impl FnMut(i32, Word)) -> (i32, u64) {
        let (left, right) = (self.left.min(fans::RANGE), self.right.min(fans::RANGE));
        let near = self.lines.words_from(self.line, self.step, self.middle - left);
        let walls = |row| near(row) << (fans::RANGE - left);
        let (mut row, mut open, on_the_map) =
            (0, fans::ALL_OPEN, bits(fans::RANGE - left, fans::RANGE + right));
        take(0, Word { walls: walls(0), reached: 1 << fans::RANGE, centres: 0 });
        for tables in &fans::TABLES[..rows.min(self.rows) as usize] {
            row += 1;
            take(row, tables.cross(&mut open, walls(row), on_the_map));
            if open == 0 {
                break;
            }
        }
        (row, open)
    }

    /// A word of a row, counted from its leftmost column.
    #[inline]
    pub fn walls(&self, row: i32, word: usize) -> u64 {
        self.lines.words_from(self.line, self.step, self.middle - self.left + WORD * word as i32)(row)
    }
}
