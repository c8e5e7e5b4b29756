//! Kinds of terrain.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{Glyph, LightSpec, Srgb, within};
use crate::light::limits::Limit;
use crate::source::{Name, keywords, unknown};

within! {
    mottle: f64 = Limit::between("mottle", 0.0, 1.0);
    shimmer: f64 = Limit::between("shimmer", 0.0, 1.0);
}

keywords! {
    /// A way off a level.
    pub enum Exit as "exit" {
        Down = "down",
        Up = "up",
        /// Stepping on it wins the game.
        Goal = "goal",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of a tile's keys")]
pub struct TileDef {
    pub glyph: Glyph,
    pub fg: Srgb,
    pub bg: Srgb,
    pub opaque: bool,
    walkable: Option<bool>,
    /// How much the colour varies from tile to tile.
    #[serde(deserialize_with = "mottle")]
    pub mottle: f64,
    /// How much the colour varies with time.
    #[serde(deserialize_with = "shimmer")]
    pub shimmer: f64,
    pub exit: Option<Exit>,
    pub light: Option<LightSpec>,
}

impl TileDef {
    pub fn is_walkable(&self) -> bool {
        self.walkable.unwrap_or(!self.opaque)
    }

    /// Open ground that only shows `glyph`.
    pub fn scenery(glyph: char) -> Self {
        Self { glyph: Glyph(glyph), ..Self::default() }
    }
}

impl Default for TileDef {
    fn default() -> Self {
        Self {
            glyph: Glyph(' '),
            fg: Srgb::hex(0xe0d8cc),
            bg: Srgb::hex(0x625f5c),
            opaque: false,
            walkable: None,
            mottle: 0.0,
            shimmer: 0.0,
            exit: None,
            light: None,
        }
    }
}

/// A tile's number in the [`Tiles`] that gave it out, small enough to fill a map with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TileId(u16);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tiles {
    definitions: Vec<(Name, TileDef)>,
    ids: BTreeMap<Name, TileId>,
}

impl Tiles {
    /// Adds a tile, or replaces the one with that name under its old id.
    pub fn define(&mut self, name: Name, tile: TileDef) -> Result<TileId, String> {
        if let Some(&id) = self.ids.get(&name) {
            self.definitions[usize::from(id.0)].1 = tile;
            return Ok(id);
        }
        let id =
            u16::try_from(self.definitions.len()).map_err(|_| "past the limit of 65536 kinds of tile")?;
        self.ids.insert(name.clone(), TileId(id));
        self.definitions.push((name, tile));
        Ok(TileId(id))
    }

    pub fn find(&self, name: &Name) -> Result<TileId, String> {
        let id = self.ids.get(name).copied();
        id.ok_or_else(|| unknown("tile", name.as_str(), self.ids.keys().map(Name::as_str)))
    }

    /// A tile that the code names. Definitions can be replaced, but never removed.
    pub fn built_in(&self, name: &str) -> TileId {
        self.ids[&Name::new(name)]
    }

    pub fn name(&self, id: TileId) -> &Name {
        &self.definitions[usize::from(id.0)].0
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Name, &TileDef)> {
        self.definitions.iter().map(|(name, tile)| (name, tile))
    }
}

impl Index<TileId> for Tiles {
    type Output = TileDef;

    fn index(&self, id: TileId) -> &TileDef {
        &self.definitions[usize::from(id.0)].1
    }
}
