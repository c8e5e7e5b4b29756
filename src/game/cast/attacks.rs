//! Blows, arrows and charges. The last two are announced a turn ahead, and hit whoever is in the way.

use super::Move;
use crate::content::{Attack, Trait};
use crate::game::creature::{Creature, CreatureId};
use crate::game::ground::{ALIGHT_TURNS, Who};
use crate::game::senses::{Disturbance, Loudness, is_within};
use crate::game::{Event, Game, Outcome, Peril};
use crate::grid::{Direction, Point};

/// How near one that hangs back comes.
const HANGING_BACK: u32 = 2;
const TURNS_OF_FLEEING: u32 = 2;
const DAZED_BY_A_WALL: u32 = 2;

impl Game {
    pub(super) fn hunt(&mut self, id: CreatureId, goal: Point, moves: u32) -> Move {
        let (creature, player) = (&self.world.creatures[&id], self.world.player.at);
        let kind = self.kind_of(creature);
        let is_beside = self.is_in_reach(creature);
        let is_warded = kind.has(Trait::ShunsLight) && self.is_bright(player);
        let would_aim = match kind.attack {
            Attack::Blow => false,
            Attack::Arrow => {
                !is_beside
                    && self.has_a_shot(creature)
                    && self.first_body(creature, player) == Some(Who::Player)
            }
            Attack::Charge => goal == player && self.charge_line(creature, player).contains(&player),
        };
        if kind.has(Trait::Mirrored) && is_beside && !creature.clings && !creature.has_before_it(player) {
            self.turn_towards(id, player);
            Move::Stepped
        } else if would_aim {
            self.take_aim(id)
        } else if is_beside && !is_warded && kind.damage > 0 {
            self.strike_player(id);
            Move::Acted
        } else if kind.has(Trait::HangsBack) && creature.at.steps_to(goal) <= HANGING_BACK {
            Move::Stood
        } else {
            Move::stepped_if(self.approach(id, goal, moves))
        }
    }

    /// Whether it and the player could strike each other.
    pub(in crate::game) fn is_in_reach(&self, creature: &Creature) -> bool {
        creature.at.steps_to(self.world.player.at) == 1 && (!creature.clings || self.shows_its_face(creature))
    }

    pub(in crate::game) fn strike_player(&mut self, id: CreatureId) {
        let creature = &self.world.creatures[&id];
        let kind = self.kind_of(creature);
        let (eats, kindles) = (kind.has(Trait::EatsFlames), kind.has(Trait::Kindles));
        let fleeing = if kind.has(Trait::StrikesAndFlees) { TURNS_OF_FLEEING * kind.pace } else { 0 };
        let facing = Direction::towards(self.world.player.at - creature.at);
        let name = creature.kind.clone();
        if let Some(facing) = facing.filter(|_| !kind.has(Trait::Mirrored) && !kind.has(Trait::Sweeps)) {
            self.face(id, facing);
        }
        self.creature_mut(id).fleeing = fleeing;
        self.hit(id, Who::Player);
        if kindles {
            self.set_alight(Who::Player, ALIGHT_TURNS);
        }
        if let Some(hue) = self.world.player.spares.pop_if(|_| eats) {
            self.creature_mut(id).flames.push(hue);
            self.events.push(Event::Robbed { creature: name, hue });
        }
    }

    fn hit(&mut self, id: CreatureId, victim: Who) {
        let creature = &self.world.creatures[&id];
        let damage = self.deepened(self.place_of(victim), self.kind_of(creature).damage);
        let (at, creature) = (creature.at, creature.kind.clone());
        if victim == Who::Player {
            // One that is seen is met as any other is, with a word about it.
            self.world.met.extend((!self.player_sees(at)).then(|| creature.clone()));
            self.events.push(Event::Hurt { creature: creature.clone(), damage });
            self.hurt_player(damage, Outcome::KilledBy(creature));
        } else {
            self.wound(victim, damage, Peril::Creature(creature));
        }
    }

    fn take_aim(&mut self, id: CreatureId) -> Move {
        self.creature_mut(id).intent = Some(self.world.player.at);
        let creature = &self.world.creatures[&id];
        let seen = self.name_if_seen(creature);
        self.world.heard.extend(seen.is_none().then_some(creature.at));
        self.events.push(Event::TookAim(self.kind_of(creature).attack, seen));
        Move::Acted
    }

    pub(super) fn let_fly(&mut self, id: CreatureId, aim: Point) -> Move {
        self.creature_mut(id).intent = None;
        let (creature, player) = (&self.world.creatures[&id], self.world.player.at);
        if self.kind_of(creature).attack == Attack::Charge {
            self.charge(id, aim);
        } else if let Some(victim) = self.first_body(creature, player).filter(|_| self.has_a_shot(creature)) {
            self.events.push(Event::Shot { from: creature.at, to: self.place_of(victim) });
            self.hit(id, victim);
        }
        Move::Acted
    }

    /// The tiles that a creature has marked for its next move.
    pub(in crate::game) fn threatened_by(&self, creature: &Creature) -> Vec<Point> {
        match creature.intent {
            Some(aim) if self.kind_of(creature).attack == Attack::Charge => self.charge_line(creature, aim),
            Some(_) if self.has_a_shot(creature) => {
                creature.at.line_to(self.world.player.at).skip(1).collect()
            }
            _ => Vec::new(),
        }
    }

    fn has_a_shot(&self, creature: &Creature) -> bool {
        let (kind, player, level) = (self.kind_of(creature), self.world.player.at, &self.world.level);
        // Sight has already said that no wall is in the way, and is finer about corners than a line is.
        let is_glass = |at: Point| level.is_solid(at) && !level.is_opaque(at);
        is_within(creature.at, player, kind.range.into())
            && self.sight.sees(creature.footing())
            && self.is_bright_to(kind.eyes, player)
            && !creature.at.line_to(player).any(is_glass)
    }

    fn first_body(&self, creature: &Creature, target: Point) -> Option<Who> {
        creature.at.line_to(target).skip(1).find_map(|at| self.body_on(at))
    }

    fn charge_line(&self, creature: &Creature, aim: Point) -> Vec<Point> {
        let (range, level) = (self.kind_of(creature).range, &self.world.level);
        let line = creature.at.line_to(creature.at + (aim - creature.at) * range as i32).skip(1);
        line.take(range as usize).take_while(|&at| level.is_passable(at) && !level.is_solid(at)).collect()
    }

    fn charge(&mut self, id: CreatureId, aim: Point) {
        let creature = &self.world.creatures[&id];
        let (line, range) = (self.charge_line(creature, aim), self.kind_of(creature).range);
        let seen = self.name_if_seen(creature);
        for &at in &line {
            if let Some(victim) = self.body_on(at) {
                return self.hit(id, victim);
            }
            self.move_creature(id, at);
            if self.tile_at(at).falls {
                return self.wound(Who::Creature(id), u32::MAX, Peril::Fall);
            }
        }
        if line.len() < range as usize {
            self.creature_mut(id).dazed = DAZED_BY_A_WALL;
            self.startle(id);
            self.world.disturbances.push(Disturbance::noise(self.world.creatures[&id].at, Loudness::BLOW));
            self.events.extend(seen.map(Event::Crashed));
        }
    }
}
