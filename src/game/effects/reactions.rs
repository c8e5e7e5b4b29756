//! Sets off the reactions of creatures, and of the items that the player wears.

use std::sync::Arc;

use super::statuses::applies;
use crate::content::{Effect, Reaction, Trigger, Whom};
use crate::game::event::CreatureId;
use crate::game::state::{Who, World};

/// One reaction may set off another. This many can follow from one cause, and each only once, so no chain loops.
const LONGEST_CHAIN: usize = 64;

impl World {
    /// `foe` is the creature that a trigger of the player's is about. A creature's foe is always the player.
    pub fn react(&mut self, bearer: Who, trigger: Trigger, foe: Option<CreatureId>) {
        let has_one = self.reactions_of(bearer).iter().any(|reaction| reaction.on == trigger);
        if !has_one || self.reacted.len() >= LONGEST_CHAIN || self.reacted.contains(&(bearer, trigger)) {
            return;
        }
        let is_first = self.reacted.is_empty();
        self.reacted.push((bearer, trigger));
        match bearer {
            Who::Player => self.player_reacts(trigger, foe),
            Who::Creature(id) => self.creature_reacts(id, trigger),
        }
        if is_first {
            self.reacted.clear();
        }
    }

    fn reactions_of(&self, bearer: Who) -> &[Reaction] {
        match bearer {
            Who::Player => &self.player().gear.reactions,
            Who::Creature(id) => self.creatures().get(&id).map_or(&[], |creature| &creature.def.reactions),
        }
    }

    fn player_reacts(&mut self, trigger: Trigger, foe: Option<CreatureId>) {
        let gear = Arc::clone(&self.player().gear);
        for reaction in gear.reactions.iter().filter(|reaction| reaction.on == trigger) {
            let target = match reaction.to {
                Whom::Itself => Some(Who::Player),
                Whom::Foe => foe
                    .filter(|&id| {
                        self.is_alive(id)
                            || trigger == Trigger::FoesDeath && self.creatures().contains_key(&id)
                    })
                    .map(Who::Creature),
            };
            if let Some(target) = target.filter(|&target| self.are_met(reaction, target, foe)) {
                self.apply_all(&reaction.effects, &self.site_of(target, Who::Player));
            }
        }
    }

    fn creature_reacts(&mut self, id: CreatureId, trigger: Trigger) {
        let def = Arc::clone(&self.creature(id).def);
        for (index, reaction) in def.reactions.iter().enumerate() {
            // An earlier reaction may have killed it, or turned it into another kind.
            let is_itself =
                self.creatures().get(&id).is_some_and(|creature| Arc::ptr_eq(&creature.def, &def));
            if !is_itself || trigger != Trigger::Death && !self.is_alive(id) {
                return;
            } else if reaction.on == trigger && self.is_due(id, index, reaction) {
                if reaction.once {
                    self.change_creature(id, |creature| {
                        creature.spent.insert((creature.kind.clone(), index))
                    });
                }
                self.apply_all(&reaction.effects, &self.site_of(target_of(id, reaction), Who::Creature(id)));
            }
        }
    }

    fn is_due(&self, id: CreatureId, index: usize, reaction: &Reaction) -> bool {
        let creature = self.creature(id);
        let is_spent = reaction.once && creature.spent.contains(&(creature.kind.clone(), index));
        !is_spent && self.are_met(reaction, target_of(id, reaction), Some(id))
    }

    /// A condition that only a creature can meet is asked of the one that takes part, whoever the target is.
    fn are_met(&self, reaction: &Reaction, target: Who, taking_part: Option<CreatureId>) -> bool {
        applies(&reaction.conditions, &reaction.unless, |condition| {
            let asked = match target {
                Who::Creature(id) => Some(id),
                Who::Player if condition.is_of_a_creature() => taking_part,
                Who::Player => None,
            };
            self.holds(condition, asked.and_then(|id| self.creatures().get(&id)))
        })
    }

    /// Whether it would heal, or become another kind, in place of dying.
    pub fn would_outlive_death(&self, id: CreatureId) -> bool {
        let revives = |effect: &Effect| matches!(effect, Effect::Become(_) | Effect::Heal(1..));
        if self.reacted.contains(&(Who::Creature(id), Trigger::Death)) {
            return false;
        }
        self.creature(id).def.reactions.iter().enumerate().any(|(index, reaction)| {
            (reaction.on, reaction.to) == (Trigger::Death, Whom::Itself)
                && reaction.effects.iter().any(revives)
                && self.is_due(id, index, reaction)
        })
    }
}

fn target_of(id: CreatureId, reaction: &Reaction) -> Who {
    match reaction.to {
        Whom::Itself => Who::Creature(id),
        Whom::Foe => Who::Player,
    }
}
