//! Throwing a spare flame or an item, and what happens where it lands.

use super::ground::{ALIGHT_TURNS, Who};
use super::senses::{Disturbance, Loudness, is_within};
use super::{Event, Game, Refusal};
use crate::content::{Hue, ItemDef, TileDef};
use crate::grid::{DistanceMap, Point};
use crate::level::Mount;
use crate::source::Name;

pub const THROW_RANGE: i64 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missile {
    Flame(Hue),
    Item(Name),
}

impl Missile {
    /// The tiles that it crosses, ending with the one that it lands on. `tile_at` and `is_occupied`
    /// are the world's for a real throw, and the player's knowledge for a preview.
    pub fn flight<'a>(
        &self,
        (from, target): (Point, Point),
        tile_at: impl Fn(Point) -> Option<&'a TileDef>,
        is_occupied: impl Fn(Point) -> bool,
    ) -> Vec<Point> {
        let mut flight = Vec::new();
        for at in from.line_to(target).skip(1).take_while(|&at| is_within(from, at, THROW_RANGE)) {
            let Some(tile) = tile_at(at) else { break };
            let would_catch = matches!(self, Self::Flame(_)) && tile.burns.is_some();
            if !tile.is_solid() || would_catch || is_occupied(at) {
                flight.push(at);
            }
            if tile.is_solid() || tile.opaque || is_occupied(at) {
                break;
            }
        }
        flight
    }
}

impl Game {
    pub(super) fn throw(&mut self, missile: Missile, target: Point) -> Result<(), Refusal> {
        let (from, level) = (self.world.player.at, &self.world.level);
        if !level.tiles.bounds().grown(THROW_RANGE as i32).contains(target) {
            return Err(Refusal::NoRoomToThrow);
        }
        let flight =
            missile.flight((from, target), |at| level.tile(at), |at| self.occupants.contains_key(&at));
        let &to = flight.last().ok_or(Refusal::NoRoomToThrow)?;
        self.world.player.give_up(&missile)?;
        self.events.push(Event::Threw { missile: missile.clone(), from, to });
        self.world.disturbances.push(Disturbance::noise(to, Loudness::LANDING));
        match missile {
            _ if self.tile_at(to).falls || self.tile_at(to).ignites => self.events.push(Event::Swallowed),
            Missile::Flame(hue) => self.land_flame(to, hue),
            Missile::Item(name) => self.land_item(to, &self.world.level.content.items[&name].clone()),
        }
        self.relight();
        Ok(())
    }

    fn land_flame(&mut self, at: Point, hue: Hue) {
        if self.tile_at(at).douses {
            return self.events.push(Event::Doused(at));
        }
        if let Some(&id) = self.occupants.get(&at) {
            self.set_alight(Who::Creature(id), ALIGHT_TURNS);
        } else if self
            .holder_at(at)
            .is_some_and(|holder| holder.mount == Mount::Brazier && holder.flame.is_none())
        {
            self.change_holder(at, Some(hue));
            return;
        }
        self.drop_flame(at, hue);
        self.world.disturbances.push(Disturbance::LightChanged(at));
    }

    fn land_item(&mut self, at: Point, item: &ItemDef) {
        item.holds.into_iter().for_each(|vapour| self.burst(at, vapour));
        let Some(spilt) = &item.spills else { return };
        let level = &self.world.level;
        let near = DistanceMap::flood(at, 2, level.tiles.bounds(), |tile| !level.is_solid(tile));
        let is_blocking = !level.content.tiles[level.content.tiles.named(spilt)].is_passable();
        for &tile in near.nearest_first().iter().filter(|&&tile| (tile - at).length_squared() <= 4) {
            let is_taken = self.occupants.contains_key(&tile) || tile == self.world.player.at;
            if self.is_bare_ground(tile) && !(is_blocking && is_taken) {
                self.transform(tile, spilt);
            }
        }
    }

    /// Ground that a spill may cover without changing where anyone can go, or hiding a flame.
    fn is_bare_ground(&self, at: Point) -> bool {
        let tile = self.tile_at(at);
        let is_bridge = tile.successors().any(|name| {
            let tiles = &self.world.level.content.tiles;
            !tiles[tiles.named(name)].is_walkable()
        });
        let is_fixed = tile.exit.is_some() || tile.vents.is_some() || self.world.ground.is_rune_door(at);
        tile.is_walkable()
            && !(tile.is_solid() || tile.douses || is_bridge || is_fixed)
            && self.holder_at(at).is_none()
    }
}
