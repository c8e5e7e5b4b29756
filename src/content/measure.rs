//! The numbers about the player that lenses and wicks change.

use super::Rules;
use crate::source::{keywords, plural};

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
        Blow = "blow",
        HeadStart = "head start",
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
            Self::Blow => rules.blows.lit,
            Self::Nerve => rules.dread.as_ref().map_or(0, |dread| dread.full),
            Self::BrightBlow
            | Self::StepNoise
            | Self::BeamAngle
            | Self::BeamRadius
            | Self::LanternRadius
            | Self::Slam
            | Self::HeadStart => 0,
        }
    }

    pub fn is_gain(self, by: i16) -> bool {
        (by > 0) != (self == Self::StepNoise)
    }

    /// `beam_angle` is the usual one, in degrees.
    pub(super) fn words(self, by: i16, beam_angle: f32) -> String {
        let (size, way) = (by.unsigned_abs(), |more, less| if by > 0 { more } else { less });
        let (more, tiles) = (format!("{size} {}", way("more", "less")), plural(size.into(), "tile"));
        let count = |noun: &str| plural(size.into(), &format!("{} {noun}", way("more", "fewer")));
        match self {
            Self::Health => format!("You have {more} health."),
            Self::Fuel => format!("A full lantern lasts {}.", count("turn")),
            Self::Spares => format!("You have room for {}.", count("spare")),
            Self::Breath => format!("A flame heals you {more}."),
            Self::BrightBlow => format!("Your blow does {more} in bright light."),
            Self::ThrowRange => format!("Your throws are {tiles} {}.", way("longer", "shorter")),
            Self::DarkSight => {
                format!("You see creatures {tiles} {} in the dark.", way("farther", "less far"))
            }
            Self::StepNoise => format!("Your steps carry {tiles} {}.", way("farther", "less far")),
            Self::BeamAngle => format!("The beam is {}.", width(1.0 + f32::from(by) / beam_angle)),
            Self::BeamRadius => format!("The beam is {tiles} {}.", way("longer", "shorter")),
            Self::LanternRadius => {
                format!("The open lantern's reach is {tiles} {}.", way("longer", "shorter"))
            }
            Self::Slam => format!("A shove into something does {more}."),
            Self::Embers => format!("A hearth that you kindle has {}.", count("ember")),
            Self::Blow => format!("Your blow does {more} to a creature that is lit."),
            Self::HeadStart => format!("A hearth takes hold {} sooner.", plural(size.into(), "turn")),
            Self::Nerve => format!("You can bear {more} dread."),
        }
    }
}

fn width(times: f32) -> &'static str {
    match times {
        3.5.. => "many times as wide",
        2.5.. => "about three times as wide",
        1.75.. => "about twice as wide",
        1.0.. => "wider",
        0.6.. => "narrower",
        _ => "much narrower",
    }
}
