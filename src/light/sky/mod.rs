//! Sky levels: how far each tile is from open sky, round any number of corners.

pub mod daylight;

use super::walls::opacity::Opacity;
use crate::grid::{Direction, Grid, Point, Rect};

/// The level of an open tile with no roof. It falls by one for each step under a roof.
pub const OPEN_SKY: u8 = 15;

#[derive(Clone, Debug)]
pub(super) struct Sky {
    roofless: Grid<bool>,
    levels: Grid<u8>,
}

impl Sky {
    pub fn new(roofless: Grid<bool>, opacity: &Opacity) -> Self {
        let mut sky = Self { levels: Grid::filled(roofless.size(), 0), roofless };
        sky.refill(opacity, opacity.bounds());
        sky
    }

    pub fn level(&self, tile: Point) -> u8 {
        self.levels.get(tile).copied().unwrap_or(0)
    }

    /// Mends the levels after `tile` was opened or closed. Farther tiles cannot depend on it.
    pub fn repair(&mut self, opacity: &Opacity, tile: Point) {
        self.refill(opacity, Rect::around(tile, OPEN_SKY.into()).intersection(opacity.bounds()));
    }

    /// Floods `area` from its roofless tiles and from the levels just outside it, highest first.
    fn refill(&mut self, opacity: &Opacity, area: Rect) {
        let mut by_level: [Vec<Point>; OPEN_SKY as usize + 1] = Default::default();
        for tile in area.grown(1).intersection(opacity.bounds()).points() {
            if area.contains(tile) {
                self.levels[tile] = if self.roofless[tile] && !opacity.blocks(tile) { OPEN_SKY } else { 0 };
            }
            if self.levels[tile] > 1 {
                by_level[usize::from(self.levels[tile])].push(tile);
            }
        }
        for level in (2..=OPEN_SKY).rev() {
            for tile in std::mem::take(&mut by_level[usize::from(level)]) {
                for next in Direction::ORTHOGONAL.map(|direction| tile.step(direction)) {
                    if area.contains(next) && !opacity.blocks(next) && self.levels[next] < level - 1 {
                        self.levels[next] = level - 1;
                        by_level[usize::from(level - 1)].push(next);
                    }
                }
            }
        }
    }
}
