//! Throwing a spare flame or an item, and what happens where it lands.

use super::creature::Creature;
use super::ground::{ALIGHT_TURNS, Who};
use super::senses::{Disturbance, Loudness, is_within};
use super::{Event, Game, Player, Refusal};
use crate::content::{Effect, FLASH_REACH, FLASH_TURNS, Hue, ItemDef, Knack, Measure, TileDef};
use crate::grid::{DistanceMap, Point};
use crate::level::Mount;
use crate::light::Sight;
use crate::source::Name;

const SPILL_STEPS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Missile {
    Flame(Hue),
    Item(Name),
}

/// What a missile meets: the world for a real throw, and the player's knowledge for a preview.
pub(super) trait Obstacles {
    fn tile(&self, at: Point) -> Option<&TileDef>;
    fn has_a_body(&self, at: Point) -> bool;
    /// Whether the thrower has a line of sight to `at`, and to the side of it that any creature clings to.
    fn is_in_sight(&self, at: Point) -> bool;
    fn has_a_clinger(&self, at: Point) -> bool;
}

/// Which tiles a throw crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Path {
    /// Whatever is in sight is reached, unless glass or a body is in the way.
    BySight,
    /// One line of tiles, which may graze a corner that sight gets past.
    Straight,
}

impl Missile {
    /// The tiles that it crosses, ending with the one that it lands on or hits.
    pub(super) fn flight(
        &self,
        thrower: &Player,
        target: Point,
        path: Path,
        obstacles: &impl Obstacles,
    ) -> Vec<Point> {
        let (from, range) = (thrower.at, thrower.measure(Measure::ThrowRange));
        let is_sighted =
            path == Path::BySight && is_within(from, target, range.into()) && obstacles.is_in_sight(target);
        let stops = |at| {
            obstacles.has_a_body(at) || obstacles.tile(at).is_none_or(|tile| tile.is_solid() || tile.opaque)
        };
        let mut line =
            Vec::from_iter(from.line_to(target).take_while(|&at| is_within(from, at, range.into())));
        if is_sighted {
            // Where the true line passes midway between two tiles, the line back takes the other one.
            for (at, other) in line.iter_mut().rev().zip(target.line_to(from)) {
                if stops(*at) && !stops(other) {
                    *at = other;
                }
            }
        }
        let mut flight = Vec::new();
        for at in line.into_iter().skip(1) {
            let Some(tile) = obstacles.tile(at) else { break };
            let is_hit =
                obstacles.has_a_body(at) || is_sighted && at == target && obstacles.has_a_clinger(at);
            // Sight has already said that no wall is in the way, and is finer about corners than a line is.
            if is_sighted && at != target && tile.opaque && !is_hit {
                continue;
            }
            let would_catch = matches!(self, Self::Flame(_)) && tile.burns.is_some();
            if !tile.is_solid() || would_catch || is_hit {
                flight.push(at);
            }
            if stops(at) {
                break;
            }
        }
        flight
    }
}

impl Obstacles for Game {
    fn tile(&self, at: Point) -> Option<&TileDef> {
        self.world.level.tile(at)
    }

    fn has_a_body(&self, at: Point) -> bool {
        self.body_on(at).is_some()
    }

    fn is_in_sight(&self, at: Point) -> bool {
        self.sight.sees(at)
            && self.creature_on(at).is_none_or(|creature| !creature.clings || self.shows_its_face(creature))
    }

    fn has_a_clinger(&self, at: Point) -> bool {
        self.creature_on(at).is_some_and(|creature| creature.clings)
    }
}

impl Game {
    pub(super) fn throw(&mut self, missile: Missile, target: Point, path: Path) -> Result<(), Refusal> {
        let (from, level) = (self.world.player.at, &self.world.level);
        if !level.tiles.bounds().grown(self.world.player.measure(Measure::ThrowRange) as i32).contains(target)
        {
            return Err(Refusal::NoRoomToThrow);
        }
        let hit =
            missile.flight(&self.world.player, target, path, self).pop().ok_or(Refusal::NoRoomToThrow)?;
        // What hits a creature on a wall falls at the foot of it.
        let to = self.creature_on(hit).map_or(hit, Creature::footing);
        self.world.player.give_up(&missile)?;
        self.events.push(Event::Threw { missile: missile.clone(), from, to });
        let content = self.world.level.content.clone();
        let item = match &missile {
            Missile::Flame(_) => None,
            Missile::Item(name) => Some(&content.items[name]),
        };
        let noise = item.map_or(ItemDef::LANDING_NOISE, |item| item.noise);
        self.world.disturbances.extend((noise > 0).then_some(Disturbance::noise(to, Loudness(noise))));
        match missile {
            _ if self.tile_at(to).falls || self.tile_at(to).ignites => self.events.push(Event::Swallowed),
            Missile::Flame(hue) => self.land_flame(to, hit, hue),
            Missile::Item(name) => self.land_item(to, &name, &content.items[&name]),
        }
        self.relight();
        Ok(())
    }

    fn land_flame(&mut self, at: Point, hit: Point, hue: Hue) {
        if self.tile_at(at).douses {
            return self.events.push(Event::Doused(at));
        }
        if let Some(&id) = self.occupants.get(&hit) {
            self.set_alight(Who::Creature(id), ALIGHT_TURNS);
        } else if self
            .holder_at(at)
            .is_some_and(|holder| holder.mount == Mount::Brazier && holder.flame.is_none())
        {
            self.change_holder(at, Some(hue));
            return;
        } else if self.world.player.gear.has(Knack::Returning)
            && self.tile_at(at).burns.is_none()
            && self.can_hold_a_loose_flame(at)
        {
            return self.drop_flames(at, &[hue]);
        }
        self.drop_flame(at, hue);
        self.world.disturbances.push(Disturbance::LightChanged(at));
    }

    fn land_item(&mut self, at: Point, name: &Name, item: &ItemDef) {
        item.holds.into_iter().for_each(|vapour| self.burst(at, vapour));
        item.spills.iter().for_each(|spilt| self.spill(at, spilt, SPILL_STEPS));
        item.places.iter().for_each(|placed| self.spill(at, placed, 0));
        for effect in &item.effects {
            match effect {
                Effect::Flashes => self.flash(at),
                Effect::Explodes => {
                    let open = at.neighbours().filter(|&next| !self.world.level.is_solid(next));
                    self.blast(Some(name.clone()), at, &Vec::from_iter([at].into_iter().chain(open)));
                }
                Effect::Carries | Effect::Swaps => self.transport(at, *effect),
            }
        }
    }

    fn spill(&mut self, at: Point, spilt: &Name, steps: u32) {
        let level = &self.world.level;
        let near = DistanceMap::flood(at, steps, level.tiles.bounds(), |tile| !level.is_solid(tile));
        let is_blocking = !level.content.tiles[level.content.tiles.named(spilt)].is_passable();
        let is_covered = |&tile: &Point| {
            (tile - at).length_squared() <= steps.pow(2).into()
                && self.is_bare_ground(tile)
                && !(is_blocking && self.body_on(tile).is_some())
        };
        let covered = Vec::from_iter(near.nearest_first().iter().copied().filter(is_covered));
        self.events.extend(covered.is_empty().then_some(Event::Wasted));
        covered.into_iter().for_each(|tile| self.transform(tile, spilt));
    }

    fn flash(&mut self, at: Point) {
        let mut reach = Sight::new();
        reach.look_within(self.lighting.field(), at, FLASH_REACH);
        let near = self.creatures_within(at, FLASH_REACH + 1);
        for id in Vec::from_iter(near.filter(|id| reach.sees(self.world.creatures[id].footing()))) {
            self.startle(id);
            self.creature_mut(id).dazed = FLASH_TURNS;
        }
        self.events.push(Event::Flash(at));
    }

    /// It goes only where feet could, so that nobody is ever shut in behind bars.
    fn transport(&mut self, to: Point, effect: Effect) {
        let (level, from) = (&self.world.level, self.world.player.at);
        let walk = DistanceMap::flood_until(from, Some(to), u32::MAX, level.tiles.bounds(), |at| {
            level.is_walkable(at)
        });
        let occupant = self.occupants.get(&to).copied();
        let suits = if effect == Effect::Swaps {
            occupant.is_some()
        } else {
            occupant.is_none() && !self.is_bright(to)
        };
        if suits && to != from && walk.steps_to(to).is_some() && self.world.outcome.is_none() {
            self.events.push(Event::Transported);
            self.move_player(to, occupant);
        } else {
            self.events.push(Event::Wasted);
        }
    }

    /// Ground that a spill may cover without changing where anyone can go, or hiding a flame.
    pub(super) fn is_bare_ground(&self, at: Point) -> bool {
        let tile = self.tile_at(at);
        let is_bridge = tile.successors().any(|name| {
            let tiles = &self.world.level.content.tiles;
            !tiles[tiles.named(name)].is_walkable()
        });
        let is_fixed = tile.exit.is_some() || tile.vents.is_some() || self.world.ground.is_rune_door(at);
        tile.is_walkable()
            && !(tile.is_solid() || tile.douses || is_bridge || is_fixed)
            && !self.has_fixture(at)
    }
}
