//! What lenses and wicks change: the player's measures, and the rules that they bend.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Hue, ItemDef};
use crate::source::keywords;

/// How far a searing beam does harm, and how much each turn.
pub const SEARING_REACH: u32 = 4;
pub const SEARING: u32 = 1;
/// The turns of fuel that a thirsty lantern gains from a kill.
pub const FUEL_FROM_A_KILL: u32 = 20;

keywords! {
    /// A number about the player.
    pub enum Measure as "measure" {
        Health = "health",
        Fuel = "fuel",
        Spares = "spares",
        Breath = "breath",
        BrightBlow = "bright blow",
        ThrowRange = "throw range",
        DarkSight = "dark sight",
        StepNoise = "step noise",
        BeamAngle = "beam angle",
        BeamRadius = "beam radius",
        LanternRadius = "lantern radius",
    }
}

impl Measure {
    /// With nothing worn. Those that are 0 are added to what the lantern's light kinds or the ground give.
    pub const fn usual(self) -> u32 {
        match self {
            Self::Health => 12,
            Self::Fuel => 120,
            Self::Spares => 3,
            Self::Breath => 5,
            Self::ThrowRange => 8,
            Self::DarkSight => 1,
            Self::BrightBlow | Self::StepNoise | Self::BeamAngle | Self::BeamRadius | Self::LanternRadius => {
                0
            }
        }
    }

    pub fn is_gain(self, by: i16) -> bool {
        (by > 0) != (self == Self::StepNoise)
    }

    pub(super) fn rule(self, by: i16) -> String {
        let what = match self {
            Self::Health => "Full health",
            Self::Fuel => "Turns in a full lantern",
            Self::Spares => "Room for spares",
            Self::Breath => "Healing from a flame",
            Self::BrightBlow => "Your blow on one in bright light",
            Self::ThrowRange => "Range of a throw",
            Self::DarkSight => "How far you see creatures in the dark",
            Self::StepNoise => "How far your steps are heard",
            Self::BeamAngle => "Degrees across the beam",
            Self::BeamRadius => "Length of the beam",
            Self::LanternRadius => "Reach of the open lantern",
        };
        format!("{what}: {by:+}.")
    }
}

keywords! {
    /// A rule that is bent, for the better or as a price.
    pub enum Knack as "knack" {
        TwinBeam = "twin beam",
        Sears = "sears",
        Dazzles = "dazzles",
        QuickShutter = "quick shutter",
        Fireproof = "fireproof",
        Unchilled = "unchilled",
        Returning = "returning",
        Thirsty = "thirsty",
        SilentInTheDark = "silent in the dark",
        Sealed = "sealed",
        StiffShutter = "stiff shutter",
        Leaks = "leaks",
    }
}

impl Knack {
    pub fn is_price(self) -> bool {
        matches!(self, Self::StiffShutter | Self::Leaks)
    }

    pub(super) fn rule(self) -> String {
        let rule = match self {
            Self::TwinBeam => "The beam also shines behind you.",
            Self::Sears => {
                return format!("The beam does {SEARING} harm a turn within {SEARING_REACH} tiles.");
            }
            Self::Dazzles => "A creature in your beam sees you only from the next tile.",
            Self::QuickShutter => "Opening or aiming the lantern is free, once a turn.",
            Self::Fireproof => "Fire and blasts do you no harm.",
            Self::Unchilled => "Blue does not slow you.",
            Self::Returning => "A thrown flame that finds bare ground stays there, and can be taken again.",
            Self::Thirsty => {
                return format!("Each kill by a blow gives a burning lantern {FUEL_FROM_A_KILL} turns.");
            }
            Self::SilentInTheDark => "Your steps in the dark are silent.",
            Self::Sealed => "The lantern is safe in gas and deep water, and from smothering.",
            Self::StiffShutter => "Shutting the lantern takes a turn.",
            Self::Leaks => "Even shut, the lantern keeps you dim.",
        };
        rule.to_owned()
    }
}

/// The sum of all that is worn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear {
    changes: BTreeMap<Measure, i32>,
    knacks: BTreeSet<Knack>,
    /// The last that was put on.
    pub tint: Option<Hue>,
}

impl Gear {
    pub fn add(&mut self, item: &ItemDef) {
        item.changes
            .iter()
            .for_each(|(&measure, &by)| *self.changes.entry(measure).or_default() += i32::from(by));
        self.knacks.extend(&item.knacks);
        self.tint = item.tint.or(self.tint);
    }

    pub fn has(&self, knack: Knack) -> bool {
        self.knacks.contains(&knack)
    }

    pub fn change(&self, measure: Measure) -> i32 {
        self.changes.get(&measure).copied().unwrap_or(0)
    }

    /// No price takes a measure away altogether.
    pub fn measure(&self, measure: Measure) -> u32 {
        measure.usual().saturating_add_signed(self.change(measure)).max(measure.usual().min(1))
    }
}
