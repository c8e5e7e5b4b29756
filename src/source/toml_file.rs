//! TOML into typed structs, with the mend for each slip that people make in it.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::wording::{reword, unknown_key};
use super::{Diagnostic, Name, Source};

/// The one table whose keys are map symbols, in which `A` and `a` differ.
const LEGEND: &str = "legend";

impl Source {
    /// Parses the text, with every key but a legend's symbols respelled in `snake_case`.
    pub fn toml_table(&self) -> Result<Spanned<DeTable<'_>>, Diagnostic> {
        let mut table = DeTable::parse(&self.text).map_err(|error| self.syntax_error(&error))?;
        self.respell_keys(table.get_mut(), false)?;
        Ok(table)
    }

    /// One that is too large to hold counts as the largest.
    pub fn whole_number(&self, value: &Spanned<DeValue>) -> Result<i64, Diagnostic> {
        let number = value.get_ref().as_integer();
        let number = number.ok_or_else(|| self.error_at(value.span().start, "expected a whole number"))?;
        Ok(i64::from_str_radix(number.as_str(), number.radix()).unwrap_or(i64::MAX))
    }

    /// Reads `table` as a `T`. `top_level` lists the keys that belong above the first table.
    pub fn toml_as<T: DeserializeOwned>(
        &self,
        table: Spanned<DeTable>,
        top_level: &[&str],
    ) -> Result<T, Diagnostic> {
        T::deserialize(Deserializer::from(table)).map_err(|error| {
            let offset = error.span().unwrap_or_default().start;
            match unknown_key(error.message()).filter(|key| top_level.contains(key)) {
                Some(key) => self.misplaced_key(offset, key),
                None => self.error_at(offset, reword(error.message())),
            }
        })
    }

    /// Where the first string or key is that `is_it`. It is given the key that the string is under, too.
    pub fn find_word(&self, is_it: impl Fn(&str, &str) -> bool) -> Option<usize> {
        self.words()
            .into_iter()
            .find(|(key, word)| is_it(key, word.get_ref()))
            .map(|(_, word)| word.span().start)
    }

    /// A fault in the table that starts at `offset`. If it is an unknown name, it is laid at that name.
    pub fn error_in_table(&self, offset: usize, cause: String) -> Diagnostic {
        let name = cause.strip_prefix("unknown ").and_then(|rest| rest.split('`').nth(1)).map(Name::new);
        let is_it =
            |word: &Spanned<String>| word.span().start >= offset && Some(Name::new(word.get_ref())) == name;
        let found = self.words().into_iter().map(|(_, word)| word).find(is_it);
        self.error_at(found.map_or(offset, |word| word.span().start), cause)
    }

    /// Every string and key, each with the key that it is under, in the order of the file.
    pub fn words(&self) -> Vec<(String, Spanned<String>)> {
        let (table, mut words) = (self.toml_table().ok(), Vec::new());
        let top = table.map(|table| Spanned::new(table.span(), DeValue::Table(table.into_inner())));
        let mut unread = Vec::from_iter(top.iter().map(|top| ("", top)));
        while let Some((key, value)) = unread.pop() {
            match value.get_ref() {
                DeValue::String(word) => {
                    words.push((key.to_owned(), Spanned::new(value.span(), word.to_string())))
                }
                DeValue::Array(items) => unread.extend(items.iter().map(|item| (key, item))),
                DeValue::Table(table) => {
                    for (inner, value) in table {
                        words.push((key.to_owned(), Spanned::new(inner.span(), inner.get_ref().to_string())));
                        unread.push((inner.get_ref(), value));
                    }
                }
                _ => {}
            }
        }
        words.sort_by_key(|(_, word)| word.span().start);
        words
    }

    pub fn misplaced_key(&self, offset: usize, key: &str) -> Diagnostic {
        self.error_at(
            offset,
            format!("`{key}` is a top-level key, but here it belongs to the table above it"),
        )
        .with_help("if it is meant for the level, move it to the top of the file, before any [table]")
    }

    fn respell_keys(&self, table: &mut DeTable, holds_symbols: bool) -> Result<(), Diagnostic> {
        for (mut key, mut value) in std::mem::take(table) {
            if !holds_symbols {
                *key.get_mut() = Name::new(key.get_ref()).as_str().replace(' ', "_").into();
            }
            self.respell_within(value.get_mut(), key.get_ref() == LEGEND)?;
            if table.contains_key(&key) {
                return Err(
                    self.error_at(key.span().start, format!("`{key}` is given twice, in two spellings"))
                );
            }
            table.insert(key, value);
        }
        Ok(())
    }

    fn respell_within(&self, value: &mut DeValue, holds_symbols: bool) -> Result<(), Diagnostic> {
        match value {
            DeValue::Table(table) => self.respell_keys(table, holds_symbols),
            DeValue::Array(items) => {
                items.iter_mut().try_for_each(|item| self.respell_within(item.get_mut(), false))
            }
            _ => Ok(()),
        }
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Diagnostic {
        if let Some(diagnostic) = self.misquoted_map() {
            return diagnostic;
        }
        let offset = error.span().unwrap_or_default().start;
        let diagnostic = self.error_at(offset, error.message());
        let line = self.line_at(offset);
        if let Some(symbol) = unquoted_symbol(line) {
            diagnostic.with_help(quote_symbol(symbol))
        } else if line.contains("=.") || line.contains("= .") {
            diagnostic.with_help("a fraction needs its zero, as in 0.5")
        } else if line.contains("[legend.#") {
            diagnostic.with_help(quote_symbol('#'))
        } else if line.contains('\\') {
            diagnostic
                .with_help("a backslash between double quotes starts an escape; use / or 'single quotes'")
        } else if line.contains(|character: char| character.is_whitespace() && !character.is_ascii()) {
            diagnostic
                .with_help("this line has a no-break space, as pasted text often does; retype its spaces")
        } else if line.contains(['“', '”', '‘', '’']) {
            diagnostic.with_help("use straight quotes, not curly ones")
        } else if line.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with('#')) {
            diagnostic.with_help("# starts a comment, so put a colour in quotes, as in \"#ff3010\"")
        } else {
            diagnostic
        }
    }

    /// A map that is never closed, or is closed early: three open doors or three fronds in a row
    /// look like the end of its string.
    fn misquoted_map(&self) -> Option<Diagnostic> {
        let (opened, quotes) = ["'''", "\"\"\""]
            .into_iter()
            .filter_map(|quotes| Some((self.text.find(quotes)?, quotes)))
            .min()?;
        let Some(length) = self.text[opened + 3..].find(quotes) else {
            return Some(
                self.error_at(opened, format!("this {quotes} is never closed"))
                    .with_help(format!("put {quotes} on a line after the map's last row")),
            );
        };
        let closed = opened + 3 + length;
        let in_a_row = self.line_at(closed).trim() != quotes;
        (in_a_row && self.text[closed + 3..].contains(quotes)).then(|| {
            self.error_at(closed, format!("{quotes} in a map ends the map's text here")).with_help(
                "give one of the three another symbol in [legend], as in d = { tile = \"open door\" }",
            )
        })
    }

    /// Warns of a legend entry for `#` with no quotes, which TOML skips as a comment.
    pub fn commented_legend_entry(&self) -> Option<Diagnostic> {
        let is_entry = |line: &&str| {
            line.split_once('=').is_some_and(|(key, value)| {
                // A row of a map may start with `#='` too, but it has no letters after the quote.
                let named = value
                    .trim_start()
                    .strip_prefix(['"', '\''])
                    .is_some_and(|name| name.starts_with(char::is_alphabetic));
                matches!(key.trim(), "#" | "#.tile") && (named || value.trim_start().starts_with('{'))
            })
        };
        let offset = self.offset_of(self.text.lines().find(is_entry)?.trim_start())?;
        Some(
            self.error_at(offset, "this legend entry is a comment, and is ignored")
                .with_help(quote_symbol('#')),
        )
    }
}

/// The symbol of a line such as `* = ...`, if TOML does not allow it bare.
fn unquoted_symbol(line: &str) -> Option<char> {
    let mut characters = line.trim_start().chars();
    let symbol = characters.next()?;
    let is_bare_key = symbol.is_ascii_alphanumeric() || matches!(symbol, '-' | '_');
    (!is_bare_key && characters.as_str().trim_start().starts_with('=')).then_some(symbol)
}

fn quote_symbol(symbol: char) -> String {
    let quote = if matches!(symbol, '"' | '\\') { '\'' } else { '"' };
    format!("put the symbol in quotes: {quote}{symbol}{quote} = {{ ... }}")
}
