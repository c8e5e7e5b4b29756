//! Stained glass and smoke: the colour that is left to light on its straight way to a tile.

use std::collections::BTreeMap;

use crate::grid::{Point, Rect};
use crate::light::Rgb;
use crate::light::scan::slope::Line;
use crate::light::walls::opacity::Opacity;

/// Below this, no light is left that the field could hold.
const SPENT: f32 = 1e-10;

/// The filters within range of one scan.
pub(in crate::light) struct Filters<'a> {
    opacity: &'a Opacity,
    origin: Point,
    /// The rows that hold any, nearest first. A line need be followed through no others.
    rows: Vec<i32>,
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
        let mut rows = Vec::from_iter(filtering.map(|(tile, _)| tile.steps_to(origin) as i32));
        rows.sort_unstable();
        rows.dedup();
        (!rows.is_empty()).then(|| Self { opacity, origin, rows, glances: BTreeMap::new() })
    }

    pub fn note_glance(&mut self, wall: Point, line: Line) {
        self.glances.entry(wall).or_insert(line);
    }

    /// The product of the filters on the way to `tile`, its own included.
    pub fn tint_at(&self, tile: Point) -> Rgb {
        let last_row = tile.steps_to(self.origin) as i32;
        // The line to the centre of a wall that is only glanced runs through another wall, and so
        // would miss the window that the light really came by.
        let glance = || self.opacity.blocks(tile).then(|| self.glances.get(&tile).copied()).flatten();
        let Some(line) = (self.rows[0] <= last_row)
            .then(|| glance().or_else(|| Line::towards(tile - self.origin)))
            .flatten()
        else {
            return Rgb::WHITE;
        };
        let mut tint = Rgb::WHITE;
        for &row in self.rows.iter().take_while(|&&row| row <= last_row) {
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
