//! What a bot came across, and what it made of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

use crate::content::Status;
use crate::game::{Event, Missile, View, What};
use crate::source::{Name, printable_text};

/// Its keys are among those of `playtest --json`.
#[derive(Clone, Default, Serialize)]
pub struct Finds {
    /// For each lens and wick: taken, of offered. For each tool: used, of found. For each guardian: beaten, of met.
    offers: BTreeMap<Name, Proportion>,
    tools: BTreeMap<Name, Proportion>,
    guardians: BTreeMap<Name, Proportion>,
    /// The most kinds that one run met. A guardian's later phases are not counted.
    most_kinds_met: usize,
    mean_kinds_met: f64,
    #[serde(skip)]
    on_offer: BTreeSet<Name>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Proportion {
    count: u64,
    of: u64,
}

fn entry<'a>(shares: &'a mut BTreeMap<Name, Proportion>, name: &Name) -> &'a mut Proportion {
    shares.entry(name.clone()).or_default()
}

impl Finds {
    pub fn note(&mut self, events: &[Event], view: &View) {
        for event in events {
            match &event.what {
                What::AtShrine => {
                    let offers = view.offers().get(&view.player.at).into_iter().flatten();
                    offers
                        .filter(|&name| self.on_offer.insert(name.clone()))
                        .for_each(|name| entry(&mut self.offers, name).of += 1);
                }
                What::Wore(name) => entry(&mut self.offers, name).count += 1,
                What::PickedUp(name) if view.content.items[name].is_a_tool() => {
                    entry(&mut self.tools, name).of += 1
                }
                What::Threw { missile: Missile::Item(name), .. } => entry(&mut self.tools, name).count += 1,
                What::Answered => {
                    let guardian = event
                        .actor
                        .kind()
                        .filter(|&kind| view.content.creatures[kind].can_be(Status::Guardian));
                    guardian.into_iter().for_each(|kind| entry(&mut self.guardians, kind).of += 1);
                }
                What::TookHold { .. } if !view.player.bears_first_flame => {
                    let guardian =
                        view.hearth_on(event.at).and_then(|seen| seen.hearth.guardian(&view.content));
                    guardian.into_iter().for_each(|kind| entry(&mut self.guardians, kind).count += 1);
                }
                _ => {}
            }
        }
    }

    pub fn note_the_end(&mut self, view: &View) {
        self.most_kinds_met =
            view.content.kinds_of_creature().into_iter().filter(|&kind| view.met.contains(kind)).count();
    }

    pub fn sum<'a>(all: impl ExactSizeIterator<Item = &'a Self>) -> Self {
        let (runs, mut sum) = (all.len(), Self::default());
        for one in all {
            let pairs = [
                (&mut sum.offers, &one.offers),
                (&mut sum.tools, &one.tools),
                (&mut sum.guardians, &one.guardians),
            ];
            for (totals, shares) in pairs {
                for (name, share) in shares {
                    let total = entry(totals, name);
                    *total = Proportion { count: total.count + share.count, of: total.of + share.of };
                }
            }
            sum.most_kinds_met = sum.most_kinds_met.max(one.most_kinds_met);
            sum.mean_kinds_met += one.most_kinds_met as f64 / runs as f64;
        }
        sum
    }
}

impl fmt::Display for Finds {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [used, found] =
            self.tools.values().fold([0, 0], |[used, found], tool| [used + tool.count, found + tool.of]);
        if found > 0 {
            writeln!(out, "Tools used: {used} of {found} found.")?;
        }
        for (heading, shares) in [("Guardians beaten", &self.guardians), ("Offers taken", &self.offers)] {
            let listed = Vec::from_iter(
                shares.iter().map(|(name, Proportion { count, of })| format!("{name} {count} of {of}")),
            );
            if !listed.is_empty() {
                writeln!(out, "{heading}: {}.", printable_text(&listed.join(", ")))?;
            }
        }
        Ok(())
    }
}
