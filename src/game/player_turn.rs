//! What each of the player's actions does.

use super::creature::{CreatureId, Mind};
use super::ground::{Density, Who};
use super::player::Burning;
use super::senses::{Disturbance, Loudness};
use super::{Action, BLOW, BREATH_HEALS, Event, Game, Mood, Outcome, Peril, Refusal, UNAWARE_BLOW_FACTOR};
use crate::content::{Exit, Hue};
use crate::grid::{Direction, Point};
use crate::level::{FULL_HEALTH, MOST_CARRIED, MOST_SPARES, Mount, Shutter};

/// The player is warned when the lantern has this many turns left.
const LOW_FUEL: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cost {
    Free = 0,
    Turn = 1,
    TwoTurns = 2,
}

pub(super) type Attempt = Result<Cost, Refusal>;

impl Game {
    pub(super) fn player_acts(&mut self, action: Action) -> Attempt {
        match action {
            Action::Step(direction) => self.check_step(direction).and_then(|()| self.step(direction)),
            Action::Dare(direction) => self.step(direction),
            Action::Wait => Ok(Cost::Turn),
            Action::Shutter if self.world.player.shutter == Shutter::Shut => {
                self.shine(Shutter::Open, Event::Opened)
            }
            Action::Shutter => {
                self.set_shutter(Shutter::Shut);
                self.events.push(Event::Shut);
                Ok(Cost::Free)
            }
            Action::Aim(direction) => self.aim(direction),
            Action::Take(at) => self.take_flame(at),
            Action::Set(at, hue) => self.set_flame(at, hue),
            Action::Load(hue) => self.load(hue),
            Action::Breathe(hue) => self.breathe(hue),
            Action::Throw(missile, target) => self.throw(missile, target).map(|()| Cost::Turn),
            Action::Descend => self.descend(),
            Action::Ascend => Err(Refusal::NoWayBack),
        }
    }

    /// Asks before a step into harm, unless the player is in that harm already.
    fn check_step(&self, direction: Direction) -> Result<(), Refusal> {
        let (from, to) = (self.world.player.at, self.world.player.at.step(direction));
        let is_open = self.world.level.is_passable(to) && !self.occupants.contains_key(&to);
        match self.peril_to_player_on(to).filter(|_| is_open) {
            Some(Peril::Fall) if self.next_depth().is_none() => Err(Refusal::Bottomless),
            Some(peril) if Some(&peril) != self.peril_on(from).as_ref() => {
                Err(Refusal::Perilous(direction, peril))
            }
            _ => Ok(()),
        }
    }

    fn step(&mut self, direction: Direction) -> Attempt {
        let from = self.world.player.at;
        let to = from.step(direction);
        if let Some(&target) = self.occupants.get(&to) {
            return self.strike(target);
        } else if !self.world.level.is_passable(to) {
            return Err(Refusal::Blocked);
        }
        let tile = self.tile_at(to).clone();
        self.world.player.at = to;
        if tile.deep && self.world.player.shutter != Shutter::Shut {
            self.world.player.shutter = Shutter::Shut;
            self.events.push(Event::ShutInDeepWater);
        }
        self.lighting.update_carried(&self.world, Who::Player);
        self.part_terrain(from, Some(to));
        self.tread(to);
        if tile.noise > 0 {
            self.world.disturbances.push(Disturbance::noise(to, Loudness(tile.noise)));
        }
        if tile.exit == Some(Exit::Goal) {
            self.end(Outcome::Won);
        }
        let left_lying = self.item_found_on(to).filter(|_| self.world.player.items.len() == MOST_CARRIED);
        self.events.extend(left_lying.map(Event::HandsFull));
        Ok(if tile.slows { Cost::TwoTurns } else { Cost::Turn })
    }

    pub(super) fn pick_up(&mut self) {
        let at = self.world.player.at;
        if let Some(item) = self.item_found_on(at).filter(|_| self.world.player.items.len() < MOST_CARRIED) {
            self.world.ground.items.remove(&at);
            self.world.player.items.push(item.clone());
            self.events.push(Event::PickedUp(item));
        }
    }

    fn strike(&mut self, id: CreatureId) -> Attempt {
        let target = &self.world.creatures[&id];
        let (at, creature) = (target.at, target.kind.clone());
        if self.is_stone(target) {
            return Err(Refusal::Stone(creature));
        }
        let mood = target.mind.mood();
        let unaware = self.is_lit(at) && mood != Mood::Hunting;
        let damage = if unaware { BLOW * UNAWARE_BLOW_FACTOR } else { BLOW };
        let killed = self.hurt_creature(id, damage);
        self.events.push(Event::Struck { creature, damage, unaware, killed });
        if !killed {
            self.creature_mut(id).mind = Mind::Hunting(self.world.player.at);
            self.show_change_of_mind(id, mood);
        }
        // Killing with one unseen blow is as quiet as a step, which is the assassin's reward.
        let loudness = if unaware && killed { Loudness::STEP } else { Loudness::BLOW };
        self.world.disturbances.push(Disturbance::noise(self.world.player.at, loudness));
        Ok(Cost::Turn)
    }

    fn aim(&mut self, direction: Direction) -> Attempt {
        self.check_shining(Shutter::Beam)?;
        self.world.player.aim = direction;
        self.shine(Shutter::Beam, Event::Aimed(direction))
    }

    fn shine(&mut self, shutter: Shutter, event: Event) -> Attempt {
        self.check_shining(shutter)?;
        self.set_shutter(shutter);
        self.events.push(event);
        Ok(Cost::Turn)
    }

    fn check_shining(&self, shutter: Shutter) -> Result<(), Refusal> {
        let at = self.world.player.at;
        self.world.player.flame.ok_or(Refusal::NoFlameInLantern)?;
        if self.tile_at(at).deep {
            Err(Refusal::TooDeepForLight)
        } else if shutter == Shutter::Open && self.gas_at(at) == Density::Thick {
            Err(Refusal::TooMuchGas)
        } else {
            Ok(())
        }
    }

    fn take_flame(&mut self, at: Point) -> Attempt {
        let hue = self.holder_in_reach(at).and_then(|holder| holder.flame).ok_or(Refusal::NoHolderInReach)?;
        if self.world.player.spares.len() == MOST_SPARES {
            return Err(Refusal::SparesFull);
        }
        self.world.player.spares.push(hue);
        let mount = self.change_holder(at, None);
        self.events.push(Event::Took(hue, mount));
        Ok(Cost::Turn)
    }

    fn set_flame(&mut self, at: Point, hue: Hue) -> Attempt {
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
        self.lighting.update_holder(&self.world.level.content, holder);
        self.world.disturbances.push(Disturbance::LightChanged(holder.shines_from()));
        holder.mount
    }

    fn load(&mut self, hue: Hue) -> Attempt {
        let player = &mut self.world.player;
        if player.flame.is_some_and(|flame| flame.hue == hue && flame.fuel >= Burning::fresh(hue).fuel) {
            return Err(Refusal::LanternFull);
        }
        player.spend(hue)?;
        player.flame = Some(Burning::fresh(hue));
        self.lighting.update_carried(&self.world, Who::Player);
        self.events.push(Event::Loaded(hue));
        Ok(Cost::Turn)
    }

    fn breathe(&mut self, hue: Hue) -> Attempt {
        let player = &mut self.world.player;
        let healed = BREATH_HEALS.min(FULL_HEALTH - player.health);
        if healed == 0 {
            return Err(Refusal::Unhurt);
        }
        player.spend(hue)?;
        player.health += healed;
        self.events.push(Event::Breathed { hue, healed });
        Ok(Cost::Turn)
    }

    pub(super) fn burn_fuel(&mut self) {
        let player = &mut self.world.player;
        let Some(flame) = player.flame.filter(|_| self.world.outcome.is_none()) else { return };
        let burned = match player.shutter {
            Shutter::Shut => 0,
            Shutter::Open => 1,
            Shutter::Beam => 2,
        };
        let fuel = flame.fuel.saturating_sub(burned);
        player.flame = (fuel > 0).then_some(Burning { fuel, ..flame });
        if fuel == 0 {
            self.lighting.update_carried(&self.world, Who::Player);
            self.events.push(Event::FlameOut);
        } else if fuel <= LOW_FUEL && flame.fuel > LOW_FUEL {
            self.events.push(Event::FlameLow);
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.events.push(Event::Ended(outcome.clone()));
        self.world.outcome = Some(outcome);
    }
}
