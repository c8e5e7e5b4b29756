//! What the player remembers of a depth that they have left, and will climb through again.

use serde::{Deserialize, Serialize};

use super::{Memories, Memory, View};
use crate::grid::Grid;
use crate::level::Level;
use crate::source::Name;

/// Only the terrain is kept, since every flame is gone by then.
#[derive(Serialize, Deserialize)]
pub struct KnownDepth {
    /// The name of each tile's number. The depth is built again by whichever version is playing then,
    /// and that may number its tiles differently.
    tile_names: Vec<Name>,
    tiles: Grid<Option<Memory>>,
}

impl KnownDepth {
    pub fn of(view: &View) -> Self {
        let bare = |at| view.memory(at).map(|memory| Memory { fixture: None, ..memory });
        Self {
            tile_names: view.content.tiles.iter().map(|(name, _)| name.clone()).collect(),
            tiles: Grid::from_fn(view.map_size(), bare),
        }
    }

    /// In `level`'s own numbers. Nothing if it is of another size, and so another map.
    pub fn recall(&self, level: &Level) -> Option<Memories> {
        let renumbered = |at| {
            let memory: Memory = self.tiles[at]?;
            let tile = level.content.tiles.find(self.tile_names.get(memory.tile.index())?).ok()?;
            Some(Memory { tile, ..memory })
        };
        (self.tiles.size() == level.tiles.size())
            .then(|| Memories::of(Grid::from_fn(self.tiles.size(), renumbered)))
    }
}
