//! A map drawn in characters: a whole `.txt` file, or the `map` of a level file.

use super::legend::Legend;
use super::plan::Plan;
use crate::content::Content;
use crate::grid::{Grid, Point};
use crate::light::limits::check_map_size;
use crate::source::{Diagnostic, Source, printable};

pub(super) struct TextMap<'a> {
    source: &'a Source,
    /// Where in the source to point when the rows are not a slice of it, as after escapes.
    fallback_offset: usize,
    rows: Vec<&'a str>,
    symbols: Grid<char>,
}

impl<'a> TextMap<'a> {
    pub fn parse(text: &'a str, source: &'a Source, fallback_offset: usize) -> Result<Self, Diagnostic> {
        let rows = || without_blank_lines_above(text).trim_end().lines().map(str::trim_end);
        let width = rows().map(|row| row.chars().count()).max();
        let width = width.ok_or_else(|| source.error_at(fallback_offset, "the map is empty"))?;
        check_map_size(width as u64, rows().count() as u64)
            .map_err(|error| source.error_at(fallback_offset, error))?;

        let rows: Vec<&str> = rows().collect();
        let symbols = Grid::filled(Point::new(width as i32, rows.len() as i32), ' ');
        let mut map = Self { source, fallback_offset, rows, symbols };
        for (y, row) in (0..).zip(&map.rows) {
            for (x, symbol) in (0..).zip(row.chars()) {
                let at = Point::new(x, y);
                if symbol == '\t' {
                    return Err(map
                        .error_at(at, "a tab in a map has no set width")
                        .with_help("use spaces instead"));
                } else if printable(symbol) != symbol {
                    let cause = format!("the control character U+{:04X} is in the map", u32::from(symbol));
                    return Err(map.error_at(at, cause).with_help("delete it"));
                } else if ('\u{300}'..='\u{36f}').contains(&symbol) {
                    let cause = "this accent is a character of its own, so it would be a tile of its own";
                    return Err(map
                        .error_at(at, cause)
                        .with_help("type the accented letter as one character"));
                } else if !symbol.is_whitespace() {
                    map.symbols[at] = symbol;
                }
            }
        }
        Ok(map)
    }

    pub fn plan(mut self, legend: &Legend, content: &mut Content) -> Result<Plan<'a>, Diagnostic> {
        let symbols = std::mem::take(&mut self.symbols);
        Plan::of_symbols(&symbols, legend, content, Box::new(move |at, cause| self.error_at(at, cause)))
    }

    fn error_at(&self, at: Point, cause: impl ToString) -> Diagnostic {
        let row = self.rows[at.y as usize];
        let column = row.char_indices().nth(at.x as usize).map_or(row.len(), |(offset, _)| offset);
        match self.source.offset_of(row) {
            Some(offset) => self.source.error_at(offset + column, cause),
            None => {
                self.source.error_at(self.fallback_offset, format!("at tile {at}: {}", cause.to_string()))
            }
        }
    }
}

fn without_blank_lines_above(text: &str) -> &str {
    let indent = text.len() - text.trim_start().len();
    &text[text[..indent].rfind('\n').map_or(0, |end| end + 1)..]
}

/// Whether a map's first line is its name: no `#`, and mostly letters that are not all alike.
fn is_title(line: &str) -> bool {
    let letters = || line.chars().filter(|character| character.is_alphabetic());
    let marks = line.chars().filter(|character| !character.is_whitespace()).count();
    let first = letters().next();
    !line.contains('#') && 2 * letters().count() > marks && letters().any(|letter| Some(letter) != first)
}

/// The plan of a whole `.txt` file.
pub(super) fn plan<'a>(
    source: &'a Source,
    legend: &Legend,
    content: &mut Content,
) -> Result<Plan<'a>, Diagnostic> {
    let text = without_blank_lines_above(&source.text).trim_end();
    let (name, rows) = text.split_once('\n').filter(|(first, _)| is_title(first)).unwrap_or(("", text));
    Ok(Plan { name: name.trim().to_owned(), ..TextMap::parse(rows, source, 0)?.plan(legend, content)? })
}
