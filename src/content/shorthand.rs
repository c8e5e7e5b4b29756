//! What `traits`, `knacks` and `effects` stand for, as an edition's `shorthand.toml` gives it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::body::Sweep;
use super::parts::{Behaviour, Effect, Reaction, Standing, Status};
use crate::source::{Name, unknown};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shorthand {
    pub damage: u32,
    pub range: u32,
    pub dazed_by_a_wall: u32,
    pub spill_steps: u32,
    traits: Vec<TraitParts>,
    knacks: BTreeMap<Name, KnackParts>,
    effects: BTreeMap<Name, Effect>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TraitParts {
    with: Vec<Name>,
    without: Vec<Name>,
    pub behaviours: Vec<Behaviour>,
    pub statuses: Vec<Standing>,
    pub reactions: Vec<Reaction>,
    pub footfall: u32,
    pub sweep: Option<Sweep>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KnackParts {
    pub statuses: Vec<Status>,
    pub reactions: Vec<Reaction>,
}

impl Shorthand {
    /// In the order in which a creature takes them.
    pub fn of_traits(&self, traits: &[Name]) -> Result<Vec<&TraitParts>, String> {
        let known = BTreeSet::from_iter(self.traits.iter().flat_map(|entry| &entry.with).map(Name::as_str));
        if let Some(name) = traits.iter().find(|name| !known.contains(name.as_str())) {
            return Err(unknown("trait", name.as_str(), known));
        }
        let applies = |entry: &&TraitParts| {
            entry.with.iter().all(|name| traits.contains(name))
                && !entry.without.iter().any(|name| traits.contains(name))
        };
        Ok(self.traits.iter().filter(applies).collect())
    }

    pub fn of_knack(&self, name: &Name) -> Result<&KnackParts, String> {
        look_up("knack", name, &self.knacks)
    }

    pub fn of_effect(&self, name: &Name) -> Result<&Effect, String> {
        look_up("effect", name, &self.effects)
    }
}

pub fn look_up<'a, T>(what: &str, name: &Name, known: &'a BTreeMap<Name, T>) -> Result<&'a T, String> {
    known.get(name).ok_or_else(|| unknown(what, name.as_str(), known.keys().map(Name::as_str)))
}
