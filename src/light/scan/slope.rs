//! Slopes within a quadrant, exact and with no division.
//!
//! A slope is a fraction whose denominator is at most 4096, kept to 40 binary places. In any row it
//! is then within 2⁻¹⁷ of the truth, and the truth is either on a tile's edge or centre, or 2⁻¹³ from
//! it. So a nudge of 2⁻¹⁵ before rounding gives the answer of exact arithmetic.

use std::ops::RangeInclusive;

use crate::grid::{Direction, Point};
use crate::light::limits::MAP_SIDE;

const PLACES: u32 = 40;
const ONE: i64 = 1 << PLACES;
const NUDGE: i64 = ONE >> 15;

/// The slope of half a column, in each row.
static HALF_COLUMNS: [i64; MAP_SIDE as usize + 1] = {
    let (mut slopes, mut row) = ([0; MAP_SIDE as usize + 1], 1);
    while row < slopes.len() {
        slopes[row] = ONE / (2 * row as i64);
        row += 1;
    }
    slopes
};

/// Columns per row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::light) struct Slope(i64);

impl Slope {
    pub const DIAGONALS: [Self; 2] = [Self(-ONE), Self(ONE)];

    /// The edge between `column` and the column before it.
    #[inline]
    pub fn edge_before(column: i32, row: i32) -> Self {
        Self(i64::from(2 * column - 1) * HALF_COLUMNS[row as usize])
    }

    #[inline]
    fn column(self, row: i32, shift: i64) -> i32 {
        ((self.0 * i64::from(row) + shift) >> PLACES) as i32
    }

    /// The first column of `row` that extends past this slope, and the first whose centre is on or past it.
    #[inline]
    pub fn first_columns(self, row: i32) -> (i32, i32) {
        (self.column(row, ONE / 2 + NUDGE), self.column(row, ONE - NUDGE))
    }

    /// The same, from the other side.
    #[inline]
    pub fn last_columns(self, row: i32) -> (i32, i32) {
        (self.column(row, ONE / 2 - NUDGE), self.column(row, NUDGE))
    }
}

/// A quadrant's slopes, cut into this many equal parts.
#[derive(Clone, Copy)]
pub(in crate::light) struct Wedges(pub usize);

impl Wedges {
    #[inline]
    pub fn holding(self, Slope(slope): Slope) -> usize {
        ((((slope + ONE).max(0) * self.0 as i64) >> (PLACES + 1)) as usize).min(self.0 - 1)
    }

    /// Those that hold a line which touches the tile.
    pub fn touching(self, row: i32, column: i32) -> RangeInclusive<usize> {
        let [first, last] = [column, column + 1].map(|column| Slope::edge_before(column, row).0);
        self.holding(Slope(first - 2 * NUDGE))..=self.holding(Slope(last + 2 * NUDGE))
    }
}

/// The way that columns are counted in the quadrant round `axis`.
#[inline]
pub(in crate::light) fn across(axis: Direction) -> Point {
    if axis.offset().x == 0 { Point::new(1, 0) } else { Point::new(0, 1) }
}

/// The quadrant, row and column of an offset. North and south have the diagonals.
#[inline]
pub(in crate::light) fn place_of(Point { x, y }: Point) -> (Direction, i32, i32) {
    match y.abs() >= x.abs() {
        true => (if y > 0 { Direction::South } else { Direction::North }, y.abs(), x),
        false => (if x > 0 { Direction::East } else { Direction::West }, x.abs(), y),
    }
}

/// A straight line out from the origin, within one quadrant.
#[derive(Clone, Copy, Debug)]
pub(in crate::light) struct Line {
    pub axis: Direction,
    pub slope: Slope,
}

impl Line {
    /// The line through the centre of the tile at `offset`, unless that is the origin.
    pub fn towards(offset: Point) -> Option<Self> {
        let (axis, row, column) = place_of(offset);
        (row > 0).then(|| Self::through(axis, row, column))
    }

    #[inline]
    pub fn through(axis: Direction, row: i32, column: i32) -> Self {
        Self { axis, slope: Slope(i64::from(2 * column) * HALF_COLUMNS[row as usize]) }
    }

    /// The offsets of the two tiles of `row` that it runs between, or of the one that it crosses, twice.
    #[inline]
    pub fn tiles_in(self, row: i32) -> [Point; 2] {
        let tile = |column| self.axis.offset() * row + across(self.axis) * column;
        [tile(self.slope.first_columns(row).0), tile(self.slope.last_columns(row).0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_is_that_of_exact_fractions_out_to_the_largest_map() {
        let side = MAP_SIDE as i32;
        for made_in in (1..side).filter(|row| *row < 40 || row % 97 == 0 || *row > side - 4) {
            for column in (1 - made_in..=made_in)
                .filter(|column| made_in < 40 || column % 89 < 2 || made_in - column.abs() < 2)
            {
                let (slope, over, under) = (Slope::edge_before(column, made_in), 2 * column - 1, 2 * made_in);
                for row in made_in..side {
                    let exact = |over: i32| {
                        (
                            (2 * row * over + under).div_euclid(2 * under),
                            (row * over + under - 1).div_euclid(under),
                        )
                    };
                    assert_eq!(
                        (slope.first_columns(row), slope.last_columns(row)),
                        (exact(over), (-exact(-over).0, -exact(-over).1))
                    );
                }
            }
        }
    }
}
