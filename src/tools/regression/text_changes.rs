//! How a shot's text form differs from its reference, in words.

use std::collections::{BTreeMap, BTreeSet};

use super::text_form::{DEFINED, PLACED, UNLIT, VERSION, is_complete};
use super::vintage::Vintage;
use super::wording::list_tiles;
use crate::grid::{Point, Rect};
use crate::source::plural;

/// How many changed values a report spells out.
const EXAMPLES: usize = 4;

/// A key, its value in the reference, and its value now.
type Change<'a> = (&'a str, &'a str, &'a str);

/// The interface's text is left out, since it holds a level's name, which is often its file's.
pub fn show_the_same_tiles(one: &str, other: &str) -> bool {
    let (one, other) = (Values::of(one), Values::of(other));
    ["[glyphs]", "[sight]", "[light]"].iter().all(|section| one.changes(&other, section, "").is_empty())
}

fn compared_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().filter(|line| !line.starts_with(VERSION) && !Vintage::is_stated_by(line))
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

    /// The tiles on screen, which the header gives as `WIDTHxHEIGHT from X,Y`.
    fn area(&self) -> Option<Rect> {
        let (size, corner) = self.0.get(&("", "tiles"))?.split_once(" from ")?;
        let ((width, height), corner) = (size.split_once('x')?, tile_named(corner)?);
        Some(Rect::new(corner.x, corner.y, width.parse().ok()?, height.parse().ok()?))
    }

    /// The character of each tile, in a section that is a picture of the map.
    fn marks(&self, section: &str) -> BTreeMap<Point, char> {
        let left = self.area().map_or(0, |area| area.x);
        let rows = self.0.iter().filter(|((within, _), _)| *within == section);
        let rows = rows
            .filter_map(|((_, y), row)| Some((y.parse().ok()?, row.strip_prefix('|')?.strip_suffix('|')?)));
        rows.flat_map(|(y, row)| (left..).map(move |x| Point::new(x, y)).zip(row.chars())).collect()
    }

    /// The keys of `section` whose values differ in `other`, with ours and theirs.
    fn changes(&self, other: &Self, section: &'a str, absent: &'a str) -> Vec<Change<'a>> {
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

/// The first three are of the tiles that both show, and are promised across looks.
#[derive(Default)]
pub struct TextChanges {
    pub light: Vec<String>,
    pub placed: Vec<String>,
    /// In glyphs, and in what is in view.
    pub tiles: Vec<String>,
    pub defined: Vec<String>,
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
        let (old_area, new_area) = (old.area(), new.area().unwrap_or_default());
        let old_area = old_area.unwrap_or(new_area);
        let is_in_both = |key: &str| match key.strip_prefix("row ").and_then(|y| y.parse().ok()) {
            // A row of ground is listed from one edge of the screen to the other.
            Some(y) => {
                (old_area.x, old_area.width) == (new_area.x, new_area.width)
                    && old_area.intersection(new_area).contains(Point::new(new_area.x, y))
            }
            None => tile_named(key).is_none_or(|at| old_area.contains(at) && new_area.contains(at)),
        };
        let changes_in = |section, absent| {
            Vec::from_iter(old.changes(&new, section, absent).into_iter().filter(|(key, ..)| is_in_both(key)))
        };

        let light = changes_in("[light]", UNLIT);
        let relit = list_tiles(light.iter().filter_map(|(key, ..)| tile_named(key)));
        let counted = |what: &str, section, absent, unit| {
            let lines = changes_in(section, absent);
            with_examples(format!("{what} changed on {}", plural(lines.len(), unit)), &lines)
        };
        let remarked = |what: &str, section| {
            let (old, new) = (old.marks(section), new.marks(section));
            let differs = |at: &Point| new.get(at).is_some_and(|mark| *mark != old[at]);
            let tiles = Vec::from_iter(old.keys().copied().filter(differs));
            (!tiles.is_empty()).then(|| format!("{what} changed on {}", list_tiles(tiles.into_iter())))
        };
        let mut changes = Self {
            light: with_examples(format!("the light changed on {relit}"), &light),
            placed: counted("what is placed", PLACED, "nothing", "line"),
            tiles: [remarked("the glyph", "[glyphs]"), remarked("what is in view", "[sight]")]
                .into_iter()
                .flatten()
                .collect(),
            defined: counted("what is defined", DEFINED, "nothing", "line"),
            others: [
                with_examples("the framing changed".to_owned(), &changes_in("", "nothing")),
                counted("the interface's text", "[text]", "||", "row"),
            ]
            .concat(),
        };
        if changes.is_empty() {
            changes.others.push("the reference's text has been edited or damaged".to_owned());
        }
        changes
    }

    pub fn breaks_a_promise(&self) -> bool {
        !(self.light.is_empty() && self.placed.is_empty() && self.tiles.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        !self.breaks_a_promise() && self.defined.is_empty() && self.others.is_empty()
    }

    /// Starts with whether the light changed or only the drawing, since that tells where to look.
    pub fn findings(self) -> Vec<String> {
        let mut findings = [self.light, self.placed, self.defined].concat();
        if findings.is_empty() {
            findings.push("the light values are the same; only the drawing changed".to_owned());
        }
        [findings, self.tiles, self.others].concat()
    }
}

/// Nothing at all if there are no `changes`.
fn with_examples(heading: String, changes: &[Change]) -> Vec<String> {
    if changes.is_empty() {
        return Vec::new();
    }
    let examples =
        changes.iter().take(EXAMPLES).map(|(key, old, new)| format!("  {key}: {old} became {new}"));
    [heading].into_iter().chain(examples).collect()
}
