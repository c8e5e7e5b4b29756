//! Fronds, which spring up in green light.

use crate::content::Hue;
use crate::game::state::World;
use crate::light::Surface;

impl World {
    /// Only a light that has just been lit, moved or turned raises fronds. If every green light did,
    /// each would wall itself in before anyone saw it.
    pub fn sprout_in_fresh_green(&mut self) {
        let fresh = self.take_fresh_greens();
        if !self.rules().hues.green_sprouts {
            return;
        }
        let mut greened = Vec::new();
        for light in fresh {
            self.field().trace(&light, |at, surface, amount| {
                if surface == Surface::Ground && Hue::of(amount) == Some(Hue::Green) {
                    greened.push(at);
                }
            });
        }
        greened.sort_unstable();
        greened.dedup();
        greened.retain(|&at| {
            self.hues_at(at).has(Hue::Green)
                && !self.level().has_fixture(at)
                && !self.ground().is_burning(at)
                && !self.ground().items.contains_key(&at)
        });
        for at in greened {
            if let Some(growth) = self.tile_at(at).sprouts.clone() {
                self.transform(at, &growth);
            }
        }
    }
}
