//! All that lies on a level's tiles, and changes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_with::{Seq, serde_as};

use super::{HearthFire, Offstage};
use crate::content::{Hue, Rules, TileDef, TileId, Vapour};
use crate::grid::{Direction, Point};
use crate::level::{Lamp, Level};
use crate::light::Rgb;
use crate::source::Name;

/// Its maps are stored as lists of pairs, because JSON's keys can only be strings.
#[serde_as]
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ground {
    #[serde_as(as = "Seq<(_, _)>")]
    pub fires: BTreeMap<Point, Fire>,
    #[serde_as(as = "Seq<(_, _)>")]
    pub air: BTreeMap<Point, Air>,
    #[serde_as(as = "Seq<(_, _)>")]
    pub items: BTreeMap<Point, Name>,
    #[serde_as(as = "Seq<(_, _)>")]
    pub afterglows: BTreeMap<(Point, Direction), Afterglow>,
    /// The doors that runes still work, each with the tile that it is while shut.
    #[serde_as(as = "Seq<(_, _)>")]
    pub rune_doors: BTreeMap<Point, TileId>,
    /// One for each of the level's hearths.
    #[serde_as(as = "Seq<(_, _)>")]
    #[serde(default)]
    pub hearths: BTreeMap<Point, HearthFire>,
    /// By their places among the level's wirings.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub offstage: BTreeMap<usize, Offstage>,
    /// What lies under each tile that has been pushed.
    #[serde_as(as = "Seq<(_, _)>")]
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub covered: BTreeMap<Point, TileId>,
}

impl Ground {
    pub fn air_at(&self, at: Point) -> Air {
        self.air.get(&at).copied().unwrap_or_default()
    }

    pub fn is_on_stage(&self, wiring: usize) -> bool {
        !self.offstage.contains_key(&wiring)
    }

    pub fn shows(&self, lamp: &Lamp) -> bool {
        lamp.wiring.is_none_or(|wiring| self.is_on_stage(wiring))
    }

    pub fn is_burning(&self, at: Point) -> bool {
        self.fires.contains_key(&at)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fire {
    /// The hue of a thrown flame. Fuel burns in the colour of plain fire.
    pub hue: Option<Hue>,
    pub age: u32,
    pub turns: u32,
}

/// The light that a face of phosphor has kept.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Afterglow {
    /// With its strongest channel at 1.
    pub color: [f32; 3],
    pub turns_left: u32,
}

/// How much of each [`Vapour`] is over one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Air(pub(in crate::game) [u32; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    Clear,
    Thin,
    /// Only thick gas explodes, so thin gas is a warning.
    Thick,
}

impl Air {
    pub fn density(self, vapour: Vapour, rules: &Rules) -> Density {
        match self.0[vapour as usize] {
            amount if amount >= rules.air.thick => Density::Thick,
            amount if amount >= rules.air.thin => Density::Thin,
            _ => Density::Clear,
        }
    }

    pub fn has_gas(self, rules: &Rules) -> bool {
        self.density(Vapour::Gas, rules) != Density::Clear
    }

    /// What its smoke multiplies light by.
    pub(super) fn filter(self, rules: &Rules) -> Rgb {
        Rgb::grey(rules.air.smoke_passes[self.density(Vapour::Smoke, rules) as usize])
    }
}

/// The tiles that act every turn, so that the rest need no visit.
pub fn restless_tiles(level: &Level) -> BTreeSet<Point> {
    level.tiles.iter().filter(|&(_, &id)| is_restless(&level.content.tiles[id])).map(|(at, _)| at).collect()
}

pub(super) fn is_restless(tile: &TileDef) -> bool {
    tile.ignites || tile.vents.is_some() || tile.phosphor > 0
}
