//! Generated places: a map definition and a seed in, a [`Level`] out.
//!
//! A generator lays out *roles*, such as wall and floor. The definition says which tiles fill
//! them, and what is put in the rooms. To add a generator, give it a file with a `lay_out` and a
//! `LEAST_SIDE`, and name it in [`MapType`]. Its ground is joined up afterwards.

mod caves;
mod definition;
mod definition_file;
mod digger;
mod furnish;
mod halls;
mod hearth_rooms;
mod layout;
mod orientation;
mod ruins;
mod stamp;
#[cfg(test)]
mod tests;
mod tunnels;
mod vault;
mod weighted;

use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use definition::Climb;
pub use definition::MapDefinition;
use layout::Layout;
use vault::{Stock, Vaults};

use crate::content::{Content, Edition};
use crate::grid::{Grid, Point};
use crate::level::Level;
use crate::source::{Assets, Diagnostic, keywords};

/// Goes up whenever a seed generates something else, or the title scene changes. Screenshot references name it.
pub const CAMPAIGN: u32 = 2;

/// A named, portable generator, so that a seed means the same on every platform.
pub type Random = ChaCha8Rng;

/// What a random stream is for. Each has its own, so that using one never disturbs another.
#[derive(Clone, Copy)]
pub enum Stream {
    Layout = 0,
    Play = 1,
    Bot = 2,
}

impl Stream {
    pub fn start(self, seed: u64, depth: u32) -> Random {
        let mut random = Random::seed_from_u64(seed);
        random.set_stream((self as u64) << 32 | u64::from(depth));
        random
    }
}

keywords! {
    pub enum MapType as "map type" {
        Dungeon = "DUNGEON",
        Caves = "CAVES",
        Halls = "HALLS",
        Ruins = "RUINS",
    }
}

impl MapType {
    fn least_side(self) -> i32 {
        match self {
            Self::Dungeon => digger::LEAST_SIDE,
            Self::Caves => caves::LEAST_SIDE,
            Self::Halls => halls::LEAST_SIDE,
            Self::Ruins => ruins::LEAST_SIDE,
        }
    }

    fn lay_out(self, size: Point, vaults: &mut Vaults, random: &mut Random) -> Layout {
        let mut layout = match self {
            Self::Dungeon => digger::lay_out(size, vaults, random),
            Self::Caves => caves::lay_out(size, vaults, random),
            Self::Halls => halls::lay_out(size, vaults, random),
            Self::Ruins => ruins::lay_out(size, vaults, random),
        };
        vaults.open_doorsteps(&mut layout);
        layout.join_regions();
        layout
    }
}

pub struct Generated {
    pub level: Level,
    /// Where it is less than its definition asked for, in words.
    pub shortfalls: Vec<String>,
}

/// The whole descent: one map definition for each depth from 0, and the vaults that they draw on.
#[derive(Clone, Debug)]
pub struct Lamphouse {
    /// Of the newest edition.
    pub content: Arc<Content>,
    depths: Vec<MapDefinition>,
    /// One for each edition.
    stocks: Vec<Stock>,
    /// A checksum of the files that it was read from, which tells a recording whether they have changed.
    pub stamp: u32,
}

impl Lamphouse {
    pub fn load(assets: &Assets) -> Result<Self, Diagnostic> {
        let (loaded, vault_files, depth_files) = (Content::load(assets)?, assets.vaults()?, assets.depths()?);
        let mut stocks: Vec<Stock> = Vec::new();
        for edition in Edition::all() {
            let earlier = stocks.last().map(|stock| Arc::clone(&stock.content));
            stocks.push(Stock::read(loaded.of_edition(edition).clone(), earlier, &vault_files)?);
        }
        let content = Arc::clone(&stocks[stocks.len() - 1].content);
        let depths: Vec<MapDefinition> = depth_files
            .iter()
            .map(|source| MapDefinition::read(source, &content))
            .collect::<Result<_, _>>()?;

        let newest = depths.iter().map(|depth| depth.edition).max().unwrap_or_default();
        let mut stamp = crc32fast::Hasher::new();
        let definitions = newest.definitions().chain(assets.own_definitions()?);
        definitions.chain(vault_files).chain(depth_files).for_each(|file| stamp.update(file.text.as_bytes()));
        Ok(Self { content, depths, stocks, stamp: stamp.finalize() })
    }

    pub fn deepest(&self) -> u32 {
        self.depths.len() as u32 - 1
    }

    pub fn definition(&self, depth: u32) -> Result<&MapDefinition, String> {
        let definition = self.depths.get(depth as usize);
        definition.ok_or_else(|| format!("there is no depth {depth}; they run from 0 to {}", self.deepest()))
    }

    pub fn level(&self, seed: u64, depth: u32) -> Result<Level, String> {
        Ok(self.generate(self.definition(depth)?, seed, depth)?.level)
    }

    /// Whether `depth` is passed again on the way up.
    pub fn is_climbed(&self, depth: u32) -> bool {
        self.definition(depth).is_ok_and(|definition| definition.climb.is_some())
    }

    /// The next place on the way up from `depth`, if there is one.
    pub fn level_above(&self, seed: u64, depth: u32) -> Option<Result<Level, String>> {
        let depth = (0..depth).rev().find(|&above| self.is_climbed(above))?;
        let definition = &self.depths[depth as usize];
        Some(self.build(definition, definition.climb.as_ref(), seed, depth).map(|generated| generated.level))
    }

    /// `definition` must have been read with this lamphouse's content.
    pub fn generate(&self, definition: &MapDefinition, seed: u64, depth: u32) -> Result<Generated, String> {
        self.build(definition, None, seed, depth)
    }

    fn build(
        &self,
        definition: &MapDefinition,
        climb: Option<&Climb>,
        seed: u64,
        depth: u32,
    ) -> Result<Generated, String> {
        let random = &mut Stream::Layout.start(seed, depth);
        let stock = self.stocks.iter().find(|stock| stock.content.edition == definition.edition);
        let stock = stock.expect("there is a stock for each edition");
        let vaults = &mut Vaults::new(
            &stock.vaults,
            depth,
            definition.scaled(definition.vaults),
            definition.hearths.len(),
        );
        let mut layout = definition.map_type.lay_out(definition.size, vaults, random);
        let tiles = Grid::from_fn(definition.size, |at| definition.tiles[&layout.roles[at]].pick(random));
        let mut level = Level {
            name: definition.title.clone(),
            depth: Some(depth),
            seed,
            ambient: definition.ambient,
            climate: definition.climate,
            dark_closes: definition.dark_closes,
            roofless: std::mem::take(&mut layout.roofless),
            ..Level::bare(Arc::clone(&stock.content), tiles)
        };
        layout.plots.iter().for_each(|plot| {
            stamp::stamp(&mut level, &stock.vaults[plot.vault].level, plot, stamp::Sort::Sealed, definition)
        });
        hearth_rooms::fill(&mut level, &layout, &stock.vaults, definition, random);
        level.player.spares.clone_from(&stock.content.rules().run.spares);
        let shortfalls = furnish::furnish(&mut level, &layout, definition, climb, random)?;
        level.check_light_budget()?;
        Ok(Generated { level, shortfalls })
    }
}
