//! A game's `[rules]` table: its changes to the numbers and switches of its edition.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::edition::RuleChanges;
use super::{Edition, Rules};
use crate::source::{Name, unknown};

/// Each turns a whole part of the rules on or off.
pub const SWITCHES: [(&str, &str); 6] = [
    ("reveal", "true keeps the whole level in view, as a puzzle needs"),
    ("undo", "true lets the player take moves back"),
    ("fuel", "true, or a number of turns, makes the lantern burn down; false makes it last"),
    ("dread", "false makes the dark safe"),
    ("lantern", "false leaves the player without one"),
    ("shove", "false takes the shove away"),
];

/// The rules divide by these, count down from them, or spread as far as there is that much.
const LEAST: [(&str, i64); 13] = [
    ("player.health", 1),
    ("player.fuel", 1),
    ("hearths.turns", 1),
    ("hearths.embers", 1),
    ("dread.full", 1),
    ("hues.blue_slows", 1),
    ("fire.thrown_turns", 1),
    ("dark.turns_between", 1),
    ("air.thin", 1),
    ("air.thick", 1),
    ("air.side_share", 8),
    ("air.wind_share", 4),
    ("air.thinning", 4),
];
const MOST: [(&str, i64); 5] = [
    ("player.health", 999),
    ("player.fuel", 100_000),
    ("player.spares", 8),
    ("player.throw_range", 20),
    ("run.shrine_offers", 9),
];
const USUAL_MOST: i64 = 99;
/// Where `fuel` is switched on, the player is warned with this much left.
const LOW_FUEL: i64 = 20;

/// The rules are passed round as `&'static Rules`, so each different table is made once and kept.
static MADE: Mutex<Vec<&'static Amended>> = Mutex::new(Vec::new());

struct Amended {
    stored: Stored,
    rules: Rules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    edition: Edition,
    changes: RuleChanges,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct OwnRules(&'static Amended);

impl OwnRules {
    pub fn new(edition: Edition, changes: RuleChanges) -> Result<Self, String> {
        let stored = Stored { edition, changes };
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = made.iter().find(|known| known.stored == stored) {
            return Ok(Self(known));
        }
        let rules = amended(edition, &stored.changes)?;
        made.push(Box::leak(Box::new(Amended { stored, rules })));
        Ok(Self(made[made.len() - 1]))
    }

    pub fn rules(self) -> &'static Rules {
        &self.0.rules
    }

    pub fn changes(self) -> &'static RuleChanges {
        &self.0.stored.changes
    }

    /// The whole name of the rule that a designer's `key` means, having checked its `value`.
    pub fn name_of(edition: Edition, key: &str, value: &Value) -> Result<String, String> {
        let usual = edition.rules_by_name();
        let named = |name: &&String| Name::new(name) == Name::new(key);
        let short = |name: &&String| {
            name.split_once('.').is_some_and(|(_, short)| Name::new(short) == Name::new(key))
        };
        let name = match (
            SWITCHES.iter().find(|(switch, _)| *switch == key),
            &Vec::from_iter(usual.keys().filter(short))[..],
        ) {
            (Some((switch, meaning)), _) => {
                return match value {
                    Value::Boolean(_) => Ok(key.to_owned()),
                    Value::Integer(_) if *switch == "fuel" => {
                        check("player.fuel", value, value).map(|()| key.to_owned())
                    }
                    _ => Err(format!("`{switch}` is a switch: {meaning}")),
                };
            }
            (None, &[only]) => only,
            (None, [one, other, ..]) => {
                return Err(format!("`{key}` could be `{one}` or `{other}`; write one of those"));
            }
            (None, []) => usual.keys().find(named).ok_or_else(|| {
                let shorts = usual.keys().filter_map(|name| Some(name.split_once('.')?.1));
                let known =
                    SWITCHES.iter().map(|&(switch, _)| switch).chain(usual.keys().map(String::as_str));
                unknown("rule", key, known.chain(shorts))
            })?,
        };
        check(name, value, &usual[name]).map(|()| name.clone())
    }
}

fn check(name: &str, value: &Value, usual: &Value) -> Result<(), String> {
    let limit =
        |limits: &[(&str, i64)]| limits.iter().find(|(limited, _)| *limited == name).map(|&(_, limit)| limit);
    let (least, most) = (limit(&LEAST).unwrap_or(0), limit(&MOST).unwrap_or(USUAL_MOST));
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
    let is_within = |most: f64| number.is_some_and(|number| (least as f64..=most).contains(&number));
    match usual {
        Value::Integer(_) if !(value.is_integer() && is_within(most as f64)) => {
            Err(format!("`{name}` is a whole number from {least} to {most}"))
        }
        Value::Float(_) if !is_within(24.0) => Err(format!("`{name}` is a number from 0 to 24")),
        Value::Boolean(_) if !value.is_bool() => Err(format!("`{name}` is true or false")),
        Value::Array(_) | Value::String(_) => Err(format!(
            "`{name}` is no number or switch, so it cannot be changed; redefine what it names instead"
        )),
        _ => Ok(()),
    }
}

fn amended(edition: Edition, changes: &RuleChanges) -> Result<Rules, String> {
    let (mut values, mut dropped) = (edition.rules_by_name(), Vec::new());
    let mut set = |name: &str, value: Value| drop(values.insert(name.to_owned(), value));
    // A switch sets several rules, and gives way to any of those that is named too.
    let (named, switches): (Vec<_>, Vec<_>) = changes.iter().partition(|(name, _)| name.contains('.'));
    for (key, value) in switches.into_iter().chain(named) {
        let (name, is_on) = (OwnRules::name_of(edition, key, value)?, value.as_bool() != Some(false));
        match name.as_str() {
            "reveal" => set("run.shows_all", is_on.into()),
            "undo" => set("run.can_undo", is_on.into()),
            "lantern" => set("lantern.is_missing", (!is_on).into()),
            "dread" | "shove" if is_on => {}
            "dread" | "shove" => dropped.push(name),
            "fuel" => {
                for burn in ["lantern.open_burn", "lantern.beam_burn"] {
                    set(burn, i64::from(is_on).into());
                }
                set("run.stairs_refuel", is_on.into());
                set("lantern.low_fuel", (LOW_FUEL * i64::from(is_on)).into());
                if value.is_integer() {
                    set("player.fuel", value.clone());
                }
            }
            _ => set(&name, value.clone()),
        }
    }
    let mut sections: BTreeMap<&str, Table> = BTreeMap::new();
    for ((section, key), value) in
        values.iter().filter_map(|(name, value)| Some((name.split_once('.')?, value)))
    {
        sections.entry(section).or_default().insert(key.to_owned(), value.clone());
    }
    sections.retain(|section, _| !dropped.iter().any(|name| name == section));
    Value::from(sections).try_into().map_err(|error: toml::de::Error| error.message().to_owned())
}

impl TryFrom<Stored> for OwnRules {
    type Error = String;

    fn try_from(Stored { edition, changes }: Stored) -> Result<Self, String> {
        Self::new(edition, changes)
    }
}

impl From<OwnRules> for Stored {
    fn from(rules: OwnRules) -> Self {
        rules.0.stored.clone()
    }
}

impl PartialEq for OwnRules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for OwnRules {}

impl fmt::Debug for OwnRules {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.stored.fmt(out)
    }
}
