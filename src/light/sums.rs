//! Where the lights' own light is kept, by either way of casting it.

use super::color::Fixed;
use super::opacity::Opacity;
use super::scan::Scan;
use super::{Light, Surface};
use crate::grid::{Grid, Point};

#[derive(Clone, Debug)]
pub(super) enum Sums {
    /// Totals, with one plane for each [`Surface::slot`].
    Faces { planes: Box<[Grid<Fixed>; Surface::SLOTS]>, scan: Scan },
    /// Ray mode's one value for each tile, which is a maximum.
    Rays(Grid<Fixed>),
}

impl Sums {
    pub fn of_faces(size: Point) -> Self {
        Self::Faces {
            planes: Box::new(std::array::from_fn(|_| Grid::filled(size, [0; 3]))),
            scan: Scan::default(),
        }
    }

    pub fn on(&self, tile: Point, surface: Surface) -> Fixed {
        match self {
            Self::Faces { planes, .. } => planes[surface.slot()][tile],
            Self::Rays(values) => values[tile],
        }
    }

    /// Puts two sources of light together.
    pub fn combine(&self, a: Fixed, b: Fixed) -> Fixed {
        std::array::from_fn(|channel| match self {
            Self::Faces { .. } => a[channel].saturating_add(b[channel]),
            Self::Rays(_) => a[channel].max(b[channel]),
        })
    }

    pub fn add(&mut self, light: &Light, opacity: &Opacity) {
        match self {
            Self::Faces { planes, scan } => accumulate(planes, scan, light, opacity, 1),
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
            Self::Faces { planes, scan } => {
                gone.iter().for_each(|light| accumulate(planes, scan, light, opacity, -1));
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
                for light in staying.filter(|light| gone.iter().any(|gone| light.is_near(gone.area()))) {
                    self.add(light, opacity);
                }
            }
        }
    }
}

fn accumulate(
    planes: &mut [Grid<Fixed>; Surface::SLOTS],
    scan: &mut Scan,
    light: &Light,
    opacity: &Opacity,
    sign: i32,
) {
    light.cast(opacity, scan, |tile, surface, amount| {
        for (sum, channel) in planes[surface.slot()][tile].iter_mut().zip(amount) {
            *sum += sign * channel;
        }
    });
}
