//! What the player knows, as plain data. Screens and bots read nothing else.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Air, Fire, Missile, Mood, Outcome, Player, World, pairs};
use crate::content::{Content, Hue, Srgb, TileDef, TileId};
use crate::grid::{Grid, Point};
use crate::level::{Holder, Method, Mount};
use crate::light::{Faces, Rgb, Surface};
use crate::source::Name;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Memories {
    tiles: Grid<Option<Memory>>,
    #[serde(with = "pairs")]
    pub items: BTreeMap<Point, Name>,
}

impl Memories {
    pub fn blank(size: Point) -> Self {
        Self { tiles: Grid::filled(size, None), items: BTreeMap::new() }
    }
}

#[derive(Clone)]
pub struct View {
    pub content: Arc<Content>,
    pub place: String,
    pub depth: Option<u32>,
    /// The run's seed. A game of one level has none to show.
    pub seed: Option<u64>,
    pub turn: u32,
    /// Only a level that has sky has an hour.
    pub hour: Option<f64>,
    pub lighting: Method,
    pub player: Player,
    pub outcome: Option<Outcome>,
    /// Nearest first.
    pub creatures: Vec<SeenCreature>,
    /// Where something unseen was heard to move in the last turn.
    pub heard: Vec<Point>,
    pub holders_in_reach: Vec<Holder>,
    pub(super) memories: Memories,
    pub(super) glimpses: Vec<Glimpse>,
    /// For each tile that is in view, its place in `glimpses`. Other tiles hold stale numbers.
    glimpse_index: Grid<u32>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fixture {
    Holder(Mount, Option<Hue>),
    /// A light of this colour that cannot be taken.
    Lamp(Srgb),
    Rune(Hue),
}

/// A tile that is in view now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glimpse {
    pub at: Point,
    pub faces: Faces,
    /// The steady light in each [`Surface::slot`]. A face that is not in view has none.
    pub light: [Rgb; Surface::SLOTS],
    pub fire: Option<Fire>,
    pub air: Air,
}

impl Glimpse {
    /// One colour for the whole tile.
    pub fn brightest(&self) -> Rgb {
        self.light.into_iter().fold(Rgb::BLACK, Rgb::channel_max)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenCreature {
    pub kind: Name,
    pub at: Point,
    pub health: u32,
    pub mood: Mood,
    pub is_alight: bool,
}

impl View {
    pub(super) fn new(world: &World, memories: Memories) -> Self {
        let level = &world.level;
        Self {
            content: Arc::clone(&level.content),
            place: level.name.clone(),
            depth: level.depth,
            seed: world.lamphouse.is_some().then_some(level.seed),
            turn: world.turn,
            hour: None,
            lighting: level.lighting,
            player: world.player.clone(),
            outcome: None,
            creatures: Vec::new(),
            heard: Vec::new(),
            holders_in_reach: Vec::new(),
            glimpse_index: Grid::filled(memories.tiles.size(), 0),
            memories,
            glimpses: Vec::new(),
        }
    }

    pub fn map_size(&self) -> Point {
        self.memories.tiles.size()
    }

    pub fn memory(&self, at: Point) -> Option<Memory> {
        *self.memories.tiles.get(at)?
    }

    pub fn tile(&self, at: Point) -> Option<&TileDef> {
        self.memory(at).map(|memory| &self.content.tiles[memory.tile])
    }

    /// The items that lay on the ground when it was last seen lit.
    pub fn items(&self) -> &BTreeMap<Point, Name> {
        &self.memories.items
    }

    /// Where a throw at `target` would go, as far as the player knows. Unknown ground is taken as open.
    pub fn flight(&self, missile: &Missile, target: Point) -> Vec<Point> {
        let unknown = TileDef::default();
        let is_occupied = |at| self.creatures.iter().any(|creature| creature.at == at);
        let tile_at = |at| self.memories.tiles.get(at).map(|_| self.tile(at).unwrap_or(&unknown));
        missile.flight((self.player.at, target), tile_at, is_occupied)
    }

    pub fn glimpse(&self, at: Point) -> Option<&Glimpse> {
        self.glimpses.get(*self.glimpse_index.get(at)? as usize).filter(|glimpse| glimpse.at == at)
    }

    pub(super) fn add_glimpse(&mut self, glimpse: Glimpse, memory: Memory) {
        self.memories.tiles[glimpse.at] = Some(memory);
        self.glimpse_index[glimpse.at] = self.glimpses.len() as u32;
        self.glimpses.push(glimpse);
    }
}
