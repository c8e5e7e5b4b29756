//! Maps with something between their tiles, as a spreadsheet saves them.

use std::fmt;

use crate::level::legend::Legend;
use crate::light::limits::MAP_SIDE;

/// With fewer tiles in all, a map of ground and walls may alternate by chance.
const FEWEST_TILES: usize = 5;
/// In bytes. A longer row is too wide for a map however it is split, so it is refused without that work.
const LONGEST_ROW: usize = 8 * MAP_SIDE as usize;

#[derive(Clone, Copy)]
pub struct Separator {
    symbol: char,
    plural: &'static str,
    /// Whether `","` is one cell that holds a comma, as a spreadsheet writes it, and not two that hold quotes.
    can_be_quoted: bool,
}

const IN_SPREADSHEETS: [Separator; 3] = [
    Separator { symbol: ',', plural: "commas", can_be_quoted: false },
    Separator { symbol: ';', plural: "semicolons", can_be_quoted: false },
    Separator { symbol: '\t', plural: "tabs", can_be_quoted: false },
];
/// A space is also a tile, so a map is never split by it.
const SPACE: Separator = Separator { symbol: ' ', plural: "spaces", can_be_quoted: false };

impl fmt::Display for Separator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.plural)
    }
}

/// How well a separator fits the rows.
#[derive(PartialEq)]
enum Fit {
    None,
    /// Some fields are empty and the rows differ in length, so it may be a tile after all.
    Doubtful,
    Sure,
}

impl Separator {
    /// What stands between the tiles, if each field holds one symbol at most.
    pub fn of_symbols(text: &str, legend: &Legend) -> Option<Self> {
        let fits = |separator: &Self| separator.fit(text.lines(), legend, is_symbol) == Fit::Sure;
        let plain = IN_SPREADSHEETS.into_iter().find(fits)?;
        let quoted = Self { can_be_quoted: true, ..plain };
        Some(if !plain.gives_even_rows(text) && quoted.gives_even_rows(text) { quoted } else { plain })
    }

    /// What seems to stand between the tiles of rows that are read a character at a time.
    pub fn suspected(rows: &[&str], legend: &Legend) -> Option<Self> {
        let is_tile = |field: &str| is_symbol(field) || field.trim().parse::<i64>().is_ok();
        let rows = || rows.iter().map(|row| row.trim_start());
        let mut candidates = IN_SPREADSHEETS.to_vec();
        if !rows().any(|row| row.contains("  ")) {
            candidates.push(SPACE);
        }
        candidates.into_iter().find(|separator| separator.fit(rows(), legend, is_tile) != Fit::None)
    }

    fn fields(self, row: &str) -> impl Iterator<Item = &str> {
        let (quoted, mut rest) = (format!("\"{}\"", self.symbol), Some(row));
        std::iter::from_fn(move || {
            let text = rest?;
            let skipped = if self.can_be_quoted && text.starts_with(&quoted) { quoted.len() } else { 0 };
            let end = text[skipped..].find(self.symbol).map(|end| skipped + end);
            rest = end.map(|end| &text[end + 1..]);
            Some(&text[..end.unwrap_or(text.len())])
        })
    }

    fn gives_even_rows(self, text: &str) -> bool {
        let mut counts =
            text.lines().filter(|row| !row.trim().is_empty()).map(|row| self.fields(row).count());
        counts.next().is_some_and(|first| counts.all(|count| count == first))
    }

    fn fit<'a>(self, rows: impl Iterator<Item = &'a str>, legend: &Legend, is_tile: fn(&str) -> bool) -> Fit {
        if legend.contains_key(&self.symbol.to_string()) {
            return Fit::None;
        }
        let (mut first_count, mut tiles) = (None, 0);
        let (mut is_table, mut has_full_row, mut has_gaps) = (true, false, false);
        for row in rows.filter(|row| !row.trim().is_empty()).take(MAP_SIDE as usize) {
            if row.len() > LONGEST_ROW || !row.contains(self.symbol) || !self.fields(row).all(is_tile) {
                return Fit::None;
            }
            let count = self.fields(row).count();
            is_table &= *first_count.get_or_insert(count) == count;
            let fields = || self.fields(trimmed(row, Some(self)));
            let is_full = fields().all(|field| !field.trim().is_empty());
            has_full_row |= is_full && fields().count() > 2;
            has_gaps |= !is_full;
            tiles += count;
        }
        if !has_full_row || tiles < FEWEST_TILES {
            Fit::None
        } else if has_gaps && !is_table {
            Fit::Doubtful
        } else {
            Fit::Sure
        }
    }
}

fn is_symbol(field: &str) -> bool {
    unquoted(field).chars().nth(1).is_none()
}

/// A row without the blank tiles at its end.
pub fn trimmed(row: &str, separator: Option<Separator>) -> &str {
    row.trim_end_matches(|end: char| {
        end.is_whitespace() || separator.is_some_and(|between| between.symbol == end)
    })
}

/// The symbol of each tile in a row, with its offset in bytes.
pub fn cells(row: &str, separator: Option<Separator>) -> Box<dyn Iterator<Item = (usize, char)> + '_> {
    let (Some(separator), false) = (separator, row.is_empty()) else { return Box::new(row.char_indices()) };
    Box::new(separator.fields(row).scan(0, |next, field| {
        let offset = *next;
        *next += field.len() + 1;
        Some((offset, unquoted(field).chars().next().unwrap_or(' ')))
    }))
}

/// A spreadsheet may put quotes round a field, and then doubles any quote in it.
fn unquoted(field: &str) -> &str {
    let field = field.trim();
    match field.strip_prefix('"').and_then(|open| open.strip_suffix('"')) {
        Some("\"\"") => "\"",
        Some(inner) => inner,
        None => field,
    }
}
