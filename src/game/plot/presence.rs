//! Things that are there only while their `if` holds.

use crate::content::TileId;
use crate::game::state::World;
use crate::grid::Point;

impl World {
    /// Brings on or takes off each thing whose `if` has changed. Says whether there was any.
    pub fn set_the_stage(&mut self) -> bool {
        let mut has_changed = false;
        for number in 0..self.level().wirings.len() {
            let wiring = &self.level().wirings[number];
            let belongs = wiring.entry.only_if.as_ref().is_none_or(|only_if| self.player().meets(only_if));
            if belongs == self.ground().is_on_stage(number) {
                continue;
            }
            let (at, tile) = (wiring.at, wiring.otherwise.map(|_| self.tile_if(number, belongs)));
            if self.must_wait(number, tile) {
                continue;
            }
            tile.into_iter().for_each(|tile| self.set_tile(at, tile));
            if belongs {
                self.bring_on(number)
            } else {
                self.take_off(number)
            }
            has_changed = true;
        }
        if has_changed {
            self.relight();
        }
        has_changed
    }

    /// What a wiring's tile would be, with that wiring there or not. Of several on one tile, the last that is there counts.
    fn tile_if(&self, number: usize, is_there: bool) -> TileId {
        let (level, at) = (self.level(), self.level().wirings[number].at);
        let rivals = level
            .wirings
            .iter()
            .enumerate()
            .filter(|(_, wiring)| wiring.at == at && wiring.otherwise.is_some());
        let mut there = rivals
            .clone()
            .filter(|&(other, _)| if other == number { is_there } else { self.ground().is_on_stage(other) });
        let own = there
            .next_back()
            .and_then(|(_, wiring)| wiring.entry.tile.as_ref())
            .map(|tile| level.content.tiles.named(tile));
        own.or_else(|| rivals.clone().find_map(|(_, wiring)| wiring.otherwise)).unwrap_or(level.tiles[at])
    }

    /// Nothing shuts on a body or a block, and no creature comes back onto another.
    fn must_wait(&self, number: usize, tile: Option<TileId>) -> bool {
        let at = self.level().wirings[number].at;
        let is_blocking = tile.is_some_and(|tile| !self.content().tiles[tile].is_passable());
        let returns_to = self
            .ground()
            .offstage
            .get(&number)
            .and_then(|things| things.creature.as_ref())
            .map(|creature| creature.at);
        let is_taken = |at: Point| !self.is_vacant(at) || self.ground().covered.contains_key(&at);
        is_blocking && !self.is_vacant(at)
            || tile.is_some() && self.ground().covered.contains_key(&at)
            || returns_to.is_some_and(is_taken)
    }
}
