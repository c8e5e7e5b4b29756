//! The eight ways to turn and mirror a rectangle.

use crate::grid::{Direction, Point};

/// Swaps x and y, or not, and then flips either axis, or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    swaps: bool,
    flips_x: bool,
    flips_y: bool,
}

impl Orientation {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self { swaps: bits & 1 != 0, flips_x: bits & 2 != 0, flips_y: bits & 4 != 0 })
    }

    pub fn size(self, size: Point) -> Point {
        if self.swaps { Point::new(size.y, size.x) } else { size }
    }

    /// Where `at` goes, in a rectangle that ends up `size`.
    pub fn point(self, at: Point, size: Point) -> Point {
        let Point { x, y } = self.size(at);
        Point::new(
            if self.flips_x { size.x - 1 - x } else { x },
            if self.flips_y { size.y - 1 - y } else { y },
        )
    }

    /// Degrees clockwise from north.
    pub fn bearing(self, mut bearing: f64) -> f64 {
        for (applies, twice_the_axis) in [(self.swaps, 270.0), (self.flips_x, 0.0), (self.flips_y, 180.0)] {
            if applies {
                bearing = twice_the_axis - bearing;
            }
        }
        bearing.rem_euclid(360.0)
    }

    pub fn direction(self, direction: Direction) -> Direction {
        Direction::North.turned((self.bearing(direction.degrees().into()) / 45.0) as i32)
    }

    /// Whether `/` becomes `\`.
    pub fn reverses_slants(self) -> bool {
        self.flips_x != self.flips_y
    }
}
