//! The player's blows.

use super::{A_TURN, Attempt};
use crate::content::{Measure, Mind, Status, Trigger};
use crate::game::event::CreatureId;
use crate::game::state::{Creature, Who, World};
use crate::game::{Agent, Refusal, What, deepened};
use crate::grid::Direction;

impl World {
    pub(super) fn strike(&mut self, id: CreatureId, direction: Direction) -> Attempt {
        let (damage, unaware) = self.raise_a_blow(id, direction)?;
        let (Creature { at, mind, kind, .. }, player) = (self.creature(id), self.player().at);
        let (mind, killed) = (*mind, self.is_fatal(id, damage));
        self.report_at(Agent::Player, *at, What::Struck { creature: kind.clone(), damage, unaware, killed });
        self.hurt_creature(id, damage);
        if self.is_alive(id) {
            self.provoke(id, mind);
        } else {
            self.react(Who::Player, Trigger::Kill, None);
        }
        self.react(Who::Player, Trigger::Blow, Some(id));
        // Killing with one unseen blow is as quiet as a step, which is the assassin's reward.
        let noise = &self.rules().noise;
        self.make_noise(player, if unaware && killed { noise.step } else { noise.blow });
        A_TURN
    }

    /// Sets a creature that was in this mind hunting the player.
    pub(super) fn provoke(&mut self, id: CreatureId, before: Mind) {
        let player = self.player().at;
        self.change_creature(id, |creature| creature.mind = Mind::Hunting(player));
        // One that was wary has no time to cry out.
        if !matches!(before, Mind::Wary(_)) {
            self.show_change_of_mind(id, before);
        }
    }

    /// Turns a beam that swings onto the creature. Gives what the blow will do, and whether it catches it unaware.
    pub fn raise_a_blow(&mut self, id: CreatureId, direction: Direction) -> Result<(u32, bool), Refusal> {
        let (target, player) = (self.creature(id), self.player());
        if !self.is_in_reach(target) {
            return Err(Refusal::Blocked);
        } else if self.is(target, Status::Mirrored) && target.has_before_it(player.at) {
            return Err(Refusal::Mirrored(target.kind.clone()));
        } else if player.is_beaming() && !self.rules().lantern.follows {
            self.change_player(|player| player.aim = direction);
        } else if self.turns_blows(target) {
            return Err(Refusal::Proof(target.kind.clone()));
        }

        let target = self.creature(id);
        let is_off_guard = !target.mind.is_hunting() || self.is(target, Status::Pinned);
        let unaware = is_off_guard && target.summons.is_none() && self.is_lit(target.at);
        let damage = if self.turns_blows(target) { 0 } else { self.blow_on(target, unaware) };
        Ok((deepened(damage, self.hues_at(target.at), self.rules()), unaware))
    }

    fn blow_on(&self, target: &Creature, unaware: bool) -> u32 {
        let blows = &self.rules().blows;
        let keenness = if self.is_bright(target.at) { self.player().measure(Measure::BrightBlow) } else { 0 };
        let banked = if blows.banked > 0 && self.is_banked_on(target.at) { blows.banked } else { 0 };
        let lit = self.player().measure(Measure::Blow) + keenness + banked;
        match (self.is_lit(target.at), unaware) {
            (false, _) => blows.dark,
            (true, false) => lit,
            (true, true) => lit * blows.unaware_factor,
        }
    }
}
