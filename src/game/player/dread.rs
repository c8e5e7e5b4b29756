//! Dread: it rises in the dark, and when it is full, something hunts the player until they reach a flame.

use crate::content::{Band, Measure};
use crate::game::What;
use crate::game::state::{Summons, World};
use crate::grid::DistanceMap;

impl World {
    pub fn feel_dread(&mut self) {
        let Some(rules) = &self.rules().dread else { return };
        let player = self.player();
        let (full, before) = (player.measure(Measure::Nerve), player.dread);
        if before > 0 && self.is_in_a_haven() {
            self.change_player(|player| player.dread = 0);
            if before + rules.warning >= full {
                self.report(What::DreadLifts);
            }
            return self.dismiss(Summons::Dread);
        } else if before < full && !player.is_shining() && !self.is_lit(player.at) {
            self.change_player(|player| player.dread += 1);
            if before + 1 + rules.warning == full {
                self.report(What::DreadGathers);
            }
        }
        if self.player().dread >= full && !self.has_any_of(Summons::Dread) {
            let level = self.level();
            let near = DistanceMap::flood(self.player().at, rules.steps, level.tiles.bounds(), |at| {
                level.is_walkable(at)
            });
            if let Some(&at) = near.nearest_first().iter().rfind(|&&at| self.is_vacant(at)) {
                self.bring(&rules.creature, at, Summons::Dread, What::CameFromTheDark);
            }
        }
    }

    /// Whether the player is in bright light that is not their own.
    fn is_in_a_haven(&self) -> bool {
        let others = self.light_at(self.player().at) + self.player().light_underfoot(self.content()) * -1.0;
        Band::of(others) == Band::Bright
    }
}
