//! The colours of the sky and the sun through the day.

use serde::{Deserialize, Serialize};

use super::{Srgb, within};
use crate::light::Rgb;
use crate::light::limits::Limit;

pub const HOURS_A_DAY: f64 = 24.0;
pub const HOUR: Limit = Limit::between("hour", 0.0, HOURS_A_DAY);

within! {
    hour: f64 = HOUR;
    strength: f64 = Limit::between("a strength", 0.0, 1000.0);
}

/// One `[[daylight]]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `hour`, `sky` and `sky_strength`")]
pub struct TimeOfDay {
    #[serde(deserialize_with = "hour")]
    pub hour: f64,
    sky: Srgb,
    #[serde(deserialize_with = "strength")]
    sky_strength: f64,
    #[serde(default)]
    sun: Srgb,
    #[serde(default, deserialize_with = "strength")]
    sun_strength: f64,
}

impl TimeOfDay {
    fn lights(self) -> [Rgb; 2] {
        [self.sky.linear() * self.sky_strength as f32, self.sun.linear() * self.sun_strength as f32]
    }
}

/// The sky and the sun at `hour`, blended from the two nearest of `times`, which are in order.
pub fn sky_and_sun(times: &[TimeOfDay], hour: f64) -> [Rgb; 2] {
    let passed = times.partition_point(|time| time.hour <= hour);
    let [before, after] = [passed + times.len() - 1, passed].map(|index| times[index % times.len()]);
    let since = |from: f64, to: f64| (to - from).rem_euclid(HOURS_A_DAY);
    let between = since(before.hour, after.hour);
    let share = if between > 0.0 { (since(before.hour, hour) / between) as f32 } else { 0.0 };
    [0, 1].map(|which| before.lights()[which] * (1.0 - share) + after.lights()[which] * share)
}
