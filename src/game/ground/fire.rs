//! Fire: it spreads with no dice, by how long it has burnt beside each fuel.

use serde::{Deserialize, Serialize};

use super::Ground;
use crate::content::{Hue, Vapour};
use crate::game::Game;
use crate::grid::{Direction, Point};
use crate::level::Level;

/// How long a thrown flame burns on bare ground.
const THROWN_FLAME_TURNS: u32 = 20;
/// How many tiles fire crosses in a turn, where the fuel needs no kindling.
const FLASH_TILES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fire {
    /// The hue of a thrown flame. Fuel burns in the colour of plain fire.
    pub hue: Option<Hue>,
    age: u32,
    turns: u32,
}

impl Ground {
    /// Sets fire to a tile if it is unlit fuel, and says whether it was.
    pub(super) fn ignite(&mut self, level: &Level, at: Point) -> bool {
        let fuel = level.tile(at).and_then(|tile| tile.burns.as_ref());
        let Some(fuel) = fuel.filter(|_| !self.fires.contains_key(&at)) else { return false };
        self.fires.insert(at, Fire { hue: None, age: 0, turns: fuel.turns });
        true
    }
}

impl Game {
    pub(in crate::game) fn ignite(&mut self, at: Point) -> bool {
        let has_caught = self.world.ground.ignite(&self.world.level, at);
        self.unlit_changes.extend(has_caught.then_some(at));
        has_caught
    }

    /// Leaves a flame burning where it fell.
    pub(in crate::game) fn drop_flame(&mut self, at: Point, hue: Hue) {
        if self.tile_at(at).burns.is_some() {
            self.ignite(at);
        } else {
            self.world.ground.fires.insert(at, Fire { hue: Some(hue), age: 0, turns: THROWN_FLAME_TURNS });
            self.unlit_changes.insert(at);
        }
    }

    pub(in crate::game) fn put_out(&mut self, at: Point) {
        self.world.ground.fires.remove(&at);
        self.unlit_changes.insert(at);
    }

    /// Spreads, feeds and ends every fire. Returns each tile that had a flame on it this turn.
    pub(super) fn burn(&mut self) -> Vec<Point> {
        let burning = Vec::from_iter(self.world.ground.fires.iter().map(|(&at, fire)| (at, fire.age)));
        let ever_hot = self.restless.iter().filter(|&&at| self.tile_at(at).ignites).map(|&at| (at, u32::MAX));
        let mut front = Vec::from_iter(ever_hot.chain(burning.iter().copied()));
        let mut flames = Vec::from_iter(front.iter().map(|&(at, _)| at));
        for _ in 0..FLASH_TILES {
            let caught = Vec::from_iter(front.into_iter().flat_map(|(at, age)| self.spread_from(at, age)));
            flames.extend(&caught);
            let races = |at: &Point| self.tile_at(*at).burns.as_ref().is_some_and(|fuel| fuel.kindling == 0);
            front = caught.into_iter().filter(races).map(|at| (at, 0)).collect();
        }
        burning.into_iter().for_each(|(at, _)| self.feed(at));
        flames
    }

    /// Fire takes a turn longer to cross a corner, which keeps its front round.
    fn spread_from(&mut self, at: Point, age: u32) -> Vec<Point> {
        let mut caught = Vec::new();
        for way in Direction::ALL {
            let next = at.step(way);
            let fuel = self.world.level.tile(next).and_then(|tile| tile.burns.as_ref());
            if fuel.is_some_and(|fuel| age >= fuel.kindling + u32::from(way.is_diagonal()))
                && self.ignite(next)
            {
                caught.push(next);
            }
        }
        caught
    }

    fn feed(&mut self, at: Point) {
        let (fuel, is_wet) = (self.tile_at(at).burns.clone(), self.tile_at(at).douses);
        let Some(fire) = self.world.ground.fires.get_mut(&at) else { return };
        fire.age += 1;
        let is_over = fire.age >= fire.turns || is_wet;
        if let Some(fuel) = &fuel {
            self.add_to_the_air(at, Vapour::Smoke, fuel.smoke);
        }
        if is_over {
            self.put_out(at);
            fuel.into_iter().for_each(|fuel| self.transform(at, &fuel.into));
        }
    }
}
