//! What a level does with counters: things that are placed to read or change them, and `[[when]]` tables.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Entry, Level};
use crate::content::{
    Comparison, Content, Effect, Effects, Passage, Requirement, Speech, Target, TileId, within,
};
use crate::grid::Point;
use crate::light::limits::Limit;
use crate::source::Name;

pub const MOST_WHENS: usize = 256;

within! {
    after: u32 = Limit::between("after", 0.0, 100_000.0);
}

/// An entry that has any of the keys which read or change counters, where it was placed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wiring {
    pub at: Point,
    pub entry: Arc<Entry>,
    /// What the tile is while the entry's `if` does not hold, if the entry names a tile.
    pub otherwise: Option<TileId>,
}

/// Effects that happen each time that a requirement comes to hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct When {
    #[serde(default, rename = "if")]
    pub only_if: Requirement,
    /// It must go on holding for so many turns.
    #[serde(default, deserialize_with = "after")]
    pub after: u32,
    /// What the countdown is called on screen. With no words, it is not shown.
    pub label: Option<Passage>,
    #[serde(rename = "do")]
    pub effects: Effects,
}

impl When {
    pub fn check(&self, content: &Content) -> Result<(), String> {
        self.effects.check(Target::Player)?;
        self.effects.all().try_for_each(|effect| content.check_effect(effect))
    }
}

impl Entry {
    pub fn is_wired(&self) -> bool {
        self.requirements().next().is_some() || self.effects().next().is_some() || self.powers.is_some()
    }

    pub fn requirements(&self) -> impl Iterator<Item = &Requirement> {
        self.only_if.iter().chain(&self.needs)
    }

    fn effect_lists(&self) -> impl Iterator<Item = &Effects> {
        [&self.bump, &self.step, &self.dies].into_iter().flatten()
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.effect_lists().flat_map(Effects::all)
    }

    /// The counters that it changes.
    pub fn works(&self) -> impl Iterator<Item = &Name> {
        self.effects().flat_map(Effect::counters).chain(self.powers.iter().map(|counter| &counter.0))
    }

    /// The counters that it reads.
    pub fn reads(&self) -> impl Iterator<Item = &Name> {
        let requirements = self.requirements().chain(self.effects().filter_map(Effect::requirement));
        requirements.flat_map(|requirement| requirement.iter()).map(|comparison| &comparison.counter)
    }

    pub(super) fn check_wiring(&self, content: &Content) -> Result<(), String> {
        let is_for_good = self.is_start()
            || self.hearth.is_some()
            || self.rune.is_some()
            || self.cloud.is_some()
            || self.fire.is_some();
        let cause = if self.only_if.is_some() && is_for_good {
            "`if` cannot go with `start`, `hearth`, `rune`, `cloud` or `fire`"
        } else if self.otherwise.is_some() && (self.only_if.is_none() || self.tile.is_none()) {
            "`else` needs a `tile` and an `if`"
        } else if self.dies.is_some() && self.creature.is_none() {
            "`dies` needs a `creature`"
        } else if self.lit.is_some() && self.powers.is_none() {
            "`lit` needs a counter to work, as in powers = \"gate\""
        } else if self.needs_text.is_some() && self.needs.is_none() {
            "`needs_text` is said when `needs` is not met, and there is no `needs`"
        } else {
            self.otherwise.iter().try_for_each(|tile| content.tiles.find(tile).map(drop))?;
            self.effect_lists().try_for_each(|effects| effects.check(Target::Player))?;
            return self.effects().try_for_each(|effect| content.check_effect(effect));
        };
        Err(cause.to_owned())
    }
}

impl Level {
    /// Every effect that can happen on this level, with the tile that it is placed on, if it is.
    pub fn effects(&self) -> impl Iterator<Item = (Option<Point>, &Effect)> {
        let placed = self
            .wirings
            .iter()
            .flat_map(|wiring| wiring.entry.effects().map(|effect| (Some(wiring.at), effect)));
        let timed = self.whens.iter().flat_map(|when| when.effects.all());
        let of_creatures = self.content.creatures.values().flat_map(|kind| kind.effects());
        let of_items = self.content.items.values().flat_map(|item| item.effects());
        placed.chain(timed.chain(of_creatures).chain(of_items).map(|effect| (None, effect)))
    }

    /// Every item that lies on it, may appear on it or may be given on it.
    pub fn items_to_be_had(&self) -> impl Iterator<Item = &Name> {
        let lying = BTreeSet::from_iter(self.items.iter().map(|&(at, _)| at));
        let wired = self.wirings.iter().filter(move |wiring| !lying.contains(&wiring.at));
        let gifts =
            self.effects().map(|(_, effect)| effect).filter(|effect| matches!(effect, Effect::Hand(_)));
        let given = gifts.flat_map(Effect::counters).filter(|&name| self.content.items.contains_key(name));
        self.items
            .iter()
            .map(|(_, item)| item)
            .chain(wired.filter_map(|wiring| wiring.entry.item.as_ref()))
            .chain(given)
    }

    /// Each comparison that it makes, and where, if it is made at a place.
    pub fn comparisons(&self) -> impl Iterator<Item = (Option<Point>, &Comparison)> {
        let placed = self
            .wirings
            .iter()
            .flat_map(|wiring| wiring.entry.requirements().map(|requirement| (Some(wiring.at), requirement)));
        let spoken = self.speeches().flat_map(Speech::requirements);
        let others =
            self.whens.iter().map(|when| &when.only_if).chain(spoken).map(|requirement| (None, requirement));
        let branches = self.effects().filter_map(|(at, effect)| Some((at, effect.requirement()?)));
        placed
            .chain(others)
            .chain(branches)
            .flat_map(|(at, requirement)| requirement.iter().map(move |comparison| (at, comparison)))
    }

    pub fn counters_changed(&self) -> impl Iterator<Item = (Option<Point>, &Name)> {
        let powered = self
            .wirings
            .iter()
            .filter_map(|wiring| Some((Some(wiring.at), &wiring.entry.powers.as_ref()?.0)));
        self.effects()
            .flat_map(|(at, effect)| effect.counters().into_iter().map(move |name| (at, name)))
            .chain(powered)
    }

    fn speeches(&self) -> impl Iterator<Item = &Speech> {
        self.content.creatures.values().flat_map(|kind| &kind.says)
    }

    /// All the designer's words that can show a counter.
    pub fn passages(&self) -> impl Iterator<Item = &Passage> {
        let spoken = self
            .speeches()
            .flat_map(|speech| speech.choices.iter().map(|choice| &choice.text).chain([&speech.text]));
        let locks = self.wirings.iter().filter_map(|wiring| wiring.entry.needs_text.as_ref());
        let of_effects = self.effects().filter_map(|(_, effect)| effect.passage());
        of_effects.chain(spoken).chain(locks).chain(&self.intro).chain(&self.content.telling.ending)
    }

    /// A counter that is 0 is stored nowhere, so text could not otherwise tell its name from any word in braces.
    pub(super) fn register_its_counters(&mut self) {
        let read = self.comparisons().map(|(_, comparison)| &comparison.counter);
        let names = Vec::from_iter(self.counters_changed().map(|(_, name)| name).chain(read).cloned());
        if !names.is_empty() {
            Arc::make_mut(&mut self.content).telling.counters.extend(names);
        }
    }

    pub fn has_a_plot(&self) -> bool {
        !(self.wirings.is_empty() && self.whens.is_empty())
    }

    /// What lies under a tile that has gone, or has been pushed away.
    pub fn bare_ground(&self, at: Point) -> TileId {
        self.content.tiles.built_in(if self.roofless[at] { "ground" } else { "floor" })
    }
}
