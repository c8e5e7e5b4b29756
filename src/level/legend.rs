//! What a map's symbols stand for.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Flame, Hearth};
use crate::content::{Content, Counter, Effects, Gait, Hue, LightSpec, Passage, Requirement, Vapour};
use crate::grid::{Direction, Point};
use crate::source::{Diagnostic, Name, Source};

pub const START: char = '@';

/// Its keys are symbols, or whatever another editor calls things. The names in its entries exist.
pub type Legend = BTreeMap<String, Entry>;

pub(super) fn checked_legend(
    entries: BTreeMap<String, Spanned<Entry>>,
    source: &Source,
    content: &Content,
) -> Result<Legend, Diagnostic> {
    for entry in entries.values() {
        let has_at = entry.get_ref().at.map(|_| "a legend entry takes no `at`; a [[place]] does".to_owned());
        let checked = has_at.map_or_else(|| entry.get_ref().check(content), Err);
        checked.map_err(|cause| source.error_at(entry.span().start, cause))?;
    }
    Ok(entries.into_iter().map(|(key, entry)| (key, entry.into_inner())).collect())
}

/// What stands on a tile: a `[legend]` entry, or a `[[place]]` table, which also has `at`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table such as { tile = \"wall\" }")]
pub struct Entry {
    pub at: Option<Point>,
    pub tile: Option<Name>,
    pub sky: Option<bool>,
    pub start: Option<bool>,
    pub light: Option<LightSpec>,
    pub brazier: Option<Flame>,
    pub sconce: Option<Flame>,
    pub hearth: Option<Hearth>,
    pub rune: Option<Hue>,
    pub opens: Option<Point>,
    pub side: Option<Direction>,
    pub item: Option<Name>,
    pub shrine: Option<Vec<Name>>,
    pub sign: Option<String>,
    pub cloud: Option<Vapour>,
    pub fire: Option<bool>,
    pub creature: Option<Name>,
    pub asleep: Option<bool>,
    pub facing: Option<Direction>,
    pub patrol: Option<Vec<Point>>,

    // These wire it to the counters.
    #[serde(rename = "if")]
    pub only_if: Option<Requirement>,
    #[serde(rename = "else")]
    pub otherwise: Option<Name>,
    pub needs: Option<Requirement>,
    pub needs_text: Option<Passage>,
    pub bump: Option<Effects>,
    pub step: Option<Effects>,
    pub dies: Option<Effects>,
    pub lit: Option<Hue>,
    pub powers: Option<Counter>,
}

impl Entry {
    pub fn of_tile(name: &str) -> Self {
        Self { tile: Some(Name::new(name)), ..Self::default() }
    }

    /// The legend of format 1. It is frozen: changing it would change levels that people have made.
    pub fn built_in(symbol: char) -> Option<Self> {
        Some(match symbol {
            '#' => Self::of_tile("wall"),
            '.' | START => Self::of_tile("floor"),
            ',' => Self { sky: Some(true), ..Self::of_tile("ground") },
            '+' => Self::of_tile("closed door"),
            '\'' => Self::of_tile("open door"),
            '>' => Self::of_tile("stairs down"),
            '<' => Self::of_tile("stairs up"),
            '~' => Self::of_tile("water"),
            '"' => Self::of_tile("fronds"),
            '=' => Self::of_tile("glass"),
            '*' => Self { brazier: Some(Flame::White), ..Self::of_tile("floor") },
            _ => return None,
        })
    }

    /// The tile that a legend entry stands on.
    pub fn tile_or_default(&self, content: &Content) -> Name {
        let gait = self.creature.as_ref().and_then(|kind| content.creatures.get(kind)).map(|kind| kind.gait);
        let usual = match gait {
            Some(Gait::Clings) => "wall",
            Some(Gait::Swims) => "water",
            _ if self.is_on_a_wall() => "wall",
            _ if self.hearth.is_some() => "hearth",
            _ => "floor",
        };
        self.tile.clone().unwrap_or_else(|| Name::new(usual))
    }

    pub fn is_on_a_wall(&self) -> bool {
        self.sconce.is_some() || self.rune.is_some()
    }

    /// This entry, with its gaps filled from `below`.
    pub fn over(self, below: &Self) -> Self {
        macro_rules! filled {
            ($($key:ident)+) => {
                Self { $($key: self.$key.or_else(|| below.$key.clone()),)+ }
            };
        }
        filled!(at tile sky start light brazier sconce hearth rune opens side item shrine sign cloud fire creature asleep facing patrol only_if otherwise needs needs_text bump step dies lit powers)
    }

    /// Its ground, without what stands on it.
    pub fn terrain(&self, content: &Content) -> Self {
        Self {
            tile: Some(Self { hearth: None, ..self.clone() }.tile_or_default(content)),
            sky: self.sky.filter(|&sky| sky),
            ..Self::default()
        }
    }

    pub fn is_start(&self) -> bool {
        self.start == Some(true)
    }

    pub fn is_floor(&self) -> bool {
        self.tile.as_ref().is_some_and(|tile| ["floor", "ground"].contains(&tile.as_str()))
    }

    pub fn is_blank_sign(&self) -> bool {
        self.sign.as_deref() == Some("")
    }

    /// Whether it gives the position of some other tile.
    pub fn names_a_position(&self) -> bool {
        self.opens.is_some()
            || self.patrol.is_some()
            || self.hearth.iter().flat_map(Hearth::ways_in).count() > 0
    }

    /// The chief thing that it stands for, in a word or two.
    pub fn summary(&self) -> String {
        let words = [
            (self.is_start(), "start"),
            (self.light.is_some(), "light"),
            (self.brazier.is_some(), "brazier"),
            (self.sconce.is_some(), "sconce"),
            (self.hearth.is_some(), "hearth"),
            (self.rune.is_some(), "rune"),
            (self.shrine.is_some(), "shrine"),
            (self.sign.is_some(), "sign"),
        ];
        let word = words.into_iter().find_map(|(holds, word)| holds.then_some(word));
        let thing = self.creature.as_ref().or(self.item.as_ref()).map(Name::as_str);
        thing.or(word).or(self.tile.as_ref().map(Name::as_str)).unwrap_or("floor").to_owned()
    }

    pub fn check(&self, content: &Content) -> Result<(), String> {
        self.check_keys()?;
        self.check_wiring(content)?;
        self.hearth.iter().try_for_each(|hearth| hearth.check(content))?;
        content.tiles.find(&self.tile_or_default(content))?;
        self.shrine.iter().flatten().try_for_each(|item| content.check_item_is(item, true))?;
        self.light.iter().try_for_each(|light| content.check_light(light))?;
        self.item.iter().try_for_each(|item| content.check_item(item))?;
        self.creature.iter().try_for_each(|creature| content.check_creature(creature))
    }

    /// Finds keys that contradict each other, or that need another.
    fn check_keys(&self) -> Result<(), &'static str> {
        let fixtures = [
            self.brazier.is_some(),
            self.sconce.is_some(),
            self.hearth.is_some(),
            self.rune.is_some(),
            self.shrine.is_some(),
            self.sign.is_some(),
        ];
        if fixtures.into_iter().filter(|&is_there| is_there).count() > 1 {
            Err("a tile holds only one of `brazier`, `sconce`, `hearth`, `rune`, `shrine` and `sign`")
        } else if self.side.is_some() && !self.is_on_a_wall() && self.lit.is_none() {
            Err("`side` needs a `sconce` or a `rune`, or `lit`")
        } else if self.side.is_some_and(Direction::is_diagonal) {
            Err("`side` is n, e, s or w")
        } else if self.opens.is_some() && self.rune.is_none() {
            Err("`opens` needs a `rune`")
        } else if (self.asleep.is_some() || self.facing.is_some() || self.patrol.is_some())
            && self.creature.is_none()
        {
            Err("`asleep`, `facing` and `patrol` need a `creature`")
        } else {
            Ok(())
        }
    }
}

/// Letters, in the order that they are given to whatever has no symbol.
pub(super) fn spare_symbols() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z').chain('À'..).filter(|symbol| symbol.is_alphabetic())
}
