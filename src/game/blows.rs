//! The player's blows.

use super::creature::{CreatureId, Mind};
use super::ground::Who;
use super::player_turn::{Attempt, Cost};
use super::senses::{Disturbance, Loudness};
use super::{Event, Game, Mood, Refusal};
use crate::content::{FUEL_FROM_A_KILL, Knack, Measure, Trait};
use crate::grid::{Direction, Point};

pub const BLOW: u32 = 2;
/// What a blow does to one that cannot be seen well enough to aim at.
pub const BLOW_IN_THE_DARK: u32 = 1;
/// A blow counts this many times on a creature that is lit and not yet hunting.
pub const UNAWARE_BLOW_FACTOR: u32 = 3;

impl Game {
    pub(super) fn strike(&mut self, id: CreatureId, direction: Direction) -> Attempt {
        let (target, player) = (&self.world.creatures[&id], &self.world.player);
        let (at, creature, mood) = (target.at, target.kind.clone(), target.mind.mood());
        let is_beaming = player.is_beaming();
        if !self.is_in_reach(target) {
            return Err(Refusal::Blocked);
        } else if self.kind_of(target).has(Trait::Mirrored) && target.has_before_it(player.at) {
            return Err(Refusal::Mirrored(creature));
        } else if self.is_proof(target) && !is_beaming {
            return Err(Refusal::Unlit(creature));
        } else if is_beaming {
            self.world.player.aim = direction;
            self.lighting.update_carried(&self.world, Who::Player);
        }

        let target = &self.world.creatures[&id];
        let unaware = self.is_lit(at) && (mood != Mood::Hunting || self.is_pinned(target));
        let damage = if self.is_proof(target) { 0 } else { self.deepened(at, self.blow_on(at, unaware)) };
        let killed = damage >= target.health;
        self.events.push(Event::Struck { creature, damage, unaware, killed });
        self.hurt_creature(id, damage);
        if !killed {
            self.creature_mut(id).mind = Mind::Hunting(self.world.player.at);
            self.show_change_of_mind(id, if mood == Mood::Wary { Mood::Hunting } else { mood });
        } else if self.world.player.gear.has(Knack::Thirsty) && self.world.player.is_shining() {
            let full = self.world.player.measure(Measure::Fuel);
            self.world
                .player
                .flame
                .iter_mut()
                .for_each(|flame| flame.fuel = (flame.fuel + FUEL_FROM_A_KILL).min(full).max(flame.fuel));
        }
        // Killing with one unseen blow is as quiet as a step, which is the assassin's reward.
        let loudness = if unaware && killed { Loudness::STEP } else { Loudness::BLOW };
        self.world.disturbances.push(Disturbance::noise(self.world.player.at, loudness));
        Ok(Cost::Turn)
    }

    fn blow_on(&self, at: Point, unaware: bool) -> u32 {
        let keenness = if self.is_bright(at) { self.world.player.measure(Measure::BrightBlow) } else { 0 };
        match (self.is_lit(at), unaware) {
            (false, _) => BLOW_IN_THE_DARK,
            (true, false) => BLOW + keenness,
            (true, true) => (BLOW + keenness) * UNAWARE_BLOW_FACTOR,
        }
    }
}
