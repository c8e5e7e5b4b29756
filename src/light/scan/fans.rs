//! The scan at short range, with no branch for any wall.
//!
//! The edges of all the tiles in eight rows cut a quadrant into 63 thin *fans*, each of which is wholly
//! open or wholly shut on reaching any of the first nine rows. So the open slopes are one word, and
//! tables say what those reach in a row, and which of them its walls shut.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::bits::{bits, ones, runs};
use super::quadrant::Word;
use super::slope::Slope;

pub(in crate::light) const RANGE: i32 = 9;
/// Every row before the last divides it.
const COMMON_ROW: i32 = 840;
pub(in crate::light) const ALL_OPEN: u64 = u64::MAX >> 1;

/// In each, column 0 is bit [`RANGE`].
pub(in crate::light) struct RowTables {
    /// For each byte of the open fans: the tiles reached, and in the upper half, those reached at their centres.
    reaches: [[u64; 256]; 8],
    /// For each six bits of the walls: the fans that they shut.
    shuts: [[u64; 64]; 3],
}

/// The slopes between the fans, in order.
static EDGES: LazyLock<Vec<Slope>> = LazyLock::new(|| {
    let edges = (1..RANGE).flat_map(|row| {
        (1 - row..=row)
            .map(move |column| ((2 * column - 1) * COMMON_ROW / row, Slope::edge_before(column, row)))
    });
    let [first, last] = Slope::DIAGONALS;
    [first].into_iter().chain(BTreeMap::from_iter(edges).into_values()).chain([last]).collect()
});

/// From row 1.
pub(in crate::light) static TABLES: LazyLock<Vec<RowTables>> =
    LazyLock::new(|| (1..=RANGE).map(|row| RowTables::of(row, &EDGES)).collect());

/// The first slope and the last of each run of `open` fans.
#[inline]
pub(in crate::light) fn spans(open: u64) -> impl Iterator<Item = (Slope, Slope)> {
    let edges = &*EDGES;
    runs(open).map(|(first, past)| (edges[first as usize], edges[past as usize]))
}

impl RowTables {
    fn of(row: i32, edges: &[Slope]) -> Self {
        let reach_of = |fan: &[Slope]| {
            let ((first, first_centre), (last, last_centre)) =
                (fan[0].first_columns(row), fan[1].last_columns(row));
            bits(RANGE + first, RANGE + last) | bits(RANGE + first_centre, RANGE + last_centre) << 32
        };
        let reaches = Vec::from_iter(edges.windows(2).map(reach_of).chain([0]));
        let shut_by = |walls: u64| {
            (0..).zip(&reaches).fold(0, |shut, (fan, reach)| shut | u64::from(reach & walls != 0) << fan)
        };
        Self {
            reaches: from_fn(|byte| {
                from_fn(|open| {
                    ones((open as u64) << (8 * byte)).fold(0, |all, fan| all | reaches[fan as usize])
                })
            }),
            shuts: from_fn(|part| from_fn(|walls| shut_by((walls as u64) << (6 * part)))),
        }
    }

    /// What `open` reaches of the tiles that are `on_the_map`. It is left with the fans that pass the `walls`.
    #[inline]
    pub fn cross(&self, open: &mut u64, walls: u64, on_the_map: u64) -> Word {
        let reach = self
            .reaches
            .iter()
            .zip(open.to_le_bytes())
            .fold(0, |all, (table, byte)| all | table[usize::from(byte)]);
        *open &= !self
            .shuts
            .iter()
            .zip([0, 6, 12])
            .fold(0, |all, (table, shift)| all | table[(walls >> shift & 63) as usize]);
        Word { walls, reached: reach & on_the_map, centres: reach >> 32 & on_the_map }
    }
}
