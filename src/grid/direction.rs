//! The eight compass directions.

use super::Point;

/// A compass direction. It also names the face of a wall that looks that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    pub(crate) const ORTHOGONAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// One step this way.
    pub const fn offset(self) -> Point {
        const X: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        const Y: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        Point::new(X[self as usize], Y[self as usize])
    }

    /// The direction whose step has the same signs as `offset`.
    pub(crate) fn from_signs(offset: Point) -> Option<Self> {
        use Direction::*;
        const BY_SIGN: [[Option<Direction>; 3]; 3] = [
            [Some(NorthWest), Some(North), Some(NorthEast)],
            [Some(West), None, Some(East)],
            [Some(SouthWest), Some(South), Some(SouthEast)],
        ];
        BY_SIGN[(offset.y.signum() + 1) as usize][(offset.x.signum() + 1) as usize]
    }

    /// The direction nearest in angle to `offset`.
    pub(crate) fn towards(offset: Point) -> Option<Self> {
        // 5/12 is the tangent of 22.6 degrees, half of a compass point.
        let keep = |minor: i32, major: i32| {
            if 12 * i64::from(minor).abs() < 5 * i64::from(major).abs() { 0 } else { minor }
        };
        Self::from_signs(Point::new(keep(offset.x, offset.y), keep(offset.y, offset.x)))
    }

    /// This direction after some eighths of a clockwise turn.
    pub(crate) const fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    pub(crate) const fn opposite(self) -> Self {
        self.turned(4)
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The bearing, clockwise from north.
    pub(crate) fn degrees(self) -> f32 {
        f32::from(self as u8) * 45.0
    }

    pub(crate) const fn abbreviation(self) -> &'static str {
        ["n", "ne", "e", "se", "s", "sw", "w", "nw"][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
            [self as usize]
    }
}

impl Point {
    /// The neighbouring tile in `direction`.
    pub fn step(self, direction: Direction) -> Self {
        self + direction.offset()
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().map(move |direction| self.step(direction))
    }
}
