//! A level file as it was typed, in which a key is found however it is spelt.

use std::fmt;

use serde::Serialize;
use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use crate::grid::Point;
use crate::level::writer;
use crate::source::Name;

pub const LIGHT: &str = "light";
pub const PLACE: &str = "place";

pub struct Document(DocumentMut);

pub fn value(data: &impl Serialize) -> Value {
    writer::value(data).to_string().parse().expect("TOML's writer and its reader agree")
}

/// How `table` spells `key`, or would.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let is_it = |typed: &&str| Name::new(&typed.to_lowercase().replace("colour", "color")) == Name::new(key);
    table.iter().map(|(typed, _)| typed).find(is_it).unwrap_or(key).to_owned()
}

/// A comment after the old value stays.
fn set(table: &mut dyn TableLike, key: &str, mut new: Value) {
    let key = spelling(table, key);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => {
            // In a table on one line, the last value holds the space before the brace.
            let last =
                table.iter_mut().last().and_then(|(_, item)| item.as_value_mut()).map(Value::decor_mut);
            last.filter(|decor| decor.suffix().and_then(|text| text.as_str()) == Some(" "))
                .into_iter()
                .for_each(|decor| decor.set_suffix(""));
            table.insert(&key, Item::Value(new));
        }
    }
}

/// Sets each key that `keys` has.
pub fn set_keys(table: &mut dyn TableLike, keys: &impl Serialize) {
    writer::value(keys).as_table().into_iter().flatten().for_each(|(key, new)| set(table, key, value(new)));
}

/// An entry's light, as a table even if it was only the name of a kind.
pub fn light_in(entry: &mut dyn TableLike) -> Option<&mut dyn TableLike> {
    let key = spelling(entry, LIGHT);
    if let Some(kind) = entry.get(&key)?.as_str() {
        let table = InlineTable::from_iter([("kind", kind)]);
        set(entry, &key, table.into());
    }
    entry.get_mut(&key)?.as_table_like_mut()
}

fn place_of(table: &dyn TableLike) -> Option<Point> {
    let at = table.get(&spelling(table, "at"))?.as_array()?;
    let [x, y] = [0, 1].map(|axis| at.get(axis)?.as_integer()?.try_into().ok());
    Some(Point::new(x?, y?))
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, String> {
        text.parse().map(Self).map_err(|error| error.message().to_owned())
    }

    pub fn text_of(&self, key: &str) -> Option<&str> {
        self.0.get(&spelling(self.0.as_table(), key))?.as_str()
    }

    pub fn set(&mut self, key: &str, new: Value) {
        set(self.0.as_table_mut(), key, new);
    }

    fn item(&mut self, key: &str, empty: Item) -> &mut Item {
        let key = spelling(self.0.as_table(), key);
        self.0.entry(&key).or_insert(empty)
    }

    fn list(&mut self, key: &str) -> &mut Item {
        self.item(key, ArrayOfTables::new().into())
    }

    pub fn legend(&mut self) -> Result<&mut dyn TableLike, &'static str> {
        self.item("legend", Table::new().into()).as_table_like_mut().ok_or("the `legend` is not a table")
    }

    /// The first table of a list that has this `at`.
    pub fn table_at(&mut self, list: &str, at: Point) -> Option<&mut dyn TableLike> {
        let is_it = |table: &&mut dyn TableLike| place_of(&**table) == Some(at);
        match self.list(list) {
            Item::ArrayOfTables(tables) => {
                tables.iter_mut().map(|table| table as &mut dyn TableLike).find(is_it)
            }
            item => item
                .as_array_mut()?
                .iter_mut()
                .filter_map(|table| Some(table.as_inline_table_mut()? as &mut dyn TableLike))
                .find(is_it),
        }
    }

    pub fn remove_where(&mut self, list: &str, is_unwanted: impl Fn(Point, &dyn TableLike) -> bool) {
        let stays = |table: &dyn TableLike| place_of(table).is_none_or(|at| !is_unwanted(at, table));
        match self.list(list) {
            Item::ArrayOfTables(tables) => tables.retain(|table| stays(table)),
            Item::Value(Value::Array(tables)) => {
                tables.retain(|table| table.as_inline_table().is_none_or(|table| stays(table)))
            }
            _ => {}
        }
    }

    pub fn add(&mut self, list: &str, keys: &impl Serialize) -> Result<(), String> {
        let mut table = Table::new();
        set_keys(&mut table, keys);
        match self.list(list) {
            Item::ArrayOfTables(tables) => tables.push(table),
            Item::Value(Value::Array(tables)) => tables.push(table.into_inline_table()),
            _ => return Err(format!("`{list}` is not a list")),
        }
        Ok(())
    }
}

impl fmt::Display for Document {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
