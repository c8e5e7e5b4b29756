//! The sum of all the lenses and wicks that the player wears.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::parts::{Bearer, Reaction, Status};
use super::{Content, Hue, ItemDef, Measure, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear {
    changes: BTreeMap<Measure, i32>,
    statuses: BTreeSet<Status>,
    /// Each only once, however many items have it. They are sorted by trigger, and then as they were put on.
    pub reactions: Vec<Reaction>,
    /// The last that was put on.
    pub tint: Option<Hue>,
}

impl Gear {
    pub fn add(&mut self, item: &ItemDef) {
        for (&measure, &by) in &item.changes {
            *self.changes.entry(measure).or_default() += i32::from(by);
        }
        self.statuses.extend(&item.statuses);
        for reaction in &item.reactions {
            if !self.reactions.contains(reaction) {
                self.reactions.push(reaction.clone());
            }
        }
        self.reactions.sort_by_key(|reaction| reaction.on);
        self.tint = item.tint.or(self.tint);
    }

    /// Checks gear that was stored, as a definition would be checked.
    pub fn check(&self, content: &Content) -> Result<(), String> {
        for reaction in &self.reactions {
            reaction.check(Bearer::Player)?;
            reaction.all_effects().try_for_each(|effect| content.check_effect(effect))?;
        }
        Ok(())
    }

    pub fn has(&self, status: Status) -> bool {
        self.statuses.contains(&status)
    }

    pub fn change(&self, measure: Measure) -> i32 {
        self.changes.get(&measure).copied().unwrap_or(0)
    }

    /// No price takes a measure away altogether.
    pub fn measure(&self, measure: Measure, rules: &Rules) -> u32 {
        let usual = measure.usual(rules);
        usual.saturating_add_signed(self.change(measure)).max(usual.min(1))
    }
}
