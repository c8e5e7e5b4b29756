//! How creatures get about, each by its gait. A method that takes a step says whether there was one to take.

use std::ops::Deref;
use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::body::Body;
use crate::content::{Band, Gait, Hue, Senses, Status, Trigger};
use crate::game::event::CreatureId;
use crate::game::state::{Flood, Traveller, Who, World};
use crate::grid::{Direction, DistanceMap, Point};
use crate::light::{Rgb, Surface};

/// A place that a creature could be in.
#[derive(Clone, Copy)]
struct Spot {
    at: Point,
    facing: Direction,
    footing: Point,
}

impl<W: Deref<Target = World>> Body<W> {
    pub(super) fn walker(&self) -> Traveller {
        // A flame in a doorway would otherwise shut a guardian out of its own fight.
        Traveller::Creature {
            gait: self.me().def.gait,
            braves_fire: self.is(Status::Fireproof) || self.is(Status::Guardian),
        }
    }

    pub(super) fn is_in_peril(&self) -> bool {
        !self.me().clings && !self.walker().can_enter(self.world.scene(), self.at())
    }

    /// Every free place that is one step away, whatever its light.
    fn spots_beside(&self) -> Vec<Spot> {
        let (world, me) = (&*self.world, self.me());
        if me.def.pace == 0 || me.health == 0 {
            Vec::new()
        } else if me.clings {
            let walls = me.at.neighbours().filter(|&wall| world.is_vacant(wall)).chain([me.at]);
            let faces = walls.filter(|&wall| world.level().is_lasting_wall(wall)).flat_map(|at| {
                Direction::ORTHOGONAL.map(|facing| Spot { at, facing, footing: at.step(facing) })
            });
            let is_next = |spot: &Spot| {
                (spot.at, spot.facing) != (me.at, me.facing)
                    && spot.footing.steps_to(me.footing()) <= 1
                    && !world.field().is_opaque(spot.footing)
            };
            faces.filter(is_next).collect()
        } else {
            let walker = self.walker();
            let steps = Direction::ALL.into_iter().map(|facing| (me.at.step(facing), facing));
            let open = steps.filter(|&(at, _)| walker.can_enter(world.scene(), at) && world.is_vacant(at));
            open.map(|(at, facing)| Spot { at, facing, footing: at }).collect()
        }
    }

    fn light_on(&self, spot: Spot) -> Rgb {
        let field = self.world.field();
        let is_on_a_face = spot.at != spot.footing && !field.uses_rays();
        field.on(spot.at, if is_on_a_face { Surface::Face(spot.facing) } else { Surface::Ground })
    }

    fn open_steps(&self) -> Vec<Spot> {
        let mut spots = self.spots_beside();
        if self.is(Status::ShyOfLight) {
            spots.retain(|&spot| Band::of(self.light_on(spot)) != Band::Bright);
        }
        if self.is(Status::ShyOfWhite) {
            spots.retain(|spot| !self.is_white(spot.footing));
        }
        spots
    }

    fn is_white(&self, at: Point) -> bool {
        self.world.hues_at(at).has(Hue::White)
    }

    pub(super) fn is_in_light_that_it_shuns(&self) -> bool {
        self.is(Status::ShyOfLight) && self.world.is_bright(self.at())
            || self.is(Status::ShyOfWhite) && self.is_white(self.at())
    }

    /// One that is shy of light goes round it, if that way is not too long.
    fn paths_to(&self, goal: Point) -> Arc<DistanceMap> {
        let (world, walker, from) = (&*self.world, self.walker(), self.footing());
        let (limits, bounds) = (&world.rules().paths, world.level().tiles.bounds());
        let round = |is_shunned: &dyn Fn(Point) -> bool| {
            let is_open = |at| walker.can_enter(world.scene(), at) && !is_shunned(at);
            let paths = DistanceMap::flood_until(goal, Some(from), limits.detour, bounds, is_open);
            paths.steps_to(from).is_some().then(|| Arc::new(paths))
        };
        if self.is(Status::ShyOfLight)
            && let Some(paths) = round(&|at| world.is_bright(at))
        {
            return paths;
        }
        let straight =
            world.flood(Flood { origin: goal, most_steps: limits.longest, traveller: walker }, Some(from));
        let crosses_white =
            || straight.way_from(from).is_some_and(|way| way.into_iter().any(|at| self.is_white(at)));
        if self.is(Status::ShyOfWhite)
            && crosses_white()
            && let Some(paths) = round(&|at| self.is_white(at))
        {
            return paths;
        }
        straight
    }
}

impl Body<&mut World> {
    fn take(&mut self, step: Option<Spot>) -> bool {
        let Some(Spot { at, facing, .. }) = step else { return false };
        let (me, level) = (self.me(), self.world.level());
        let is_mirrored = self.is(Status::Mirrored);
        // One that sweeps keeps its round, and one that is mirrored turns only in moves of their own.
        let keeps_facing = !me.clings && (me.def.sweep.is_some() || is_mirrored && !me.has_before_it(at));
        if is_mirrored && keeps_facing {
            self.turn_towards(at);
            return true;
        }
        let facing = if keeps_facing { me.facing } else { facing };
        let is_own_trail = || me.def.trail.as_ref() == Some(level.content.tiles.name(level.tiles[at]));
        if self.world.tile_at(at).slows && me.def.gait == Gait::Walks && !is_own_trail() {
            let moves = self.moves;
            self.change(|me| me.owed += moves);
        }
        self.world.move_creature(self.id, at, facing);
        true
    }

    /// By one point.
    pub(super) fn turn_towards(&mut self, tile: Point) {
        let facing = self.me().facing;
        let Some(wanted) = Direction::towards(tile - self.at()) else { return };
        let is_clockwise = (1..=4).any(|points| facing.turned(points) == wanted);
        self.world.face(self.id, facing.turned(if is_clockwise { 1 } else { -1 }));
    }

    pub(super) fn step_at_random(&mut self) -> bool {
        let step = self.open_steps().choose(&mut self.world.progress.random).copied();
        self.take(step)
    }

    pub(super) fn step_away_from(&mut self, danger: Point) -> bool {
        let remoteness = |at: Point| (at - danger).length_squared();
        let farthest = self.open_steps().into_iter().max_by_key(|spot| remoteness(spot.at));
        self.take(farthest.filter(|spot| remoteness(spot.at) > remoteness(self.at())))
    }

    pub(super) fn back_out_of_the_light(&mut self) -> bool {
        let (spots, strength) = (self.spots_beside(), |spot: &&Spot| self.light_on(**spot).strongest());
        let by_strength = |one: &&Spot, other: &&Spot| strength(one).total_cmp(&strength(other));
        let is_out = |spot: &&Spot| self.is(Status::ShyOfWhite) && !self.is_white(spot.footing);
        let is_darker = |spot: &&Spot| strength(spot) < self.world.light_at(self.at()).strongest();
        let way_out = spots.iter().filter(is_out).min_by(by_strength);
        let step = way_out.or_else(|| spots.iter().min_by(by_strength).filter(is_darker)).copied();
        self.take(step)
    }

    /// It keeps to the route that it has planned, for as long as that is open and leads to `goal`.
    pub(super) fn step_towards(&mut self, goal: Point) -> bool {
        let (steps, me) = (self.open_steps(), self.me());
        let next = if me.route.first() == Some(&goal) { me.route.last() } else { None };
        if let Some(&planned) = steps.iter().find(|spot| Some(&spot.at) == next) {
            self.take(Some(planned));
            self.change(|me| me.route.pop_if(|next| *next == me.at));
            return true;
        } else if steps.is_empty() || me.at == goal {
            return false;
        }
        let paths = self.paths_to(goal);
        let remaining =
            |at: Point, footing| (paths.steps_to(footing).unwrap_or(u32::MAX), (goal - at).length_squared());
        let best = steps.into_iter().min_by_key(|spot| remaining(spot.at, spot.footing));
        let step = best.filter(|spot| remaining(spot.at, spot.footing) < remaining(me.at, me.footing()));
        // What one that was summoned does next must follow from what the player can see, so it keeps no route.
        if me.summons.is_none() {
            let way = step.and_then(|spot| paths.way_from(spot.at)).unwrap_or_default();
            self.change(|me| me.route = way.into_iter().skip(1).rev().collect());
        }
        self.take(step)
    }
}

impl World {
    /// Turns a creature, and any cone that it carries. One that clings always faces out from its wall.
    pub(super) fn face(&mut self, id: CreatureId, facing: Direction) {
        if !self.creature(id).clings {
            self.change_creature(id, |creature| creature.facing = facing);
        }
    }

    /// Puts a creature on a free tile, with all that follows for the ground.
    pub fn move_creature(&mut self, id: CreatureId, to: Point, facing: Direction) {
        let (from, def) = (self.creature(id).at, Arc::clone(&self.creature(id).def));
        self.change_creature(id, |creature| (creature.at, creature.facing) = (to, facing));
        if def.gait == Gait::Walks && def.trail.is_none() {
            self.tread(to);
        }
        self.react(Who::Creature(id), Trigger::Step, None);
        if let Some(trail) = &def.trail
            && from != self.player().at
            && self.is_bare_ground(from)
        {
            self.transform(from, trail);
        }
        self.relight();
    }
}
