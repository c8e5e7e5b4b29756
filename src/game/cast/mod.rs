//! What creatures do with their turn. Each acts only on what it could know.

mod attacks;
mod errands;
mod moving;
mod optics;
#[cfg(test)]
mod tests;

pub(super) use optics::Answer;

use super::creature::{Clue, Creature, CreatureId, Mind};
use super::ground::Who;
use super::senses::{Carried, Disturbance, Loudness};
use super::{Event, Game, Mood};
use crate::content::{CreatureDef, Eyes, Gait, Trait};
use crate::grid::{Direction, Point};

/// How far off the player hears a loud creature move.
const LOUD_STEP: u32 = 7;

/// What came of one of a creature's moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Move {
    Stepped,
    /// It did something that ends its turn.
    Acted,
    Stood,
}

impl Move {
    fn stepped_if(has_stepped: bool) -> Self {
        if has_stepped { Self::Stepped } else { Self::Stood }
    }
}

impl Game {
    pub(super) fn creatures_act(&mut self) {
        let was_hearing = !std::mem::take(&mut self.world.heard).is_empty();
        let disturbances = std::mem::take(&mut self.world.disturbances);
        let carried =
            Vec::from_iter(disturbances.into_iter().filter_map(|disturbance| self.carry(disturbance)));
        for id in Vec::from_iter(self.world.creatures.keys().copied()) {
            if self.world.outcome.is_none() && self.is_alive(id) {
                self.creature_acts(id, &carried);
            }
        }
        // The map goes on showing the sound, so the log mentions only its start.
        let source = self.world.heard.first().filter(|_| !was_hearing);
        self.events.extend(
            source.and_then(|&at| Direction::towards(at - self.world.player.at)).map(Event::HeardMoving),
        );
    }

    fn creature_acts(&mut self, id: CreatureId, carried: &[Carried]) {
        let creature = &self.world.creatures[&id];
        if self.is_masked(creature) {
            return;
        } else if self.is_stone(creature) {
            let mind = if creature.mind == Mind::Asleep { Mind::Asleep } else { Mind::Calm };
            (self.creature_mut(id).mind, self.creature_mut(id).intent) = (mind, None);
            return;
        } else if creature.dazed > 0 {
            self.creature_mut(id).dazed -= 1;
            return;
        } else if self.is_pinned(creature) {
            return self.startle(id);
        }
        let (kind, start, before) = (self.kind_of(creature), creature.at, creature.mind.mood());
        let (pace, sweeps) = (kind.pace.max(1), kind.has(Trait::Sweeps));
        let mind = creature.mind.after(self.clue_for(creature, carried));
        self.creature_mut(id).mind = mind;
        if sweeps && mind != Mind::Asleep && self.world.turn.is_multiple_of(2) {
            self.face(id, self.world.creatures[&id].facing.turned(1));
        }

        // A search can end in the step that starts it, so that change is shown only after the step.
        let is_hunting = mind.mood() == Mood::Hunting;
        if is_hunting {
            self.show_change_of_mind(id, before);
        }
        self.spend_moves(id, if is_hunting { pace } else { 1 });
        if self.is_alive(id) {
            if !is_hunting {
                self.show_change_of_mind(id, before);
            }
            self.betray_movement(id, start);
        }
    }

    /// Blue makes each move cost two, and ground that slows makes a step cost a turn more.
    fn spend_moves(&mut self, id: CreatureId, moves: u32) {
        for _ in 0..moves {
            if self.world.creatures[&id].owed > 0 {
                self.creature_mut(id).owed -= 1;
                continue;
            }
            let made = self.make_a_move(id, moves);
            let Some(creature) = self.world.creatures.get(&id).filter(|_| made != Move::Stood) else {
                return;
            };
            let is_held = self.is_stone(creature) || self.is_pinned(creature);
            if self.is_chilled(creature.at) {
                self.creature_mut(id).owed += if made == Move::Acted { moves } else { 1 };
            }
            if made == Move::Acted || is_held || self.world.outcome.is_some() {
                return;
            }
        }
    }

    fn make_a_move(&mut self, id: CreatureId, moves: u32) -> Move {
        let creature = &self.world.creatures[&id];
        let (mind, kind) = (creature.mind, self.kind_of(creature));
        let (wanders, is_fleeing) = (kind.has(Trait::Patrols), creature.fleeing > 0);
        if let Some(aim) = creature.intent {
            return self.let_fly(id, aim);
        } else if self.is_in_peril(creature) && self.wander(id, moves) {
            return Move::Stepped;
        } else if self.is_repelled(&self.world.creatures[&id]) {
            return Move::stepped_if(self.back_out_of_the_light(id, moves));
        } else if is_fleeing {
            self.creature_mut(id).fleeing -= 1;
            return Move::stepped_if(self.flee(id, moves));
        } else if let Some(made) = self.run_errand(id, moves) {
            return made;
        }
        match mind {
            Mind::Hunting(goal) => self.hunt(id, goal, moves),
            Mind::Searching { near, .. } => self.search(id, near),
            Mind::Calm => Move::stepped_if(self.follow_a_leader(id) || self.go_the_round(id, wanders)),
            Mind::Wary(_) | Mind::Asleep => Move::Stood,
        }
    }

    fn clue_for(&self, creature: &Creature, carried: &[Carried]) -> Clue {
        let kind = self.kind_of(creature);
        if self.notices_player(creature) || kind.has(Trait::SeeksFlame) && self.sees_the_lantern(creature) {
            return Clue::Found(self.world.player.at);
        }
        match carried.iter().rev().find_map(|disturbance| disturbance.noticed_by(creature, kind)) {
            // What has no eyes takes a sound for the player.
            Some(at) if kind.eyes == Eyes::None => Clue::Found(at),
            Some(at) => Clue::Hint(at),
            None => Clue::Nothing,
        }
    }

    fn sees_the_lantern(&self, creature: &Creature) -> bool {
        self.sight.sees(creature.footing()) && self.world.player.shows_a_flame_to(creature.at)
    }

    /// Makes a creature forget what it was about, though not that something is there.
    pub(super) fn startle(&mut self, id: CreatureId) {
        let player = self.world.player.at;
        let creature = self.creature_mut(id);
        (creature.mind, creature.intent) = (Mind::Wary(player), None);
    }

    /// Shows, to whoever can tell, that a creature's mood is no longer what it was.
    pub(super) fn show_change_of_mind(&mut self, id: CreatureId, before: Mood) {
        let creature = &self.world.creatures[&id];
        let mind = creature.mind;
        if mind.mood() == before {
            return;
        }
        let (at, calls) = (creature.footing(), self.kind_of(creature).has(Trait::Calls));
        let seen = self.name_if_seen(creature);
        let event = match mind {
            Mind::Hunting(player) if calls => {
                let call = Disturbance::Noise { from: at, about: player, loudness: Loudness::CALL };
                self.world.disturbances.push(call);
                (seen.is_some() || self.player_hears(at, Loudness::CALL.0)).then_some(Event::Called(seen))
            }
            Mind::Hunting(_) => seen.map(Event::Hunts),
            Mind::Wary(_) => seen.map(Event::TurnedWary),
            Mind::Searching { .. } if before == Mood::Hunting => seen.map(Event::LostTrack),
            _ => None,
        };
        self.events.extend(event);
    }

    /// Lets the player see a creature stop, or hear it move.
    fn betray_movement(&mut self, id: CreatureId, start: Point) {
        let creature = &self.world.creatures[&id];
        let (at, kind) = (creature.at, self.kind_of(creature));
        if at == start {
            return;
        } else if self.player_sees(at) {
            return self.events.extend(self.is_stone(creature).then(|| Event::Froze(creature.kind.clone())));
        }
        let underfoot =
            if matches!(kind.gait, Gait::Walks | Gait::Swims) { self.tile_at(at).noise } else { 0 };
        let noise = underfoot.max(if kind.has(Trait::Loud) { LOUD_STEP } else { 0 });
        if noise > Loudness::STEP.0 && self.player_hears(creature.footing(), noise) {
            self.world.heard.push(at);
        }
    }

    /// Goes to where the player was, and casts about there.
    fn search(&mut self, id: CreatureId, near: Point) -> Move {
        let has_stepped = self.approach(id, near, 1) || self.wander(id, 1);
        // It is looking for the player, so it cannot be ambushed in the step that finds them.
        let creature = &self.world.creatures[&id];
        if !self.is_stone(creature) && self.notices_player(creature) {
            self.creature_mut(id).mind = Mind::Hunting(self.world.player.at);
        }
        Move::stepped_if(has_stepped)
    }

    /// Turns a creature, and any cone that it carries.
    fn face(&mut self, id: CreatureId, facing: Direction) {
        if !self.world.creatures[&id].clings {
            self.creature_mut(id).facing = facing;
            self.lighting.update_carried(&self.world, Who::Creature(id));
        }
    }

    pub(super) fn is_alive(&self, id: CreatureId) -> bool {
        self.world.creatures.contains_key(&id)
    }

    pub(super) fn kind_of(&self, creature: &Creature) -> &CreatureDef {
        &self.world.level.content.creatures[&creature.kind]
    }

    pub(super) fn creature_mut(&mut self, id: CreatureId) -> &mut Creature {
        self.world.creatures.get_mut(&id).expect("a creature's id is dropped with it")
    }
}
