//! TOML as it was typed, to be changed with its comments kept. A key is found however it is spelt.

use std::fmt;

use serde::Serialize;
use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::Name;
use crate::grid::Point;

pub struct TypedToml(DocumentMut);

fn plain(data: &impl Serialize) -> toml::Value {
    toml::Value::try_from(data).expect("it holds only what TOML can say")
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

fn place_of(table: &dyn TableLike) -> Option<Point> {
    let at = table.get(&spelling(table, "at"))?.as_array()?;
    let [x, y] = [0, 1].map(|axis| at.get(axis)?.as_integer()?.try_into().ok());
    Some(Point::new(x?, y?))
}

impl TypedToml {
    pub fn parse(text: &str) -> Result<Self, String> {
        text.parse().map(Self).map_err(|error| error.message().to_owned())
    }

    pub fn value(data: &impl Serialize) -> Value {
        plain(data).to_string().parse().expect("TOML's writer and its reader agree")
    }

    /// Sets each key that `keys` has.
    pub fn set_keys(table: &mut dyn TableLike, keys: &impl Serialize) {
        plain(keys).as_table().into_iter().flatten().for_each(|(key, new)| set(table, key, Self::value(new)));
    }

    /// Leaves `table` with only the keys that `keys` has.
    pub fn replace_keys(table: &mut dyn TableLike, keys: &impl Serialize) {
        let new = plain(keys);
        let kept = Vec::from_iter(new.as_table().into_iter().flatten().map(|(key, _)| spelling(table, key)));
        let old = Vec::from_iter(table.iter().map(|(key, _)| key.to_owned()));
        old.iter().filter(|key| !kept.contains(key)).for_each(|key| drop(table.remove(key)));
        Self::set_keys(table, keys);
    }

    /// The table under `key`. If that is only a name, it becomes a table with the name as its `kind`.
    pub fn expanded<'a>(table: &'a mut dyn TableLike, key: &str) -> Option<&'a mut dyn TableLike> {
        let key = spelling(table, key);
        if let Some(kind) = table.get(&key)?.as_str() {
            let whole = InlineTable::from_iter([("kind", kind)]);
            set(table, &key, whole.into());
        }
        table.get_mut(&key)?.as_table_like_mut()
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

    /// It is added if it is missing.
    pub fn table(&mut self, key: &str) -> Result<&mut dyn TableLike, String> {
        self.item(key, Table::new().into())
            .as_table_like_mut()
            .ok_or_else(|| format!("`{key}` is not a table"))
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
        Self::set_keys(&mut table, keys);
        match self.list(list) {
            Item::ArrayOfTables(tables) => tables.push(table),
            Item::Value(Value::Array(tables)) => tables.push(table.into_inline_table()),
            _ => return Err(format!("`{list}` is not a list")),
        }
        Ok(())
    }
}

impl fmt::Display for TypedToml {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
