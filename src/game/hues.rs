//! What red, blue and green do to whoever, and whatever, is in them.

use super::Game;
use crate::content::Hue;
use crate::grid::Point;
use crate::light::Surface;

/// What red adds to a blow, an arrow or a charge.
pub const RED_DEEPENS: u32 = 1;

impl Game {
    pub(super) fn hue_at(&self, at: Point) -> Option<Hue> {
        Hue::of(self.light_at(at))
    }

    /// The wound that a blow of `damage` gives whoever is on `at`.
    pub(super) fn deepened(&self, at: Point, damage: u32) -> u32 {
        damage + RED_DEEPENS * u32::from(damage > 0 && self.hue_at(at) == Some(Hue::Red))
    }

    pub(super) fn is_chilled(&self, at: Point) -> bool {
        self.hue_at(at) == Some(Hue::Blue)
    }

    /// Only a light that has just been lit, moved or turned raises fronds. If every green light did,
    /// each would wall itself in before anyone saw it.
    pub(super) fn sprout_in_fresh_green(&mut self) {
        let mut greened = Vec::new();
        for light in self.lighting.take_fresh_greens() {
            self.lighting.field().trace(&light, |at, surface, amount| {
                let is_green = surface == Surface::Ground && Hue::of(amount) == Some(Hue::Green);
                greened.extend(is_green.then_some(at));
            });
        }
        greened.sort_unstable();
        greened.dedup();
        greened.retain(|&at| {
            self.hue_at(at) == Some(Hue::Green)
                && !self.has_fixture(at)
                && !self.world.ground.fires.contains_key(&at)
                && !self.world.ground.items.contains_key(&at)
        });
        for at in greened {
            self.tile_at(at).sprouts.clone().into_iter().for_each(|growth| self.transform(at, &growth));
        }
        self.relight();
        self.lighting.take_fresh_greens();
    }
}
