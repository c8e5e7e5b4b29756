//! What the ground does by itself, and to whoever is on it. The same rules hold for everyone.
//!
//! Changes are noted as they are made, and the light is mended once for all of them.

mod air;
mod bodies;
mod faces;
mod fire;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use air::{Air, BLAST_HARM, Density};
pub(super) use bodies::Who;
pub use bodies::{ALIGHT_HARM, ALIGHT_TURNS, FALL_HARM, FIRE_HARM, Peril};
use faces::Afterglow;
pub use fire::Fire;

use super::{Game, pairs};
use crate::content::{TileDef, TileId};
use crate::grid::{Direction, Point};
use crate::level::{Audit, Level};
use crate::source::Name;

/// All that lies on a level's tiles, and changes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Ground {
    #[serde(with = "pairs")]
    pub fires: BTreeMap<Point, Fire>,
    #[serde(with = "pairs")]
    pub air: BTreeMap<Point, Air>,
    #[serde(with = "pairs")]
    pub items: BTreeMap<Point, Name>,
    #[serde(with = "pairs")]
    afterglows: BTreeMap<(Point, Direction), Afterglow>,
    /// The doors that runes still work, each with the tile that it is while shut.
    #[serde(with = "pairs")]
    rune_doors: BTreeMap<Point, TileId>,
}

impl Ground {
    pub fn is_rune_door(&self, at: Point) -> bool {
        self.rune_doors.contains_key(&at)
    }

    pub fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.places(
            self.fires.keys().chain(self.air.keys()).chain(self.items.keys()).chain(self.rune_doors.keys()),
        )?;
        audit.places(self.afterglows.keys().map(|(at, _)| at))?;
        audit.tiles(self.rune_doors.values().copied())?;
        audit.items(self.items.values())
    }

    /// Takes over what `level` starts with.
    pub fn of(level: &mut Level) -> Self {
        let mut ground = Self {
            items: level.items.drain(..).collect(),
            rune_doors: level.runes.iter().map(|rune| (rune.door, level.tiles[rune.door])).collect(),
            ..Self::default()
        };
        for at in std::mem::take(&mut level.fires) {
            ground.ignite(level, at);
        }
        ground.fill_the_air(level);
        ground
    }
}

/// The tiles that act every turn, so that the rest need no visit.
pub(super) fn restless_tiles(level: &Level) -> BTreeSet<Point> {
    level.tiles.iter().filter(|&(_, &id)| is_restless(&level.content.tiles[id])).map(|(at, _)| at).collect()
}

fn is_restless(tile: &TileDef) -> bool {
    tile.ignites || tile.vents.is_some() || tile.phosphor > 0
}

impl Game {
    /// Bodies come first, so that fire which reaches someone leaves them a turn to get out.
    pub(super) fn ground_acts(&mut self) {
        self.afflict_bodies();
        let flames = self.burn();
        self.stir_the_air();
        self.set_off_gas(flames);
        self.fade_afterglows();

        self.relight();
    }

    pub(super) fn tile_at(&self, at: Point) -> &TileDef {
        self.world.level.tile(at).expect("the rules keep to the map")
    }

    fn set_tile(&mut self, at: Point, tile: TileId) {
        self.world.level.tiles[at] = tile;
        if is_restless(self.tile_at(at)) {
            self.restless.insert(at);
        } else {
            self.restless.remove(&at);
        }
        self.unlit_changes.insert(at);
    }

    /// Turns a tile into another, and lets out whatever it held.
    pub(super) fn transform(&mut self, at: Point, into: &Name) {
        let held = self.tile_at(at).holds;
        self.set_tile(at, self.world.level.content.tiles.named(into));
        held.into_iter().for_each(|vapour| self.burst(at, vapour));
    }

    /// Brings light and sight up to date with the tiles that have changed.
    pub(super) fn relight(&mut self) {
        let changes = std::mem::take(&mut self.unlit_changes);
        if !changes.is_empty() {
            self.lighting.update_tiles(&self.world, &self.occupants, &Vec::from_iter(changes));
            self.sight.look(self.lighting.field(), self.world.player.at);
        }
    }
}
