//! What creatures do with their turn. Each acts only on what it could know.

use rand::seq::IndexedRandom;

use super::creature::{Clue, Creature, CreatureId, Mind};
use super::ground::Who;
use super::senses::{Carried, Disturbance, Loudness};
use super::{Event, Game, Mood, Outcome};
use crate::content::{CreatureDef, Eyes, Trait};
use crate::grid::{Direction, DistanceMap, Point};

/// Farther than this, a creature heads straight for its goal and hopes.
const LONGEST_PATH: u32 = 64;
/// How far off the player hears a loud creature move.
const LOUD_STEP: u32 = 7;

impl Game {
    pub(super) fn creatures_act(&mut self) {
        let was_hearing = !std::mem::take(&mut self.world.heard).is_empty();
        let disturbances = std::mem::take(&mut self.world.disturbances);
        let carried: Vec<Carried> =
            disturbances.into_iter().map(|disturbance| self.carry(disturbance)).collect();
        for id in Vec::from_iter(self.world.creatures.keys().copied()) {
            if self.world.outcome.is_none() {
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
        if self.is_stone(creature) {
            return;
        } else if creature.is_mired {
            self.creature_mut(id).is_mired = false;
            return;
        }
        let (kind, start) = (self.kind_of(creature), creature.at);
        let (pace, patrols, is_loud) = (kind.pace, kind.has(Trait::Patrols), kind.has(Trait::Loud));
        let before = creature.mind.mood();
        let mind = creature.mind.after(self.clue_for(creature, carried));
        self.creature_mut(id).mind = mind;

        let has_fled = pace > 0 && !self.is_safe(start) && self.wander(id);
        // A search can end in the step that starts it, so the change is shown only after that step.
        match mind {
            _ if has_fled => {}
            Mind::Searching { near, .. } if pace > 0 => self.search(id, near),
            Mind::Calm if pace > 0 => self.go_the_round(id, patrols),
            _ => {}
        }
        self.show_change_of_mind(id, before);
        if let Mind::Hunting(goal) = mind
            && !has_fled
        {
            self.hunt(id, goal, pace);
        }
        let creature = &self.world.creatures[&id];
        if creature.at != start && self.is_stone(creature) && self.player_sees(creature.at) {
            self.events.push(Event::Froze(creature.kind.clone()));
        } else if creature.at != start && !self.player_sees(creature.at) {
            let noise = self.tile_at(creature.at).noise.max(if is_loud { LOUD_STEP } else { 0 });
            if noise > Loudness::STEP.0 && self.player_hears(creature.at, noise) {
                self.world.heard.push(creature.at);
            }
        }
    }

    fn clue_for(&self, creature: &Creature, carried: &[Carried]) -> Clue {
        if self.notices_player(creature) {
            return Clue::Found(self.world.player.at);
        }
        let kind = self.kind_of(creature);
        match carried.iter().rev().find_map(|disturbance| disturbance.noticed_by(creature, kind)) {
            // What has no eyes takes a sound for the player.
            Some(at) if kind.eyes == Eyes::None => Clue::Found(at),
            Some(at) => Clue::Hint(at),
            None => Clue::Nothing,
        }
    }

    /// Shows, to whoever can tell, that a creature's mood is no longer what it was.
    pub(super) fn show_change_of_mind(&mut self, id: CreatureId, before: Mood) {
        let creature = &self.world.creatures[&id];
        let mind = creature.mind;
        if mind.mood() == before {
            return;
        }
        let (at, calls) = (creature.at, self.kind_of(creature).has(Trait::Calls));
        let seen = self.player_sees(at).then(|| creature.kind.clone());
        let event = match mind {
            Mind::Hunting(player) if calls => {
                self.world.disturbances.push(Disturbance::Noise {
                    from: at,
                    about: player,
                    loudness: Loudness::CALL,
                });
                (seen.is_some() || self.player_hears(at, Loudness::CALL.0)).then_some(Event::Called(seen))
            }
            Mind::Hunting(_) => seen.map(Event::Hunts),
            Mind::Wary(_) => seen.map(Event::TurnedWary),
            Mind::Searching { .. } if before == Mood::Hunting => seen.map(Event::LostTrack),
            _ => None,
        };
        self.events.extend(event);
    }

    fn hunt(&mut self, id: CreatureId, goal: Point, pace: u32) {
        for moves in 0..pace.max(1) {
            let creature = &self.world.creatures[&id];
            if self.is_stone(creature) || creature.is_mired {
                return;
            } else if creature.at.steps_to(self.world.player.at) == 1 {
                return self.attack(id);
            } else if moves < pace {
                self.approach(id, goal);
            }
        }
    }

    fn attack(&mut self, id: CreatureId) {
        let creature = &self.world.creatures[&id];
        let (damage, creature) = (self.kind_of(creature).damage, creature.kind.clone());
        self.events.push(Event::Hurt { creature: creature.clone(), damage });
        self.hurt_player(damage, Outcome::KilledBy(creature));
    }

    /// Goes to where the player was, and casts about there.
    fn search(&mut self, id: CreatureId, near: Point) {
        if !self.approach(id, near) {
            self.wander(id);
        }
        // It is looking for the player, so it cannot be ambushed in the step that finds them.
        let creature = &self.world.creatures[&id];
        if !self.is_stone(creature) && self.notices_player(creature) {
            self.creature_mut(id).mind = Mind::Hunting(self.world.player.at);
        }
    }

    fn go_the_round(&mut self, id: CreatureId, wanders: bool) {
        match self.world.creatures[&id].patrol.first().copied() {
            // Turning back when blocked keeps two that meet in a corridor from standing for ever.
            Some(stop) if !self.approach(id, stop) => self.creature_mut(id).patrol.rotate_left(1),
            None if wanders => drop(self.wander(id)),
            _ => {}
        }
    }

    /// Takes any step, and says whether there was one to take.
    fn wander(&mut self, id: CreatureId) -> bool {
        let step = self.free_neighbours(id).choose(&mut self.world.random).copied();
        step.inspect(|&to| self.move_creature(id, to)).is_some()
    }

    /// Takes a step towards `goal`, and says whether there was one to take.
    fn approach(&mut self, id: CreatureId, goal: Point) -> bool {
        let (from, level) = (self.world.creatures[&id].at, &self.world.level);
        let paths = DistanceMap::flood_until(goal, Some(from), LONGEST_PATH, level.tiles.bounds(), |at| {
            self.is_safe(at)
        });
        let remaining = |at: Point| (paths.steps_to(at).unwrap_or(u32::MAX), (goal - at).length_squared());
        let best = self.free_neighbours(id).into_iter().min_by_key(|&at| remaining(at));
        let step = best.filter(|&to| remaining(to) < remaining(from));
        step.into_iter().for_each(|to| self.move_creature(id, to));
        step.is_some()
    }

    fn free_neighbours(&self, id: CreatureId) -> Vec<Point> {
        let is_free =
            |at: &Point| self.is_safe(*at) && *at != self.world.player.at && !self.occupants.contains_key(at);
        self.world.creatures[&id].at.neighbours().filter(is_free).collect()
    }

    fn move_creature(&mut self, id: CreatureId, to: Point) {
        let from = std::mem::replace(&mut self.creature_mut(id).at, to);
        self.occupants.remove(&from);
        self.occupants.insert(to, id);
        self.lighting.update_carried(&self.world, Who::Creature(id));
        self.part_terrain(from, Some(to));
        self.creature_mut(id).is_mired = self.tile_at(to).slows;
        self.tread(to);
    }

    pub(super) fn kind_of(&self, creature: &Creature) -> &CreatureDef {
        &self.world.level.content.creatures[&creature.kind]
    }

    pub(super) fn creature_mut(&mut self, id: CreatureId) -> &mut Creature {
        self.world.creatures.get_mut(&id).expect("a creature's id is dropped with it")
    }
}
