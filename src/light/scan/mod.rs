//! Symmetric shadowcasting, after Albert Ford, on rows of bits. One scan serves eyes and lights.
//!
//! Each quadrant is walked row by row, away from the origin. In row `d`, the tile `c` columns off
//! the axis covers the slopes `(2c-1)/2d` to `(2c+1)/2d`. A tile is *reached* when those overlap
//! open slopes in more than a point, and a reached wall closes its slopes to all later rows. An
//! open tile is *visible* only if its centre is in the open, which is what makes sight symmetric.
//!
//! No tile is visited by itself: a span of open slopes marks its part of a row with one mask, and
//! the gaps between its walls are found by counting trailing zeros. For the nearest rows, [`fans`] is quicker still.

pub mod bits;
pub mod fans;
pub mod patch;
pub mod quadrant;
pub mod slope;
mod spans;
pub mod terrain;

use super::walls::opacity::Opacity;
use super::{Faces, Surface};
use crate::grid::{Direction, Point};
use bits::WORD;
use patch::{Patch, Place};
use quadrant::{Quadrant, Word};
use slope::{Line, Slope, across, place_of};
use spans::{Span, Spans};
use terrain::Terrain;

#[derive(Clone, Copy)]
struct Reach {
    range: i32,
    radius: i32,
    /// How many rows are left to the fans, which note no glances.
    fan_rows: i32,
}

/// The result of one scan. Reusing it avoids allocation, and there is nothing to clear.
#[derive(Clone, Debug, Default)]
pub(super) struct Scan {
    origin: Point,
    /// Clockwise from north.
    quadrants: [Quadrant; 4],
    /// The radius that was last asked for, and how far each row goes off the axis within it.
    disc: (i32, Vec<i32>),
    spans: Vec<Span>,
    next_spans: Vec<Span>,
}

impl Scan {
    /// Scans `range` rows in each quadrant. It may leave out what is farther off than `radius`. An origin
    /// inside a wall reaches nothing.
    pub fn run(&mut self, opacity: &Opacity, origin: Point, range: i32, radius: i32) {
        if range > Patch::ROWS || opacity.blocks(origin) {
            return self.run_far(
                opacity,
                origin,
                Reach { range, radius, fan_rows: fans::LAST_EXACT_ROW },
                |_, _| {},
            );
        }
        self.origin = origin;
        // Written out, so that each is compiled for its own axis.
        self.run_near(opacity, Direction::North, range);
        self.run_near(opacity, Direction::East, range);
        self.run_near(opacity, Direction::South, range);
        self.run_near(opacity, Direction::West, range);
    }

    #[inline(always)]
    fn run_near(&mut self, opacity: &Opacity, axis: Direction, range: i32) {
        let (terrain, quadrant) =
            (Terrain::of(opacity, self.origin, axis, range), &mut self.quadrants[axis as usize / 2]);
        let words = quadrant.begin(fans::RANGE, 1, Patch::ROWS);
        let (last, _) = terrain.scan_fans(range, |row, word| words[row as usize] = word);
        quadrant.end(last);
    }

    /// `glance` is given each wall that is reached but not at its centre, and a line that does reach it.
    pub fn run_noting(
        &mut self,
        opacity: &Opacity,
        origin: Point,
        range: i32,
        glance: impl FnMut(Point, Line),
    ) {
        self.run_far(opacity, origin, Reach { range, radius: 2 * range, fan_rows: 0 }, glance);
    }

    #[inline(never)]
    fn run_far(
        &mut self,
        opacity: &Opacity,
        origin: Point,
        reach: Reach,
        mut glance: impl FnMut(Point, Line),
    ) {
        self.origin = origin;
        if opacity.blocks(origin) {
            return self.quadrants.iter_mut().for_each(|quadrant| quadrant.end(-1));
        }
        for axis in Direction::ORTHOGONAL {
            let terrain = Terrain::of(opacity, origin, axis, reach.range);
            let glance = |row, column, slope| {
                glance(origin + axis.offset() * row + across(axis) * column, Line { axis, slope })
            };
            // The commonest width is compiled apart, which drops the loops over words.
            match (terrain.left + terrain.right) / WORD + 1 {
                1 => self.run_spans::<true>(&terrain, axis, 1, reach, glance),
                width => self.run_spans::<false>(&terrain, axis, width as usize, reach, glance),
            }
        }
    }

    #[inline(always)]
    fn run_spans<const IS_ONE_WORD: bool>(
        &mut self,
        terrain: &Terrain,
        axis: Direction,
        width: usize,
        reach: Reach,
        mut glance: impl FnMut(i32, i32, Slope),
    ) {
        let (quadrant, &Terrain { left, right, .. }) = (&mut self.quadrants[axis as usize / 2], terrain);
        let words = quadrant.begin(left, width, terrain.rows);
        let (mut row, open) = terrain.scan_fans(reach.fan_rows, |row, near| {
            for (index, word) in words[row as usize * width..][..width].iter_mut().enumerate() {
                *word = near.shifted(left - fans::RANGE - WORD * index as i32);
            }
        });

        if row == terrain.rows || open.are_spent(row + 1) {
            return quadrant.end(row);
        }
        let (radius, widths) = &mut self.disc;
        if *radius != reach.radius || widths.len() <= terrain.rows as usize {
            *radius = reach.radius;
            widths.clear();
            widths
                .extend((0..=terrain.rows).map(|row| f64::from(*radius * *radius - row * row).sqrt() as i32));
        }
        let mut spans = Spans::within(&mut self.spans, terrain.rows);
        let mut next = Spans::within(&mut self.next_spans, terrain.rows);
        fans::TABLES.spans(open).for_each(|(start, end)| spans.add_if(true, Span { start, end }));
        while row < terrain.rows && !spans.all().is_empty() {
            row += 1;
            let marks = &mut words[row as usize * width..][..width];
            marks.iter_mut().enumerate().for_each(|(index, word)| {
                *word = Word { walls: terrain.walls(row, index), ..Word::default() }
            });
            next.clear();
            let widest = widths[row as usize];
            for span in spans.all() {
                span.cross::<IS_ONE_WORD>(
                    row,
                    left,
                    [left.min(widest), right.min(widest)],
                    marks,
                    &mut next,
                    &mut glance,
                );
            }
            std::mem::swap(&mut spans, &mut next);
        }
        quadrant.end(row);
    }

    #[inline]
    fn find(&self, tile: Point) -> (Direction, &Quadrant, i32, i32) {
        let (axis, row, column) = place_of(tile - self.origin);
        (axis, &self.quadrants[axis as usize / 2], row, column)
    }

    /// Whether `tile` is open and reached at its centre, or is a wall that is reached at all.
    #[inline]
    pub fn shows(&self, tile: Point) -> bool {
        let (_, quadrant, row, column) = self.find(tile);
        quadrant
            .word_of(row, column)
            .is_some_and(|(word, bit)| (if row == 0 { word.reached } else { word.shown() }) & bit != 0)
    }

    pub fn count_reached(&self) -> usize {
        self.quadrants.iter().flat_map(Quadrant::filled).map(|word| word.reached.count_ones() as usize).sum()
    }

    /// The faces that the origin exposes on `wall`.
    pub fn faces(&self, wall: Point) -> Faces {
        let (axis, quadrant, row, column) = self.find(wall);
        quadrant.faces(axis, row, column)
    }

    /// Every tile that it shows, once each.
    pub fn shown(&self) -> impl Iterator<Item = Point> {
        let in_quadrant = |axis: Direction| {
            self.quadrants[axis as usize / 2].shown(axis).map(|offset| self.origin + offset)
        };
        Some(self.origin)
            .filter(|&origin| self.shows(origin))
            .into_iter()
            .chain(Direction::ORTHOGONAL.into_iter().flat_map(in_quadrant))
    }

    /// Gives `receive` each tile and surface that it shows, with the tile's quadrant and its place there. It keeps to
    /// the columns that are no farther off the axis than `widest` says, for each row.
    #[inline]
    pub fn each_surface(
        &self,
        widest: impl Fn(i32) -> i32,
        mut receive: impl FnMut(Point, Surface, Direction, Place),
    ) {
        if self.shows(self.origin) {
            receive(self.origin, Surface::Ground, Direction::North, Place::new(0, 0));
        }
        // Written out, as in `run`.
        self.each_surface_in(Direction::North, &widest, &mut receive);
        self.each_surface_in(Direction::East, &widest, &mut receive);
        self.each_surface_in(Direction::South, &widest, &mut receive);
        self.each_surface_in(Direction::West, &widest, &mut receive);
    }

    /// The same, but quicker, for the `wanted` tiles of each quadrant of a scan that went no farther than a [`Patch`].
    #[inline(always)]
    pub fn each_near_surface(&self, wanted: Patch, mut receive: impl FnMut(Point, Surface, Place)) {
        receive(self.origin, Surface::Ground, Place::new(0, 0));
        self.each_near_surface_in(Direction::North, wanted, &mut receive);
        self.each_near_surface_in(Direction::East, wanted, &mut receive);
        self.each_near_surface_in(Direction::South, wanted, &mut receive);
        self.each_near_surface_in(Direction::West, wanted, &mut receive);
    }

    #[inline(always)]
    fn each_near_surface_in(
        &self,
        axis: Direction,
        wanted: Patch,
        receive: &mut impl FnMut(Point, Surface, Place),
    ) {
        let (origin, forward, sideways) = (self.origin, axis.offset(), across(axis));
        self.quadrants[axis as usize / 2].each_near_surface(axis, wanted, |surface, place| {
            receive(origin + forward * place.row + sideways * place.column, surface, place)
        });
    }

    #[inline(always)]
    fn each_surface_in(
        &self,
        axis: Direction,
        widest: impl Fn(i32) -> i32,
        receive: &mut impl FnMut(Point, Surface, Direction, Place),
    ) {
        let (origin, forward, sideways) = (self.origin, axis.offset(), across(axis));
        self.quadrants[axis as usize / 2].each_surface(
            axis,
            widest,
            #[inline(always)]
            |surface, row, column| {
                receive(origin + forward * row + sideways * column, surface, axis, Place::new(row, column))
            },
        );
    }
}
