//! How a creature gets about, sees and turns.

use serde::{Deserialize, Serialize};

use super::{TileDef, within};
use crate::light::Rgb;
use crate::light::limits::Limit;
use crate::source::keywords;

keywords! {
    pub enum Gait as "gait" {
        Walks = "walks",
        Flies = "flies",
        Swims = "swims",
        Clings = "clings",
    }
}

impl Gait {
    /// Whether it can cross `tile`. One that clings goes along the walls beside what it can cross.
    pub fn can_cross(self, tile: &TileDef) -> bool {
        match self {
            Self::Walks => tile.is_walkable(),
            Self::Flies | Self::Clings => tile.is_passable() || !(tile.opaque || tile.is_solid()),
            Self::Swims => tile.is_walkable() && tile.douses,
        }
    }
}

keywords! {
    /// Which channels of light a creature sees by.
    pub enum Eyes as "kind of eyes" {
        All = "all",
        Red = "red",
        Green = "green",
        Blue = "blue",
        None = "none",
    }
}

impl Eyes {
    /// The part of `light` that these eyes take in.
    pub fn filter(self, light: Rgb) -> Rgb {
        match self {
            Self::All => light,
            Self::Red => Rgb::grey(light.r),
            Self::Green => Rgb::grey(light.g),
            Self::Blue => Rgb::grey(light.b),
            Self::None => Rgb::BLACK,
        }
    }
}

within! {
    points: u32 = Limit::between("a sweep's points", 1.0, 7.0);
    every: u32 = Limit::between("every", 1.0, 999.0);
}

/// A creature with this turns clockwise by the clock, whatever else it does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { points = 1, every = 2 }")]
pub struct Sweep {
    #[serde(deserialize_with = "points")]
    pub points: u32,
    #[serde(deserialize_with = "every")]
    pub every: u32,
}
