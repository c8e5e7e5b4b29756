//! What each of the player's actions does.

use super::creature::{CreatureId, Mind};
use super::player::Burning;
use super::senses::{Disturbance, Loudness};
use super::{Action, BLOW, BREATH_HEALS, Event, Game, Mood, Outcome, Player, Refusal, UNAWARE_BLOW_FACTOR};
use crate::content::{Exit, Hue};
use crate::grid::{Direction, Point};
use crate::level::{FULL_HEALTH, MOST_SPARES, Mount, Shutter};

/// The player is warned when the lantern has this many turns left.
const LOW_FUEL: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cost {
    Free,
    Turn,
}

type Attempt = Result<Cost, Refusal>;

impl Game {
    pub(super) fn player_acts(&mut self, action: Action) -> Attempt {
        match action {
            Action::Step(direction) => self.step(direction),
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
            Action::Descend => self.descend(),
            Action::Ascend => Err(Refusal::NoWayBack),
        }
    }

    fn step(&mut self, direction: Direction) -> Attempt {
        let from = self.world.player.at;
        let to = from.step(direction);
        if let Some(&target) = self.occupants.get(&to) {
            return self.strike(target);
        } else if !self.world.level.is_walkable(to) {
            return Err(Refusal::Blocked);
        }
        self.world.player.at = to;
        self.lighting.update_lantern(&self.world);
        self.part_terrain(from, Some(to));
        self.world.disturbances.push(Disturbance::noise(to, Loudness::Step));
        if self.exit_underfoot() == Some(Exit::Goal) {
            self.end(Outcome::Won);
        }
        Ok(Cost::Turn)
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
        let health = target.health.saturating_sub(damage);
        self.events.push(Event::Struck { creature, damage, unaware, killed: health == 0 });
        if health == 0 {
            self.world.creatures.remove(&id);
            self.occupants.remove(&at);
            self.lighting.update_carried(&self.world, id);
            self.part_terrain(at, None);
        } else {
            self.creature_mut(id).health = health;
            self.creature_mut(id).mind = Mind::Hunting(self.world.player.at);
            self.show_change_of_mind(id, mood);
        }
        // Killing with one unseen blow is as quiet as a step, which is the assassin's reward.
        let loudness = if unaware && health == 0 { Loudness::Step } else { Loudness::Blow };
        self.world.disturbances.push(Disturbance::noise(self.world.player.at, loudness));
        Ok(Cost::Turn)
    }

    fn aim(&mut self, direction: Direction) -> Attempt {
        self.world.player.flame.ok_or(Refusal::NoFlameInLantern)?;
        self.world.player.aim = direction;
        self.shine(Shutter::Beam, Event::Aimed(direction))
    }

    fn shine(&mut self, shutter: Shutter, event: Event) -> Attempt {
        self.world.player.flame.ok_or(Refusal::NoFlameInLantern)?;
        self.set_shutter(shutter);
        self.events.push(event);
        Ok(Cost::Turn)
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

    fn change_holder(&mut self, at: Point, flame: Option<Hue>) -> Mount {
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
        self.lighting.update_lantern(&self.world);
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

    fn descend(&mut self) -> Attempt {
        if self.exit_underfoot() != Some(Exit::Down) {
            return Err(Refusal::NoStairsDown);
        }
        let world = &self.world;
        let depth = world.level.depth.unwrap_or(0).saturating_add(1);
        let Some(lamphouse) = world.lamphouse.clone().filter(|lamphouse| depth <= lamphouse.deepest()) else {
            self.end(Outcome::Cleared);
            return Ok(Cost::Turn);
        };
        let level = lamphouse.level(world.level.seed, depth).map_err(Refusal::BrokenDepth)?;
        let flame = Burning::fresh(world.player.flame.map_or(Hue::White, |flame| flame.hue));
        let (player, revealed) = (Player { flame: Some(flame), ..world.player.clone() }, world.revealed);
        *self = Self::enter(level, Some(lamphouse), player, world.turn + 1);
        self.world.revealed = revealed;
        self.events = vec![Event::Descended];
        // The turn is counted above, and the new depth's creatures do not move first.
        Ok(Cost::Free)
    }

    fn exit_underfoot(&self) -> Option<Exit> {
        self.world.level.tile(self.world.player.at)?.exit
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
            self.lighting.update_lantern(&self.world);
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
