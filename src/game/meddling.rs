//! What a level's designer can do to a game, outside its rules. None of it takes a turn.

use super::ground::Who;
use super::{Game, Outcome};
use crate::grid::{Direction, Point};
use crate::level::{Hour, Shutter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meddling {
    /// To this tile, or else to the nearest that is free.
    Teleport(Point),
    Lantern(Shutter, Direction),
    Freeze(bool),
    Hour(f64),
}

impl Game {
    pub fn meddle(&mut self, meddling: Meddling) {
        match meddling {
            Meddling::Teleport(wanted) => self.teleport(wanted),
            Meddling::Lantern(..) if self.world.player.bears_first_flame => {}
            Meddling::Lantern(shutter, aim) => {
                self.world.player.aim = aim;
                self.set_shutter(shutter);
            }
            Meddling::Freeze(frozen) => self.world.frozen = frozen,
            Meddling::Hour(hour) => {
                self.world.level.climate.hour =
                    Hour(self.world.level.climate.hour.0 + hour - self.world.hour());
                self.lighting.update_hour(&self.world);
            }
        }
        self.light_acts();
        self.faces_answer();
        self.observe();
        self.events.clear();
    }

    /// Goes on to the next level of a chain, as if the player had walked straight to the stairs.
    pub fn skip_the_level(&mut self) {
        self.world.turn += 1;
        self.end(Outcome::Cleared);
        self.go_on_to_the_sequel();
        self.observe();
        self.events.clear();
    }

    pub fn hour(&self) -> f64 {
        self.world.hour()
    }

    /// Unlike a step, it treads on nothing and wins nothing.
    fn teleport(&mut self, wanted: Point) {
        let level = &self.world.level;
        let is_free = |&at: &Point| level.is_walkable(at) && !self.occupants.contains_key(&at);
        let nearest =
            || level.tiles.bounds().points().filter(is_free).min_by_key(|&at| (at - wanted).length_squared());
        if let Some(to) = Some(wanted).filter(is_free).or_else(nearest) {
            let from = std::mem::replace(&mut self.world.player.at, to);
            self.lighting.update_carried(&self.world, Who::Player);
            self.part_terrain(from, Some(to));
        }
    }
}
