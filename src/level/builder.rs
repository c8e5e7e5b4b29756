//! Turns symbols and legend entries into a level, and finds where play starts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use toml::Spanned;

use super::legend::{Entry, START};
use super::placing::Layer;
use super::text_map::TextMap;
use super::{Level, Loaded};
use crate::content::{Content, TileDef, TileId};
use crate::grid::{Direction, Grid, Point};
use crate::source::{Diagnostic, Name, Source};

/// A file with more unknown glyphs than this is not a map, and each warning costs a line count.
const MOST_UNKNOWN_GLYPHS: usize = 256;

pub(super) struct Builder<'a> {
    source: &'a Source,
    pub map: &'a TextMap<'a>,
    meanings: BTreeMap<char, Entry>,
    pub level: Level,
    pub warnings: Vec<Diagnostic>,
    pub claimed: BTreeSet<(Point, Layer)>,
}

impl<'a> Builder<'a> {
    /// Lays the terrain. Things are placed by [`Self::finish`], once all of it is known.
    pub fn new(
        source: &'a Source,
        map: &'a TextMap<'a>,
        mut content: Content,
        legend: BTreeMap<char, Spanned<Entry>>,
    ) -> Result<Self, Diagnostic> {
        let mut meanings = BTreeMap::new();
        for (symbol, entry) in legend {
            check_names(entry.get_ref(), &content)
                .map_err(|cause| source.error_at(entry.span().start, cause))?;
            meanings.insert(symbol, entry.into_inner());
        }
        let has_dots = map.symbols.iter().any(|(_, &symbol)| symbol == '.');
        meanings.entry(' ').or_insert_with(|| Entry::of_tile(if has_dots { "rock" } else { "floor" }));

        let mut warnings = Vec::new();
        let mut tile_of: BTreeMap<char, TileId> = BTreeMap::new();
        for (at, &symbol) in map.symbols.iter() {
            if tile_of.contains_key(&symbol) {
                continue;
            }
            let known = meanings.remove(&symbol).or_else(|| Entry::built_in(symbol));
            let tile = match &known {
                Some(entry) => content.tiles.find(&entry.tile_or_default(&content)),
                None if warnings.len() == MOST_UNKNOWN_GLYPHS => {
                    Err(format!("the map is past the limit of {MOST_UNKNOWN_GLYPHS} unknown glyphs"))
                }
                None => {
                    let cause = format!("unknown glyph `{symbol}` is taken as walkable scenery");
                    warnings
                        .push(map.error_at(at, cause).with_help("give it a [legend] entry to make it more"));
                    let name = Name::new(&format!("scenery {}", u32::from(symbol)));
                    content.tiles.define(name, TileDef::scenery(symbol))
                }
            };
            tile_of.insert(symbol, tile.map_err(|cause| map.error_at(at, cause))?);
            meanings.insert(symbol, known.unwrap_or_default());
        }

        let size = map.symbols.size();
        let mut level = Level::bare(Arc::new(content), Grid::from_fn(size, |at| tile_of[&map.symbols[at]]));
        level.roofless = Grid::from_fn(size, |at| meanings[&map.symbols[at]].sky == Some(true));
        Ok(Self { source, map, meanings, level, warnings, claimed: BTreeSet::new() })
    }

    /// Applies `[[place]]` tables over the map.
    pub fn place_all(&mut self, places: &[Spanned<Entry>]) -> Result<(), Diagnostic> {
        let source = self.source;
        let located = |place: &Spanned<Entry>, cause| source.error_at(place.span().start, cause);
        let mut spots = Vec::new();
        for place in places {
            spots.push(self.lay_terrain(place.get_ref()).map_err(|cause| located(place, cause))?);
        }
        places
            .iter()
            .zip(spots)
            .try_for_each(|(place, at)| self.put(at, place.get_ref()).map_err(|cause| located(place, cause)))
    }

    fn lay_terrain(&mut self, place: &Entry) -> Result<Point, String> {
        check_names(place, &self.level.content)?;
        let at = place.at.ok_or("a [[place]] needs `at`, as in at = [3, 1]")?;
        self.level.check_on_map(at)?;
        if let Some(tile) = &place.tile {
            self.level.tiles[at] = self.level.content.tiles.find(tile)?;
        }
        self.level.roofless[at] = place.sky.unwrap_or(self.level.roofless[at]);
        Ok(at)
    }

    pub fn finish(mut self) -> Result<Loaded, Diagnostic> {
        let (map, meanings) = (self.map, std::mem::take(&mut self.meanings));
        for (at, symbol) in map.symbols.iter() {
            self.put(at, &meanings[symbol]).map_err(|cause| map.error_at(at, cause))?;
        }
        self.level.start = self.find_start()?;
        self.level.check_light_budget().map_err(|cause| self.source.error(cause))?;
        Ok(Loaded { level: self.level, warnings: self.warnings })
    }

    fn find_start(&mut self) -> Result<Point, Diagnostic> {
        let mut starts = self.map.symbols.iter().filter(|&(_, &symbol)| symbol == START).map(|(at, _)| at);
        match (starts.next(), starts.next()) {
            (Some(first), Some(second)) => Err(self
                .map
                .error_at(second, format!("a second `@`; the first is on tile {first}"))
                .with_help("keep the one where play should start")),
            (Some(at), None) => {
                self.level.check_standing(at).map(|()| at).map_err(|cause| self.map.error_at(at, cause))
            }
            (None, _) => {
                let at = self
                    .middle_of_largest_area()
                    .ok_or_else(|| self.source.error("the map has no free tile to stand on"))?;
                let cause = format!("the map has no `@`, so play starts in the largest open area, at {at}");
                self.warnings.push(self.source.error(cause));
                Ok(at)
            }
        }
    }

    fn middle_of_largest_area(&self) -> Option<Point> {
        let mut unvisited = Grid::from_fn(self.level.tiles.size(), |at| self.level.is_walkable(at));
        let mut largest = Vec::new();
        for seed in self.level.tiles.bounds().points() {
            let area = unvisited.take_region(seed, &Direction::ALL);
            if area.len() > largest.len() {
                largest = area;
            }
        }
        let mean = |axis: fn(&Point) -> i32| {
            (largest.iter().map(|at| i64::from(axis(at))).sum::<i64>() / largest.len().max(1) as i64) as i32
        };
        let middle = Point::new(mean(|at| at.x), mean(|at| at.y));
        let free = largest.iter().copied().filter(|&at| !self.claimed.contains(&(at, Layer::Creature)));
        free.min_by_key(|&at| (self.level.is_opaque(at), (at - middle).length_squared(), at))
    }
}

fn check_names(entry: &Entry, content: &Content) -> Result<(), String> {
    entry.check_keys()?;
    content.tiles.find(&entry.tile_or_default(content))?;
    entry.shrine.iter().flatten().try_for_each(|item| content.check_item_is(item, true))?;
    entry.light.iter().try_for_each(|light| content.check_light(light))?;
    entry.item.iter().try_for_each(|item| content.check_item(item))?;
    entry.creature.iter().try_for_each(|creature| content.check_creature(creature))
}
