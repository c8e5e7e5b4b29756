//! All the kinds of terrain in force, each with a small number to fill a map with.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::TileDef;
use crate::source::{Name, unknown};

/// A tile's number in the [`Tiles`] that gave it out, small enough to fill a map with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TileId(u16);

impl TileId {
    /// Its place in [`Tiles::iter`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(Name, TileDef)>", into = "Vec<(Name, TileDef)>")]
pub struct Tiles {
    definitions: Vec<(Name, TileDef)>,
    ids: BTreeMap<Name, TileId>,
}

impl Tiles {
    /// Those that can be stood on, now or after they have burnt, broken, opened or been pushed away.
    pub fn that_may_be_crossed(&self) -> BTreeSet<TileId> {
        let may_be_crossed = |&first: &TileId| {
            let (mut tried, mut untried) = (BTreeSet::new(), vec![first]);
            while let Some(tile) = untried.pop() {
                if self[tile].is_passable() && !self[tile].falls || self[tile].pushable {
                    return true;
                } else if tried.insert(tile) {
                    untried.extend(self[tile].successors().map(|name| self.named(name)));
                }
            }
            false
        };
        self.iter().map(|(name, _)| self.named(name)).filter(may_be_crossed).collect()
    }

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

    /// A tile that a checked definition names.
    pub fn named(&self, name: &Name) -> TileId {
        self.ids[name]
    }

    pub fn name(&self, id: TileId) -> &Name {
        &self.definitions[usize::from(id.0)].0
    }

    /// What the player is told that a tile is.
    pub fn shown_name(&self, id: TileId) -> &Name {
        self[id].variant_of.as_ref().unwrap_or(self.name(id))
    }

    pub fn has(&self, id: TileId) -> bool {
        usize::from(id.0) < self.definitions.len()
    }

    pub fn get(&self, name: &Name) -> Option<&TileDef> {
        self.ids.get(name).map(|&id| &self[id])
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

/// Stored as a list in the order of the ids, so that stored ids have names to stand for.
impl TryFrom<Vec<(Name, TileDef)>> for Tiles {
    type Error = String;

    fn try_from(definitions: Vec<(Name, TileDef)>) -> Result<Self, String> {
        let mut tiles = Self::default();
        definitions
            .into_iter()
            .try_for_each(|(name, tile)| tiles.define(name, tile).map(drop))
            .map(|()| tiles)
    }
}

impl From<Tiles> for Vec<(Name, TileDef)> {
    fn from(tiles: Tiles) -> Self {
        tiles.definitions
    }
}
