//! Before version 1.2, Tiled's JSON had tables where it now has lists: properties by their names, and
//! tiles by their IDs.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// An item of a list that was once an entry of a table.
pub trait Keyed: DeserializeOwned {
    type Key: DeserializeOwned;
    type Rest: DeserializeOwned;

    fn from_entry(key: Self::Key, rest: Self::Rest) -> Self;
}

pub fn list_or_table<'de, D: Deserializer<'de>, T: Keyed>(deserializer: D) -> Result<Vec<T>, D::Error> {
    deserializer.deserialize_any(ListOrTable(PhantomData))
}

struct ListOrTable<T>(PhantomData<T>);

impl<'de, T: Keyed> Visitor<'de> for ListOrTable<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or a table")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<T>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Vec<T>, A::Error> {
        let mut items = Vec::new();
        while let Some((key, rest)) = table.next_entry()? {
            items.push(T::from_entry(key, rest));
        }
        Ok(items)
    }
}
