//! Where on a tile a light value is kept.

use crate::grid::{Direction, Point};

/// The part of a tile that holds one light value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Ground,
    Face(Direction),
}

impl Surface {
    pub const SLOTS: usize = 4;

    /// Which of a tile's four values is this surface's. A corner exists only where the side
    /// anticlockwise of it does not, so it borrows that side's slot; ground has no faces at all.
    pub const fn slot(self) -> usize {
        match self {
            Self::Ground => 0,
            Self::Face(face) => face as usize / 2,
        }
    }

    /// The open tile that this surface of `tile` is, or looks onto.
    pub fn ground_before(self, tile: Point) -> Point {
        match self {
            Self::Ground => tile,
            Self::Face(face) => tile.step(face),
        }
    }
}
