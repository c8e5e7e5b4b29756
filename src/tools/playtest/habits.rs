//! How a bot played, as against how it fared.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::content::Hue;
use crate::game::{Action, Event, View, What};

#[derive(Clone, Default)]
pub struct Habits {
    turns: u64,
    turns_shut: u64,
    turns_in_company: u64,
    hearth_hues: BTreeMap<Hue, u64>,
    actions: BTreeMap<&'static str, u64>,
}

fn verb(action: &Action, events: &[Event]) -> &'static str {
    match action {
        Action::Answer(_) => "answer",
        Action::Undo => "undo",
        _ if events.iter().any(|event| matches!(event.what, What::Struck { .. })) => "strike",
        Action::Step(_) | Action::Dare(_) => "step",
        Action::Wait => "wait",
        Action::Shutter => "shutter",
        Action::Aim(_) | Action::Follow(_) => "aim",
        Action::Shove(_) => "shove",
        Action::Kindle(..) => "kindle",
        Action::Dip(_) => "dip",
        Action::Take(_) => "take",
        Action::Set(..) => "set",
        Action::Load(_) => "swap",
        Action::Breathe(_) => "breathe",
        Action::Throw(..) | Action::ThrowStraight(..) => "throw",
        Action::Wear(_) => "wear",
        Action::Descend => "descend",
        Action::Ascend => "ascend",
    }
}

impl Habits {
    /// `view` is as the action left it, after `turns`.
    pub fn note(&mut self, action: &Action, events: &[Event], view: &View, turns: u32) {
        let turns_if = |is_so: bool| if is_so { u64::from(turns) } else { 0 };
        self.turns += u64::from(turns);
        self.turns_shut += turns_if(!view.player.is_shining());
        self.turns_in_company += turns_if(view.creatures.iter().any(|seen| seen.mood.is_roused()));
        *self.actions.entry(verb(action, events)).or_default() += 1;
        if let &Action::Kindle(_, hue) = action {
            *self.hearth_hues.entry(hue).or_default() += 1;
        }
    }

    pub fn sum<'a>(all: impl Iterator<Item = &'a Self>) -> Self {
        let mut sum = Self { hearth_hues: Hue::ALL.iter().map(|&hue| (hue, 0)).collect(), ..Self::default() };
        for one in all {
            sum.turns += one.turns;
            sum.turns_shut += one.turns_shut;
            sum.turns_in_company += one.turns_in_company;
            one.hearth_hues
                .iter()
                .for_each(|(&hue, count)| *sum.hearth_hues.entry(hue).or_default() += count);
            one.actions.iter().for_each(|(&verb, count)| *sum.actions.entry(verb).or_default() += count);
        }
        sum
    }

    fn share(&self, turns: u64) -> f64 {
        turns as f64 / self.turns.max(1) as f64
    }
}

impl Serialize for Habits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let keys = serde_json::json!({
            "shut": self.share(self.turns_shut),
            "company": self.share(self.turns_in_company),
            "hearth_hues": self.hearth_hues,
            "actions": self.actions,
        });
        keys.serialize(serializer)
    }
}

impl fmt::Display for Habits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [shut, company] = [self.turns_shut, self.turns_in_company].map(|turns| 100.0 * self.share(turns));
        writeln!(
            out,
            "The lantern was shut for {shut:.0}% of turns, and a roused creature was in view for {company:.0}%."
        )?;
        if self.hearth_hues.values().any(|&count| count > 0) {
            let hues = Vec::from_iter(self.hearth_hues.iter().map(|(hue, count)| format!("{hue} {count}")));
            writeln!(out, "Hearths kindled: {}.", hues.join(", "))?;
        }
        let verbs = Vec::from_iter(self.actions.iter().map(|(verb, count)| format!("{verb} {count}")));
        if verbs.is_empty() { Ok(()) } else { writeln!(out, "Actions: {}.", verbs.join(", ")) }
    }
}
