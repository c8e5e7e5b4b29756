//! What the names in a drawing mean: first by the legend, and then by common use.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::words::{meaning_of, words_of};
use crate::content::Content;
use crate::level::legend::{Entry, Legend};
use crate::source::{Name, reword, unknown};

/// Nobody names a layer by a paragraph, and each word costs a search.
const LONGEST_NAME: usize = 100;

#[derive(Clone)]
pub struct Meaning {
    pub entry: Entry,
    pub is_from_the_legend: bool,
}

pub struct Meanings<'a> {
    content: &'a Content,
    legend: BTreeMap<Name, &'a Entry>,
    /// Every name that was asked about, and what it means with no legend.
    asked: BTreeMap<Name, Option<Entry>>,
}

impl<'a> Meanings<'a> {
    pub fn new(legend: &'a Legend, content: &'a Content) -> Self {
        let legend = legend.iter().map(|(key, entry)| (Name::new(key), entry)).collect();
        Self { content, legend, asked: BTreeMap::new() }
    }

    pub fn of<'n>(&mut self, names: impl IntoIterator<Item = &'n String>) -> Option<Meaning> {
        let (mut given, mut usual) = (None, None);
        for typed in names.into_iter().filter(|name| (1..=LONGEST_NAME).contains(&name.len())) {
            let name = Name::new(typed);
            given = given.or(self.legend.get(&name).copied());
            let meaning = self.asked.entry(name).or_insert_with(|| meaning_of(typed, self.content));
            usual = usual.or_else(|| meaning.clone());
        }
        Some(Meaning { entry: given.cloned().or(usual)?, is_from_the_legend: given.is_some() })
    }

    /// A line for each of the legend's keys that nothing was called.
    pub fn unused_keys(&self) -> impl Iterator<Item = String> {
        let known =
            BTreeSet::from_iter(self.asked.keys().map(Name::as_str).filter(|name| !name.contains('/')));
        let unused = self.legend.keys().filter(|&key| !self.asked.contains_key(key));
        unused.take(10).map(move |key| {
            format!("the legend has an {}", unknown("name", key.as_str(), known.iter().copied().take(1000)))
        })
    }
}

/// Sets the keys that an object's properties name: a light's if it is one, and else an entry's.
/// Gives the properties of a light that are neither.
pub fn with_properties(
    entry: &mut Entry,
    properties: &BTreeMap<String, Value>,
) -> Result<Vec<String>, String> {
    let mut strays = Vec::new();
    for (name, value) in properties.iter().filter(|(_, value)| !value.is_null() && *value != "") {
        let key = words_of(name).join("_").replace("colour", "color");
        let fault = |cause| format!("its property `{name}`: {cause}");
        let is_set = match &mut entry.light {
            Some(light) if key != "at" => set(light, &key, value).map_err(fault)?,
            _ => false,
        };
        let is_ours =
            !is_set && ["facing", "asleep", "side", "sign", "creature", "item"].contains(&key.as_str());
        let is_set = is_set || is_ours && set(entry, &key, value).map_err(fault)?;
        if !is_set && entry.light.is_some() {
            strays.push(name.clone());
        }
    }
    Ok(strays)
}

/// Says whether `keys` has such a key. Editors keep text unless told otherwise, so text may stand
/// for a number, and a colour may have an alpha.
fn set<T: Serialize + DeserializeOwned>(keys: &mut T, key: &str, value: &Value) -> Result<bool, String> {
    let value = match value.as_str().map(str::trim) {
        Some(color) if color.starts_with('#') && color.len() == 9 && color.is_ascii() => {
            format!("#{}", &color[3..]).into()
        }
        Some(text) if key != "sign" => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
        _ => value.clone(),
    };
    let mut table = serde_json::to_value(&*keys).expect("keys are plain data");
    table[key] = value;
    match serde_json::from_value(table).map_err(|error| error.to_string()) {
        Ok(changed) => *keys = changed,
        Err(cause) if cause.starts_with(&format!("unknown field `{key}`")) => return Ok(false),
        Err(cause) => return Err(reword(&cause)),
    }
    Ok(true)
}
