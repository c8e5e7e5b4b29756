//! Generated places: a map definition and a seed in, a [`Level`] out.
//!
//! A generator lays out *roles*, such as wall and floor. The definition says which tiles fill
//! them, and what is put in the rooms. To add a generator, name it in `MapType` and have it return
//! a `Layout`.

mod definition;
mod digger;
mod furnish;
mod layout;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

pub use definition::MapDefinition;
use definition::MapType;

use crate::content::Content;
use crate::grid::{DistanceMap, Grid};
use crate::level::Level;
use crate::source::{Assets, Diagnostic};

/// A named, portable generator, so that a seed means the same on every platform.
pub type Random = ChaCha8Rng;

/// What a random stream is for. Each has its own, so that using one never disturbs another.
#[derive(Clone, Copy)]
pub enum Stream {
    Layout = 0,
    Play = 1,
}

impl Stream {
    pub fn start(self, seed: u64, depth: u32) -> Random {
        let mut random = Random::seed_from_u64(seed);
        random.set_stream((self as u64) << 32 | u64::from(depth));
        random
    }
}

impl MapDefinition {
    /// `content` must be what the definition was read with.
    pub fn generate(&self, content: &Arc<Content>, seed: u64, depth: u32) -> Result<Level, String> {
        let mut random = Stream::Layout.start(seed, depth);
        let layout = match self.map_type {
            MapType::Dungeon => digger::dig(self.size, &mut random),
        };
        let tiles = Grid::from_fn(self.size, |at| self.tiles[&layout.roles[at]].pick(&mut random));
        let mut level = Level::bare(Arc::clone(content), tiles);
        (level.name, level.depth, level.seed, level.ambient) =
            (self.title.clone(), Some(depth), seed, self.ambient);
        furnish::furnish(&mut level, &layout, self, &mut random)?;
        level.check_light_budget()?;
        Ok(level)
    }

    /// Where a generated `level` is less than this definition asked for, in words.
    pub fn shortfalls(&self, level: &Level) -> Vec<String> {
        let flames = self.flames.iter().map(|&(_, count)| self.scaled(count)).sum();
        let creatures = self.creatures.iter().map(|group| self.scaled(group.count)).sum();
        let walk =
            DistanceMap::flood(level.start, u32::MAX, level.tiles.bounds(), |at| level.is_walkable(at));
        let walkable = level.tiles.bounds().points().filter(|&at| level.is_walkable(at)).count();
        [
            (level.holders.len(), flames, "braziers and sconces found room"),
            (level.spawns.len(), creatures, "creatures found room away from the start"),
            (walk.nearest_first().len(), walkable, "walkable tiles can be reached"),
        ]
        .into_iter()
        .filter(|&(made, wanted, _)| made < wanted)
        .map(|(made, wanted, what)| format!("only {made} of {wanted} {what}"))
        .collect()
    }
}

/// The whole descent: one map definition for each depth.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lamphouse {
    pub content: Arc<Content>,
    depths: Vec<MapDefinition>,
}

impl Lamphouse {
    pub fn load(assets: &Assets) -> Result<Self, Diagnostic> {
        let content = Arc::new(Content::load(assets)?);
        let depths = assets
            .depths()?
            .iter()
            .map(|source| MapDefinition::read(source, &content))
            .collect::<Result<_, _>>()?;
        Ok(Self { content, depths })
    }

    pub fn deepest(&self) -> u32 {
        self.depths.len() as u32
    }

    pub fn definition(&self, depth: u32) -> Result<&MapDefinition, String> {
        let definition = depth.checked_sub(1).and_then(|index| self.depths.get(index as usize));
        definition.ok_or_else(|| format!("there is no depth {depth}; they run from 1 to {}", self.deepest()))
    }

    pub fn level(&self, seed: u64, depth: u32) -> Result<Level, String> {
        self.definition(depth)?.generate(&self.content, seed, depth)
    }
}
