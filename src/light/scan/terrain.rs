//! The map's walls as one quadrant of a scan meets them.

use super::bits::{WORD, bits};
use super::fans::{self, Fans, TABLES};
use super::quadrant::Word;
use crate::grid::{Direction, Point};
use crate::light::walls::bit_lines::BitLines;
use crate::light::walls::opacity::Opacity;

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
    pub fn scan_fans(&self, rows: i32, mut take: impl FnMut(i32, Word)) -> (i32, Fans) {
        let (left, right) = (self.left.min(fans::RANGE), self.right.min(fans::RANGE));
        let walls = self.lines.few_from(self.line, self.step, self.middle - fans::RANGE);
        let (tables, rows, on_the_map) =
            (&*TABLES, rows.min(self.rows), bits(fans::RANGE - left, fans::RANGE + right));
        let mut open = Fans::ALL;
        take(0, Word { walls: walls(0), reached: 1 << fans::RANGE, centres: 0 });
        // Written out, so that each row is compiled with only the tables that it needs.
        macro_rules! cross {
            ($($row:literal)*) => {$(
                if $row > rows || open.are_spent($row) {
                    return ($row - 1, open);
                }
                take($row, tables.cross($row, &mut open, walls($row), on_the_map));
            )*};
        }
        cross!(1 2 3 4 5 6 7 8 9);
        (fans::RANGE, open)
    }

    /// A word of a row, counted from its leftmost column.
    #[inline]
    pub fn walls(&self, row: i32, word: usize) -> u64 {
        self.lines.word_at(self.line + self.step * row, self.middle - self.left + WORD * word as i32)
    }
}
