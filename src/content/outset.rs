//! How a run begins: with which lantern, and on which night. Both are items that the player wears.

use super::Content;
use crate::source::{Name, unknown};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outset {
    pub kit: Name,
    /// From 1, which has no rule of its own.
    pub night: u32,
}

impl Default for Outset {
    fn default() -> Self {
        Self { kit: Name::new("rushlight"), night: 1 }
    }
}

impl Outset {
    /// What is not given is the usual.
    pub fn given(kit: Option<Name>, night: Option<u32>) -> Self {
        let usual = Self::default();
        Self { kit: kit.unwrap_or(usual.kit), night: night.unwrap_or(usual.night) }
    }

    /// That of a player who wears these.
    pub fn of(worn: &[Name], content: &Content) -> Self {
        let kit = worn.iter().find(|&name| content.items[name].kit).cloned();
        Self::given(kit, worn.iter().filter_map(|name| content.items[name].night).max())
    }

    /// Such as ", bullseye, night 3", or nothing for the usual.
    pub fn unusual_words(&self) -> String {
        let usual = Self::default();
        let kit = (self.kit != usual.kit).then(|| format!(", {}", self.kit));
        kit.into_iter()
            .chain((self.night != usual.night).then(|| format!(", night {}", self.night)))
            .collect()
    }

    /// The kit, unless it is the plain one, and the rule of each night up to this one.
    pub fn worn(&self, content: &Content) -> Result<Vec<Name>, String> {
        let (kits, last) = (content.kits(), content.last_night());
        if kits.is_empty() {
            let cause = "kits and nights need a level of format 2";
            return if *self == Self::default() { Ok(Vec::new()) } else { Err(cause.to_owned()) };
        } else if !kits.contains(&&self.kit) {
            return Err(unknown("kit", self.kit.as_str(), kits.into_iter().map(Name::as_str)));
        } else if !(1..=last).contains(&self.night) {
            return Err(format!("there is no night {}; they run from 1 to {last}", self.night));
        }
        let rules = (2..=self.night).flat_map(|night| content.rules_of_the_night(night));
        let kit = (self.kit != Self::default().kit).then_some(&self.kit);
        Ok(kit.into_iter().chain(rules).cloned().collect())
    }
}

impl Content {
    /// With the usual one first.
    pub fn kits(&self) -> Vec<&Name> {
        let mut kits = Vec::from_iter(self.items.iter().filter(|(_, item)| item.kit).map(|(name, _)| name));
        kits.sort_by_key(|&kit| *kit != Outset::default().kit);
        kits
    }

    pub fn last_night(&self) -> u32 {
        self.items.values().filter_map(|item| item.night).max().unwrap_or(1)
    }

    pub fn rules_of_the_night(&self, night: u32) -> impl Iterator<Item = &Name> {
        self.items.iter().filter(move |(_, item)| item.night == Some(night)).map(|(name, _)| name)
    }
}
