//! A level's sky and air.

use serde::{Deserialize, Deserializer, Serialize};

use crate::content::{Content, HOUR, HOURS_A_DAY, sky_and_sun, within};
use crate::grid::Direction;
use crate::light::limits::Limit;
use crate::light::{Daylight, SkyCurve, even_sky_curve};

within! {
    hour: f64 = HOUR;
    turns_per_hour: u32 = Limit::between("turns_per_hour", 0.0, 1e6);
    brightness: f64 = Limit::between("a sky level's brightness", 0.0, 1000.0);
}

/// The keys that a level file and a map definition share, each checked as it is read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hour(#[serde(deserialize_with = "hour")] pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TurnsPerHour(#[serde(deserialize_with = "turns_per_hour")] pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnCurve(#[serde(deserialize_with = "curve")] pub [f64; 16]);

impl Default for Hour {
    fn default() -> Self {
        Self(12.0)
    }
}

impl Default for TurnsPerHour {
    fn default() -> Self {
        Self(300)
    }
}

fn curve<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[f64; 16], D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Brightness(#[serde(deserialize_with = "brightness")] f64);

    let levels =
        Vec::from_iter(Vec::<Brightness>::deserialize(deserializer)?.into_iter().map(|level| level.0));
    levels.try_into().map_err(|levels: Vec<f64>| {
        serde::de::Error::custom(format!(
            "a `sky_curve` has 16 numbers, for levels 0 to 15; this has {}",
            levels.len()
        ))
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Climate {
    /// When play on the level starts.
    pub hour: Hour,
    /// With none, the hour stands still.
    pub turns_per_hour: TurnsPerHour,
    pub sky_curve: Option<OwnCurve>,
    /// The way that clouds drift.
    pub wind: Option<Direction>,
}

impl Climate {
    pub fn hour_after(&self, turns: u32) -> f64 {
        let passed = match self.turns_per_hour.0 {
            0 => 0.0,
            turns_per_hour => f64::from(turns) / f64::from(turns_per_hour),
        };
        (self.hour.0 + passed).rem_euclid(HOURS_A_DAY)
    }

    pub fn daylight(&self, content: &Content, hour: f64) -> Daylight {
        let hour = hour.rem_euclid(HOURS_A_DAY);
        let curve: SkyCurve =
            self.sky_curve.map_or_else(even_sky_curve, |own| own.0.map(|level| level as f32));
        let [sky, sun] = sky_and_sun(&content.daylight, hour);
        Daylight::at(hour, curve, sky, sun)
    }
}
