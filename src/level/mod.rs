//! A level as plain data, with one file for each format that is read or written.

mod budget;
mod builder;
mod legend;
mod level_file;
#[cfg(test)]
mod tests;
mod text_map;
mod writer;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use budget::MOST_LIGHTS;
pub use level_file::{TOP_LEVEL, parse_outline};

use crate::content::{Ambient, Content, Hue, LightSpec, TileDef, TileId, within};
use crate::grid::{Direction, Grid, Point};
use crate::light::limits::Limit;
use crate::source::{self, Diagnostic, Name, Source, keywords};

/// The newest level format that this version reads, and the one that it writes.
const FORMAT: i64 = 1;

pub const FULL_FUEL: u32 = 120;
pub const FULL_HEALTH: u32 = 12;
pub const MOST_SPARES: usize = 3;
pub const MOST_CREATURES: usize = 4096;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub name: String,
    /// Shown in the sidebar. With `seed`, it picks the random stream that creatures use.
    pub depth: Option<u32>,
    pub seed: u64,
    pub content: Arc<Content>,
    pub tiles: Grid<TileId>,
    pub roofless: Grid<bool>,
    pub ambient: Ambient,
    pub start: Point,
    pub lantern: Shutter,
    pub player: Kit,
    pub lamps: Vec<Lamp>,
    pub holders: Vec<Holder>,
    pub spawns: Vec<Spawn>,
}

/// A level, and what its file should be told even though it loaded.
#[derive(Debug)]
pub struct Loaded {
    pub level: Level,
    pub warnings: Vec<Diagnostic>,
}

impl Loaded {
    /// A level with no name of its own is called after its file.
    pub fn named_after(mut self, path: &Path) -> Self {
        if self.level.name.is_empty() {
            self.level.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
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
            content,
            roofless: Grid::filled(tiles.size(), false),
            tiles,
            ambient: Ambient::default(),
            start: Point::default(),
            lantern: Shutter::Open,
            player: Kit::default(),
            lamps: Vec::new(),
            holders: Vec::new(),
            spawns: Vec::new(),
        }
    }

    /// Reads a level, choosing the format by the file's extension.
    pub fn read(path: &Path, content: &Content) -> Result<Loaded, Diagnostic> {
        let parse = match source::extension(path).as_str() {
            "toml" => Self::from_toml,
            "txt" => Self::from_text,
            _ => {
                return Err(
                    Diagnostic::new("a level's file name ends in .toml or .txt").in_file(path.display())
                );
            }
        };
        Ok(parse(&Source::read(path)?, content)?.named_after(path))
    }

    pub fn tile(&self, at: Point) -> Option<&TileDef> {
        self.tiles.get(at).map(|&id| &self.content.tiles[id])
    }

    pub fn is_walkable(&self, at: Point) -> bool {
        self.tile(at).is_some_and(TileDef::is_walkable)
    }

    pub fn is_opaque(&self, at: Point) -> bool {
        self.tile(at).is_none_or(|tile| tile.opaque)
    }

    /// Says why nobody can stand on `at`, if so.
    pub fn check_standing(&self, at: Point) -> Result<(), String> {
        self.check_on_map(at)?;
        if self.is_walkable(at) {
            return Ok(());
        }
        Err(format!("{at} is `{}`, which cannot be walked on", self.content.tiles.name(self.tiles[at])))
    }

    fn check_on_map(&self, at: Point) -> Result<(), String> {
        if self.tiles.bounds().contains(at) {
            return Ok(());
        }
        Err(format!("{at} is off the map, which runs from 0,0 to {}", self.tiles.size() - Point::new(1, 1)))
    }

    /// The lights that never move or go out: lamps, then tiles that glow.
    pub fn fixed_lights(&self) -> impl Iterator<Item = (Point, &LightSpec)> {
        let glowing =
            self.tiles.iter().filter_map(|(at, &id)| Some((at, self.content.tiles[id].light.as_ref()?)));
        self.lamps.iter().map(|lamp| (lamp.at, &lamp.light)).chain(glowing)
    }
}

keywords! {
    /// The lantern's three states.
    pub enum Shutter as "lantern state" {
        Open = "open",
        Beam = "beam",
        Shut = "shut",
    }
}

keywords! {
    /// What a brazier, a sconce or the lantern holds.
    pub enum Flame as "flame" {
        White = "white",
        Red = "red",
        Green = "green",
        Blue = "blue",
        Empty = "empty",
    }
}

impl Flame {
    pub fn hue(self) -> Option<Hue> {
        Hue::ALL.iter().copied().find(|&hue| Self::of(Some(hue)) == self)
    }

    pub fn of(hue: Option<Hue>) -> Self {
        match hue {
            Some(Hue::White) => Self::White,
            Some(Hue::Red) => Self::Red,
            Some(Hue::Green) => Self::Green,
            Some(Hue::Blue) => Self::Blue,
            None => Self::Empty,
        }
    }
}

within! {
    health: u32 = Limit::between("health", 1.0, FULL_HEALTH.into());
    fuel: u32 = Limit::between("fuel", 1.0, 100_000.0);
}

/// What the player starts with: the `[player]` table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kit {
    #[serde(deserialize_with = "health")]
    pub health: u32,
    pub flame: Flame,
    #[serde(deserialize_with = "fuel")]
    pub fuel: u32,
    pub spares: Vec<Hue>,
    pub aim: Direction,
}

impl Default for Kit {
    fn default() -> Self {
        Self {
            health: FULL_HEALTH,
            flame: Flame::White,
            fuel: FULL_FUEL,
            spares: Vec::new(),
            aim: Direction::East,
        }
    }
}

/// A light that the player cannot take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lamp {
    pub at: Point,
    pub light: LightSpec,
    /// Whether its hue's symbol marks it.
    pub marked: bool,
}

/// Something that holds a flame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holder {
    pub at: Point,
    pub mount: Mount,
    pub flame: Option<Hue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mount {
    Brazier,
    /// Hangs on this side of a wall.
    Sconce(Direction),
}

impl Holder {
    /// A sconce shines from the tile before it.
    pub fn shines_from(self) -> Point {
        match self.mount {
            Mount::Brazier => self.at,
            Mount::Sconce(side) => self.at.step(side),
        }
    }
}

impl Mount {
    pub fn word(self) -> &'static str {
        match self {
            Self::Brazier => "brazier",
            Self::Sconce(_) => "sconce",
        }
    }
}

/// A creature as a level starts it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    pub at: Point,
    pub kind: Name,
    pub asleep: bool,
    pub patrol: Vec<Point>,
}
