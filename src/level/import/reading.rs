//! An account of how each layer, value and class of a drawing was read, in a few lines.

use std::collections::{BTreeMap, BTreeSet};

use super::description::{Description, TileNumber};
use super::meanings::Meaning;

const MOST_LAYERS: usize = 8;
const MOST_NOTES: usize = 4;
/// Of the names on one line.
const MOST_NAMES: usize = 6;
const LONGEST_SHOWN_NAME: usize = 32;

/// In the order in which they are worth showing.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Guessed(String),
    Ignored,
    Known(String),
}

/// How many cells or objects there are of each outcome and label.
type Counts = BTreeMap<(Outcome, String), usize>;

#[derive(Default)]
pub struct Reading {
    /// By the layer's name.
    layers: BTreeMap<String, Counts>,
    notes: BTreeSet<String>,
    unused_properties: BTreeSet<String>,
}

/// What to call a tile or an object: by its own name, or else by what decided its meaning.
pub fn label(description: &Description, number: &TileNumber, meaning: Option<&Meaning>) -> String {
    let decider = meaning.filter(|meaning| !meaning.is_inherited).map(|meaning| &meaning.name);
    match decider.or(description.names.first()) {
        Some(name) => quoted(name),
        // A layer has few IntGrid values, and may have thousands of tiles.
        None if number.shown.is_none() && number.bare.is_some() => quoted(&number.to_string()),
        None => String::new(),
    }
}

pub fn quoted(name: &str) -> String {
    match name.char_indices().nth(LONGEST_SHOWN_NAME) {
        Some((end, _)) => format!("`{}...`", &name[..end]),
        None => format!("`{name}`"),
    }
}

/// The first few of `items`, and a count of the rest.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let shown = Vec::from_iter(items.by_ref().take(MOST_NAMES)).join(", ");
    match items.count() {
        0 => shown,
        rest => format!("{shown} and {rest} more"),
    }
}

impl Reading {
    pub fn count(&mut self, layer: &str, label: String, meaning: Option<&Meaning>, count: usize) {
        let outcome = match meaning {
            Some(meaning) if meaning.is_guess => Outcome::Guessed(meaning.entry.summary()),
            Some(meaning) => Outcome::Known(meaning.entry.summary()),
            None => Outcome::Ignored,
        };
        *self.layers.entry(quoted(layer)).or_default().entry((outcome, label)).or_default() += count;
    }

    pub fn note(&mut self, note: String) {
        self.notes.insert(note);
    }

    pub fn pass_over(&mut self, properties: Vec<String>) {
        self.unused_properties.extend(properties);
    }

    /// Whether anything was guessed or ignored.
    pub fn has_doubt(&self) -> bool {
        !self.notes.is_empty() || !self.unused_properties.is_empty() || self.layers.values().any(has_doubt)
    }

    pub fn into_lines(self) -> Vec<String> {
        let is_blank = |counts: &Counts| counts.keys().all(|key| *key == (Outcome::Ignored, String::new()));
        let (blank, mut read): (Vec<_>, Vec<_>) =
            self.layers.into_iter().partition(|(_, counts)| is_blank(counts));
        read.sort_by_key(|(_, counts)| !has_doubt(counts));
        let rest = read.split_off(read.len().min(MOST_LAYERS));
        let mut lines = Vec::from_iter(read.iter().map(|(name, counts)| layer_line(name, counts)));
        let names = |layers: Vec<(String, Counts)>| listed(layers.into_iter().map(|(name, _)| name));
        let properties = listed(self.unused_properties.iter().map(|name| quoted(name)));
        let lists = [
            ("other layers", names(rest)),
            ("ignored layers", names(blank)),
            ("ignored properties", properties),
        ];
        for (heading, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            lines.push(format!("{heading}: {list}"));
        }
        lines.extend(self.notes.into_iter().take(MOST_NOTES));
        lines
    }
}

fn has_doubt(counts: &Counts) -> bool {
    counts.keys().any(|(outcome, _)| !matches!(outcome, Outcome::Known(_)))
}

fn layer_line(name: &str, counts: &Counts) -> String {
    let items = counts.iter().map(|((outcome, label), count)| {
        let subject = match label.as_str() {
            "" if counts.len() == 1 => "all",
            "" => "the rest",
            label => label,
        };
        match outcome {
            Outcome::Guessed(what) => format!("{subject} guessed as {what} ({count})"),
            Outcome::Ignored => format!("{subject} ignored ({count})"),
            Outcome::Known(what) => format!("{subject} as {what} ({count})"),
        }
    });
    format!("layer {name}: {}", listed(items))
}
