//! Which faces a wall has.

use std::fmt;
use std::ops::{BitAnd, BitOr};

use super::opacity::Opacity;
use crate::grid::{Direction, Point};

/// A set of one wall's faces.
///
/// A wall has a side for each open orthogonal neighbour, and an inner corner for each open
/// diagonal neighbour whose two flanking tiles are both opaque. That makes four at most.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "game", derive(serde::Serialize, serde::Deserialize))]
pub struct Faces(u8);

impl fmt::Debug for Faces {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.iter()).finish()
    }
}

impl Faces {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether the face that looks towards `face` is in the set.
    pub const fn contains(self, face: Direction) -> bool {
        self.0 & (1 << face as u8) != 0
    }

    /// Whether the set has no face.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The faces, clockwise from north.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&face| self.contains(face))
    }

    /// One bit for each face, clockwise from north in bit 0.
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    pub(in crate::light) fn of(opacity: &Opacity, tile: Point) -> Self {
        if !opacity.bounds().contains(tile) || !opacity.blocks(tile) {
            return Self::NONE;
        }
        Direction::ALL.into_iter().filter(|&face| has_face(opacity, tile, face)).collect()
    }
}

fn has_face(opacity: &Opacity, wall: Point, face: Direction) -> bool {
    let flanked = || [-1, 1].into_iter().all(|turn| opacity.blocks(wall.step(face.turned(turn))));
    !opacity.blocks(wall.step(face)) && (!face.is_diagonal() || flanked())
}

impl FromIterator<Direction> for Faces {
    fn from_iter<I: IntoIterator<Item = Direction>>(faces: I) -> Self {
        Self(faces.into_iter().fold(0, |bits, face| bits | 1 << face as u8))
    }
}

impl BitOr for Faces {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Faces {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
