//! Flames outside the lantern: taking, dipping for, setting, breathing and dropping them.

use super::{A_TURN, Attempt};
use crate::content::{Hue, Measure, Mind, Status};
use crate::game::event::CreatureId;
use crate::game::state::{Disturbance, World};
use crate::game::{Agent, Refusal, What};
use crate::grid::{DistanceMap, Point};
use crate::level::{Holder, Mount};

impl World {
    /// What a masked creature on `at` passes for.
    pub fn lure_at(&self, at: Point) -> Option<Holder> {
        let creature = self.creature_on(at).filter(|creature| self.is(creature, Status::Masked))?;
        let mount = if creature.clings { Mount::Sconce(creature.facing) } else { Mount::Brazier };
        Some(Holder { at, mount, flame: Some(Hue::White) })
    }

    /// The holder on `at`, true or false, if the player is on or beside it, and on its side of the wall.
    pub fn holder_in_reach(&self, at: Point) -> Option<Holder> {
        let holder = self.lure_at(at).or(self.level().holder_at(at))?;
        let is_on_this_side = match holder.mount {
            Mount::Brazier | Mount::Loose => true,
            Mount::Sconce(side) => self.sees_side(at, side, self.sight().faces(at)),
        };
        (at.steps_to(self.player().at) <= 1 && is_on_this_side).then_some(holder)
    }

    pub(super) fn take_flame(&mut self, at: Point) -> Attempt {
        let Some(holder @ Holder { flame: Some(hue), .. }) = self.holder_in_reach(at) else {
            return Err(Refusal::NoHolderInReach);
        };
        if !self.player().has_room_for_a_spare() {
            return Err(Refusal::SparesFull);
        } else if let Some(id) = self.lure_at(at).and(self.occupant(at)) {
            self.spring_the_lure(id);
            return A_TURN;
        }
        self.change_player(|player| player.spares.push(hue));
        self.change_holder(Holder { flame: None, ..holder });
        self.report_at(Agent::Player, at, What::Took(hue, holder.mount));
        A_TURN
    }

    /// The lantern takes the hue of a flame, which burns on. Its old flame becomes a spare, if there is room.
    pub(super) fn dip(&mut self, at: Point) -> Attempt {
        if self.rules().lantern.has_fuel() {
            return Err(Refusal::NotInTheseRules);
        }
        self.check_own_flame()?;
        let in_a_hearth = || self.ground().hearths.get(&at)?.flame_to_dip_in();
        let hue = self.holder_in_reach(at).and_then(|holder| holder.flame).or_else(in_a_hearth);
        let (Some(hue), ..=1) = (hue, at.steps_to(self.player().at)) else {
            return Err(Refusal::NoHolderInReach);
        };
        let (old, has_room) =
            (self.player().flame.map(|flame| flame.hue), self.player().has_room_for_a_spare());
        if old == Some(hue) && !has_room {
            return Err(Refusal::LanternFull);
        } else if let Some(id) = self.lure_at(at).and(self.occupant(at)) {
            self.spring_the_lure(id);
            return A_TURN;
        }
        self.change_player(|player| {
            player.spares.extend(old.filter(|_| has_room));
            player.flame = Some(player.fresh(hue));
        });
        self.report_at(Agent::Player, at, What::Dipped(hue));
        A_TURN
    }

    fn spring_the_lure(&mut self, id: CreatureId) {
        let player = self.player().at;
        self.report_of(id, What::Unmasked);
        self.change_creature(id, |creature| {
            creature.mind = Mind::Hunting(player);
            creature.set_timer(Status::Masked, 0);
            // Its bite is its move for this turn.
            creature.set_timer(Status::Dazed, 1);
        });
        self.strike_player(id, self.creature(id).def.blow());
    }

    pub(super) fn set_flame(&mut self, at: Point, hue: Hue) -> Attempt {
        let holder = self
            .holder_in_reach(at)
            .filter(|holder| holder.flame.is_none())
            .ok_or(Refusal::NoHolderInReach)?;
        self.change_player(|player| player.spend(hue))?;
        self.change_holder(Holder { flame: Some(hue), ..holder });
        self.report_at(Agent::Player, at, What::Set(hue, holder.mount));
        A_TURN
    }

    /// Creatures may notice the change in the light.
    pub fn change_holder(&mut self, holder: Holder) {
        self.set_holder(holder);
        self.progress.disturbances.push(Disturbance::LightChanged(holder.shines_from()));
    }

    pub fn can_hold_a_loose_flame(&self, at: Point) -> bool {
        let tile = self.tile_at(at);
        tile.is_walkable() && !tile.opaque && tile.exit.is_none() && !self.level().has_fixture(at)
    }

    /// Leaves each flame on the nearest ground that has room.
    pub fn drop_flames(&mut self, near: Point, flames: &[Hue]) {
        if flames.is_empty() {
            return;
        }
        let (level, farthest) = (self.level(), self.rules().paths.dropped_flame);
        let ground = DistanceMap::flood(near, farthest, level.tiles.bounds(), |at| level.is_passable(at));
        let spots = ground.nearest_first().iter().copied().filter(|&at| self.can_hold_a_loose_flame(at));
        for (at, &hue) in Vec::from_iter(spots.zip(flames)) {
            self.change_holder(Holder { at, mount: Mount::Loose, flame: Some(hue) });
        }
    }

    pub(super) fn breathe(&mut self, hue: Hue) -> Attempt {
        let player = self.player();
        if player.measure(Measure::Breath) == 0 {
            return Err(Refusal::NotInTheseRules);
        }
        let healed = player.measure(Measure::Breath).min(player.measure(Measure::Health) - player.health);
        if healed == 0 {
            return Err(Refusal::Unhurt);
        }
        self.change_player(|player| player.spend(hue).map(|()| player.health += healed))?;
        self.report(What::Breathed { hue, healed });
        A_TURN
    }
}
