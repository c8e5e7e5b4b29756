//! Where the lights' own light is kept, by either way of casting it.

use crate::grid::{Grid, Point};
use crate::light::color::Fixed;
use crate::light::walls::opacity::Opacity;
use crate::light::{Light, Surface};

#[derive(Clone, Debug)]
pub(in crate::light) enum Sums {
    Faces(Totals),
    /// Ray mode's one value for each tile, which is a maximum.
    Rays(Grid<Fixed>),
}

/// The first slot of every tile, and then the other three of every tile. Only walls use those, so
/// lighting open ground keeps to a quarter of the memory.
#[derive(Clone, Debug)]
pub(in crate::light) struct Totals {
    layout: Layout,
    values: Vec<Fixed>,
}

#[derive(Clone, Copy, Debug)]
struct Layout {
    width: i32,
    area: usize,
}

impl Layout {
    const LATER_SLOTS: usize = Surface::SLOTS - 1;

    #[inline(always)]
    fn index_of(self, tile: Point, slot: usize) -> usize {
        let index = (tile.y * self.width + tile.x) as u32 as usize;
        let later = self.area + Self::LATER_SLOTS * index + slot - 1;
        if slot == 0 { index } else { later }
    }
}

impl Totals {
    fn accumulate(&mut self, light: &Light, opacity: &Opacity, join: impl Fn(i32, i32) -> i32) {
        // Moved into the closure, so that they stay in registers.
        let (layout, values) = (self.layout, &mut self.values[..]);
        light.cast(opacity, move |tile, surface, amount| {
            let sum = &mut values[layout.index_of(tile, surface.slot())];
            *sum = std::array::from_fn(|channel| join(sum[channel], amount[channel]));
        });
    }

    fn clear(&mut self, opacity: &Opacity) {
        self.values[..self.layout.area].fill([0; 3]);
        for wall in opacity.walls() {
            self.values[self.layout.index_of(wall, 1)..][..Layout::LATER_SLOTS].fill([0; 3]);
        }
    }
}

impl Sums {
    pub fn of_faces(size: Point) -> Self {
        let area = size.x as usize * size.y as usize;
        Self::Faces(Totals {
            layout: Layout { width: size.x, area },
            values: vec![[0; 3]; Surface::SLOTS * area],
        })
    }

    pub fn clear(&mut self, opacity: &Opacity) {
        match self {
            Self::Faces(totals) => totals.clear(opacity),
            Self::Rays(values) => *values = Grid::filled(values.size(), [0; 3]),
        }
    }

    #[inline]
    pub fn on(&self, tile: Point, surface: Surface) -> Fixed {
        match self {
            Self::Faces(totals) => totals.values[totals.layout.index_of(tile, surface.slot())],
            Self::Rays(values) => values[tile],
        }
    }

    /// Puts two sources of light together.
    #[inline]
    pub fn combine(&self, a: Fixed, b: Fixed) -> Fixed {
        std::array::from_fn(|channel| match self {
            Self::Faces(_) => a[channel].saturating_add(b[channel]),
            Self::Rays(_) => a[channel].max(b[channel]),
        })
    }

    pub fn add(&mut self, light: &Light, opacity: &Opacity) {
        match self {
            Self::Faces(totals) => totals.accumulate(light, opacity, |sum, amount| sum + amount),
            Self::Rays(values) => light.cast_rays(opacity, |tile, amount| {
                values[tile] = std::array::from_fn(|channel| values[tile][channel].max(amount[channel]));
            }),
        }
    }

    /// Takes out `gone`, which were added with the walls as they are now.
    pub fn subtract<'a>(
        &mut self,
        gone: &[Light],
        staying: impl Iterator<Item = &'a Light>,
        opacity: &Opacity,
    ) {
        match self {
            Self::Faces(totals) => {
                gone.iter().for_each(|light| totals.accumulate(light, opacity, |sum, amount| sum - amount));
            }
            // A maximum cannot be undone, so the ground is cleared and the neighbours cast again.
            Self::Rays(values) => {
                for light in gone {
                    light
                        .area()
                        .intersection(opacity.bounds())
                        .points()
                        .for_each(|tile| values[tile] = [0; 3]);
                }
                let Some(widest) = gone.iter().map(|light| light.area().width / 2).max() else { return };
                let mut places = Vec::from_iter(gone.iter().map(|light| (light.position, ())));
                places.sort_unstable();
                for light in staying.filter(|light| light.area().grown(widest).contains_any(&places)) {
                    self.add(light, opacity);
                }
            }
        }
    }
}
