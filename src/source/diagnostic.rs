//! A message for the user: the place, the cause and the likely mend.

use std::fmt;
use std::path::Path;

/// How much of a long line is quoted on each side of a fault.
const EXCERPT_MARGIN: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    file: Option<String>,
    place: Option<Place>,
    cause: String,
    help: Option<String>,
    /// Lines that follow the help, such as a list, or text to copy.
    lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
}

impl Diagnostic {
    pub fn new(cause: impl ToString) -> Self {
        Self(Box::new(Details { cause: cause.to_string(), ..Details::default() }))
    }

    pub fn io(verb: &str, path: &Path, error: &dyn std::error::Error) -> Self {
        Self::new(format!("cannot {verb} it: {error}")).in_file(path.display())
    }

    pub fn in_file(mut self, file: impl ToString) -> Self {
        self.0.file = Some(file.to_string());
        self
    }

    /// Points at a character of a line. Both count from zero.
    pub(super) fn at(mut self, line: usize, column: usize, line_text: &str) -> Self {
        let skipped = column.saturating_sub(EXCERPT_MARGIN);
        let excerpt = line_text.chars().skip(skipped).take(2 * EXCERPT_MARGIN).collect();
        self.0.place = Some(Place { line, column, excerpt });
        self
    }

    /// Takes the file and the place of `other`, unless this names a file already.
    pub fn or_placed_as(mut self, other: &Self) -> Self {
        if self.0.file.is_none() {
            (self.0.file, self.0.place) = (other.0.file.clone(), other.0.place.clone());
        }
        self
    }

    pub fn with_help(mut self, help: impl ToString) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// Such as `level.toml:3:14`.
    pub fn place(&self) -> String {
        let place = self.0.place.as_ref().map(|place| format!(":{}:{}", place.line + 1, place.column + 1));
        self.0.file.iter().cloned().chain(place).collect()
    }

    /// The place and the cause, without the quoted line or the help.
    pub fn headline(&self) -> String {
        self.to_string().lines().next().unwrap_or_default().to_owned()
    }

    pub fn with_lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.0.lines.extend(lines);
        self
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Details { file, place, cause, help, lines } = &*self.0;
        let clean = printable_text;
        if file.is_some() {
            write!(out, "{}: ", clean(&self.place()))?;
        }
        write!(out, "{}", clean(cause))?;
        if let Some(Place { column, excerpt, .. }) = place.as_ref().filter(|place| !place.excerpt.is_empty())
        {
            write!(out, "\n  | {}\n  | {}^", clean(excerpt), " ".repeat(EXCERPT_MARGIN.min(*column)))?;
        }
        help.iter().try_for_each(|help| write!(out, "\n  help: {}", clean(help)))?;
        lines.iter().try_for_each(|line| write!(out, "\n    {}", clean(line)))
    }
}

/// Swaps a character that would command a terminal, or reorder the text round it, for one that
/// only shows.
pub fn printable(character: char) -> char {
    match character {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

pub fn printable_text(text: &str) -> String {
    text.chars().map(printable).collect()
}

/// The same JSON, with an escape for each character that [`printable`] would swap. A JSON writer escapes
/// only the first 32.
pub fn printable_json(json: &str) -> String {
    let mut escaped = String::new();
    for character in json.chars() {
        if character == '\n' || printable(character) == character {
            escaped.push(character);
        } else {
            escaped += &format!("\\u{:04x}", u32::from(character));
        }
    }
    escaped
}
