//! A level as plain data, with one file for each format that is read or written.

mod atlas;
mod audit;
mod budget;
mod builder;
mod chain;
mod climate;
mod editing;
mod fixtures;
mod folder;
mod game_file;
mod hearth;
mod import;
mod legend;
mod level_file;
mod line_art;
mod listing;
mod outline;
mod placing;
mod plan;
#[cfg(test)]
mod tests;
mod text_map;
mod things;
mod wiring;
mod writer;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{Seq, serde_as};

pub use atlas::{Atlas, Links};
pub use audit::Audit;
pub use budget::MOST_LIGHTS;
pub use climate::{Climate, Hour, TurnsPerHour};
pub use editing::Stroke;
pub use folder::{Folder, TITLE_SCENE, describes_a_game};
pub use game_file::GAME_FILE;
pub use hearth::{Answerers, Gift, Hearth, MOST_HEARTHS};
use import::MapFile;
pub use legend::Entry;
pub use outline::{TOP_LEVEL, parse_outline};
pub use things::{Flame, Holder, Kit, Lamp, Mount, Rune, Shrine, Shutter, Sign, Spawn};
pub use wiring::{When, Wiring};

use crate::content::{Ambient, Content, Gait, LightSpec, Passage, TileDef, TileId, Vapour, within};
use crate::grid::{Grid, Point};
use crate::light::limits::Limit;
use crate::source::{self, Diagnostic, Name, Source, keywords};

/// Of each of creatures, runes, items, shrines, signs and wirings.
pub const MOST_OF_A_SORT: usize = 4096;

#[serde_as]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub name: String,
    /// Shown on screen. With `seed`, it picks the random stream that creatures use.
    pub depth: Option<u32>,
    pub seed: u64,
    /// In a run, which of its depth's places it is.
    #[serde(default)]
    pub branch: Branch,
    pub content: Arc<Content>,
    pub tiles: Grid<TileId>,
    pub roofless: Grid<bool>,
    pub ambient: Ambient,
    pub lighting: Method,
    pub climate: Climate,
    /// After this many turns, snuffers come for its flames.
    pub dark_closes: Option<u32>,
    pub start: Point,
    pub lantern: Shutter,
    pub player: Kit,
    pub lamps: Vec<Lamp>,
    pub holders: Vec<Holder>,
    #[serde_as(as = "Seq<(_, _)>")]
    #[serde(default)]
    pub hearths: BTreeMap<Point, Hearth>,
    pub spawns: Vec<Spawn>,
    pub runes: Vec<Rune>,
    pub shrines: Vec<Shrine>,
    pub signs: Vec<Sign>,
    pub items: Vec<(Point, Name)>,
    pub clouds: Vec<(Point, Vapour)>,
    /// The tiles that are alight when play starts.
    pub fires: Vec<Point>,
    pub vault: Option<VaultKeys>,
    /// Keys that win it.
    pub solution: Option<String>,
    /// The file of the level that follows it, from its own file's folder.
    pub next: Option<String>,
    /// All the levels that follow it, in order, once [`Level::read_sequels`] has read them.
    pub sequels: Vec<Arc<Level>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub intro: Option<Passage>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wirings: Vec<Wiring>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub whens: Vec<When>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub atlas: Option<Atlas>,
}

/// A level, and what its file should be told even though it loaded.
#[derive(Debug)]
pub struct Loaded {
    pub level: Level,
    pub warnings: Vec<Diagnostic>,
    /// How each layer, value and class of its map was read, if anything was guessed or ignored.
    pub reading: Option<Diagnostic>,
}

impl Loaded {
    /// The workbench saves its edits to another editor's map in a level file beside it.
    fn minding_the_cover_of(mut self, map: &Path) -> Self {
        let cover = map.with_added_extension("toml");
        let cause = || format!("this is the bare map, without the edits in {}", cover.display());
        self.warnings.extend(cover.exists().then(|| Diagnostic::new(cause()).in_file(map.display())));
        self
    }

    /// A level with no name of its own is called after its file.
    pub fn named_after(mut self, path: &Path) -> Self {
        if self.level.name.is_empty() {
            self.level.name = source::stem(path);
        }
        self
    }
}

impl Level {
    /// A dark level with only its terrain.
    pub fn bare(content: Arc<Content>, tiles: Grid<TileId>) -> Self {
        Self {
            name: String::new(),
            depth: None,
            seed: 0,
            branch: Branch::default(),
            content,
            roofless: Grid::filled(tiles.size(), false),
            tiles,
            ambient: Ambient::default(),
            lighting: Method::default(),
            climate: Climate::default(),
            dark_closes: None,
            start: Point::default(),
            lantern: Shutter::Open,
            player: Kit::default(),
            lamps: Vec::new(),
            holders: Vec::new(),
            hearths: BTreeMap::new(),
            spawns: Vec::new(),
            runes: Vec::new(),
            shrines: Vec::new(),
            signs: Vec::new(),
            items: Vec::new(),
            clouds: Vec::new(),
            fires: Vec::new(),
            vault: None,
            solution: None,
            next: None,
            sequels: Vec::new(),
            intro: None,
            wirings: Vec::new(),
            whens: Vec::new(),
            atlas: None,
        }
    }

    /// Reads a level, choosing the format by the file's extension. `pick` names one level of a
    /// file that holds several.
    pub fn read(path: &Path, pick: Option<&str>, content: &Content) -> Result<Loaded, Diagnostic> {
        let loaded = match source::extension(path).as_str() {
            "toml" => Self::from_toml_picking(&Source::read(path)?, pick, content),
            _ => Self::of_a_bare_map(path, pick, content).map(|loaded| loaded.minding_the_cover_of(path)),
        };
        Ok(loaded?.named_after(path))
    }

    fn of_a_bare_map(path: &Path, pick: Option<&str>, content: &Content) -> Result<Loaded, Diagnostic> {
        let (map, game) = (
            MapFile::read(path, pick)?,
            game_file::Setting::round(&Source::decode(path, &[])?, None, content)?,
        );
        let mut loaded = map.to_level(game.content)?;
        loaded.level.player = game.player;
        if game.uses_art {
            map.dress(&mut loaded.level, &Default::default())?;
        }
        Ok(loaded)
    }

    #[inline]
    pub fn tile(&self, at: Point) -> Option<&TileDef> {
        self.tiles.get(at).map(|&id| &self.content.tiles[id])
    }

    pub fn is_walkable(&self, at: Point) -> bool {
        self.tile(at).is_some_and(TileDef::is_walkable)
    }

    pub fn is_passable(&self, at: Point) -> bool {
        self.tile(at).is_some_and(TileDef::is_passable)
    }

    pub fn is_solid(&self, at: Point) -> bool {
        self.tile(at).is_none_or(TileDef::is_solid)
    }

    /// Whether `at` is a wall that nothing can change, so that something may be fixed to it.
    pub fn is_lasting_wall(&self, at: Point) -> bool {
        self.tile(at)
            .is_some_and(|tile| tile.opaque && !tile.is_passable() && tile.successors().next().is_none())
    }

    pub fn is_opaque(&self, at: Point) -> bool {
        self.tile(at).is_none_or(|tile| tile.opaque)
    }

    /// Whether a creature with this gait can be on `at`.
    pub fn suits(&self, gait: Gait, at: Point) -> bool {
        match gait {
            Gait::Clings => self.is_lasting_wall(at),
            _ => self.tile(at).is_some_and(|tile| gait.can_cross(tile)),
        }
    }

    /// Says why nobody can stand on `at`, if so.
    pub fn check_standing(&self, at: Point) -> Result<(), String> {
        self.check_on_map(at)?;
        if self.is_walkable(at) {
            return Ok(());
        }
        Err(format!("{at} is `{}`, which cannot be walked on", self.content.tiles.shown_name(self.tiles[at])))
    }

    fn check_on_map(&self, at: Point) -> Result<(), String> {
        if self.tiles.bounds().contains(at) {
            return Ok(());
        }
        Err(format!("{at} is off the map, which runs from 0,0 to {}", self.tiles.size() - Point::new(1, 1)))
    }

    /// The lights that never move: lamps, then tiles that glow.
    fn fixed_lights(&self) -> impl Iterator<Item = (Point, &LightSpec)> {
        let glowing =
            self.tiles.iter().filter_map(|(at, &id)| Some((at, self.content.tiles[id].light.as_ref()?)));
        self.lamps.iter().map(|lamp| (lamp.at, &lamp.light)).chain(glowing)
    }
}

keywords! {
    /// How light is cast.
    #[derive(Default)]
    pub enum Method as "lighting" {
        #[default]
        Faces = "faces",
        Rays = "rays",
    }
}

keywords! {
    /// One of the two places that a depth of a run may have.
    #[derive(Default)]
    pub enum Branch as "branch" {
        #[default]
        A = "a",
        B = "b",
    }
}

within! {
    weight: f64 = Limit::between("weight", 0.0, 1e9);
}

/// The `[vault]` table: where generators may set this level into their own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VaultKeys {
    /// The first and the last.
    #[serde(deserialize_with = "depths")]
    pub depths: [u32; 2],
    #[serde(deserialize_with = "weight")]
    pub weight: f64,
    /// It is open floor round a hearth, which a generator makes a room of.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hearth_room: bool,
}

impl Default for VaultKeys {
    fn default() -> Self {
        Self { depths: [0, u32::MAX], weight: 10.0, hearth_room: false }
    }
}

fn depths<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<[u32; 2], D::Error> {
    match Vec::deserialize(deserializer)?[..] {
        [first, last] if first <= last => Ok([first, last]),
        _ => Err(serde::de::Error::custom("expected the first depth and then the last, as in [1, 4]")),
    }
}
