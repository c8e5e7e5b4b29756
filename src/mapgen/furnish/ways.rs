//! Two ways to the stairs: the shortest, which gets the flames, and another, which is kept dark.

use super::Furnisher;
use crate::grid::{DistanceMap, Grid, Point, cheapest_way};

/// How far the light of a flame or two is bright, and that of ground which glows.
const FLAME_STEPS: u32 = 5;
const GLOW_STEPS: u32 = 2;
/// How many steps the dark way would go round, to avoid one near the lit way, or one by a glow.
const DETOUR_FOR_THE_LIT: u32 = 8;
const DETOUR_FOR_A_GLOW: u32 = 60;

pub(super) struct Ways {
    pub on_the_lit: Grid<bool>,
    /// Where a flame would shine on the dark way.
    pub by_the_dark: Grid<bool>,
}

impl Furnisher<'_> {
    pub(super) fn plan_ways(&self, walk: &DistanceMap, exit: Point) -> Ways {
        let shortest = walk.way_from(exit).unwrap_or_default();
        let glowing =
            self.level.tiles.iter().filter(|&(_, &id)| self.level.content.tiles[id].light.is_some());
        let by_the_lit = self.within(FLAME_STEPS + 1, &shortest);
        let by_a_glow = self.within(GLOW_STEPS, &Vec::from_iter(glowing.map(|(at, _)| at)));

        let cost = |at: Point| {
            let detours =
                DETOUR_FOR_THE_LIT * u32::from(by_the_lit[at]) + DETOUR_FOR_A_GLOW * u32::from(by_a_glow[at]);
            walk.steps_to(at).map(|_| 1 + detours)
        };
        let dark = cheapest_way(self.level.start, self.level.tiles.bounds(), cost, |at| at == exit)
            .unwrap_or_default();
        Ways { on_the_lit: self.within(1, &shortest), by_the_dark: self.within(FLAME_STEPS, &dark) }
    }

    /// The tiles that are at most `steps` from any of `sources`, without crossing a wall.
    fn within(&self, steps: u32, sources: &[Point]) -> Grid<bool> {
        let mut is_near = Grid::filled(self.level.tiles.size(), false);
        let mut front = sources.to_vec();
        front.iter().for_each(|&at| is_near[at] = true);
        for _ in 0..steps {
            let next = front.into_iter().flat_map(Point::neighbours);
            front = next
                .filter(|&at| !self.level.is_opaque(at) && !std::mem::replace(&mut is_near[at], true))
                .collect();
        }
        is_near
    }
}
