//! Tiles that turn into others.

use crate::game::state::World;
use crate::grid::Point;
use crate::source::Name;

impl World {
    /// Turns a tile into another, and lets out whatever it held.
    pub fn transform(&mut self, at: Point, into: &Name) {
        let held = self.tile_at(at).holds;
        self.set_tile(at, self.content().tiles.named(into));
        if let Some(vapour) = held {
            self.let_out(at, vapour);
        }
    }

    /// Crushes whatever on `at` gives way underfoot.
    pub fn tread(&mut self, at: Point) {
        if let Some(into) = self.tile_at(at).trodden.clone() {
            self.transform(at, &into);
        }
    }

    /// Ground that a spill may cover without changing where anyone can go, or hiding a flame.
    pub fn is_bare_ground(&self, at: Point) -> bool {
        let (tile, tiles) = (self.tile_at(at), &self.content().tiles);
        let is_bridge = tile.successors().any(|name| !tiles[tiles.named(name)].is_walkable());
        let is_fixed =
            tile.exit.is_some() || tile.vents.is_some() || self.ground().rune_doors.contains_key(&at);
        tile.is_walkable()
            && !(tile.is_solid() || tile.douses || is_bridge || is_fixed)
            && !self.level().has_fixture(at)
    }
}
