//! For each tile, the hues of the lights that make it bright by themselves.

use std::sync::Arc;

use crate::content::{Band, Hue, Hues};
use crate::game::rules::Sources;
use crate::grid::{Grid, Point};
use crate::light::{Extent, Light, LightField, Surface};

#[derive(Clone)]
pub(super) struct HueTally {
    /// How many lights of each hue. Copies of a game share it until one of those lights changes.
    others: Arc<Grid<[u16; 4]>>,
    /// In order. The lantern changes every turn, and has a rule of its own, so it is kept apart.
    lantern: Arc<Vec<(Point, Hue)>>,
}

impl HueTally {
    pub fn dark(size: Point) -> Self {
        Self { others: Arc::new(Grid::filled(size, [0; 4])), lantern: Arc::default() }
    }

    pub fn on(&self, at: Point) -> Sources {
        let counts = self.others.get(at).copied().unwrap_or_default();
        let from_here = &self.lantern[self.lantern.partition_point(|&(tile, _)| tile < at)..];
        Sources {
            lantern: from_here.iter().take_while(|&&(tile, _)| tile == at).map(|&(_, hue)| hue).collect(),
            others: Hues::from_iter(Hue::ALL.iter().copied().filter(|&hue| counts[hue as usize] > 0)),
        }
    }

    /// Adds a light with 1, or takes it out with -1. To take it out, the walls must be as they were.
    pub fn count(&mut self, light: &Light, field: &LightField, by: i16) {
        bright_tiles(light, field, |at, hue| {
            let count = &mut Arc::make_mut(&mut self.others)[at][hue as usize];
            *count = count.wrapping_add_signed(by);
        });
    }

    pub fn set_lantern<'a>(&mut self, lights: impl Iterator<Item = &'a Light>, field: &LightField) {
        let mut tiles = Vec::new();
        lights.for_each(|light| bright_tiles(light, field, |at, hue| tiles.push((at, hue))));
        tiles.sort_unstable();
        self.lantern = Arc::new(tiles);
    }
}

/// A number of steps beyond which the light makes no tile bright.
fn bright_reach(light: &Light) -> i32 {
    let peak = f64::from((light.color * light.intensity).strongest());
    // The margin is for rounding.
    let is_bright =
        |&steps: &i32| peak * light.strength_at(steps.into()) > 0.99 * f64::from(Band::LEAST_BRIGHT);
    (0..).take_while(is_bright).last().unwrap_or(0)
}

fn bright_tiles(light: &Light, field: &LightField, mut take: impl FnMut(Point, Hue)) {
    if Band::of(light.color * light.intensity) == Band::Bright {
        field.trace_part(Extent::Within(bright_reach(light)), light, |at, surface, amount| {
            if surface == Surface::Ground
                && let Some(hue) = Hue::of(amount)
            {
                take(at, hue);
            }
        });
    }
}
