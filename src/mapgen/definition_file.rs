//! Reads a map definition from JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;

use super::definition::{Call, Climb, Group, HearthPlan, Patch, check_size};
use super::layout::Role;
use super::puzzle::Puzzle;
use super::weighted::Weighted;
use super::{MapDefinition, MapType};
use crate::content::{Ambient, Content, Edition, LightSpec, Srgb, TileId, within};
use crate::grid::{Direction, Point};
use crate::level::{Answerers, Climate, Flame, Gift, Hearth, Hour, MOST_LIGHTS, TurnsPerHour};
use crate::light::limits::{self, Limit};
use crate::source::{Diagnostic, Name, Source};

const DEFAULT_SIZE: Point = Point::new(80, 50);
const MOST_PLANNED_HEARTHS: usize = 16;

within! {
    chance: f64 = Limit::between("chance", 0.0, 1.0);
    weight: f64 = Limit::between("prob", 0.0, 1e9);
    count: u32 = Limit::between("count", 0.0, 1000.0);
    light_count: u32 = Limit::between("count", 0.0, MOST_LIGHTS as f64);
    vaults: u32 = Limit::between("vaults", 0.0, super::vault::MOST_VAULTS as f64);
    puzzles: u32 = Limit::between("puzzles", 0.0, 16.0);
    patch_tiles: u32 = Limit::between("a patch's tiles", 1.0, 1000.0);
    intensity: f64 = limits::INTENSITY;
    radius: f64 = limits::RADIUS;
}

// Names are borrowed from the file's text, which is what gives a wrong one its line and column.

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map definition in { braces }")]
struct DefinitionFile<'a> {
    #[serde(default)]
    format: Edition,
    name: Option<Name>,
    title: Option<String>,
    #[serde(borrow)]
    map_type: Word<'a>,
    size: Option<Point>,
    #[serde(default)]
    ambient: Ambient,
    #[serde(default)]
    hour: Hour,
    #[serde(default)]
    turns_per_hour: TurnsPerHour,
    wind: Option<Direction>,
    #[serde(borrow, default)]
    tile_maps: Vec<TileMap<'a>>,
    #[serde(borrow)]
    exit: Option<Word<'a>>,
    #[serde(borrow)]
    entrance: Option<Word<'a>>,
    #[serde(default, deserialize_with = "count")]
    shrines: u32,
    #[serde(borrow, default)]
    hearths: Vec<HearthEntry<'a>>,
    dark_closes: Option<u32>,
    #[serde(default, deserialize_with = "vaults")]
    vaults: u32,
    #[serde(default, deserialize_with = "puzzles")]
    puzzles: u32,
    #[serde(borrow, default)]
    patches: Vec<PatchEntry<'a>>,
    #[serde(default)]
    flames: Vec<FlameEntry>,
    #[serde(borrow, default)]
    lights: Vec<LightEntry<'a>>,
    #[serde(borrow, default)]
    items: Vec<ItemEntry<'a>>,
    #[serde(borrow, default)]
    creatures: Vec<GroupEntry<'a>>,
    #[serde(borrow)]
    climb: Option<ClimbEntry<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `title`, `hour` and `creatures`")]
struct ClimbEntry<'a> {
    title: Option<String>,
    hour: Option<Hour>,
    #[serde(borrow, default)]
    creatures: Vec<GroupEntry<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `gives` and `answer`")]
struct HearthEntry<'a> {
    #[serde(default)]
    gives: Gift,
    #[serde(borrow, default)]
    answer: Vec<CallEntry<'a>>,
    #[serde(borrow)]
    guardian: Option<Word<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `any_of` and `turns`")]
struct CallEntry<'a> {
    #[serde(borrow)]
    any_of: Vec<Word<'a>>,
    turns: Vec<u32>,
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
    #[serde(borrow)]
    rim: Option<Word<'a>>,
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
    name: Option<Word<'a>>,
    #[serde(borrow, default)]
    any_of: Vec<Word<'a>>,
    #[serde(deserialize_with = "count")]
    count: u32,
    #[serde(default)]
    asleep: bool,
    #[serde(borrow, default)]
    with: Vec<Word<'a>>,
    #[serde(default, deserialize_with = "chance")]
    chance: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `count`")]
struct ItemEntry<'a> {
    #[serde(borrow)]
    name: Option<Word<'a>>,
    #[serde(deserialize_with = "count")]
    count: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `count`")]
struct LightEntry<'a> {
    #[serde(deserialize_with = "light_count")]
    count: u32,
    #[serde(borrow)]
    name: Option<Word<'a>>,
    #[serde(alias = "colour")]
    color: Option<Srgb>,
    #[serde(default, deserialize_with = "intensity")]
    intensity: Option<f64>,
    #[serde(default, deserialize_with = "radius")]
    radius: Option<f64>,
    #[serde(borrow)]
    flicker: Option<Word<'a>>,
}

impl Word<'_> {
    fn error(&self, source: &Source, cause: impl ToString) -> Diagnostic {
        match source.offset_of(&self.0) {
            Some(offset) => source.error_at(offset, cause),
            None => source.error(cause),
        }
    }

    fn name(&self) -> Name {
        Name::new(&self.0)
    }

    /// Blames this word for any fault in `result`.
    fn check<T>(&self, source: &Source, result: Result<T, String>) -> Result<T, Diagnostic> {
        result.map_err(|cause| self.error(source, cause))
    }

    fn tile(&self, source: &Source, content: &Content) -> Result<TileId, Diagnostic> {
        self.check(source, content.tiles.find(&self.name()))
    }
}

impl LightEntry<'_> {
    fn spec(&self, source: &Source, content: &Content) -> Result<LightSpec, Diagnostic> {
        let name = |word: &Option<Word>| word.as_ref().map(Word::name);
        let of_kind = LightSpec { kind: name(&self.name), ..LightSpec::default() };
        let spec = LightSpec {
            color: self.color,
            intensity: self.intensity,
            radius: self.radius,
            flicker: name(&self.flicker),
            ..of_kind.clone()
        };
        for (word, so_far) in [(&self.name, &of_kind), (&self.flicker, &spec)] {
            word.iter().try_for_each(|word| word.check(source, content.check_light(so_far)))?;
        }
        Ok(spec)
    }
}

impl MapDefinition {
    pub fn read(source: &Source, content: &Content) -> Result<Self, Diagnostic> {
        let file: DefinitionFile = source.json()?;
        let content = content.of_edition(file.format);
        let map_type: MapType = file.map_type.check(source, file.map_type.0.parse())?;
        let size = file.size.unwrap_or(DEFAULT_SIZE);
        file.map_type.check(source, check_size(map_type, size))?;
        let patch = |entry: &PatchEntry| {
            let rim = entry.rim.as_ref().map(|rim| rim.tile(source, content)).transpose()?;
            Ok(Patch { tile: entry.name.tile(source, content)?, rim, count: entry.count, tiles: entry.tiles })
        };
        let light = |entry: &LightEntry| Ok((entry.spec(source, content)?, entry.count));
        let item = |ItemEntry { name, count }: &ItemEntry| {
            let tool = |name: &Word| name.check(source, content.check_item_is(&name.name(), false));
            name.iter().try_for_each(tool).map(|()| (name.as_ref().map(Word::name), *count))
        };
        let title = file.title.or(file.name.map(|name| name.capitalised())).unwrap_or_default();
        let climate = Climate {
            hour: file.hour,
            turns_per_hour: file.turns_per_hour,
            sky_curve: None,
            wind: file.wind,
        };
        let entrance = file.entrance.as_ref().map(|word| read_way_off(word, source, content)).transpose()?;
        if file.climb.is_some() && entrance.is_none() {
            return Err(source.error("a `climb` needs an `entrance` to leave by, such as \"stairs up\""));
        }
        if file.puzzles > 0 && !Puzzle::suits(content) {
            return Err(source.error("`puzzles` need format 2"));
        }
        let climb = |entry: ClimbEntry| {
            // The night holds until the beacon is lit.
            let climate = Climate {
                hour: entry.hour.unwrap_or(climate.hour),
                turns_per_hour: TurnsPerHour(0),
                ..climate
            };
            let title = entry.title.unwrap_or_else(|| title.clone());
            read_groups(&entry.creatures, source, content).map(|creatures| Climb {
                title,
                climate,
                creatures,
            })
        };
        let climb = file.climb.map(climb).transpose()?;
        let exit = file.exit.map(|word| read_way_off(&word, source, content)).transpose()?;
        let definition = Self {
            edition: file.format,
            title,
            map_type,
            size,
            scale: None,
            ambient: file.ambient,
            climate,
            tiles: read_tile_maps(&file.tile_maps, source, content)?,
            exit: exit.unwrap_or_else(|| content.tiles.built_in("stairs down")),
            entrance,
            shrines: file.shrines,
            hearths: read_hearths(&file.hearths, source, content)?,
            dark_closes: file.dark_closes,
            climb,
            vaults: file.vaults,
            puzzles: file.puzzles,
            patches: file.patches.iter().map(patch).collect::<Result<_, Diagnostic>>()?,
            flames: file.flames.iter().map(|entry| (entry.name, entry.count)).collect(),
            lights: file.lights.iter().map(light).collect::<Result<_, Diagnostic>>()?,
            items: file.items.iter().map(item).collect::<Result<_, _>>()?,
            creatures: read_groups(&file.creatures, source, content)?,
        };
        Ok(Self { scale: file.size.map(|_| definition.scale_at_this_size(content)), ..definition })
    }
}

fn read_groups(entries: &[GroupEntry], source: &Source, content: &Content) -> Result<Vec<Group>, Diagnostic> {
    let kind = |word: &Word| word.check(source, content.check_creature(&word.name())).map(|()| word.name());
    let group = |entry: &GroupEntry| {
        if entry.name.is_some() != entry.any_of.is_empty() {
            return Err(source.error("each of the `creatures` needs a `name` or else an `any_of`"));
        }
        Ok(Group {
            any_of: entry.name.iter().chain(&entry.any_of).map(kind).collect::<Result<_, _>>()?,
            count: entry.count,
            asleep: entry.asleep,
            with: entry.with.iter().map(kind).collect::<Result<_, _>>()?,
            chance: entry.chance.unwrap_or(1.0),
        })
    };
    entries.iter().map(group).collect()
}

fn read_hearths(
    entries: &[HearthEntry],
    source: &Source,
    content: &Content,
) -> Result<Vec<HearthPlan>, Diagnostic> {
    if entries.len() > MOST_PLANNED_HEARTHS {
        return Err(source.error(format!("`hearths` lists {MOST_PLANNED_HEARTHS} at most")));
    }
    let plan = |entry: &HearthEntry| {
        // The largest group that could be drawn must be one that a level could hold.
        let mut group = Hearth::default();
        for CallEntry { any_of, turns } in &entry.answer {
            let first =
                any_of.first().ok_or_else(|| source.error("a hearth's `any_of` names no creature"))?;
            any_of
                .iter()
                .try_for_each(|kind| kind.check(source, Answerers::check_kind(&kind.name(), content)))?;
            turns.iter().try_for_each(|&turn| first.check(source, Answerers::check_turn(turn)))?;
            group.answer.extend(turns.iter().map(|&turn| Answerers {
                creature: first.name(),
                count: 1,
                turn,
                from: None,
            }));
        }
        group.check(content).map_err(|cause| source.error(cause))?;
        let call = |call: &CallEntry| Call {
            any_of: call.any_of.iter().map(Word::name).collect(),
            turns: call.turns.clone(),
        };
        let guardian = entry.guardian.as_ref();
        guardian.iter().try_for_each(|kind| kind.check(source, content.check_creature(&kind.name())))?;
        if guardian.is_some() != entry.answer.is_empty() {
            return Err(source.error("each of the `hearths` needs an `answer` or else a `guardian`"));
        }
        Ok(HearthPlan {
            gives: entry.gives,
            answer: entry.answer.iter().map(call).collect(),
            guardian: guardian.map(Word::name),
        })
    };
    entries.iter().map(plan).collect()
}

fn read_way_off(word: &Word, source: &Source, content: &Content) -> Result<TileId, Diagnostic> {
    let tile = word.tile(source, content)?;
    if content.tiles[tile].exit.is_none() || !content.tiles[tile].is_walkable() {
        return Err(word.error(source, "this must be a walkable tile that has an `exit` key"));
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
        let role: Role = map_to.check(source, map_to.0.parse())?;
        let choices = entries.iter().map(|entry| Ok((entry.name.tile(source, content)?, entry.prob)));
        let weighted = Weighted::new(&choices.collect::<Result<Vec<_>, Diagnostic>>()?)
            .ok_or_else(|| map_to.error(source, format!("{role} has no tile with a `prob` above 0")))?;
        if tiles.insert(role, weighted).is_some() {
            return Err(map_to.error(source, format!("{role} is mapped twice")));
        }
    }
    if let Some(walls) = tiles.get(&Role::Wall).cloned() {
        tiles.entry(Role::Pillar).or_insert(walls);
    }
    for &role in Role::ALL {
        tiles
            .entry(role)
            .or_insert_with(|| Weighted::only(content.tiles.built_in(&format!("DUNGEON_{role}"))));
    }
    Ok(tiles)
}
