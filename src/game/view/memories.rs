//! What the player remembers of a level.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_with::{Seq, serde_as};

use super::Lock;
use crate::content::{Content, Hue, Srgb, TileId};
use crate::grid::{Grid, Point};
use crate::level::{Audit, Mount};
use crate::light::{Faces, Optics};
use crate::source::Name;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Memories {
    pub tiles: Grid<Option<Memory>>,
    pub notes: Notes,
}

/// What is remembered, apart from the terrain.
#[serde_as]
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    #[serde_as(as = "Seq<(_, _)>")]
    pub items: BTreeMap<Point, Name>,
    #[serde_as(as = "Seq<(_, _)>")]
    pub signs: BTreeMap<Point, String>,
    /// What each shrine offered when it was last seen.
    #[serde_as(as = "Seq<(_, _)>")]
    pub offers: BTreeMap<Point, Vec<Name>>,
    /// The shrines that the player has stood on, and the flames and hearths that they have had in reach.
    pub tried: BTreeSet<Point>,
    #[serde_as(as = "Seq<(_, _)>")]
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub locks: BTreeMap<Point, Lock>,
}

impl Memories {
    pub fn blank(size: Point) -> Self {
        Self::of(Grid::filled(size, None))
    }

    pub(super) fn of(tiles: Grid<Option<Memory>>) -> Self {
        Self { tiles, notes: Notes::default() }
    }

    pub fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.that(self.tiles.bounds() == audit.bounds, "the size of the known map")?;
        audit.tiles(self.tiles.iter().filter_map(|(_, memory)| Some(memory.as_ref()?.tile)))?;
        self.notes.audit(audit)
    }
}

impl Notes {
    pub(super) fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.places(self.items.keys().chain(self.signs.keys()).chain(self.offers.keys()))?;
        audit.items(self.items.values().chain(self.offers.values().flatten()))
    }
}

/// A tile as it was when last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    pub tile: TileId,
    pub opaque: bool,
    /// Only the faces that were seen: another would give away the room behind the wall.
    pub faces: Faces,
    pub fixture: Option<Fixture>,
}

impl Memory {
    pub(super) fn optics(&self, content: &Content) -> Optics {
        Optics { opaque: self.opaque, finish: content.tiles[self.tile].finish() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fixture {
    Holder(Mount, Option<Hue>),
    /// A light of this colour that cannot be taken.
    Lamp(Srgb),
    Rune(Hue),
    /// A creature that passes for a white flame. Only a close look tells it from one.
    Lure(Mount),
    Shrine,
    Sign,
    Hearth,
}

impl Fixture {
    /// How it holds a flame, or seems to.
    pub fn mount(self) -> Option<Mount> {
        match self {
            Self::Holder(mount, _) | Self::Lure(mount) => Some(mount),
            _ => None,
        }
    }
}
