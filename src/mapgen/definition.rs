//! Map definitions: JSON that says which generator to run, and what to fill its layout with.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::layout::Role;
use super::{Random, digger};
use crate::content::{Ambient, Content, TileId, within};
use crate::grid::Point;
use crate::level::{Flame, MOST_CREATURES, MOST_LIGHTS};
use crate::light::limits::{Limit, check_map_size};
use crate::source::{Diagnostic, Name, Source, keywords};

const DEFAULT_SIZE: Point = Point::new(80, 50);

keywords! {
    pub enum MapType as "map type" {
        Dungeon = "DUNGEON",
    }
}

/// A definition whose names have all been found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MapDefinition {
    pub(super) title: String,
    pub(super) map_type: MapType,
    pub(super) size: Point,
    /// The area that the counts below are for, and the most that they can be scaled up to before
    /// they would pass a level's limits.
    counted_area: u64,
    most_area: u64,
    pub(super) ambient: Ambient,
    pub(super) tiles: BTreeMap<Role, Weighted<TileId>>,
    pub(super) exit: TileId,
    pub(super) patches: Vec<Patch>,
    pub(super) flames: Vec<(Flame, u32)>,
    pub(super) creatures: Vec<Group>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Patch {
    pub tile: TileId,
    pub count: u32,
    pub tiles: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Group {
    pub kind: Name,
    pub count: u32,
    pub asleep: bool,
}

/// Choices with the running total of their weights.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Weighted<T>(Vec<(T, u64)>);

impl<T: Copy> Weighted<T> {
    /// Weights become whole numbers here, so that picking is the same on every platform.
    fn new(choices: &[(T, f64)]) -> Option<Self> {
        let heaviest = choices.iter().map(|&(_, weight)| weight).fold(0.0, f64::max);
        let running =
            choices.iter().filter(|&&(_, weight)| weight > 0.0).scan(0, |total, &(choice, weight)| {
                *total += (weight / heaviest * 1e6).ceil() as u64;
                Some((choice, *total))
            });
        (heaviest > 0.0).then(|| Self(running.collect()))
    }

    pub fn pick(&self, random: &mut Random) -> T {
        let roll = random.random_range(0..self.0[self.0.len() - 1].1);
        self.0[self.0.partition_point(|&(_, total)| total <= roll)].0
    }
}

within! {
    weight: f64 = Limit::between("prob", 0.0, 1e9);
    count: u32 = Limit::between("count", 0.0, 1000.0);
    patch_tiles: u32 = Limit::between("a patch's tiles", 1.0, 1000.0);
}

// Names are borrowed from the file's text, which is what gives a wrong one its line and column.

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map definition in { braces }")]
struct DefinitionFile<'a> {
    name: Option<Name>,
    title: Option<String>,
    map_type: MapType,
    size: Option<Point>,
    #[serde(default)]
    ambient: Ambient,
    #[serde(borrow, default)]
    tile_maps: Vec<TileMap<'a>>,
    #[serde(borrow)]
    exit: Option<Word<'a>>,
    #[serde(borrow, default)]
    patches: Vec<PatchEntry<'a>>,
    #[serde(default)]
    flames: Vec<FlameEntry>,
    #[serde(borrow, default)]
    creatures: Vec<GroupEntry<'a>>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Word<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `map_to` and `tiles`")]
struct TileMap<'a> {
    #[serde(borrow)]
    map_to: Word<'a>,
    #[serde(borrow)]
    tiles: Vec<TileEntry<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `name` and `prob`")]
struct TileEntry<'a> {
    #[serde(borrow)]
    name: Word<'a>,
    #[serde(deserialize_with = "weight")]
    prob: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `name`, `count` and `tiles`")]
struct PatchEntry<'a> {
    #[serde(borrow)]
    name: Word<'a>,
    #[serde(deserialize_with = "count")]
    count: u32,
    #[serde(deserialize_with = "patch_tiles")]
    tiles: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `name` and `count`")]
struct FlameEntry {
    name: Flame,
    #[serde(deserialize_with = "count")]
    count: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `name` and `count`")]
struct GroupEntry<'a> {
    #[serde(borrow)]
    name: Word<'a>,
    #[serde(deserialize_with = "count")]
    count: u32,
    #[serde(default)]
    asleep: bool,
}

impl Word<'_> {
    fn error(&self, source: &Source, cause: impl ToString) -> Diagnostic {
        match source.offset_of(&self.0) {
            Some(offset) => source.error_at(offset, cause),
            None => source.error(cause),
        }
    }

    fn tile(&self, source: &Source, content: &Content) -> Result<TileId, Diagnostic> {
        content.tiles.find(&Name::new(&self.0)).map_err(|cause| self.error(source, cause))
    }
}

impl MapDefinition {
    pub fn read(source: &Source, content: &Content) -> Result<Self, Diagnostic> {
        let file: DefinitionFile = source.json()?;
        let size = file.size.unwrap_or(DEFAULT_SIZE);
        check_size(size).map_err(|cause| source.error(cause))?;
        let patch = |entry: &PatchEntry| {
            Ok(Patch { tile: entry.name.tile(source, content)?, count: entry.count, tiles: entry.tiles })
        };
        let group = |entry: &GroupEntry| {
            let kind = Name::new(&entry.name.0);
            content.check_creature(&kind).map_err(|cause| entry.name.error(source, cause))?;
            Ok(Group { kind, count: entry.count, asleep: entry.asleep })
        };
        let definition = Self {
            title: file.title.or(file.name.map(|name| name.capitalised())).unwrap_or_default(),
            map_type: file.map_type,
            size,
            counted_area: area(size),
            most_area: 0,
            ambient: file.ambient,
            tiles: read_tile_maps(&file.tile_maps, source, content)?,
            exit: read_exit(file.exit, source, content)?,
            patches: file.patches.iter().map(patch).collect::<Result<_, Diagnostic>>()?,
            flames: file.flames.iter().map(|entry| (entry.name, entry.count)).collect(),
            creatures: file.creatures.iter().map(group).collect::<Result<_, Diagnostic>>()?,
        };
        Ok(Self { most_area: definition.area_at_the_limits(content), ..definition })
    }

    fn area_at_the_limits(&self, content: &Content) -> u64 {
        let creatures: u64 = self.creatures.iter().map(|group| u64::from(group.count)).sum();
        let flames: u64 = self.flames.iter().map(|&(_, count)| u64::from(count)).sum();
        let glowing = self.patches.iter().filter(|patch| content.tiles[patch.tile].light.is_some());
        let lights =
            creatures + flames + glowing.map(|patch| u64::from(patch.count * patch.tiles)).sum::<u64>();
        // A tenth is kept back for rounding, and for an exit that glows.
        let area_for = |limit: usize, count: u64| self.counted_area * limit as u64 * 9 / 10 / count.max(1);
        area_for(MOST_CREATURES, creatures).min(area_for(MOST_LIGHTS, lights))
    }

    pub fn resized(&self, size: Point) -> Result<Self, String> {
        check_size(size).map(|()| Self { size, ..self.clone() })
    }

    /// A count from the file, scaled to the area of the map being made. A huge map is more thinly filled.
    pub(super) fn scaled(&self, count: u32) -> usize {
        ((u64::from(count) * area(self.size).min(self.most_area) + self.counted_area / 2) / self.counted_area)
            as usize
    }
}

fn area(size: Point) -> u64 {
    size.x as u64 * size.y as u64
}

fn check_size(Point { x: width, y: height }: Point) -> Result<(), String> {
    let least = digger::LEAST_SIDE;
    if width.min(height) < least {
        return Err(format!("{width}x{height} is too small for DUNGEON, which needs {least}x{least}"));
    }
    check_map_size(width as u64, height as u64).map_err(|error| error.to_string())
}

fn read_exit(word: Option<Word>, source: &Source, content: &Content) -> Result<TileId, Diagnostic> {
    let Some(word) = word else {
        return Ok(content.tiles.built_in("stairs down"));
    };
    let tile = word.tile(source, content)?;
    if content.tiles[tile].exit.is_none() || !content.tiles[tile].is_walkable() {
        return Err(word.error(source, "the exit must be a walkable tile that has an `exit` key"));
    }
    Ok(tile)
}

fn read_tile_maps(
    tile_maps: &[TileMap],
    source: &Source,
    content: &Content,
) -> Result<BTreeMap<Role, Weighted<TileId>>, Diagnostic> {
    let mut tiles = BTreeMap::new();
    for TileMap { map_to, tiles: entries } in tile_maps {
        let role: Role = map_to.0.parse().map_err(|cause| map_to.error(source, cause))?;
        let choices = entries.iter().map(|entry| Ok((entry.name.tile(source, content)?, entry.prob)));
        let weighted = Weighted::new(&choices.collect::<Result<Vec<_>, Diagnostic>>()?)
            .ok_or_else(|| map_to.error(source, format!("{role} has no tile with a `prob` above 0")))?;
        if tiles.insert(role, weighted).is_some() {
            return Err(map_to.error(source, format!("{role} is mapped twice")));
        }
    }
    for &role in Role::ALL {
        tiles
            .entry(role)
            .or_insert_with(|| Weighted(vec![(content.tiles.built_in(&format!("DUNGEON_{role}")), 1)]));
    }
    Ok(tiles)
}
