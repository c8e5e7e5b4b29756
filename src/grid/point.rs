//! A tile's position, or the offset between two.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A tile's position, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column, growing eastwards.
    pub x: i32,
    /// The row, growing southwards.
    pub y: i32,
}

impl Point {
    /// The point in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// King's moves between two tiles on open ground.
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// Whether two tiles are at most `tiles` apart in a straight line, to the nearest whole tile.
    pub(crate) fn is_within(self, other: Self, tiles: u32) -> bool {
        (self - other).length_squared() <= i64::from(tiles) * (i64::from(tiles) + 1)
    }

    pub(crate) fn length_squared(self) -> i64 {
        i64::from(self.x).pow(2) + i64::from(self.y).pow(2)
    }

    pub(crate) fn length(self) -> f64 {
        (self.length_squared() as f64).sqrt()
    }

    /// Bresenham's line, with both of its ends.
    pub(crate) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let Self { x, y } = end - self;
        let (dx, dy) = (x.abs(), y.abs());
        let steps = std::iter::successors(Some((self, dx - dy)), move |&(at, error)| {
            let (in_x, in_y) = (i32::from(2 * error > -dy), i32::from(2 * error < dx));
            let next = at + Self::new(x.signum() * in_x, y.signum() * in_y);
            (at != end).then_some((next, error - dy * in_x + dx * in_y))
        });
        steps.map(|(at, _)| at)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}

#[cfg(feature = "game")]
impl serde::Serialize for Point {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

#[cfg(feature = "game")]
impl<'de> serde::Deserialize<'de> for Point {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Read as a list, because a fixed-size array would drop a third number in silence.
        match Vec::deserialize(deserializer)?[..] {
            [x, y] => Ok(Self::new(x, y)),
            _ => Err(serde::de::Error::custom("expected two whole numbers, as in [3, 1]")),
        }
    }
}
