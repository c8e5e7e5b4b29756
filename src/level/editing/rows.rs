//! A level file's `map`, a symbol at a time, and the legend entries that new symbols need.

use serde::Deserialize;

use crate::content::Content;
use crate::grid::{Point, Rect};
use crate::level::game_file::Setting;
use crate::level::legend::{Entry, Legend, START, spare_symbols};
use crate::level::writer::quote_rows;
use crate::light::limits::MAP_SIDE;
use crate::source::{Source, TypedToml};

const FLOOR: char = '.';

pub struct Rows<'a> {
    content: &'a Content,
    /// With any blank lines above and below, of which `above` come first.
    lines: Vec<Vec<char>>,
    above: usize,
    legend: Legend,
    added: Vec<String>,
    had_floor: bool,
}

impl<'a> Rows<'a> {
    /// A level that has a `source` has none.
    pub fn of(document: &TypedToml, file: &Source, content: &'a Content) -> Result<Option<Self>, String> {
        #[derive(Deserialize)]
        struct LegendAlone {
            #[serde(default)]
            legend: Legend,
        }
        let Some(text) = document.text_of("map") else { return Ok(None) };
        let read = file.toml_table().and_then(|table| file.toml_as(table, &[]));
        let LegendAlone { legend: own } = read.map_err(|fault| fault.headline())?;
        let mut legend =
            Setting::round(file, Some(content.edition), content).map_err(|fault| fault.headline())?.legend;
        legend.extend(own);
        Ok(Some(Self {
            content,
            lines: text.split('\n').map(|line| line.chars().collect()).collect(),
            above: text.split('\n').take_while(|line| line.trim().is_empty()).count(),
            legend,
            added: Vec::new(),
            had_floor: text.contains(FLOOR),
        }))
    }

    pub fn symbol(&self, at: Point) -> char {
        let row = usize::try_from(at.y).ok().and_then(|y| self.lines.get(self.above + y));
        row.and_then(|row| row.get(at.x as usize))
            .copied()
            .filter(|symbol| !symbol.is_whitespace())
            .unwrap_or(' ')
    }

    /// A legend may take `@` for something else.
    pub fn has_start_symbol(&self) -> bool {
        self.entry_of(START).is_some_and(|entry| entry.start != Some(false))
    }

    fn entry_of(&self, symbol: char) -> Option<Entry> {
        self.legend.get(&symbol.to_string()).cloned().or_else(|| Entry::built_in(symbol))
    }

    fn blank(&self) -> Entry {
        Entry::of_tile(if self.had_floor { "rock" } else { "floor" })
    }

    pub fn meaning(&self, at: Point) -> Entry {
        let symbol = self.symbol(at);
        self.entry_of(symbol).unwrap_or_else(|| if symbol == ' ' { self.blank() } else { Entry::default() })
    }

    /// The map grows to the right and downwards, which moves nothing that has an `at`.
    fn put(&mut self, at: Point, symbol: char) -> Result<(), String> {
        if !Rect::of_size(MAP_SIDE as i32, MAP_SIDE as i32).contains(at) {
            return Err("the map grows only to the right and downwards".to_owned());
        }
        let (x, y) = (at.x as usize, self.above + at.y as usize);
        if y >= self.lines.len() - usize::from(self.lines.last().is_some_and(Vec::is_empty)) {
            self.lines.resize(y + 2, Vec::new());
        }
        let row = &mut self.lines[y];
        row.resize(row.len().max(x + 1), ' ');
        row[x] = symbol;
        Ok(())
    }

    pub fn draw(&mut self, at: Point, brush: &Entry) -> Result<(), String> {
        let (below, is_only_sky) = (self.meaning(at), *brush == Entry { sky: brush.sky, ..Entry::default() });
        let symbol = if brush.is_start() {
            let ground = self.entry_of(START).unwrap_or_default().terrain(self.content);
            let left_behind = self.symbol_for(ground);
            self.lines
                .iter_mut()
                .flatten()
                .filter(|symbol| **symbol == START)
                .for_each(|symbol| *symbol = left_behind);
            START
        } else {
            self.symbol_for(brush.clone().over(&if is_only_sky {
                below
            } else {
                below.terrain(self.content)
            }))
        };
        self.put(at, symbol)
    }

    pub fn replace(&mut self, at: Point, entry: Entry) -> Result<(), String> {
        let symbol = self.symbol_for(entry);
        self.put(at, symbol)
    }

    pub fn clear(&mut self, at: Point) {
        if ![' ', START].contains(&self.symbol(at)) {
            let symbol = self.symbol_for(self.meaning(at).terrain(self.content));
            self.lines[self.above + at.y as usize][at.x as usize] = symbol;
        }
    }

    /// Moves a symbol to bare ground of its own kind.
    pub fn carry(&mut self, from: Point, to: Point) -> Result<(), String> {
        let (symbol, ground) = (self.symbol(from), self.meaning(from).terrain(self.content));
        if from != to && (self.symbol(to) == START || self.plainly(self.meaning(to)) != ground) {
            return Err(format!(
                "this light is the legend's `{symbol}`, so it moves only onto empty {}",
                ground.tile_or_default(self.content)
            ));
        }
        self.clear(from);
        self.put(to, symbol)
    }

    /// The one way of saying what `entry` says. A `tile` hides the mark of a light, so that is kept.
    fn plainly(&self, entry: Entry) -> Entry {
        let Entry { tile, sky, .. } = entry.terrain(self.content);
        Entry { tile: if entry.light.is_some() { entry.tile.clone() } else { tile }, sky, ..entry }
    }

    /// A symbol that means this already, or else a free one, as like its glyph as can be.
    fn symbol_for(&mut self, entry: Entry) -> char {
        let (wanted, content) = (self.plainly(entry), self.content);
        let known = ('!'..='~').chain(self.legend.keys().filter_map(|key| key.parse().ok()));
        let means_it =
            |&symbol: &char| self.entry_of(symbol).is_some_and(|entry| self.plainly(entry) == wanted);
        if let Some(symbol) = known.filter(|symbol| ![START, ' '].contains(symbol)).find(means_it) {
            return symbol;
        }
        let glyph = [
            wanted.creature.as_ref().and_then(|name| content.creatures.get(name)).map(|kind| kind.glyph.0),
            wanted.item.as_ref().and_then(|name| content.items.get(name)).map(|item| item.glyph.0),
            wanted.tile.as_ref().and_then(|name| content.tiles.get(name)).map(|tile| tile.glyph.0),
        ];
        let liked = glyph.into_iter().flatten().filter(char::is_ascii_graphic).take(1);
        let letters = spare_symbols();
        let is_free = |symbol: &char| {
            self.entry_of(*symbol).is_none() && !self.lines.iter().any(|row| row.contains(symbol))
        };
        let symbol =
            liked.chain(letters).find(is_free).expect("Unicode has more letters than a map has symbols");

        let bare = Entry { tile: None, ..wanted.clone() };
        let is_implied = bare != Entry::default() && self.plainly(bare.clone()) == wanted;
        self.define(symbol, if is_implied { bare } else { wanted });
        symbol
    }

    fn define(&mut self, symbol: char, entry: Entry) {
        self.legend.insert(symbol.to_string(), entry);
        self.added.push(symbol.to_string());
    }

    pub fn write_into(mut self, document: &mut TypedToml) -> Result<(), String> {
        let text = Vec::from_iter(self.lines.iter().map(String::from_iter)).join("\n");
        // The first `.`, or the loss of the last, would change what every space means.
        if text.contains(FLOOR) != self.had_floor && self.entry_of(' ').is_none() {
            self.define(' ', self.blank());
        }
        for symbol in &self.added {
            document.table("legend")?.insert(symbol, TypedToml::value(&self.legend[symbol]).into());
        }
        if document.text_of("map") != Some(&text) {
            let rows = if text.ends_with('\n') { text } else { text + "\n" };
            document.set("map", quote_rows(&rows).parse().map_err(|_| "the map has a control character")?);
        }
        Ok(())
    }
}
