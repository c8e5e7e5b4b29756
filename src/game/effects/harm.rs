//! Wounds and death.

use crate::content::{Gait, Mind, Status, Trigger};
use crate::game::event::CreatureId;
use crate::game::rules::{deepened, is_fiery};
use crate::game::state::{Who, World};
use crate::game::{Outcome, Peril, What};

impl World {
    pub fn is_immune(&self, who: Who, peril: &Peril) -> bool {
        let Who::Creature(id) = who else {
            return is_fiery(peril) && self.player().gear.has(Status::Fireproof);
        };
        let creature = self.creature(id);
        match peril {
            Peril::Fall | Peril::Ground(_) if matches!(creature.def.gait, Gait::Flies | Gait::Clings) => true,
            Peril::Fall => false,
            _ => is_fiery(peril) && self.is(creature, Status::Fireproof) || self.is_proof(creature),
        }
    }

    /// A creature's attack lands on the player, or on another creature.
    pub fn hit(&mut self, attacker: CreatureId, victim: Who, damage: u32) {
        if victim == Who::Player && self.is_over() {
            return;
        }
        let (at, kind) = (self.place_of(victim), self.creature(attacker).kind.clone());
        let damage = deepened(damage, self.hues_at(at), self.rules());
        if let Who::Creature(id) = victim
            && self.rules().blows.marked_from.is_some()
            && !self.is_fatal(id, damage)
            && !self.is_proof(self.creature(id))
        {
            self.report_of(attacker, What::HitAnother { creature: self.creature(id).kind.clone(), damage });
        }
        if victim == Who::Player {
            self.report_at(self.agent(Who::Creature(attacker)), at, What::HitThePlayer { damage });
            self.hurt_player(damage, Outcome::KilledBy(kind));
            self.react(Who::Player, Trigger::Bitten, Some(attacker));
        } else {
            self.wound(victim, damage, Peril::Creature(kind));
        }
    }

    pub fn wound(&mut self, who: Who, damage: u32, peril: Peril) {
        match who {
            _ if self.is_immune(who, &peril) => {}
            Who::Player if self.is_over() => {}
            Who::Player => {
                self.report(What::Suffered { peril: peril.clone(), damage });
                self.hurt_player(damage, Outcome::Perished(peril));
            }
            Who::Creature(id) if !self.is_alive(id) => {}
            Who::Creature(id) => {
                if self.is_fatal(id, damage) {
                    self.report_of(id, What::Perished(peril));
                }
                // One that sleeps, or passes for a flame, does so no longer.
                self.change_creature(id, |creature| {
                    if matches!(creature.mind, Mind::Asleep | Mind::Calm) {
                        creature.mind = Mind::Wary(creature.footing());
                    }
                });
                self.hurt_creature(id, damage);
            }
        }
    }

    pub fn hurt_player(&mut self, damage: u32, if_fatal: Outcome) {
        self.change_player(|player| player.health = player.health.saturating_sub(damage));
        if self.player().health == 0 {
            self.end(if_fatal);
        } else if damage > 0 {
            self.react(Who::Player, Trigger::Hurt, None);
        }
    }

    pub fn is_fatal(&self, id: CreatureId, damage: u32) -> bool {
        damage >= self.creature(id).health && !self.would_outlive_death(id)
    }

    pub fn hurt_creature(&mut self, id: CreatureId, damage: u32) {
        if damage == 0 || !self.is_alive(id) {
            return;
        }
        self.change_creature(id, |creature| creature.health = creature.health.saturating_sub(damage));
        let trigger = if self.is_alive(id) { Trigger::Hurt } else { Trigger::Death };
        self.react(Who::Creature(id), trigger, None);
        if trigger == Trigger::Death && !self.is_alive(id) {
            self.react(Who::Player, Trigger::FoesDeath, Some(id));
        }
        // A creature that dies in its own move stays until that ends, so that behaviours need not check.
        if trigger == Trigger::Death && self.mover != Some(id) {
            self.remove_if_dead(id);
        }
    }

    pub fn remove_if_dead(&mut self, id: CreatureId) {
        if self.creatures().get(&id).is_some_and(|creature| creature.health == 0) {
            let dead = self.remove_creature(id);
            self.progress.plot.dead.extend(dead.wiring.map(|number| (number, dead.footing())));
            self.drop_flames(dead.footing(), &dead.flames);
        }
    }

    pub fn end(&mut self, outcome: Outcome) {
        self.report(What::Ended(outcome.clone()));
        self.progress.outcome = Some(outcome);
    }
}
