//! The whole descent: the map definitions of each depth, and the vaults that they draw on.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::cast::Cast;
use super::definition::Climb;
use super::puzzle::Puzzle;
use super::vault::{Stock, Vaults};
use super::{MapDefinition, Stream, furnish, hearth_rooms, stamp};
use crate::content::{Content, Edition};
use crate::grid::Grid;
use crate::level::{Branch, Level};
use crate::source::{Assets, Diagnostic, Source};

/// Ground is laid out afresh if a puzzle or an arena found no room in it.
const MOST_LAYOUTS: usize = 16;

pub struct Generated {
    pub level: Level,
    /// Where it is less than its definition asked for, in words.
    pub shortfalls: Vec<String>,
}

/// Which branch of each depth a run has taken. Any other depth's is the first.
type Route = BTreeMap<u32, Branch>;

#[derive(Clone, Debug)]
pub struct Lamphouse {
    /// Of the newest edition.
    pub content: Arc<Content>,
    /// From depth 0, with one definition for each branch.
    depths: Vec<Vec<MapDefinition>>,
    /// One for each edition.
    pub(super) stocks: Vec<Stock>,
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
        let read =
            |files: &Vec<Source>| files.iter().map(|file| MapDefinition::read(file, &content)).collect();
        let depths: Vec<Vec<MapDefinition>> = depth_files.iter().map(read).collect::<Result<_, _>>()?;
        let newest = depths.iter().flatten().map(|depth| depth.edition).max().unwrap_or_default();
        let mut stamp = crc32fast::Hasher::new();
        let files = newest.definitions().chain(assets.own_definitions()?).chain(vault_files);
        files.chain(depth_files.into_iter().flatten()).for_each(|file| stamp.update(file.text.as_bytes()));
        Ok(Self { content, depths, stocks, stamp: stamp.finalize() })
    }

    pub fn deepest(&self) -> u32 {
        self.depths.len() as u32 - 1
    }

    pub fn branches(&self, depth: u32) -> impl Iterator<Item = (Branch, &MapDefinition)> {
        Branch::ALL.iter().copied().zip(self.depths.get(depth as usize).into_iter().flatten())
    }

    /// Every depth, with each of its branches.
    pub fn places(&self) -> impl Iterator<Item = (u32, Branch, &MapDefinition)> {
        (0..=self.deepest()).flat_map(|depth| {
            self.branches(depth).map(move |(branch, definition)| (depth, branch, definition))
        })
    }

    pub fn definition(&self, depth: u32, branch: Branch) -> Result<&MapDefinition, String> {
        let no_depth = || format!("there is no depth {depth}; they run from 0 to {}", self.deepest());
        let branches = self.depths.get(depth as usize).ok_or_else(no_depth)?;
        branches.get(branch as usize).ok_or_else(|| format!("depth {depth} has no branch {branch}"))
    }

    /// On the depth's first branch.
    pub fn level(&self, seed: u64, depth: u32) -> Result<Level, String> {
        self.level_on(seed, depth, Branch::default())
    }

    pub fn level_on(&self, seed: u64, depth: u32, branch: Branch) -> Result<Level, String> {
        Ok(Level { branch, ..self.generate(self.definition(depth, branch)?, seed, depth)?.level })
    }

    fn taken(&self, depth: u32, route: &Route) -> Option<(Branch, &MapDefinition)> {
        self.branches(depth)
            .find(|(branch, _)| route.get(&depth) == Some(branch))
            .or(self.branches(depth).next())
    }

    /// The next place on the way up from `depth`, if there is one.
    pub fn level_above(&self, seed: u64, depth: u32, route: &Route) -> Option<Result<Level, String>> {
        let mut places = (0..depth).rev().filter_map(|above| Some((above, self.taken(above, route)?)));
        let (depth, (branch, definition)) = places.find(|(_, (_, definition))| definition.climb.is_some())?;
        let generated = self.build(definition, definition.climb.as_ref(), seed, depth);
        Some(generated.map(|generated| Level { branch, ..generated.level }))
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
        let puzzles = Vec::from_iter(
            (0..definition.puzzles).map(|_| Puzzle::generate(&stock.content, random).into_vault()),
        );
        let vaults = Vaults::new(stock, &puzzles, definition, depth)?;
        let mut layout = definition.map_type.lay_out(definition.size, &mut vaults.clone(), random);
        for _ in 1..MOST_LAYOUTS {
            if vaults.are_the_required_in(&layout) {
                break;
            }
            layout = definition.map_type.lay_out(definition.size, &mut vaults.clone(), random);
        }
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
        for plot in &layout.plots {
            stamp::stamp(&mut level, &vaults.on(plot).level, plot, stamp::Sort::Sealed, definition);
        }
        let cast = Cast::of(seed, &stock.content);
        hearth_rooms::fill(&mut level, &layout, &vaults, definition, &cast, random);
        level.player.spares.clone_from(&stock.content.rules().run.spares);
        let order = furnish::Order {
            definition,
            climb,
            cast: &cast,
            forks: self.branches(depth.saturating_add(1)).count() > 1,
        };
        let shortfalls = furnish::furnish(&mut level, &layout, order, random)?;
        level.check_light_budget()?;
        Ok(Generated { level, shortfalls })
    }
}
