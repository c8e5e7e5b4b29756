//! How creatures get about, each by its gait.
//!
//! `moves` is how many a creature has this turn, which is what ground that slows will cost it.

use rand::seq::IndexedRandom;

use crate::content::{Band, CreatureDef, Gait, Trait};
use crate::game::Game;
use crate::game::creature::{Creature, CreatureId};
use crate::game::ground::Who;
use crate::grid::{Direction, DistanceMap, Point};
use crate::light::{Rgb, Surface};

/// Farther than this, a creature heads straight for its goal and hopes.
const LONGEST_PATH: u32 = 64;
/// How far one that shuns light will go to get round it.
const LONGEST_DETOUR: u32 = 12;
/// How near a leader must be, to be followed.
const LEADER_STEPS: u32 = 4;

/// A place that a creature could be in.
#[derive(Clone, Copy)]
struct Spot {
    at: Point,
    facing: Direction,
    footing: Point,
}

impl Game {
    /// Whether a creature of this kind is willing to be on, or to cling beside, the open tile `at`.
    pub(super) fn is_fit_for(&self, kind: &CreatureDef, at: Point) -> bool {
        self.world.level.tile(at).is_some_and(|tile| kind.gait.can_cross(tile))
            && (!self.world.ground.fires.contains_key(&at) || kind.has(Trait::Fireproof))
    }

    pub(super) fn is_in_peril(&self, creature: &Creature) -> bool {
        !creature.clings && !self.is_fit_for(self.kind_of(creature), creature.at)
    }

    /// Every free place that is one step away, whatever its light.
    fn spots_beside(&self, creature: &Creature) -> Vec<Spot> {
        let kind = self.kind_of(creature);
        let is_free = |at: Point| at != self.world.player.at && !self.occupants.contains_key(&at);
        if kind.pace == 0 {
            Vec::new()
        } else if creature.clings {
            let walls = creature.at.neighbours().filter(|&wall| is_free(wall)).chain([creature.at]);
            let faces = walls.filter(|&wall| self.world.level.is_lasting_wall(wall)).flat_map(|at| {
                Direction::ORTHOGONAL.map(|facing| Spot { at, facing, footing: at.step(facing) })
            });
            let is_next = |spot: &Spot| {
                (spot.at, spot.facing) != (creature.at, creature.facing)
                    && spot.footing.steps_to(creature.footing()) <= 1
                    && !self.lighting.field().is_opaque(spot.footing)
            };
            faces.filter(is_next).collect()
        } else {
            let steps = Direction::ALL.into_iter().map(|facing| (creature.at.step(facing), facing));
            let open = steps.filter(|&(at, _)| is_free(at) && self.is_fit_for(kind, at));
            open.map(|(at, facing)| Spot { at, facing, footing: at }).collect()
        }
    }

    fn brightness(&self, spot: Spot) -> Rgb {
        let field = self.lighting.field();
        let on_a_face = spot.at != spot.footing && !field.uses_rays();
        field.on(spot.at, if on_a_face { Surface::Face(spot.facing) } else { Surface::Ground })
    }

    fn steps_open_to(&self, id: CreatureId) -> Vec<Spot> {
        let creature = &self.world.creatures[&id];
        let mut spots = self.spots_beside(creature);
        if self.kind_of(creature).has(Trait::ShunsLight) {
            spots.retain(|&spot| Band::of(self.brightness(spot)) != Band::Bright);
        }
        spots
    }

    /// Each of these says whether there was a step to take.
    fn take(&mut self, id: CreatureId, step: Option<Spot>, moves: u32) -> bool {
        let Some(Spot { at, facing, .. }) = step else { return false };
        let creature = &self.world.creatures[&id];
        let kind = self.kind_of(creature);
        let is_own_trail =
            kind.trail.as_ref() == Some(self.world.level.content.tiles.name(self.world.level.tiles[at]));
        let is_mired = self.tile_at(at).slows && kind.gait == Gait::Walks && !is_own_trail;
        // One that is slow to turn does so in moves of their own, and one that sweeps keeps its round.
        let keeps_facing = !creature.clings
            && (kind.has(Trait::Sweeps) || kind.has(Trait::Mirrored) && !creature.has_before_it(at));
        if kind.has(Trait::Mirrored) && keeps_facing {
            self.turn_towards(id, at);
            return true;
        }
        let creature = self.creature_mut(id);
        creature.owed += if is_mired { moves } else { 0 };
        creature.facing = if keeps_facing { creature.facing } else { facing };
        self.move_creature(id, at);
        true
    }

    pub(super) fn turn_towards(&mut self, id: CreatureId, tile: Point) {
        let creature = &self.world.creatures[&id];
        let Some(wanted) = Direction::towards(tile - creature.at) else { return };
        let is_clockwise = (1..=4).any(|points| creature.facing.turned(points) == wanted);
        self.face(id, creature.facing.turned(if is_clockwise { 1 } else { -1 }));
    }

    pub(super) fn wander(&mut self, id: CreatureId, moves: u32) -> bool {
        let step = self.steps_open_to(id).choose(&mut self.world.random).copied();
        self.take(id, step, moves)
    }

    pub(super) fn flee(&mut self, id: CreatureId, moves: u32) -> bool {
        let remoteness = |at: Point| (at - self.world.player.at).length_squared();
        let farthest = self.steps_open_to(id).into_iter().max_by_key(|spot| remoteness(spot.at));
        let step = farthest.filter(|spot| remoteness(spot.at) > remoteness(self.world.creatures[&id].at));
        self.take(id, step, moves)
    }

    pub(super) fn back_out_of_the_light(&mut self, id: CreatureId, moves: u32) -> bool {
        let creature = &self.world.creatures[&id];
        let strength = |spot: &Spot| self.brightness(*spot).strongest();
        let darkest =
            self.spots_beside(creature).into_iter().min_by(|a, b| strength(a).total_cmp(&strength(b)));
        let step = darkest.filter(|spot| strength(spot) < self.light_at(creature.at).strongest());
        self.take(id, step, moves)
    }

    pub(super) fn approach(&mut self, id: CreatureId, goal: Point, moves: u32) -> bool {
        let steps = self.steps_open_to(id);
        let creature = &self.world.creatures[&id];
        let next = creature.route.last().filter(|_| creature.route[0] == goal);
        if let Some(&planned) = steps.iter().find(|spot| Some(&spot.at) == next) {
            let has_stepped = self.take(id, Some(planned), moves);
            let creature = self.creature_mut(id);
            creature.route.pop_if(|next| *next == creature.at);
            return has_stepped;
        } else if steps.is_empty() || creature.at == goal {
            return false;
        }
        let paths = self.paths_to(goal, creature);
        let remaining =
            |at: Point, footing| (paths.steps_to(footing).unwrap_or(u32::MAX), (goal - at).length_squared());
        let best = steps.into_iter().min_by_key(|spot| remaining(spot.at, spot.footing));
        let step =
            best.filter(|spot| remaining(spot.at, spot.footing) < remaining(creature.at, creature.footing()));
        let way = step.and_then(|spot| paths.way_from(spot.at)).unwrap_or_default();
        self.creature_mut(id).route = way.into_iter().skip(1).rev().collect();
        self.take(id, step, moves)
    }

    fn paths_to(&self, goal: Point, creature: &Creature) -> DistanceMap {
        let (kind, from, bounds) =
            (self.kind_of(creature), creature.footing(), self.world.level.tiles.bounds());
        if kind.has(Trait::ShunsLight) {
            let is_unlit = |at| self.is_fit_for(kind, at) && !self.is_bright(at);
            let round_the_light =
                DistanceMap::flood_until(goal, Some(from), LONGEST_DETOUR, bounds, is_unlit);
            if round_the_light.steps_to(from).is_some() {
                return round_the_light;
            }
        }
        DistanceMap::flood_until(goal, Some(from), LONGEST_PATH, bounds, |at| self.is_fit_for(kind, at))
    }

    pub(super) fn follow_a_leader(&mut self, id: CreatureId) -> bool {
        let creature = &self.world.creatures[&id];
        let kind = self.kind_of(creature);
        if !kind.has(Trait::ShunsLight) || kind.has(Trait::Leads) {
            return false;
        }
        let near = self.creatures_within(creature.at, LEADER_STEPS).map(|id| &self.world.creatures[&id]);
        let leader =
            near.filter(|other| self.kind_of(other).has(Trait::Leads)).map(|leader| leader.at).next();
        leader.is_some_and(|leader| self.approach(id, leader, 1))
    }

    pub(super) fn go_the_round(&mut self, id: CreatureId, wanders: bool) -> bool {
        let Some(stop) = self.world.creatures[&id].patrol.first().copied() else {
            return wanders && self.wander(id, 1);
        };
        let has_stepped = self.approach(id, stop, 1);
        // Turning back when blocked keeps two that meet in a corridor from standing for ever.
        if !has_stepped {
            self.creature_mut(id).patrol.rotate_left(1);
        }
        has_stepped
    }

    /// Puts a creature on a free tile, with all that follows for the light and the ground.
    pub(in crate::game) fn move_creature(&mut self, id: CreatureId, to: Point) {
        let from = std::mem::replace(&mut self.creature_mut(id).at, to);
        self.occupants.remove(&from);
        self.occupants.insert(to, id);
        self.lighting.update_carried(&self.world, Who::Creature(id));
        self.part_terrain(from, Some(to));

        let kind = self.kind_of(&self.world.creatures[&id]);
        let (walks, kindles, trail) =
            (kind.gait == Gait::Walks, kind.has(Trait::Kindles), kind.trail.clone());
        if walks && trail.is_none() {
            self.tread(to);
        }
        if kindles {
            self.ignite(to);
        }
        if let Some(trail) = trail.filter(|_| from != self.world.player.at && self.is_bare_ground(from)) {
            self.transform(from, &trail);
        }
        self.relight();
    }
}
