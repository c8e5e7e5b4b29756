//! Flames outside the lantern: taking, setting, breathing and dropping them.

use super::creature::Mind;
use super::player_turn::{Attempt, Cost};
use super::senses::Disturbance;
use super::{Event, Game, Refusal};
use crate::content::{Hue, Measure};
use crate::grid::{DistanceMap, Point};
use crate::level::{Holder, Mount};

/// How many steps a dropped flame may roll, to find ground of its own.
const FARTHEST_DROP: u32 = 8;

impl Game {
    pub(super) fn holder_at(&self, at: Point) -> Option<Holder> {
        let holders = &self.world.level.holders;
        holders.binary_search_by_key(&at, |holder| holder.at).ok().map(|index| holders[index])
    }

    /// What a creature on `at` passes for.
    pub(super) fn lure_at(&self, at: Point) -> Option<Holder> {
        let creature = self.creature_on(at).filter(|creature| self.is_masked(creature))?;
        let mount = if creature.clings { Mount::Sconce(creature.facing) } else { Mount::Brazier };
        Some(Holder { at, mount, flame: Some(Hue::White) })
    }

    /// The holder on `at`, true or false, if the player is on or beside it, and on its side of the wall.
    pub(super) fn holder_in_reach(&self, at: Point) -> Option<Holder> {
        self.lure_at(at).or(self.holder_at(at)).filter(|holder| {
            at.steps_to(self.world.player.at) <= 1
                && match holder.mount {
                    Mount::Brazier | Mount::Loose => true,
                    Mount::Sconce(side) => self.sees_side(at, side, self.sight.faces(at)),
                }
        })
    }

    pub(super) fn take_flame(&mut self, at: Point) -> Attempt {
        let hue = self.holder_in_reach(at).and_then(|holder| holder.flame).ok_or(Refusal::NoHolderInReach)?;
        if !self.world.player.has_room_for_a_spare() {
            return Err(Refusal::SparesFull);
        } else if let Some(&id) = self.lure_at(at).and(self.occupants.get(&at)) {
            self.events.push(Event::Unmasked(self.world.creatures[&id].kind.clone()));
            // Its bite is its move.
            let player = self.world.player.at;
            let creature = self.creature_mut(id);
            (creature.mind, creature.dazed) = (Mind::Hunting(player), 1);
            self.strike_player(id);
            return Ok(Cost::Turn);
        }
        self.world.player.spares.push(hue);
        let mount = self.change_holder(at, None);
        self.events.push(Event::Took(hue, mount));
        Ok(Cost::Turn)
    }

    pub(super) fn set_flame(&mut self, at: Point, hue: Hue) -> Attempt {
        self.holder_in_reach(at).filter(|holder| holder.flame.is_none()).ok_or(Refusal::NoHolderInReach)?;
        self.world.player.spend(hue)?;
        let mount = self.change_holder(at, Some(hue));
        self.events.push(Event::Set(hue, mount));
        Ok(Cost::Turn)
    }

    pub(super) fn change_holder(&mut self, at: Point, flame: Option<Hue>) -> Mount {
        let holders = &mut self.world.level.holders;
        let index = holders.partition_point(|holder| holder.at < at);
        holders[index].flame = flame;
        let holder = holders[index];
        if holder.mount == Mount::Loose && flame.is_none() {
            holders.remove(index);
        }
        self.lighting.update_holder(&self.world.level.content, holder);
        self.world.disturbances.push(Disturbance::LightChanged(holder.shines_from()));
        holder.mount
    }

    pub(super) fn can_hold_a_loose_flame(&self, at: Point) -> bool {
        let tile = self.tile_at(at);
        tile.is_walkable() && !tile.opaque && tile.exit.is_none() && !self.has_fixture(at)
    }

    /// Leaves each flame on the nearest ground that has room.
    pub(super) fn drop_flames(&mut self, near: Point, flames: &[Hue]) {
        let level = &self.world.level;
        let steps = if flames.is_empty() { 0 } else { FARTHEST_DROP };
        let ground = DistanceMap::flood(near, steps, level.tiles.bounds(), |at| level.is_passable(at));
        let spots = ground.nearest_first().iter().copied().filter(|&at| self.can_hold_a_loose_flame(at));
        for (at, &hue) in Vec::from_iter(spots.zip(flames)) {
            let holders = &mut self.world.level.holders;
            let holder = Holder { at, mount: Mount::Loose, flame: None };
            holders.insert(holders.partition_point(|other| other.at < at), holder);
            self.change_holder(at, Some(hue));
        }
    }

    pub(super) fn breathe(&mut self, hue: Hue) -> Attempt {
        let player = &mut self.world.player;
        let healed = player.measure(Measure::Breath).min(player.measure(Measure::Health) - player.health);
        if healed == 0 {
            return Err(Refusal::Unhurt);
        }
        player.spend(hue)?;
        player.health += healed;
        self.events.push(Event::Breathed { hue, healed });
        Ok(Cost::Turn)
    }
}
