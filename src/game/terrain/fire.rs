//! Fire: it spreads with no dice, by how long it has burnt beside each fuel.

use crate::content::{Hue, Vapour};
use crate::game::state::{Fire, World};
use crate::grid::{Direction, Point};
use crate::level::Level;

/// The fire that a tile would start to burn with, if it is fuel.
pub fn fire_of_the_fuel(level: &Level, at: Point) -> Option<Fire> {
    let fuel = level.tile(at)?.burns.as_ref()?;
    Some(Fire { hue: None, age: 0, turns: fuel.turns })
}

impl World {
    /// Sets fire to a tile if it is unlit fuel, and says whether it was.
    pub fn ignite(&mut self, at: Point) -> bool {
        let fire = fire_of_the_fuel(self.level(), at);
        let catches = fire.is_some() && !self.ground().is_burning(at);
        if catches {
            self.set_fire(at, fire);
        }
        catches
    }

    /// Leaves a flame burning where it fell.
    pub fn drop_flame(&mut self, at: Point, hue: Hue) {
        if self.tile_at(at).burns.is_some() {
            self.ignite(at);
        } else {
            self.set_fire(at, Some(Fire { hue: Some(hue), age: 0, turns: self.rules().fire.thrown_turns }));
        }
    }

    /// Spreads, feeds and ends every fire. Returns each tile that had a flame on it this turn.
    pub fn burn(&mut self) -> Vec<Point> {
        let burning = Vec::from_iter(self.ground().fires.iter().map(|(&at, fire)| (at, fire.age)));
        let ever_hot =
            self.restless().iter().filter(|&&at| self.tile_at(at).ignites).map(|&at| (at, u32::MAX));
        let mut front = Vec::from_iter(ever_hot.chain(burning.iter().copied()));
        let mut flames = Vec::from_iter(front.iter().map(|&(at, _)| at));
        for _ in 0..self.rules().fire.flash_tiles {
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
            let fuel = self.level().tile(next).and_then(|tile| tile.burns.as_ref());
            let delay = if way.is_diagonal() { 1 } else { 0 };
            if fuel.is_some_and(|fuel| age >= fuel.kindling + delay) && self.ignite(next) {
                caught.push(next);
            }
        }
        caught
    }

    fn feed(&mut self, at: Point) {
        let Some(&fire) = self.ground().fires.get(&at) else { return };
        let (fuel, age) = (self.tile_at(at).burns.clone(), fire.age.saturating_add(1));
        let is_over = age >= fire.turns || self.tile_at(at).douses;
        self.set_fire(at, (!is_over).then_some(Fire { age, ..fire }));
        if let Some(fuel) = fuel {
            self.add_to_the_air(at, Vapour::Smoke, fuel.smoke);
            if is_over {
                self.transform(at, &fuel.into);
            }
        }
    }
}
