//! A shot's text form: made to be read in a diff, and to say what kind of thing changed.
//!
//! After a header come sections, each a name in brackets and then lines of `KEY: VALUE`. Users keep
//! these files, so what a section says of a given frame must never change. A section may be added, and
//! is compared only if the reference has it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::verdict::{list_tiles, plural};
use crate::app::App;
use crate::content::Content;
use crate::frame::{Cell, Frame, Knowledge};
use crate::grid::{Point, Rect};
use crate::light::Surface;
use crate::source::printable;

pub const FORMAT: u32 = 1;
const HEADER: &str = "rushlight snapshot ";
const VERSION: &str = "version: ";
/// Surfaces with no light are left out, and have this.
const UNLIT: &str = "0.000 0.000 0.000";
/// How many changed values a report spells out.
const EXAMPLES: usize = 4;
/// These end a text form, and older references lack them.
const PLACED: &str = "[placed]";
const DEFINED: &str = "[defined]";

pub fn write(frame: &Frame, app: &App, built_in: &Content) -> String {
    let game = app.game();
    let tiles = frame.map.shown().intersection(game.level().tiles.bounds());
    let mut lines = vec![
        format!("{HEADER}{FORMAT}"),
        format!("{VERSION}{}", env!("CARGO_PKG_VERSION")),
        format!("pixels: {}x{}", frame.screen.size.x, frame.screen.size.y),
        format!("tiles: {}x{} from {}", tiles.width, tiles.height, tiles.corner()),
    ];
    lines.push("\n[glyphs]".to_owned());
    lines.extend(tile_rows(frame, tiles, |cell| cell.glyph));
    lines.push("\n[sight]".to_owned());
    lines.extend(tile_rows(frame, tiles, |cell| match cell.knowledge {
        Knowledge::InView => 'o',
        Knowledge::Remembered => '-',
        Knowledge::Unknown => ' ',
    }));
    lines.push("\n[text]".to_owned());
    let text = frame.text.rows().map(|row| String::from_iter(row.iter().map(|letter| letter.character)));
    lines.extend(
        (0..).zip(text).filter(|(_, row)| !row.trim().is_empty()).map(|(y, row)| barred(y, row.trim_end())),
    );
    lines.push("\n[light]\n".to_owned());

    let mut text = lines.join("\n");
    let field = game.lighting().field();
    for at in tiles.points() {
        for surface in field.surfaces(at, field.faces(at)) {
            let face = match surface {
                Surface::Ground => String::new(),
                Surface::Face(face) => format!(" {}", face.abbreviation()),
            };
            let [r, g, b] = field.on(at, surface).channels();
            let light = format!("{r:.3} {g:.3} {b:.3}");
            if light != UNLIT {
                writeln!(text, "{at}{face}: {light}").expect("a string takes any text");
            }
        }
    }
    // What a seed places is Rushlight's own, and no user's to hold still.
    let placed = app.first_level().map(|level| level.list_placed(tiles)).unwrap_or_default();
    for (section, lines) in [(PLACED, placed), (DEFINED, game.level().list_defined(built_in))] {
        text += &format!("\n{section}\n");
        text.extend(lines.iter().flat_map(|(key, value)| {
            format!("{key}: {value}").chars().map(printable).chain(['\n']).collect::<Vec<_>>()
        }));
    }
    text
}

/// Whether a reference has every section that is written today.
pub fn is_complete(reference: &str) -> bool {
    reference.lines().any(|line| line == PLACED)
}

fn tile_rows(frame: &Frame, tiles: Rect, mark: fn(&Cell) -> char) -> impl Iterator<Item = String> {
    let row = move |y| {
        String::from_iter(
            Rect { y, height: 1, ..tiles }.points().filter_map(|at| frame.map.cell(at).map(mark)),
        )
    };
    (tiles.y..tiles.bottom()).map(move |y| barred(y, &row(y)))
}

/// The bars keep editors that strip trailing spaces from changing a row.
fn barred(y: i32, row: &str) -> String {
    format!("{y:3}: |{row}|")
}

/// The format that a text says it is in, if it is a snapshot.
pub fn format_of(text: &str) -> Option<u32> {
    text.lines().next()?.strip_prefix(HEADER)?.trim().parse().ok()
}

/// The interface's text is left out, since it holds a level's name, which is often its file's.
pub fn show_the_same_tiles(one: &str, other: &str) -> bool {
    let (one, other) = (Values::of(one), Values::of(other));
    ["[glyphs]", "[sight]", "[light]"].iter().all(|section| one.changes(&other, section, "").is_empty())
}

fn compared_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().filter(|line| !line.starts_with(VERSION))
}

/// A snapshot's values, by section and key. The header is the section with no name.
struct Values<'a>(BTreeMap<(&'a str, &'a str), &'a str>);

impl<'a> Values<'a> {
    fn of(text: &'a str) -> Self {
        let mut section = "";
        let mut values = BTreeMap::new();
        for line in compared_lines(text) {
            match line.split_once(": ") {
                Some((key, value)) => drop(values.insert((section, key.trim()), value)),
                None if line.starts_with('[') => section = line,
                None => {}
            }
        }
        Self(values)
    }

    /// The keys of `section` whose values differ in `other`, with ours and theirs.
    fn changes(&self, other: &Self, section: &'a str, absent: &'a str) -> Vec<(&'a str, &'a str, &'a str)> {
        let keys: BTreeSet<_> =
            self.0.keys().chain(other.0.keys()).filter(|(within, _)| *within == section).collect();
        let value = |values: &Self, key| values.0.get(key).copied().unwrap_or(absent);
        let mut changes =
            Vec::from_iter(keys.into_iter().map(|key| (key.1, value(self, key), value(other, key))));
        changes.retain(|(_, old, new)| old != new);
        changes.sort_by_cached_key(|&(key, ..)| {
            tile_named(key).map_or((key.parse().unwrap_or(0), 0), |at| (at.y, at.x))
        });
        changes
    }
}

/// The tile in a key such as `5,3` or `5,3 ne`.
fn tile_named(key: &str) -> Option<Point> {
    let (x, y) = key.split(' ').next()?.split_once(',')?;
    Some(Point::new(x.parse().ok()?, y.parse().ok()?))
}

/// How a text form differs from its reference, in words.
#[derive(Default)]
pub struct TextChanges {
    pub light: Vec<String>,
    /// In what is placed and defined.
    pub level: Vec<String>,
    pub others: Vec<String>,
}

impl TextChanges {
    pub fn between(expected: &str, actual: &str) -> Self {
        let actual = match actual.split_once(&format!("\n{PLACED}\n")) {
            Some((before, _)) if !is_complete(expected) => before,
            _ => actual,
        };
        if compared_lines(expected).eq(compared_lines(actual)) {
            return Self::default();
        }
        let (old, new) = (Values::of(expected), Values::of(actual));
        let example = |(key, old, new): &(&str, &str, &str)| format!("  {key}: {old} became {new}");
        let mut changes = Self::default();

        let light = old.changes(&new, "[light]", UNLIT);
        if !light.is_empty() {
            changes.light.push(format!(
                "the light changed on {}",
                list_tiles(light.iter().filter_map(|(key, ..)| tile_named(key)))
            ));
            changes.light.extend(light.iter().take(EXAMPLES).map(example));
        }
        for (section, what) in [(PLACED, "what is placed"), (DEFINED, "what is defined")] {
            let lines = old.changes(&new, section, "nothing");
            if !lines.is_empty() {
                changes.level.push(format!("{what} changed on {}", plural(lines.len(), "line")));
                changes.level.extend(lines.iter().take(EXAMPLES).map(example));
            }
        }
        let framing = old.changes(&new, "", "nothing");
        if !framing.is_empty() {
            changes.others.push("the framing changed".to_owned());
            changes.others.extend(framing.iter().map(example));
        } else {
            let left = new
                .0
                .get(&("", "tiles"))
                .and_then(|tiles| tile_named(tiles.rsplit(' ').next()?))
                .map_or(0, |at| at.x);
            for (section, what) in [("[glyphs]", "the glyph"), ("[sight]", "what is in view")] {
                let tiles = Vec::from_iter(
                    old.changes(&new, section, "").into_iter().flat_map(|row| differing_tiles(row, left)),
                );
                changes.others.extend(
                    (!tiles.is_empty())
                        .then(|| format!("{what} changed on {}", list_tiles(tiles.into_iter()))),
                );
            }
        }
        let rows = old.changes(&new, "[text]", "||");
        if !rows.is_empty() {
            changes.others.push(format!("the interface's text changed on {}", plural(rows.len(), "row")));
            changes.others.extend(rows.iter().take(EXAMPLES).map(example));
        }
        if changes.is_empty() {
            changes.others.push("the reference's text has been edited or damaged".to_owned());
        }
        changes
    }

    pub fn is_empty(&self) -> bool {
        self.light.is_empty() && self.level.is_empty() && self.others.is_empty()
    }
}

fn differing_tiles((key, old, new): (&str, &str, &str), left: i32) -> Vec<Point> {
    let Ok(y) = key.parse() else { return Vec::new() };
    // The first character is the bar.
    let columns = (left - 1..).zip(old.chars().zip(new.chars()));
    columns.filter(|(_, (old, new))| old != new).map(|(x, _)| Point::new(x, y)).collect()
}
