//! What a level puts on its terrain, and in the player's hands.

use serde::{Deserialize, Serialize};

use crate::content::{Counters, Glyph, Hue, LightSpec, Rules, Sprite, Srgb, within};
use crate::grid::{Direction, Point};
use crate::light::limits::Limit;
use crate::source::{Name, keywords};

keywords! {
    /// The lantern's three states.
    pub enum Shutter as "lantern state" {
        Open = "open",
        Beam = "beam",
        Shut = "shut",
    }
}

keywords! {
    /// What a brazier, a sconce or the lantern holds.
    pub enum Flame as "flame" {
        White = "white",
        Red = "red",
        Green = "green",
        Blue = "blue",
        Empty = "empty",
    }
}

impl Flame {
    pub fn hue(self) -> Option<Hue> {
        Hue::ALL.iter().copied().find(|&hue| Self::of(Some(hue)) == self)
    }

    pub fn of(hue: Option<Hue>) -> Self {
        match hue {
            Some(Hue::White) => Self::White,
            Some(Hue::Red) => Self::Red,
            Some(Hue::Green) => Self::Green,
            Some(Hue::Blue) => Self::Blue,
            None => Self::Empty,
        }
    }
}

within! {
    health: u32 = Limit::between("health", 1.0, 999.0);
    fuel: u32 = Limit::between("fuel", 1.0, 100_000.0);
}

/// What the player starts with: the `[player]` table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kit {
    /// Without these, health and fuel are full.
    #[serde(deserialize_with = "health", skip_serializing_if = "Option::is_none")]
    pub health: Option<u32>,
    pub flame: Flame,
    #[serde(deserialize_with = "fuel", skip_serializing_if = "Option::is_none")]
    pub fuel: Option<u32>,
    pub spares: Vec<Hue>,
    /// Tools are carried, and lenses and wicks are worn.
    pub items: Vec<Name>,
    pub first_flame: bool,
    pub aim: Direction,
    #[serde(skip_serializing_if = "Counters::is_empty")]
    pub counters: Counters,

    // How the player looks. Reading a file moves these to its definitions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glyph: Option<Glyph>,
    #[serde(alias = "colour", skip_serializing_if = "Option::is_none")]
    pub color: Option<Srgb>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<Sprite>,
}

impl Default for Kit {
    fn default() -> Self {
        Self {
            health: None,
            flame: Flame::White,
            fuel: None,
            spares: Vec::new(),
            items: Vec::new(),
            first_flame: false,
            aim: Direction::East,
            counters: Counters::default(),
            glyph: None,
            color: None,
            image: None,
        }
    }
}

impl Kit {
    pub fn health(&self, rules: &Rules) -> u32 {
        self.health.unwrap_or(rules.player.health)
    }

    pub fn fuel(&self, rules: &Rules) -> u32 {
        self.fuel.unwrap_or(rules.player.fuel)
    }
}

/// A light that the player cannot take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lamp {
    pub at: Point,
    pub light: LightSpec,
    /// Whether its hue's symbol marks it.
    pub marked: bool,
    /// Its place among the level's wirings, if one of them put it here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wiring: Option<usize>,
}

/// Something that holds a flame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holder {
    pub at: Point,
    pub mount: Mount,
    pub flame: Option<Hue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mount {
    Brazier,
    /// Hangs on this side of a wall.
    Sconce(Direction),
    /// Lies where it was dropped, and is gone once taken.
    Loose,
}

impl Holder {
    /// A sconce shines from the tile before it.
    pub fn shines_from(self) -> Point {
        match self.mount {
            Mount::Brazier | Mount::Loose => self.at,
            Mount::Sconce(side) => self.at.step(side),
        }
    }
}

impl Mount {
    pub fn place(self) -> &'static str {
        match self {
            Self::Brazier => "in a brazier",
            Self::Sconce(_) => "in a sconce",
            Self::Loose => "on the ground",
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Brazier => "brazier",
            Self::Sconce(_) => "sconce",
            Self::Loose => "ground",
        }
    }
}

/// A creature as a level starts it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    pub at: Point,
    pub kind: Name,
    pub asleep: bool,
    /// For one that clings to a wall, the side that it is on.
    pub facing: Direction,
    pub patrol: Vec<Point>,
}

impl Spawn {
    pub const USUAL_FACING: Direction = Direction::South;
}

/// A mark on one face of a wall, which opens `door` while that face is lit in its hue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rune {
    pub at: Point,
    pub side: Direction,
    pub hue: Hue,
    pub door: Point,
}

/// Offers lenses and wicks, of which the player may take one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shrine {
    pub at: Point,
    /// If a level names none, the game draws `run.shrine_offers` that are not yet worn.
    pub offers: Vec<Name>,
}

/// Is read by stepping on it, or by looking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sign {
    pub at: Point,
    pub text: String,
}
