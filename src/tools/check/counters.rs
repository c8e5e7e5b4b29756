//! Faults in how a game uses its counters. They last from level to level, so the whole game is looked at.

use std::collections::{BTreeMap, BTreeSet};

use super::{Fault, Kind};
use crate::content::{Comparison, Effect, MOST_COUNT};
use crate::grid::Point;
use crate::level::Level;
use crate::source::{Name, nearest};
use crate::ui::commands;

/// What all the levels of a game do with counters, given the benefit of every doubt.
#[derive(Default)]
pub struct Ledger {
    /// The least and the most that each could be, if anything changes it.
    ranges: BTreeMap<Name, (i32, i32)>,
    read: BTreeSet<Name>,
}

impl Ledger {
    pub fn of(levels: &[&Level]) -> Self {
        let mut ledger = Self::default();
        // A later level's own [player] counts only when it is played alone.
        if let Some(first) = levels.first() {
            first.player.counters.iter().for_each(|(name, count)| ledger.add(name, count));
            first.player.items.iter().for_each(|name| ledger.add(name, 1));
        }
        for level in levels {
            ledger.take_in(level);
        }
        ledger
    }

    fn add(&mut self, name: &Name, more: i32) {
        let (least, most) = self.ranges.entry(name.clone()).or_default();
        let end = if more < 0 { least } else { most };
        *end = end.saturating_add(more).clamp(-MOST_COUNT, MOST_COUNT);
    }

    fn take_in(&mut self, level: &Level) {
        self.read.extend(level.comparisons().map(|(_, comparison)| comparison.counter.clone()));
        self.read.extend(level.passages().flat_map(|passage| passage.blanks().map(Name::new)));
        let offers = level.shrines.iter().flat_map(|shrine| &shrine.offers);
        let powered = level.wirings.iter().filter_map(|wiring| Some(&wiring.entry.powers.as_ref()?.0));
        level
            .items
            .iter()
            .map(|(_, item)| item)
            .chain(offers)
            .chain(powered)
            .for_each(|name| self.add(name, 1));
        for (_, effect) in level.effects() {
            // Any effect may happen again and again.
            match effect {
                Effect::Add(amounts) => amounts
                    .iter()
                    .for_each(|(counter, more)| self.add(&counter.0, more.signum() * MOST_COUNT)),
                Effect::Hand(_) => effect.counters().into_iter().for_each(|name| self.add(name, MOST_COUNT)),
                Effect::Set(_) | Effect::Toggle(_) => effect.counters().into_iter().for_each(|name| {
                    let (_, most) = self.ranges.entry(name.clone()).or_default();
                    *most = 1.max(*most);
                }),
                _ => {}
            }
        }
    }

    fn range_of(&self, name: &Name) -> (i32, i32) {
        self.ranges.get(name).copied().unwrap_or_default()
    }

    pub fn may_be_met(&self, requirement: &[Comparison]) -> bool {
        requirement.iter().all(|comparison| {
            let (least, most) = self.range_of(&comparison.counter);
            comparison.may_hold(least, most)
        })
    }

    /// Each counter is named once.
    pub fn faults_in(&self, level: &Level) -> Vec<Fault> {
        let (mut named, mut faults) = (BTreeSet::new(), Vec::new());
        let mend = |name: &Name, others: &mut dyn Iterator<Item = &Name>| {
            let other =
                nearest(name.as_str(), others.map(Name::as_str).filter(|&other| other != name.as_str()));
            other.map_or(String::new(), |other| format!("; did you mean `{other}`?"))
        };
        let mut note = |kind, at: Option<Point>, name: &Name, message: String| {
            if named.insert(name.clone()) {
                faults.push(Fault {
                    about: Some(name.clone()),
                    ..Fault::new(kind, at.unwrap_or(level.start), message)
                });
            }
        };
        for (at, Comparison { counter, .. }) in
            level.comparisons().filter(|(_, read)| !self.ranges.contains_key(&read.counter))
        {
            let mend = mend(counter, &mut self.ranges.keys());
            note(
                Kind::UnsetCounter,
                at,
                counter,
                format!("`{counter}` is read, but nothing sets or gives it{mend}"),
            );
        }
        // Any word may stand in braces, so only a near miss is taken for a slip.
        let blanks = level.passages().flat_map(|passage| passage.blanks()).map(Name::new);
        let is_known = |name: &Name| {
            self.ranges.contains_key(name)
                || level.content.items.contains_key(name)
                || commands().any(|(command, _)| Name::new(command) == *name)
        };
        for name in blanks.filter(|name| !is_known(name)) {
            let mend = mend(&name, &mut self.ranges.keys());
            if !mend.is_empty() {
                note(
                    Kind::UnsetCounter,
                    None,
                    &name,
                    format!("text shows `{{{name}}}`, but nothing sets or gives it{mend}"),
                );
            }
        }
        for (at, name) in level
            .counters_changed()
            .filter(|&(_, name)| !self.read.contains(name) && !level.content.items.contains_key(name))
        {
            let mend = mend(name, &mut self.read.iter().chain(level.content.items.keys()));
            note(Kind::UnreadCounter, at, name, format!("`{name}` is set, but nothing reads it{mend}"));
        }
        for wiring in &level.wirings {
            let unmet = wiring
                .entry
                .needs
                .iter()
                .flat_map(|needs| needs.iter())
                .filter(|&comparison| !self.may_be_met(std::slice::from_ref(comparison)));
            for comparison in unmet {
                let (counter, (least, most)) = (&comparison.counter, self.range_of(&comparison.counter));
                let message =
                    format!("this needs `{comparison}`, but `{counter}` can only be from {least} to {most}");
                faults.push(Fault {
                    about: Some(counter.clone()),
                    ..Fault::new(Kind::UnmetNeed, wiring.at, message)
                });
            }
        }
        faults
    }
}
