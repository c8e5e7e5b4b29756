//! What would harm someone who stood on a tile.

use crate::content::{Status, TileId, Tiles, Vapour};
use crate::game::Peril;
use crate::game::state::{Air, Density, Player};

/// A tile with what is on it, as it is or as the player knows it.
pub struct Footing<'a> {
    pub tiles: &'a Tiles,
    pub tile: TileId,
    pub is_burning: bool,
    pub air: Air,
}

impl Footing<'_> {
    pub fn peril(&self) -> Option<Peril> {
        let tile = &self.tiles[self.tile];
        if tile.falls {
            Some(Peril::Fall)
        } else if self.is_burning {
            Some(Peril::Fire)
        } else {
            (tile.harm > 0).then(|| Peril::Ground(self.tiles.shown_name(self.tile).clone()))
        }
    }

    /// The same for the player, whose own flame may be the danger, and whose gear may be a guard.
    pub fn peril_to(&self, player: &Player) -> Option<Peril> {
        let would_explode =
            self.air.density(Vapour::Gas, player.rules()) == Density::Thick && player.has_naked_flame();
        let peril = self.peril().or(would_explode.then_some(Peril::Blast));
        peril.filter(|peril| !(is_fiery(peril) && player.gear.has(Status::Fireproof)))
    }
}

/// Whether being fireproof guards against it.
pub fn is_fiery(peril: &Peril) -> bool {
    matches!(peril, Peril::Fire | Peril::Blast)
}
