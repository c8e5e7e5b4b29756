//! What the player remembers of a depth that they have left, and will climb through again.

use serde::{Deserialize, Serialize};

use super::{Memories, Memory, View};
use crate::grid::{Direction, Grid, Point};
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

    /// In `level`'s own numbers. One of another size is another version's map, and is known whole to make up for that.
    pub fn recall(&self, level: &Level) -> Memories {
        let as_it_is = |at: Point| {
            let open_sides = Direction::ALL.into_iter().filter(|&side| !level.is_opaque(at.step(side)));
            let opaque = level.is_opaque(at);
            Some(Memory {
                tile: level.tiles[at],
                opaque,
                faces: open_sides.filter(|_| opaque).collect(),
                fixture: None,
            })
        };
        let renumbered = |at| {
            let memory: Memory = self.tiles[at]?;
            let tile = level.content.tiles.find(self.tile_names.get(memory.tile.index())?).ok()?;
            Some(Memory { tile, ..memory })
        };
        let is_the_same_map = self.tiles.size() == level.tiles.size();
        Memories::of(Grid::from_fn(level.tiles.size(), |at| {
            if is_the_same_map { renumbered(at) } else { as_it_is(at) }
        }))
    }
}
