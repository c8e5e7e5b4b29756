//! A map drawn in characters: a whole text file, or the `map` of a level file.

mod heading;
mod moving_ai;
mod separators;
#[cfg(test)]
mod tests;

use heading::Heading;
use separators::{Separator, cells};

use super::legend::Legend;
use super::line_art;
use super::plan::Plan;
use crate::content::Content;
use crate::grid::{Grid, Point};
use crate::light::limits::check_map_size;
use crate::source::{Diagnostic, Source, printable};

/// The plan of a level file's `map`, which starts at `offset`. The workbench edits it in place, so each
/// character is a tile whatever it looks like.
pub(super) fn plan_of_rows<'a>(
    text: &'a str,
    source: &'a Source,
    offset: usize,
    legend: &Legend,
    content: &mut Content,
) -> Result<Plan<'a>, Diagnostic> {
    TextMap::parse(text, None, source, offset)?.plan(legend, content)
}

/// The plan of a whole text file.
pub(super) fn plan_of_file<'a>(
    source: &'a Source,
    legend: &Legend,
    content: &mut Content,
) -> Result<Plan<'a>, Diagnostic> {
    let text = without_blank_lines_above(&source.text);
    if let Some(header) = moving_ai::Header::of(text) {
        return header.plan(source, legend, content);
    }
    let heading = Heading::of(text, legend);
    let separator = Separator::of_symbols(heading.rows, legend);
    let map = TextMap::parse(heading.rows, separator, source, 0)?;
    let mut guesses = line_art::Guesses::none(legend);
    // Beside walls of `#`, lines are as likely to be furniture.
    if !heading.rows.contains('#') {
        guesses = line_art::guesses(&map.symbols, legend);
    }
    let mut plan = map.plan(&guesses.legend, content)?;
    plan.name = heading.name.to_owned();
    plan.reading.extend(heading.note.into_iter().chain(guesses.reading));
    let mut shift = heading.shift.map(str::to_owned);
    if let Some(separator) = separator {
        plan.reading.push(format!("the {separator} guessed to stand between tiles"));
        shift = Some(format!("the {separator} between tiles are not counted"));
    }
    if let Some(cause) = shift {
        plan.shift = Some(source.error(format!("{cause}, so check each `at`")));
    }
    if let Some(line) = heading::words_atop(heading.rows, legend) {
        let warning =
            source.error_at(source.offset_of(line).unwrap_or(0), "these words are read as a row of the map");
        plan.warnings
            .insert(0, warning.with_help("only the first line can be a name; delete the rest of the header"));
    }
    Ok(plan)
}

struct TextMap<'a> {
    source: &'a Source,
    /// Where in the source to point when the rows are not a slice of it, as after escapes.
    fallback_offset: usize,
    rows: Vec<&'a str>,
    separator: Option<Separator>,
    symbols: Grid<char>,
}

impl<'a> TextMap<'a> {
    fn parse(
        text: &'a str,
        separator: Option<Separator>,
        source: &'a Source,
        fallback_offset: usize,
    ) -> Result<Self, Diagnostic> {
        let rows = || {
            without_blank_lines_above(text).trim_end().lines().map(|row| separators::trimmed(row, separator))
        };
        let width = rows().map(|row| cells(row, separator).count()).max();
        let width = width
            .filter(|&width| width > 0)
            .ok_or_else(|| source.error_at(fallback_offset, "the map is empty"))?;
        check_map_size(width as u64, rows().count() as u64)
            .map_err(|error| source.error_at(fallback_offset, error))?;

        let rows: Vec<&str> = rows().collect();
        let symbols = Grid::filled(Point::new(width as i32, rows.len() as i32), ' ');
        let mut map = Self { source, fallback_offset, rows, separator, symbols };
        for (y, row) in (0..).zip(&map.rows) {
            for (x, (_, symbol)) in (0..).zip(cells(row, separator)) {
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

    fn plan(mut self, legend: &Legend, content: &mut Content) -> Result<Plan<'a>, Diagnostic> {
        let mut doubt = None;
        if self.separator.is_none() {
            doubt = Separator::suspected(&self.rows, legend).map(|separator| {
                let cause =
                    format!("the {separator} seem to stand between tiles, but each is read as a tile");
                self.error_at(Point::new(1, 0), cause)
                    .with_help("write one character for each tile, and nothing between")
            });
        }
        let indent = self.indent(legend);
        let shift = (indent > 0).then(|| {
            let cause = format!(
                "every row has an indent of {indent}, which is part of the map and shifts every `at`"
            );
            self.error_at(Point::new(indent, 0), cause)
                .with_help("delete the indent, and count each `at` from the edge")
        });
        let symbols = std::mem::take(&mut self.symbols);
        let mut plan =
            Plan::of_symbols(&symbols, legend, content, Box::new(move |at, cause| self.error_at(at, cause)))?;
        plan.warnings.splice(..0, doubt);
        if shift.is_some() {
            plan.reading
                .push(format!("the indent as part of the map, so what is drawn starts at x = {indent}"));
        }
        Ok(Plan { shift, ..plan })
    }

    /// How many columns on the left are blank, unless the legend says that a space is something.
    fn indent(&self, legend: &Legend) -> i32 {
        if legend.contains_key(" ") {
            return 0;
        }
        let indents = self.symbols.rows().filter_map(|row| row.iter().position(|&symbol| symbol != ' '));
        indents.min().unwrap_or(0) as i32
    }

    fn error_at(&self, at: Point, cause: impl ToString) -> Diagnostic {
        let row = self.rows[at.y as usize];
        let column = cells(row, self.separator).nth(at.x as usize).map_or(row.len(), |(offset, _)| offset);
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
