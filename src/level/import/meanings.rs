//! What the names in a drawing mean: first by the legend, and then by common use. Either way, the most
//! specific name wins.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::description::Description;
use super::drawing::{Layer, Object, Tile};
use super::words::{LONGEST_NAME, Sense, is_behaviour, only_blocks, only_marks, sense_of};
use crate::content::Content;
use crate::level::legend::{Entry, Legend};
use crate::source::{Name, unknown};

#[derive(Clone)]
pub struct Meaning {
    pub entry: Entry,
    /// The name that decided it.
    pub name: String,
    pub is_from_the_legend: bool,
    /// Whether that name belongs to the layer or the group that it is in.
    pub is_inherited: bool,
    /// Whether it has a name of its own that was passed over, as `goblin` is in a layer `Spawns`.
    pub has_other_name: bool,
    pub is_guess: bool,
}

impl Meaning {
    fn new(entry: Entry, name: &str, is_guess: bool) -> Self {
        let name = name.to_owned();
        Self { entry, name, is_from_the_legend: false, is_inherited: false, has_other_name: false, is_guess }
    }

    /// Of several starts, the first of those with the least doubt is taken.
    pub fn doubt(&self) -> (bool, bool) {
        (self.has_other_name, self.is_inherited)
    }
}

pub struct Meanings<'a> {
    content: &'a Content,
    legend: BTreeMap<Name, &'a Entry>,
    /// Every key that the legend was searched for.
    asked: BTreeSet<Name>,
    senses: HashMap<String, Sense>,
}

impl<'a> Meanings<'a> {
    pub fn new(legend: &'a Legend, content: &'a Content) -> Self {
        let legend = legend.iter().map(|(key, entry)| (Name::new(key), entry)).collect();
        Self { content, legend, asked: BTreeSet::new(), senses: HashMap::new() }
    }

    pub fn of_layer(&mut self, layer: &Layer) -> Option<Meaning> {
        let mut meaning = None;
        for description in &layer.descriptions {
            meaning = self.of(description.legend_keys(), description, meaning.as_ref());
        }
        meaning
    }

    /// `usual` is the meaning of `layer`.
    pub fn of_tile(&mut self, tile: &Tile, layer: &Layer, usual: Option<&Meaning>) -> Option<Meaning> {
        let keys = tile.number.legend_keys(clipped(&layer.name));
        self.of(keys.into_iter().chain(tile.description.legend_keys()), &tile.description, usual)
    }

    /// `usual` is the meaning of `layer`.
    pub fn of_object(&mut self, object: &Object, layer: &Layer, usual: Option<&Meaning>) -> Option<Meaning> {
        let keys = object.description.legend_keys().chain(object.number.legend_keys(clipped(&layer.name)));
        let meaning = self.of(keys, &object.description, usual)?;
        // Words written on a layer of walls are a remark, and not a wall.
        let is_remark = object.text.is_some() && meaning.is_inherited && meaning.entry.sign.is_none();
        (!is_remark || meaning.is_from_the_legend).then_some(meaning)
    }

    /// The legend's entry for the first of `keys` that it has.
    pub fn in_the_legend(&mut self, keys: impl IntoIterator<Item = String>) -> Option<Meaning> {
        if self.legend.is_empty() {
            return None;
        }
        let mut found = None;
        for key in keys.into_iter().filter(|key| key.len() <= LONGEST_NAME) {
            let name = Name::new(&key);
            if let (None, Some(&entry)) = (&found, self.legend.get(&name)) {
                found =
                    Some(Meaning { is_from_the_legend: true, ..Meaning::new(entry.clone(), &key, false) });
            }
            self.asked.insert(name);
        }
        found
    }

    /// `outer` is the meaning of the layer or the group that it is in.
    fn of(
        &mut self,
        keys: impl IntoIterator<Item = String>,
        description: &Description,
        outer: Option<&Meaning>,
    ) -> Option<Meaning> {
        if let Some(given) = self.in_the_legend(keys) {
            return Some(given);
        }
        let has_other_name = description.names.iter().any(|name| !only_marks(name));
        let inherited = outer.map(|outer| Meaning {
            is_inherited: true,
            has_other_name,
            is_guess: outer.is_guess || has_other_name && !outer.is_from_the_legend,
            ..outer.clone()
        });
        if outer.is_some_and(|outer| outer.is_from_the_legend) {
            return inherited;
        }
        let wall = |name: &str, is_guess| Some(Meaning::new(Entry::of_tile("wall"), name, is_guess));
        // Doors, torches and water are often marked solid too, so that makes a wall only of what is
        // otherwise bare floor.
        let blocker = description.flags().find(|flag| only_blocks(flag));
        let is_bare = outer.is_none_or(|outer| outer.entry.is_floor() || outer.entry.is_start());
        match (self.by_own_names(description), blocker) {
            (Some(own), Some(flag)) if own.entry.is_floor() => wall(flag, true),
            (Some(own), _) if has_other_name && only_marks(&own.name) => {
                Some(Meaning { has_other_name, is_guess: true, ..own })
            }
            (Some(own), _) => Some(own),
            (None, Some(flag)) if is_bare => wall(flag, false),
            (None, None) if is_bare && description.has_collision_shape => wall("collision", true),
            (None, _) if outer.is_none() && description.is_wall_by_default => wall("1", true),
            (None, _) => inherited,
        }
    }

    fn by_own_names(&mut self, description: &Description) -> Option<Meaning> {
        // A `spawn` that is also called `murk rat` is a rat.
        let (markers, names): (Vec<_>, Vec<_>) =
            description.names.iter().map(String::as_str).partition(|name| only_marks(name));
        let flags = description.flags().filter(|flag| !only_blocks(flag) && !is_behaviour(flag));
        let groups = description.groups.iter().map(String::as_str);
        let mut all = names.into_iter().chain(markers).chain(flags).chain(groups);
        all.find_map(|name| match self.sense(name) {
            Sense::Means(entry) => Some(Meaning::new(entry.clone(), name, false)),
            Sense::Suggests(entry) => Some(Meaning::new(entry.clone(), name, true)),
            Sense::NearMiss(_) | Sense::Nothing => None,
        })
    }

    fn sense(&mut self, name: &str) -> &Sense {
        self.senses.entry(name.to_owned()).or_insert_with(|| sense_of(name, self.content))
    }

    /// A warning, if one of its names has a word for something else than it was `taken` as.
    pub fn near_miss(&mut self, description: &Description, taken: Option<&Meaning>) -> Option<String> {
        if taken.is_some_and(|taken| taken.is_from_the_legend || !taken.is_inherited) {
            return None;
        }
        description.names.iter().chain(&description.groups).find_map(|name| match self.sense(name) {
            Sense::NearMiss(entry) if taken.is_none_or(|taken| taken.entry != *entry) => Some(format!(
                "`{name}` is not read as {}, since the last word of a name decides; a legend can say what it is",
                entry.summary()
            )),
            _ => None,
        })
    }

    /// A line for each of the legend's keys that nothing was called.
    pub fn unused_keys(&self) -> impl Iterator<Item = String> {
        let unused = self.legend.keys().filter(|&key| !self.asked.contains(key));
        unused.take(10).map(move |key| {
            let is_alike =
                |name: &&str| !name.contains('/') && name.contains('#') == key.as_str().contains('#');
            let known = self.asked.iter().map(Name::as_str).filter(is_alike);
            format!("the legend has an {}", unknown("name", key.as_str(), known.take(1000)))
        })
    }
}

/// Enough of a layer's name to tell whether it is too long to count.
fn clipped(name: &str) -> &str {
    &name[..name.ceil_char_boundary(LONGEST_NAME)]
}
