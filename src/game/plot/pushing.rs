//! Tiles that move when the player walks into them.

use crate::game::state::World;
use crate::game::{Agent, Refusal, What};
use crate::grid::{Direction, Point};

impl World {
    /// Moves the tile on `from` one step on.
    pub fn push_the_tile(&mut self, from: Point, direction: Direction) -> Result<(), Refusal> {
        let (to, level) = (from.step(direction), self.level());
        let is_open =
            level.tile(to).is_some_and(|tile| tile.is_walkable() && !tile.opaque && tile.exit.is_none());
        let is_bare =
            !level.has_fixture(to) && !self.ground().items.contains_key(&to) && !self.ground().is_burning(to);
        if !(is_open && is_bare && self.is_vacant(to) && self.lock_on(to).is_none()) {
            return Err(Refusal::Blocked);
        }
        self.move_tile(from, to);
        self.report_at(Agent::Player, from, What::Pushed);
        Ok(())
    }
}
