//! What every format is read into: a meaning for each tile. The builder makes a level of it.

use std::collections::BTreeMap;

use super::legend::{Entry, Legend, START};
use crate::content::{Content, TileDef};
use crate::grid::{Grid, Point};
use crate::source::{Diagnostic, Name};

/// A file with more unknown glyphs than this is not a map, and each warning costs a line count.
const MOST_UNKNOWN_GLYPHS: usize = 256;

/// Points a fault at a tile, as nearly as the format allows.
pub type Locate<'a> = Box<dyn Fn(Point, String) -> Diagnostic + 'a>;

/// For a format that has no lines and columns to point at.
pub fn by_tile<'a>(file: String) -> Locate<'a> {
    Box::new(move |at, cause| Diagnostic::new(format!("at tile {at}: {cause}")).in_file(&file))
}

pub struct Plan<'a> {
    pub name: String,
    /// Each tile's place in `meanings`.
    pub cells: Grid<u32>,
    pub meanings: Vec<Entry>,
    /// What stands on top of that, each with its `at`.
    pub objects: Vec<Entry>,
    pub warnings: Vec<Diagnostic>,
    /// How the map was read, in a few lines. Empty if nothing was guessed or ignored.
    pub reading: Vec<String>,
    /// Why tiles are not where their author may have counted them. It is a warning in a level that
    /// gives positions.
    pub shift: Option<Diagnostic>,
    pub locate: Locate<'a>,
    /// What this format calls the start, for saying that there is none.
    pub start_mark: &'static str,
    /// In editors with tilesets, a torch is drawn on the wall that it should shine from.
    pub mounts_lights: bool,
}

impl<'a> Plan<'a> {
    pub fn new(cells: Grid<u32>, meanings: Vec<Entry>, locate: Locate<'a>) -> Self {
        Self {
            name: String::new(),
            cells,
            meanings,
            objects: Vec::new(),
            warnings: Vec::new(),
            reading: Vec::new(),
            shift: None,
            locate,
            start_mark: "`@`",
            mounts_lights: false,
        }
    }

    /// Reads glyphs through `legend`, and then the built-in one. Any other becomes a tile of `content`.
    pub fn of_symbols(
        symbols: &Grid<char>,
        legend: &Legend,
        content: &mut Content,
        locate: Locate<'a>,
    ) -> Result<Self, Diagnostic> {
        let blank = if symbols.iter().any(|(_, &symbol)| symbol == '.') { "rock" } else { "floor" };
        let mut plan = Self::new(Grid::filled(symbols.size(), 0), Vec::new(), locate);
        let mut numbers = BTreeMap::new();
        for (at, &symbol) in symbols.iter() {
            let next = numbers.len() as u32;
            plan.cells[at] = *numbers.entry(symbol).or_insert(next);
            if plan.cells[at] != next {
                continue;
            }
            let known = legend.get(&symbol.to_string()).cloned().or_else(|| Entry::built_in(symbol));
            let entry = match known {
                Some(entry) if symbol == START => Entry { start: entry.start.or(Some(true)), ..entry },
                Some(entry) => entry,
                None if symbol == ' ' => Entry::of_tile(blank),
                None => plan.scenery(at, symbol, content).map_err(|cause| (plan.locate)(at, cause))?,
            };
            plan.meanings.push(entry);
        }
        Ok(plan)
    }

    fn scenery(&mut self, at: Point, symbol: char, content: &mut Content) -> Result<Entry, String> {
        if self.warnings.len() == MOST_UNKNOWN_GLYPHS {
            return Err(format!("the map is past the limit of {MOST_UNKNOWN_GLYPHS} unknown glyphs"));
        }
        let cause = format!("unknown glyph `{symbol}` is taken as walkable scenery");
        self.warnings.push((self.locate)(at, cause).with_help("give it a [legend] entry to make it more"));
        let name = format!("scenery {}", u32::from(symbol));
        content.tiles.define(Name::new(&name), TileDef::scenery(symbol))?;
        Ok(Entry::of_tile(&name))
    }

    pub fn meaning(&self, at: Point) -> &Entry {
        &self.meanings[self.cells[at] as usize]
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Point, &Entry)> {
        self.cells.bounds().points().map(|at| (at, self.meaning(at)))
    }

    pub fn placed_objects(&self) -> impl Iterator<Item = (Point, &Entry)> {
        self.objects.iter().filter_map(|object| Some((object.at?, object)))
    }
}
