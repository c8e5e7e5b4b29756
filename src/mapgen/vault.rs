//! Vaults: level files that generators set into their own ground, turned and mirrored.
//!
//! A generator keeps a plot for each. Every way into it is then joined to the rest from outside,
//! so nothing that a level needs can depend on what is in a vault.

use std::sync::Arc;

use rand::RngExt;

use super::Random;
use super::layout::{Layout, Plot, Role};
use super::orientation::Orientation;
use super::weighted::Weighted;
use crate::content::Content;
use crate::grid::{Direction, Point, Rect};
use crate::level::{Level, VaultKeys};
use crate::source::{Diagnostic, Source};

/// In one level, however large.
pub const MOST_VAULTS: usize = 200;
const TRIES_PER_VAULT: usize = 60;

#[derive(Clone, Debug)]
pub struct Vault {
    /// With no content of its own: its tiles and names are those of the whole lamphouse.
    pub level: Level,
    keys: VaultKeys,
    /// Each tile of its edge that can be walked on, and the way out from it.
    entrances: Vec<(Point, Direction)>,
}

impl Vault {
    /// Adds what the vault defines to `content`.
    pub fn read(source: &Source, content: &mut Arc<Content>) -> Result<Self, Diagnostic> {
        let mut level = Level::from_toml(source, content)?.level;
        let keys = level.vault.ok_or_else(|| {
            source
                .error("a vault needs a [vault] table")
                .with_help("add [vault] and then, say, depths = [1, 4]")
        })?;
        if let Some(name) = level.content.first_change_from(content) {
            let cause = format!("a vault cannot redefine `{name}`, since that would change every level");
            return Err(source.error(cause).with_help("give the vault's own version another name"));
        }
        let bounds = level.tiles.bounds();
        let ways_out = bounds.points().flat_map(|at| Direction::ORTHOGONAL.map(|way| (at, way)));
        let entrances = Vec::from_iter(
            ways_out.filter(|&(at, way)| !bounds.contains(at.step(way)) && level.is_walkable(at)),
        );
        if entrances.is_empty() {
            return Err(source
                .error("this vault has no way in")
                .with_help("put floor or a door on the edge of its map"));
        }
        *content = std::mem::take(&mut level.content);
        Ok(Self { level, keys, entrances })
    }
}

/// The vaults that one level may still have.
pub struct Vaults<'a> {
    all: &'a [Vault],
    depth: u32,
    wanted: usize,
    /// None is used twice until all have been.
    unused: Vec<usize>,
}

impl<'a> Vaults<'a> {
    pub fn new(all: &'a [Vault], depth: u32, wanted: usize) -> Self {
        Self { all, depth, wanted: wanted.min(MOST_VAULTS), unused: Vec::new() }
    }

    /// Keeps plots at random, wherever they and the ground round them are all `role`.
    pub fn scatter(&mut self, layout: &mut Layout, role: Role, random: &mut Random) {
        let margin = if role.is_open() { 1 } else { 2 };
        for _ in 0..self.wanted * TRIES_PER_VAULT {
            let space = layout.space();
            let Some(mut plot) = self.choose(space.size(), random) else { return };
            plot.area.x = random.random_range(space.x..=space.right() - plot.area.width);
            plot.area.y = random.random_range(space.y..=space.bottom() - plot.area.height);
            if layout.is_all(plot.area.grown(margin), role) {
                self.keep(plot, layout);
            }
        }
    }

    /// Keeps a plot in the middle of `room`, and says whether any vault was wanted and fitted.
    pub fn fit(&mut self, layout: &mut Layout, room: Rect, random: &mut Random) -> bool {
        let Some(mut plot) = self.choose(room.size(), random) else { return false };
        plot.area.x = room.x + (room.width - plot.area.width) / 2;
        plot.area.y = room.y + (room.height - plot.area.height) / 2;
        self.keep(plot, layout);
        true
    }

    fn choose(&mut self, room: Point, random: &mut Random) -> Option<Plot> {
        if self.unused.is_empty() {
            let suits = |&index: &usize| {
                let VaultKeys { depths: [first, last], weight } = self.all[index].keys;
                (first..=last).contains(&self.depth) && weight > 0.0
            };
            self.unused = (0..self.all.len()).filter(suits).collect();
        }
        let plots = self
            .unused
            .iter()
            .flat_map(|&vault| Orientation::all().map(move |orientation| (vault, orientation)));
        let fitting = plots.filter_map(|(vault, orientation)| {
            let size = orientation.size(self.all[vault].level.tiles.size());
            let plot = Plot { area: Rect::of_size(size.x, size.y), vault, orientation };
            (self.wanted > 0 && size.x <= room.x && size.y <= room.y)
                .then_some((plot, self.all[vault].keys.weight))
        });
        Some(Weighted::new(&Vec::from_iter(fitting))?.pick(random))
    }

    fn keep(&mut self, plot: Plot, layout: &mut Layout) {
        self.wanted -= 1;
        self.unused.retain(|&vault| vault != plot.vault);
        layout.fill(plot.area, Role::Bedrock);
        layout.plots.push(plot);
    }

    /// Opens the tile outside each way in, for [`Layout::join_regions`] to join.
    pub fn open_doorsteps(&self, layout: &mut Layout) {
        for plot in layout.plots.clone() {
            for &(at, way) in &self.all[plot.vault].entrances {
                let doorstep = plot.place(at).step(plot.orientation.direction(way));
                if !layout.role(doorstep).is_open() {
                    layout.open(doorstep, Role::Corridor);
                }
            }
        }
    }
}
