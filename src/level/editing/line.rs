//! The keys of one tile, as a line for a designer to change.

use serde::Deserialize;

use super::rows::Rows;
use crate::content::Content;
use crate::grid::Point;
use crate::level::legend::{Entry, START};
use crate::source::{Source, TypedToml};

#[derive(Deserialize)]
struct Places {
    #[serde(default)]
    place: Vec<Entry>,
}

fn places(file: &Source) -> Result<Vec<Entry>, String> {
    let read = file.toml_table().and_then(|table| file.toml_as(table, &[]));
    read.map(|Places { place }| place).map_err(|fault| fault.cause().to_owned())
}

impl Entry {
    /// What `file` says of a tile: its first `[[place]]`, or else what its symbol means.
    pub fn on(at: Point, file: &Source, content: &Content) -> Result<Self, String> {
        let placed = places(file)?.into_iter().find(|place| place.at == Some(at));
        let rows = Rows::of(&TypedToml::parse(&file.text)?, file, content)?;
        let drawn = rows.filter(|rows| rows.symbol(at) != START).map(|rows| rows.meaning(at));
        Ok(Self { at: None, ..placed.or(drawn).unwrap_or_default() })
    }

    /// As in a legend, without the braces.
    pub fn to_line(&self) -> String {
        let table = TypedToml::value(self).to_string();
        table[1..table.len() - 1].trim().to_owned()
    }

    pub fn of_line(line: &str) -> Result<Self, String> {
        Ok(places(&Source::new("keys", &format!("place = [{{ {line} }}]")))?.pop().unwrap_or_default())
    }
}
