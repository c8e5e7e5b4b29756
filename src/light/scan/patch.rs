//! A set of the tiles in a quadrant's first nine rows, with the rows end to end in two words.

use std::ops::{BitAnd, BitOr};

use super::bits::ones;

/// A tile of a quadrant.
#[derive(Clone, Copy)]
pub(in crate::light) struct Place {
    pub row: i32,
    pub column: i32,
    /// Its number, if tiles are counted row after row from the origin.
    pub index: usize,
}

impl Place {
    #[inline]
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column, index: (row * row + row + column) as usize }
    }
}

/// The row and the column of each index.
static PLACES: [[i8; 2]; 128] = {
    let (mut places, mut index) = ([[0; 2]; 128], 0i32);
    while index < 128 {
        let row = index.isqrt();
        places[index as usize] = [row as i8, (index - row * row - row) as i8];
        index += 1;
    }
    places
};

#[derive(Clone, Copy)]
pub(in crate::light) struct Patch(u128);

impl Patch {
    pub const ROWS: i32 = 9;
    pub const TILES: usize = 128;
    pub const EMPTY: Self = Self(0);
    pub const WITHOUT_DIAGONALS: Self = {
        let (mut tiles, mut row) = (u128::MAX, 1);
        while row <= Self::ROWS {
            tiles &= !(1 << Place::new(row, -row).index | 1 << Place::new(row, row).index);
            row += 1;
        }
        Self(tiles)
    };

    /// Adds tiles of one row, whose column 0 is bit [`Self::ROWS`]. None may be outside the quadrant.
    #[inline(always)]
    pub fn add(&mut self, row: i32, columns: u64) {
        let shift = Place::new(row, 0).index as i32 - Self::ROWS;
        self.0 |=
            u128::from(columns.rotate_left((shift & 63) as u32)) << (64 * (Place::new(row, 0).index / 64));
    }

    #[inline]
    pub fn has(self, place: Place) -> bool {
        [self.0 as u64, (self.0 >> 64) as u64][place.index / 64] >> (place.index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn each(self, mut take: impl FnMut(Place)) {
        for half in [0, 64] {
            for index in ones((self.0 >> half) as u64).map(|bit| half + bit as usize) {
                let [row, column] = PLACES[index];
                take(Place { row: row.into(), column: column.into(), index });
            }
        }
    }
}

impl BitAnd for Patch {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Patch {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
