//! Stained glass and smoke: the colour that is left to light on its straight way to a tile.

use std::collections::BTreeMap;

use crate::grid::{Direction, Point, Rect};
use crate::light::Rgb;
use crate::light::scan::bits::{WORD, ones};
use crate::light::scan::patch::Place;
use crate::light::scan::slope::{Line, Wedges, across};
use crate::light::walls::opacity::Opacity;

/// Below this, no light is left that the field could hold.
const SPENT: f32 = 1e-10;

/// One bit for each row that a light can reach.
type Rows = [u64; 4];

#[inline]
fn each_row(rows: &Rows) -> impl Iterator<Item = i32> {
    (0..).step_by(WORD as usize).zip(rows).flat_map(|(first, &word)| ones(word).map(move |bit| first + bit))
}

/// The filters within range of one scan.
pub(in crate::light) struct Filters<'a> {
    opacity: &'a Opacity,
    origin: Point,
    wedges: Wedges,
    /// For each wedge of each quadrant, the rows in which it meets any. A line need be followed through no others.
    rows: Vec<Rows>,
    /// The first of those rows.
    nearest: Vec<i32>,
    glances: BTreeMap<Point, Line>,
}

impl<'a> Filters<'a> {
    /// The origin's own tile never counts, or a fire would be hidden by its own smoke.
    pub fn near(opacity: &'a Opacity, origin: Point, range: i32) -> Option<Self> {
        if !opacity.has_finishes() {
            return None;
        }
        let filtering = opacity
            .finishes_in(Rect::around(origin, range).intersection(opacity.bounds()))
            .filter(|&(tile, finish)| tile != origin && finish.filter != Rgb::WHITE && !opacity.blocks(tile));
        let mut filtering = filtering.peekable();
        filtering.peek()?;
        let wedges = Wedges(range as usize + 1);
        let mut rows = vec![Rows::default(); 4 * wedges.0];
        for (tile, _) in filtering {
            let along = |way: Point| (tile - origin).x * way.x + (tile - origin).y * way.y;
            for (axis, rows) in Direction::ORTHOGONAL.into_iter().zip(rows.chunks_mut(wedges.0)) {
                let (row, column) = (along(axis.offset()), along(across(axis)));
                if column.abs() <= row {
                    let (word, bit) = ((row / WORD) as usize, 1 << (row % WORD));
                    rows[wedges.touching(row, column)].iter_mut().for_each(|rows| rows[word] |= bit);
                }
            }
        }
        let nearest = rows.iter().map(|rows| each_row(rows).next().unwrap_or(i32::MAX)).collect();
        Some(Self { opacity, origin, wedges, rows, nearest, glances: BTreeMap::new() })
    }

    pub fn note_glance(&mut self, wall: Point, line: Line) {
        self.glances.entry(wall).or_insert(line);
    }

    #[inline]
    fn wedge_of(&self, line: Line) -> usize {
        line.axis as usize / 2 * self.wedges.0 + self.wedges.holding(line.slope)
    }

    /// Whether it is plain at a glance that none is on the way to a tile's centre.
    #[inline]
    pub fn leave_clear(&self, axis: Direction, Place { row, column, .. }: Place) -> bool {
        row < self.nearest[self.wedge_of(Line::through(axis, row, column))]
    }

    /// The product of the filters on the way to `tile`, its own included.
    #[inline]
    pub fn tint_at(&self, tile: Point) -> Rgb {
        // The line to the centre of a wall that is only glanced runs through another wall, and so
        // would miss the window that the light really came by.
        let glance = self.opacity.blocks(tile).then(|| self.glances.get(&tile).copied()).flatten();
        let Some(line) = glance.or_else(|| Line::towards(tile - self.origin)) else { return Rgb::WHITE };
        let (mut tint, last_row) = (Rgb::WHITE, tile.steps_to(self.origin) as i32);
        for row in each_row(&self.rows[self.wedge_of(line)]).take_while(|&row| row <= last_row) {
            let [one, other] = line.tiles_in(row);
            tint = tint.filtered(self.filter_between(self.origin + one, self.origin + other));
            if tint.strongest() < SPENT {
                return Rgb::BLACK;
            }
        }
        tint
    }

    /// A line that runs exactly between two open tiles goes half through each.
    #[inline]
    fn filter_between(&self, one: Point, other: Point) -> Rgb {
        let filter = |tile| (!self.opacity.blocks(tile)).then(|| self.opacity.finish(tile).filter);
        match (filter(one), if other == one { None } else { filter(other) }) {
            (Some(a), Some(b)) => (a + b) * 0.5,
            (a, b) => a.or(b).unwrap_or(Rgb::WHITE),
        }
    }
}
