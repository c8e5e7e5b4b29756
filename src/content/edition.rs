//! Editions of the rules. A file's `format` names the one that it was written for.
//!
//! An edition is a numbered folder in `assets/editions`. The rules read its data, and never ask for its number.
//! It has its own table of rules, and the definitions of the edition before it, apart from those that it replaces.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::de::DeTable;

use super::Rules;
use super::shorthand::Shorthand;
use crate::source::{Assets, Diagnostic, Source};

/// By a rule's whole name, such as `player.health`, or a switch's.
pub type RuleChanges = BTreeMap<String, toml::Value>;

/// In this order, since each may name what is in those before it.
const DEFINITIONS: [&str; 8] =
    ["lights", "sky", "tiles", "regions", "creatures", "guardians", "items", "outsets"];

static BUILT_IN: LazyLock<Vec<Tables>> = LazyLock::new(|| (1..).map_while(Tables::read).collect());

struct Tables {
    number: u32,
    rules: Rules,
    shorthand: Shorthand,
}

impl Tables {
    fn read(number: u32) -> Option<Self> {
        let shorthand = (1..=number).rev().find_map(|earlier| table(earlier, "shorthand"))?;
        Some(Self { number, rules: table(number, "rules")?, shorthand })
    }
}

fn file(number: u32, stem: &str) -> Option<Source> {
    Assets::of_edition(&format!("{number}/{stem}.toml"))
}

fn table<T: DeserializeOwned>(number: u32, stem: &str) -> Option<T> {
    let source = file(number, stem)?;
    let read = source.toml_table().and_then(|table| source.toml_as(table, &[]));
    Some(read.unwrap_or_else(|fault| panic!("a built-in table is wrong: {fault}")))
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Edition(&'static Tables);

impl Edition {
    /// Oldest first.
    pub fn all() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(Self)
    }

    /// The one that a TOML file asks for. This comes before any other key is read, so that a newer file
    /// is called newer, and not full of unknown keys.
    pub fn asked_for(source: &Source, table: &DeTable) -> Result<Self, Diagnostic> {
        let Some(format) = table.get("format") else { return Ok(Self::default()) };
        let fault = |cause| source.error_at(format.span().start, cause);
        Self::try_from(source.whole_number(format)?)
            .map_err(|cause| fault(cause).with_help("a file from a newer Rushlight needs that version"))
    }

    pub fn rules(self) -> &'static Rules {
        &self.0.rules
    }

    /// Each of its rules, under a name such as `player.health`.
    pub fn rules_by_name(self) -> RuleChanges {
        let sections: BTreeMap<String, RuleChanges> = table(self.0.number, "rules").unwrap_or_default();
        let named = |(section, keys): (String, RuleChanges)| {
            keys.into_iter().map(move |(key, value)| (format!("{section}.{key}"), value))
        };
        sections.into_iter().flat_map(named).collect()
    }

    pub(super) fn shorthand(self) -> &'static Shorthand {
        &self.0.shorthand
    }

    /// Those of each edition up to this one, oldest first.
    pub fn definitions(self) -> impl Iterator<Item = Source> {
        let files = |number| DEFINITIONS.into_iter().filter_map(move |stem| file(number, stem));
        (1..=self.0.number).flat_map(files)
    }
}

/// What a file with no `format` means.
impl Default for Edition {
    fn default() -> Self {
        Self(&BUILT_IN[0])
    }
}

impl TryFrom<i64> for Edition {
    type Error = String;

    fn try_from(format: i64) -> Result<Self, String> {
        Self::all().find(|&edition| i64::from(edition) == format).ok_or_else(|| {
            let known = Vec::from_iter(Self::all().map(|edition| edition.to_string())).join(" and ");
            format!("format {format} is not known; this version reads format {known}")
        })
    }
}

impl From<Edition> for i64 {
    fn from(edition: Edition) -> Self {
        edition.0.number.into()
    }
}

impl PartialEq for Edition {
    fn eq(&self, other: &Self) -> bool {
        self.0.number == other.0.number
    }
}

impl Eq for Edition {}

impl PartialOrd for Edition {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Edition {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.number.cmp(&other.0.number)
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.number.fmt(out)
    }
}

impl fmt::Debug for Edition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "edition {self}")
    }
}
