//! Walls that are drawn with lines and blocks, as in REXPaint, and floors of centred dots.

use std::collections::BTreeSet;

use super::legend::{Entry, Legend};
use crate::grid::Grid;

const MOST_SHOWN: usize = 24;

pub struct Guesses {
    /// The level's own, with the guesses added.
    pub legend: Legend,
    pub reading: Vec<String>,
}

impl Guesses {
    pub fn none(legend: &Legend) -> Self {
        Self { legend: legend.clone(), reading: Vec::new() }
    }
}

/// Box drawing, blocks, and the two darker shades. The lightest shade is as often a floor.
fn is_wall(symbol: char) -> bool {
    matches!(symbol, '─'..='▐' | '▒' | '▓' | '▖'..='▟')
}

fn is_floor(symbol: char) -> bool {
    matches!(symbol, '·' | '∙')
}

pub fn guesses(symbols: &Grid<char>, legend: &Legend) -> Guesses {
    let mut used = BTreeSet::new();
    used.extend(symbols.values().iter().copied());
    let is_given = |symbol: char| legend.contains_key(&symbol.to_string());
    let mut guesses = Guesses::none(legend);
    if used.iter().all(|&symbol| symbol == '#' || is_wall(symbol) && !is_given(symbol)) {
        // With no room between the blocks, this is a picture and not a plan.
        return guesses;
    }
    for (tile, is_its_symbol) in [("wall", is_wall as fn(char) -> bool), ("floor", is_floor)] {
        let found =
            Vec::from_iter(used.iter().copied().filter(|&symbol| is_its_symbol(symbol) && !is_given(symbol)));
        guesses.legend.extend(found.iter().map(|symbol| (symbol.to_string(), Entry::of_tile(tile))));
        if !found.is_empty() {
            let more = if found.len() > MOST_SHOWN { " and the like" } else { "" };
            let shown = String::from_iter(found.iter().take(MOST_SHOWN));
            guesses.reading.push(format!("`{shown}`{more} guessed as {tile}"));
        }
    }
    guesses
}
