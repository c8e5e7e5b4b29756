//! All that an editor says about one tile, value, object or layer, apart from where it is.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use serde_json::Value;

use super::words::only_blocks;

pub type Properties = BTreeMap<String, Value>;

#[derive(Default)]
pub struct Description {
    /// Its own names, the most specific first.
    pub names: Vec<String>,
    /// The names that it shares with others of its sort: an IntGrid value's group, or an entity's tags.
    pub groups: Vec<String>,
    /// Those that were set for this very object, so that a fault in one is an error.
    pub properties: Properties,
    /// Those of its class, or of a tile on a layer. They may be meant for another game, so a fault in
    /// one is a warning.
    pub defaults: Properties,
    pub has_collision_shape: bool,
    /// Whether it is wall if no name says anything.
    pub is_wall_by_default: bool,
}

impl Description {
    /// Empty names are left out.
    pub fn named(names: impl IntoIterator<Item = String>) -> Self {
        Self { names: names.into_iter().filter(|name| !name.is_empty()).collect(), ..Self::default() }
    }

    /// The defaults that no property overrides.
    pub fn defaults_in_force(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.defaults.iter().filter(|(name, _)| !self.properties.contains_key(*name))
    }

    /// The names of its properties that are true, such as `solid`.
    pub fn flags(&self) -> impl Iterator<Item = &str> {
        let all = self.properties.iter().chain(self.defaults_in_force());
        all.filter(|(name, value)| is_true(name, value)).map(|(name, _)| name.as_str())
    }

    /// Everything that a legend may call it, the most specific first.
    pub fn legend_keys(&self) -> impl Iterator<Item = String> {
        let names = self.names.iter().map(String::as_str).chain(self.flags());
        let implied = [(self.has_collision_shape, "collision"), (self.is_wall_by_default, "wall")];
        let implied = implied.into_iter().filter_map(|(holds, key)| holds.then_some(key));
        names.chain(self.groups.iter().map(String::as_str)).chain(implied).map(str::to_owned)
    }

    /// About the bytes that it takes.
    pub fn weight(&self) -> u64 {
        let properties = || self.properties.iter().chain(&self.defaults);
        let names = self.names.iter().chain(&self.groups).chain(properties().map(|(name, _)| name));
        let values = properties().map(|(_, value)| size_of_val(value) + value.to_string().len());
        names.map(|name| size_of_val(name) + name.len()).chain(values).sum::<usize>() as u64
    }
}

/// A property with no type is text. A 1 counts only for `solid` and the like: `floor = 1` is a storey.
fn is_true(name: &str, value: &Value) -> bool {
    match value.as_str().map(str::trim) {
        Some("1") => only_blocks(name),
        Some(text) => text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("yes"),
        None => *value == true || *value == 1 && only_blocks(name),
    }
}

/// The numbers by which a legend may name a tile.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileNumber {
    /// As the map's data has it: Tiled's global ID, or an IntGrid value.
    pub bare: Option<u32>,
    /// Its tileset's name, and the ID that the editor shows.
    pub shown: Option<(Rc<str>, u32)>,
}

impl TileNumber {
    /// The most specific first.
    pub fn legend_keys(&self, layer: &str) -> Vec<String> {
        let mut keys = Vec::new();
        if let Some(bare) = self.bare {
            keys.extend([format!("{layer}/{bare}"), bare.to_string()]);
        }
        if let Some((tileset, id)) = &self.shown {
            keys.extend([format!("{layer}/#{id}"), format!("{tileset}#{id}"), format!("#{id}")]);
        }
        keys
    }
}

/// One of its keys in a legend.
impl fmt::Display for TileNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.bare, &self.shown) {
            (Some(bare), _) => write!(formatter, "{bare}"),
            (None, Some((tileset, id))) => write!(formatter, "{tileset}#{id}"),
            (None, None) => Ok(()),
        }
    }
}
