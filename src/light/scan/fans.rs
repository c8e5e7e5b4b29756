//! The scan at short range, with no branch for any wall.
//!
//! The edges of all the tiles in eight rows cut a quadrant into 63 thin *fans*, each of which is wholly
//! open or wholly shut on reaching any of the first nine rows. So the open slopes are one number, and
//! tables say what those reach in a row, and which of them its walls shut.
//!
//! Fans are numbered by the row whose edge they start at. Until a row is crossed, none of its edges parts an open fan from
//! a shut one, so each early fan speaks for the later ones beside it. A near row needs only the first few bits.

use std::array::from_fn;
use std::ops::BitOr;
use std::sync::LazyLock;

use super::bits::{bits, ones};
use super::patch::Patch;
use super::quadrant::Word;
use super::slope::Slope;

/// How many rows there are tables for. In the words that they give, this is also the bit of column 0.
pub(in crate::light) const RANGE: i32 = Patch::ROWS;
/// The last row after which fans say exactly what is open, so that spans can go on from them.
pub(in crate::light) const LAST_EXACT_ROW: i32 = RANGE - 1;
/// Every row up to that divides it.
const COMMON_ROW: i32 = 840;
/// How many fans there are on reaching each row, from row 1.
const COUNTS: [usize; RANGE as usize] = [1, 3, 7, 11, 19, 27, 35, 47, 63];
/// How many of a row's walls one table takes.
const WALLS_AT_ONCE: i32 = 7;
/// Entries after each table that are never read. Without them, the same entry of every table would fight for one place in the cache.
const STAGGER: usize = 9;

pub(in crate::light) static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

/// The fans that are open, one to a bit.
#[derive(Clone, Copy)]
pub(in crate::light) struct Fans(u64);

impl Fans {
    pub const ALL: Self = Self(u64::MAX >> 1);

    /// Whether none is left on reaching `row`.
    #[inline(always)]
    pub fn are_spent(self, row: i32) -> bool {
        self.0 << (64 - COUNTS[row as usize - 1]) == 0
    }
}

pub(in crate::light) struct Tables {
    /// From row 1.
    rows: Box<[RowTables; RANGE as usize]>,
    /// The slopes between the fans, in order.
    edges: Vec<Slope>,
    /// The same fans, numbered in that order.
    sorted: Unions<u64>,
}

/// For each value of each byte of some fans, the union of something that each fan has.
struct Unions<T>([[T; 256 + STAGGER]; 8]);

struct RowTables {
    /// The tiles reached, and in the upper half, those reached at their centres.
    reaches: Unions<u64>,
    /// For each few of the walls, from the row's first: the fans that they shut.
    shuts: [[u64; (1 << WALLS_AT_ONCE) + STAGGER]; 3],
}

/// The slope at which a fan starts, and a number that sorts as that does.
#[derive(Clone, Copy)]
struct Start(Slope, i32);

impl Start {
    fn of_every_fan() -> Vec<Self> {
        let mut starts = vec![Self(Slope::DIAGONALS[0], -2 * COMMON_ROW)];
        for (row, column) in
            (1..=LAST_EXACT_ROW).flat_map(|row| (1 - row..=row).map(move |column| (row, column)))
        {
            let order = (2 * column - 1) * COMMON_ROW / row;
            if starts.iter().all(|start| start.1 != order) {
                starts.push(Self(Slope::edge_before(column, row), order));
            }
        }
        starts
    }

    /// What the fan reaches of `row`, if it goes on to the next of `starts`.
    fn reach(self, starts: &[Self], row: i32) -> u64 {
        let next = starts.iter().filter(|other| other.1 > self.1).min_by_key(|other| other.1);
        let (first, first_centre) = self.0.first_columns(row);
        let (last, last_centre) = next.map_or(Slope::DIAGONALS[1], |next| next.0).last_columns(row);
        bits(RANGE + first, RANGE + last) | bits(RANGE + first_centre, RANGE + last_centre) << 32
    }
}

/// For each set of the first few of `each`, their union.
fn unions<T: Copy + Default + BitOr<Output = T>, const SETS: usize>(each: &[T]) -> [T; SETS] {
    let mut unions = [T::default(); SETS];
    for set in 1..SETS {
        let lowest = each.get(set.trailing_zeros() as usize).copied().unwrap_or_default();
        unions[set] = unions[set & (set - 1)] | lowest;
    }
    unions
}

impl<T: Copy + Default + BitOr<Output = T>> Unions<T> {
    fn of(each: &[T]) -> Self {
        Self(from_fn(|byte| unions(each.get(8 * byte..).unwrap_or_default())))
    }

    /// For those of the first `count` fans that are `open`.
    #[inline(always)]
    fn over(&self, open: Fans, count: usize) -> T {
        let of_byte = |byte: usize| self.0[byte][usize::from((open.0 >> (8 * byte)) as u8)];
        (0..count.div_ceil(8)).map(of_byte).fold(T::default(), T::bitor)
    }
}

impl RowTables {
    fn of(row: i32, starts: &[Start]) -> Self {
        let reaches = |starts: &[Start]| Vec::from_iter(starts.iter().map(|start| start.reach(starts, row)));
        let mut shut_by = [0; 32];
        for (fan, reach) in reaches(starts).into_iter().enumerate() {
            ones(reach & u64::from(u32::MAX)).for_each(|tile| shut_by[tile as usize] |= 1 << fan);
        }
        Self {
            reaches: Unions::of(&reaches(&starts[..COUNTS[row as usize - 1]])),
            shuts: from_fn(|part| {
                unions(shut_by.get(Self::first_wall(part, row) as usize..).unwrap_or_default())
            }),
        }
    }

    /// The bit of the first wall that a table of `shuts` takes.
    #[inline(always)]
    fn first_wall(part: usize, row: i32) -> i32 {
        RANGE - row + WALLS_AT_ONCE * part as i32
    }
}

impl Tables {
    fn new() -> Self {
        let starts = Start::of_every_fan();
        let place = |start: &Start| starts.iter().filter(|other| other.1 < start.1).count();
        let mut edges = vec![Slope::DIAGONALS[1]; starts.len() + 1];
        starts.iter().for_each(|start| edges[place(start)] = start.0);
        let rows = Vec::from_iter((1..=RANGE).map(|row| RowTables::of(row, &starts)));
        Self {
            rows: rows.try_into().ok().expect("there is one for each row"),
            edges,
            sorted: Unions::of(&Vec::from_iter(starts.iter().map(|start| 1 << place(start)))),
        }
    }

    /// What `open` reaches of the tiles that are `on_the_map`. It is left with the fans that pass the `walls`.
    #[inline(always)]
    pub fn cross(&self, row: i32, open: &mut Fans, walls: u64, on_the_map: u64) -> Word {
        let tables = &self.rows[row as usize - 1];
        let reach = tables.reaches.over(*open, COUNTS[row as usize - 1]);
        for part in 0..=(2 * row / WALLS_AT_ONCE) as usize {
            open.0 &= !tables.shuts[part]
                [(walls >> RowTables::first_wall(part, row)) as usize % (1 << WALLS_AT_ONCE)];
        }
        Word { walls, reached: reach & on_the_map, centres: reach >> 32 & on_the_map }
    }

    /// The first slope and the last of each run of `open` fans.
    #[inline]
    pub fn spans(&self, open: Fans) -> impl Iterator<Item = (Slope, Slope)> {
        let sorted = self.sorted.over(open, COUNTS[LAST_EXACT_ROW as usize]);
        let mut changes = sorted ^ sorted << 1;
        let mut next_edge = move || {
            let edge = self.edges.get(changes.trailing_zeros() as usize).copied();
            changes &= changes.wrapping_sub(1);
            edge
        };
        std::iter::from_fn(move || next_edge().zip(next_edge()))
    }
}
