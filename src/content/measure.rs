//! The numbers about the player that lenses and wicks change.

use super::Rules;
use crate::source::keywords;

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
        Slam = "slam",
        Embers = "embers",
        Nerve = "nerve",
    }
}

impl Measure {
    /// With nothing worn. Those that are 0 are added to what the lantern's light kinds or the ground give.
    pub fn usual(self, rules: &Rules) -> u32 {
        match self {
            Self::Health => rules.player.health,
            Self::Fuel => rules.player.fuel,
            Self::Spares => rules.player.spares,
            Self::Breath => rules.player.breath,
            Self::ThrowRange => rules.player.throw_range,
            Self::DarkSight => rules.player.dark_sight,
            Self::Embers => rules.hearths.embers,
            Self::Nerve => rules.dread.as_ref().map_or(0, |dread| dread.full),
            Self::BrightBlow
            | Self::StepNoise
            | Self::BeamAngle
            | Self::BeamRadius
            | Self::LanternRadius
            | Self::Slam => 0,
        }
    }

    pub fn is_gain(self, by: i16) -> bool {
        (by > 0) != (self == Self::StepNoise)
    }

    pub(super) fn words(self, by: i16) -> String {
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
            Self::Slam => "Harm from a shove into something",
            Self::Embers => "Embers in a hearth that you kindle",
            Self::Nerve => "How much dread you can bear",
        };
        format!("{what}: {by:+}.")
    }
}
