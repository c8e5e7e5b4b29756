//! Roughly where there may be light, so that looking round a dark hall can skip the rest.

use crate::grid::{Grid, Point, Rect};
use crate::light::{OPEN_SKY, Optics, Rgb};

const BLOCK_SIDE: i32 = 8;

/// The map in square blocks. It may take a dark block for a lit one, but never the reverse.
#[derive(Clone)]
pub(super) struct Pools(Grid<Block>);

#[derive(Clone, Copy, Default)]
struct Block {
    /// How many lights may reach it.
    lights: u32,
    /// The sky may reach it, or something in it has glowed.
    is_ever_lit: bool,
}

fn block_of(tile: Point) -> Point {
    Point::new(tile.x.div_euclid(BLOCK_SIDE), tile.y.div_euclid(BLOCK_SIDE))
}

impl Pools {
    /// With no light but the sky's.
    pub fn under(roofless: &Grid<bool>) -> Self {
        let size = block_of(roofless.size() + Point::new(BLOCK_SIDE - 1, BLOCK_SIDE - 1));
        let mut has_sky = Grid::filled(size, false);
        roofless
            .iter()
            .filter(|&(_, &is_roofless)| is_roofless)
            .for_each(|(at, _)| has_sky[block_of(at)] = true);
        let reach = i32::from(OPEN_SKY) / BLOCK_SIDE + 1;
        Self(Grid::from_fn(size, |block| Block {
            lights: 0,
            is_ever_lit: Rect::around(block, reach).points().any(|near| has_sky.get(near) == Some(&true)),
        }))
    }

    pub fn may_cover(&self, tile: Point) -> bool {
        self.0.get(block_of(tile)).is_some_and(|block| block.lights > 0 || block.is_ever_lit)
    }

    /// Counts a light's `area` in with 1, or out with -1.
    pub fn count(&mut self, area: Rect, by: i16) {
        let [first, last] = [area.corner(), Point::new(area.right() - 1, area.bottom() - 1)].map(block_of);
        for block in
            Rect::around(first, 0).union(Rect::around(last, 0)).intersection(self.0.bounds()).points()
        {
            self.0[block].lights = self.0[block].lights.wrapping_add_signed(by.into());
        }
    }

    pub fn note_tile(&mut self, at: Point, optics: Optics) {
        if optics.finish.glow != Rgb::BLACK {
            self.note_a_glow(at);
        }
    }

    pub fn note_a_glow(&mut self, wall: Point) {
        self.0.get_mut(block_of(wall)).into_iter().for_each(|block| block.is_ever_lit = true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sky_covers_all_that_it_could_reach_and_a_glow_its_own_block() {
        let mut pools = Pools::under(&Grid::from_fn(Point::new(80, 1), |at| at.x == 23));
        let covers = |pools: &Pools| [8, 38, 79].map(|x| pools.may_cover(Point::new(x, 0)));
        assert_eq!(covers(&pools), [true, true, false]);
        pools.note_a_glow(Point::new(79, 0));
        assert_eq!(covers(&pools), [true; 3]);
    }

    #[test]
    fn a_light_covers_its_own_blocks_until_it_is_counted_out() {
        let mut pools = Pools::under(&Grid::filled(Point::new(30, 9), false));
        let covered = |pools: &Pools| (0..30).filter(|&x| pools.may_cover(Point::new(x, 8))).count();
        let area = Rect::around(Point::new(2, 4), 6);
        pools.count(area, 1);
        assert_eq!(covered(&pools), 16);
        pools.count(area, -1);
        assert_eq!(covered(&pools), 0);
    }
}
