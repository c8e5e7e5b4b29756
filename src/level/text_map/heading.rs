//! What comes above the rows of a text file: the map's name, or its size.

use std::collections::BTreeSet;

use super::without_blank_lines_above;
use crate::level::legend::{Entry, Legend};

#[derive(Default)]
pub struct Heading<'a> {
    pub name: &'a str,
    /// The rest of the file.
    pub rows: &'a str,
    /// What was guessed.
    pub note: Option<String>,
    /// Why its author may have counted the rows otherwise.
    pub shift: Option<&'static str>,
}

impl<'a> Heading<'a> {
    pub fn of(text: &'a str, legend: &Legend) -> Self {
        let none = Self { rows: text, ..Self::default() };
        let Some((first, rows)) = text.split_once('\n').filter(|(_, rows)| !rows.trim().is_empty()) else {
            return none;
        };
        let is_set_apart = without_blank_lines_above(rows).len() < rows.len();
        if is_size_of(first, rows) {
            let note = "the first line guessed to be the map's size".to_owned();
            Self {
                rows,
                note: Some(note),
                shift: Some("the first line is the map's size, and not a row"),
                ..none
            }
        } else if !looks_like_words(first) {
            none
        } else if is_set_apart {
            Self { name: first.trim(), rows, ..none }
        } else if looks_like_a_row(first, rows, legend) {
            let note =
                "the first line guessed to be a row; a blank line under it would make it the name".to_owned();
            Self { note: Some(note), shift: Some("the first line is a row, and not the map's name"), ..none }
        } else {
            let note = "the first line guessed to be the name; a legend for its letters would make it a row"
                .to_owned();
            Self { name: first.trim(), rows, note: Some(note), ..none }
        }
    }
}

/// The first of `rows`, if it seems to be more of a header.
pub fn words_atop<'a>(rows: &'a str, legend: &Legend) -> Option<&'a str> {
    let (first, rest) = without_blank_lines_above(rows).split_once('\n')?;
    (looks_like_words(first) && !looks_like_a_row(first, rest, legend)).then_some(first)
}

/// No `#`, and mostly letters that are not all alike.
fn looks_like_words(line: &str) -> bool {
    let letters = || line.chars().filter(|character| character.is_alphabetic());
    let first = letters().next();
    !line.contains('#')
        && 2 * letters().count() > marks(line).count()
        && letters().any(|letter| Some(letter) != first)
}

/// Whether every symbol has a meaning, or else the line fits on the rows `below` and is made of their symbols.
fn looks_like_a_row(line: &str, below: &str, legend: &Legend) -> bool {
    let has_meaning = |symbol: char| {
        legend.contains_key(&*symbol.encode_utf8(&mut [0; 4])) || Entry::built_in(symbol).is_some()
    };
    if marks(line).all(has_meaning) {
        return true;
    } else if below.lines().next().map(width) != Some(width(line)) {
        return false;
    }
    let mut used = BTreeSet::new();
    used.extend(below.chars());
    let familiar = marks(line).filter(|&symbol| used.contains(&symbol) || has_meaning(symbol));
    3 * familiar.count() > 2 * marks(line).count()
}

/// Whether `line` is two numbers that are the width and the height of `rows`, in either order.
fn is_size_of(line: &str, rows: &str) -> bool {
    let numbers = line.split([' ', '\t', ',', 'x']).filter(|part| !part.is_empty()).take(3);
    let [Ok(one), Ok(other)] = Vec::from_iter(numbers.map(str::parse::<usize>))[..] else { return false };
    let rows = || without_blank_lines_above(rows).trim_end().lines();
    let size = (rows().map(width).max().unwrap_or(0), rows().count());
    size == (one, other) || size == (other, one)
}

fn marks(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|character| !character.is_whitespace())
}

fn width(line: &str) -> usize {
    line.trim_end().chars().count()
}
