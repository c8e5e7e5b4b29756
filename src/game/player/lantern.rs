//! Working the lantern: its shutter, its beam and its fuel.

use super::{A_TURN, Attempt, FREE};
use crate::content::{Hue, Mind, Status};
use crate::game::event::CreatureId;
use crate::game::state::{Burning, Density, World};
use crate::game::{Refusal, What};
use crate::grid::Direction;
use crate::level::Shutter;

impl World {
    pub(super) fn work_the_shutter(&mut self) -> Attempt {
        if self.player().shutter == Shutter::Shut {
            return self.shine(Shutter::Open, self.player().aim, What::Opened);
        }
        self.check_own_flame()?;
        self.change_player(|player| player.shutter = Shutter::Shut);
        self.report(What::Shut);
        if self.player().gear.has(Status::StiffShutter) { A_TURN } else { FREE }
    }

    pub(super) fn aim(&mut self, direction: Direction) -> Attempt {
        let turns = self.shine(Shutter::Beam, direction, What::Aimed(direction))?;
        self.make_the_wary_blink();
        Ok(turns)
    }

    /// Aiming takes the very turn for which a creature is wary, so without this it could never lead to
    /// a blow that catches unaware one that is met in the dark.
    fn make_the_wary_blink(&mut self) {
        let blinks = |&id: &CreatureId| {
            let creature = self.creature(id);
            matches!(creature.mind, Mind::Wary(_))
                && creature.timer(Status::Dazed) == 0
                && self.is_in_the_beam(creature)
        };
        let turns = self.rules().lantern.blink;
        for id in Vec::from_iter(self.creatures_within(self.player().at, 1).filter(blinks)) {
            self.change_creature(id, |creature| creature.set_timer(Status::Dazed, turns));
        }
    }

    fn shine(&mut self, shutter: Shutter, aim: Direction, what: What) -> Attempt {
        self.check_own_flame()?;
        let (player, turn) = (self.player(), self.progress.turn);
        let is_exposed = !player.is_lantern_safe();
        if player.flame.is_none() {
            return Err(Refusal::NoFlameInLantern);
        } else if is_exposed && self.tile_at(player.at).deep {
            return Err(Refusal::TooDeepForLight);
        } else if is_exposed && shutter == Shutter::Open && self.gas_at(player.at) == Density::Thick {
            return Err(Refusal::TooMuchGas);
        }
        let is_free = player.gear.has(Status::QuickShutter) && self.progress.shone_free_on != Some(turn);
        if is_free {
            self.progress.shone_free_on = Some(turn);
        }
        self.change_player(|player| (player.shutter, player.aim) = (shutter, aim));
        self.report(what);
        if is_free { FREE } else { A_TURN }
    }

    fn check_own_flame(&self) -> Result<(), Refusal> {
        if self.player().bears_first_flame { Err(Refusal::FirstFlame) } else { Ok(()) }
    }

    pub(super) fn load(&mut self, hue: Hue) -> Attempt {
        self.check_own_flame()?;
        let fresh = self.player().fresh(hue);
        if self.player().flame.is_some_and(|flame| flame.hue == hue && flame.fuel >= fresh.fuel) {
            return Err(Refusal::LanternFull);
        }
        self.change_player(|player| player.spend(hue).map(|()| player.flame = Some(fresh)))?;
        self.report(What::Loaded(hue));
        A_TURN
    }

    pub fn use_fuel(&mut self, turns: u32) {
        let (Some(flame), false) = (self.player().flame, self.is_over()) else { return };
        let (fuel, low) = (flame.fuel.saturating_sub(turns), self.rules().lantern.low_fuel);
        self.change_player(|player| player.flame = (fuel > 0).then_some(Burning { fuel, ..flame }));
        if fuel == 0 {
            self.report(What::FlameOut);
        } else if fuel <= low && flame.fuel > low {
            self.report(What::FlameLow);
        }
    }
}
