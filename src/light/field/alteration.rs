//! Changes to a field's tiles, and the relighting that they call for.

use std::sync::Arc;

use super::LightField;
use crate::grid::Point;
use crate::light::{Light, Optics};

/// Tiles that are to change, in order, and what each becomes.
pub struct Alteration(Vec<(Point, Optics)>);

impl Alteration {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn touches(&self, light: &Light) -> bool {
        light.area().contains_any(&self.0)
    }
}

impl LightField {
    /// Changes any number of different tiles, and relights each light that they touch only once.
    pub(crate) fn alter(&mut self, changes: impl IntoIterator<Item = (Point, Optics)>) {
        self.carry_out(self.alteration_of(changes));
    }

    /// Leaves out the tiles that are off the map, or already so.
    pub(crate) fn alteration_of(&self, changes: impl IntoIterator<Item = (Point, Optics)>) -> Alteration {
        let is_news = |&(tile, optics): &(Point, Optics)| {
            self.opacity.bounds().contains(tile) && self.opacity.optics(tile) != optics
        };
        let mut changes = Vec::from_iter(changes.into_iter().filter(is_news));
        changes.sort_unstable_by_key(|&(tile, _)| tile);
        Alteration(changes)
    }

    pub(crate) fn carry_out(&mut self, alteration: Alteration) {
        if alteration.is_empty() {
            return;
        }
        let touched = Vec::from_iter(self.lights.values().filter(|light| alteration.touches(light)).copied());
        if self.is_quicker_afresh(&touched) {
            self.sums.clear(&self.opacity);
            self.set_tiles(alteration);
            self.add_every_light();
        } else {
            let untouched = self.lights.values().filter(|light| !alteration.touches(light));
            self.sums.subtract(&touched, untouched, &self.opacity);
            self.set_tiles(alteration);
            touched.iter().for_each(|light| self.sums.add(light, &self.opacity));
        }
    }

    /// A touched light is cast twice: to take it out, and to put it back. Afresh, every light is cast once.
    fn is_quicker_afresh(&self, touched: &[Light]) -> bool {
        let bounds = self.opacity.bounds();
        let work = |light: &Light| light.area().intersection(bounds).area();
        let twice = 2 * touched.iter().map(work).sum::<usize>();
        twice > bounds.area() && twice - bounds.area() > self.lights.values().map(work).sum()
    }

    fn set_tiles(&mut self, alteration: Alteration) {
        for (tile, optics) in alteration.0 {
            let has_moved = self.is_opaque(tile) != optics.opaque;
            Arc::make_mut(&mut self.opacity).set(tile, optics);
            if has_moved && let Some(sky) = &mut self.sky {
                sky.repair(&self.opacity, tile);
            }
        }
    }
}
