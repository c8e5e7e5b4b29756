//! Vaults: level files that generators set into their own ground, turned and mirrored.
//!
//! A generator keeps a plot for each. Every way into it is then joined to the rest from outside,
//! so nothing that a level needs can depend on what is in a vault. A hearth room has floor all round
//! its edge instead, and is dug into like any other room.

use std::sync::Arc;

use rand::RngExt;

use super::layout::{Layout, Plot, Role};
use super::orientation::Orientation;
use super::weighted::Weighted;
use super::{MapDefinition, Random};
use crate::content::{Content, Edition};
use crate::grid::{Direction, Point, Rect};
use crate::level::{Level, VaultKeys};
use crate::source::{Diagnostic, Name, Source};

/// In one level, however large.
pub const MOST_VAULTS: usize = 200;
const TRIES_PER_VAULT: usize = 60;
/// A level of one screen has few places for a vault, so it gets this many more.
const SPARE_TRIES: usize = 1500;
const TRIES_PER_HEARTH_ROOM: usize = 100;
/// One hearth room can leave no place for the next, and then they are all placed afresh.
const MOST_FRESH_STARTS: usize = 30;

/// What the levels of one edition are generated from.
#[derive(Clone, Debug)]
pub struct Stock {
    pub content: Arc<Content>,
    pub vaults: Vec<Vault>,
}

impl Stock {
    /// A vault serves its own edition and every later one, and plays by the rules of the level that it is in.
    pub fn read(
        content: Content,
        earlier: Option<Arc<Content>>,
        files: &[Source],
    ) -> Result<Self, Diagnostic> {
        let (mut content, mut vaults) = (Arc::new(Content { earlier: None, ..content }), Vec::new());
        for source in files {
            if Edition::asked_for(source, source.toml_table()?.get_ref())? <= content.edition {
                vaults.push(Vault::read(source, &mut content)?);
            }
        }
        Arc::make_mut(&mut content).earlier = earlier;
        Ok(Self { content, vaults })
    }
}

#[derive(Clone, Debug)]
pub struct Vault {
    /// With no content of its own: its tiles and names are those of the whole lamphouse.
    pub level: Level,
    keys: VaultKeys,
    /// A hearth room that a guardian answers is its arena, and serves only a hearth that asks for it.
    pub guardian: Option<Name>,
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
        if level.has_a_plot()
            || level.content.own_rules != content.own_rules
            || level.content.telling != content.telling
        {
            return Err(source.error("counters, [rules], [text] and [sounds] belong to a game of your own, so a vault cannot use them"));
        } else if let Some(name) = level.content.first_change_from(content) {
            let cause = format!("a vault cannot redefine `{name}`, since that would change every level");
            return Err(source.error(cause).with_help("give the vault's own version another name"));
        }
        let (bounds, entrances) = (level.tiles.bounds(), entrances_of(&level));
        if entrances.is_empty() {
            return Err(source
                .error("this vault has no way in")
                .with_help("put floor or a door on the edge of its map"));
        }
        let is_open_all_round = entrances.len() as i32 == 2 * (bounds.width + bounds.height);
        if keys.hearth_room && !(is_open_all_round && level.hearths.len() == 1) {
            return Err(
                source.error("a hearth room needs one hearth, and floor all round the edge of its map")
            );
        }
        let hearth = if keys.hearth_room { level.hearths.values().next() } else { None };
        let guardian = hearth.and_then(|hearth| hearth.guardian(&level.content)).cloned();
        *content = std::mem::take(&mut level.content);
        Ok(Self { level, keys, guardian, entrances })
    }

    pub fn sealed(level: Level) -> Self {
        Self { entrances: entrances_of(&level), level, keys: VaultKeys::default(), guardian: None }
    }
}

fn entrances_of(level: &Level) -> Vec<(Point, Direction)> {
    let bounds = level.tiles.bounds();
    let ways_out = bounds.points().flat_map(|at| Direction::ORTHOGONAL.map(|way| (at, way)));
    ways_out.filter(|&(at, way)| !bounds.contains(at.step(way)) && level.is_walkable(at)).collect()
}

/// The vaults of one sort that a level may still have.
#[derive(Clone)]
struct Pile<'a> {
    all: Vec<&'a Vault>,
    /// Those that must have a place before any other does.
    required: Vec<usize>,
    /// Those that are of its sort, and suit the depth.
    suitable: Vec<usize>,
    /// None is used twice until all have been.
    unused: Vec<usize>,
    wanted: usize,
}

impl<'a> Pile<'a> {
    /// `wanted` counts those that are `required`.
    fn new(all: &[&'a Vault], required: Vec<usize>, wanted: usize, suits: impl Fn(&Vault) -> bool) -> Self {
        let suitable =
            (0..all.len()).filter(|&index| suits(all[index]) && !required.contains(&index)).collect();
        Self { all: all.to_vec(), required, suitable, unused: Vec::new(), wanted }
    }

    /// A plot of at most this size, which has yet to be given a place.
    fn choose(&mut self, room: Point, random: &mut Random) -> Option<Plot> {
        if self.unused.is_empty() {
            self.unused.clone_from(&self.suitable);
        }
        let next = if self.required.is_empty() { &self.unused } else { &self.required };
        let plots =
            next.iter().flat_map(|&vault| Orientation::all().map(move |orientation| (vault, orientation)));
        let fitting = plots.filter_map(|(vault, orientation)| {
            let size = orientation.size(self.all[vault].level.tiles.size());
            let plot = Plot { area: Rect::of_size(size.x, size.y), vault, orientation };
            (self.wanted > 0 && size.x <= room.x && size.y <= room.y)
                .then_some((plot, if self.required.is_empty() { self.all[vault].keys.weight } else { 1.0 }))
        });
        Some(Weighted::new(&Vec::from_iter(fitting))?.pick(random))
    }

    fn anywhere_in(&mut self, space: Rect, random: &mut Random) -> Option<Plot> {
        let mut plot = self.choose(space.size(), random)?;
        plot.area.x = random.random_range(space.x..=space.right() - plot.area.width);
        plot.area.y = random.random_range(space.y..=space.bottom() - plot.area.height);
        Some(plot)
    }

    fn in_the_middle_of(&mut self, room: Rect, random: &mut Random) -> Option<Plot> {
        let mut plot = self.choose(room.size(), random)?;
        plot.area.x = room.x + (room.width - plot.area.width) / 2;
        plot.area.y = room.y + (room.height - plot.area.height) / 2;
        Some(plot)
    }

    /// As many plots as find room, apart from each other and from `start`.
    fn spread_over(mut self, space: Rect, start: Rect, random: &mut Random) -> Vec<Plot> {
        let mut plots: Vec<Plot> = Vec::new();
        for _ in 0..self.wanted * TRIES_PER_HEARTH_ROOM {
            let Some(plot) = self.anywhere_in(space, random) else { break };
            let is_apart = |other: Rect| plot.area.grown(3).intersection(other).area() == 0;
            if plots.iter().map(|other| other.area).chain([start]).all(is_apart) {
                plots.push(self.take(plot));
            }
        }
        plots
    }

    fn take(&mut self, plot: Plot) -> Plot {
        self.wanted -= 1;
        self.unused.retain(|&vault| vault != plot.vault);
        self.required.retain(|&vault| vault != plot.vault);
        plot
    }
}

/// The vaults and hearth rooms that one level may still have.
#[derive(Clone)]
pub struct Vaults<'a> {
    sealed: Pile<'a>,
    hearth_rooms: Pile<'a>,
}

impl<'a> Vaults<'a> {
    pub fn new(
        stock: &'a Stock,
        puzzles: &'a [Vault],
        definition: &MapDefinition,
        depth: u32,
    ) -> Result<Self, String> {
        let all = Vec::from_iter(puzzles.iter().chain(&stock.vaults));
        let arena_of = |guardian: &Name| {
            let arena = all.iter().position(|vault| vault.guardian.as_ref() == Some(guardian));
            arena.ok_or_else(|| {
                format!("no hearth room is answered by the {guardian}, with the status `guardian`")
            })
        };
        let arenas = definition
            .hearths
            .iter()
            .flat_map(|plan| &plan.guardian)
            .map(arena_of)
            .collect::<Result<_, _>>()?;
        let suits = |vault: &Vault| {
            let VaultKeys { depths: [first, last], weight, .. } = vault.keys;
            (first..=last).contains(&depth) && weight > 0.0 && vault.guardian.is_none()
        };
        let sealed = definition.scaled(definition.vaults).min(MOST_VAULTS) + puzzles.len();
        Ok(Self {
            sealed: Pile::new(&all, (0..puzzles.len()).collect(), sealed, |vault| {
                suits(vault) && !vault.keys.hearth_room
            }),
            hearth_rooms: Pile::new(&all, arenas, definition.hearths.len(), |vault| {
                suits(vault) && vault.keys.hearth_room
            }),
        })
    }

    pub fn are_the_required_in(&self, layout: &Layout) -> bool {
        let has_a_plot =
            |&vault: &usize| layout.plots.iter().chain(&layout.hearth_rooms).any(|plot| plot.vault == vault);
        self.sealed.required.iter().chain(&self.hearth_rooms.required).all(has_a_plot)
    }

    pub fn on(&self, plot: &Plot) -> &'a Vault {
        self.sealed.all[plot.vault]
    }

    /// Keeps plots at random, wherever they and the ground round them are all `role`.
    pub fn scatter(&mut self, layout: &mut Layout, role: Role, random: &mut Random) {
        let margin = if role.is_open() { 1 } else { 2 };
        for _ in 0..self.sealed.wanted * TRIES_PER_VAULT + SPARE_TRIES {
            let Some(plot) = self.sealed.anywhere_in(layout.space(), random) else { return };
            if layout.is_all(plot.area.grown(margin), role) {
                layout.keep(self.sealed.take(plot));
            }
        }
    }

    /// Keeps a plot in the middle of `room`, and says whether any vault was wanted and fitted.
    pub fn fit(&mut self, layout: &mut Layout, room: Rect, random: &mut Random) -> bool {
        let plot = self.sealed.in_the_middle_of(room, random);
        plot.map(|plot| layout.keep(self.sealed.take(plot))).is_some()
    }

    /// Finds places for hearth rooms, apart from each other and from `start`. The generator opens them.
    pub fn scatter_hearth_rooms(
        &mut self,
        layout: &mut Layout,
        start: Rect,
        random: &mut Random,
    ) -> Vec<Rect> {
        for _ in 0..MOST_FRESH_STARTS {
            if layout.hearth_rooms.len() < self.hearth_rooms.wanted {
                let plots = self.hearth_rooms.clone().spread_over(layout.space(), start, random);
                layout.hearth_rooms =
                    std::cmp::max_by_key(plots, std::mem::take(&mut layout.hearth_rooms), Vec::len);
            }
        }
        layout.hearth_rooms.iter().map(|plot| plot.area).collect()
    }

    /// Puts a hearth room in the middle of `room`, and says whether any was wanted and fitted.
    pub fn fit_hearth_room(&mut self, layout: &mut Layout, room: Rect, random: &mut Random) -> bool {
        let plot = self.hearth_rooms.in_the_middle_of(room, random);
        plot.map(|plot| layout.hearth_rooms.push(self.hearth_rooms.take(plot))).is_some()
    }

    /// Opens the tile outside each way in, for [`Layout::join_regions`] to join.
    pub fn open_doorsteps(&self, layout: &mut Layout) {
        for plot in layout.plots.clone() {
            for &(at, way) in &self.on(&plot).entrances {
                let doorstep = plot.place(at).step(plot.orientation.direction(way));
                if !layout.role(doorstep).is_open() {
                    layout.open(doorstep, Role::Corridor);
                }
            }
        }
    }
}
