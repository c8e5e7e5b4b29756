//! The values that a map and a light may take.

use std::fmt;

use super::{Light, Rgb};
pub(crate) use crate::grid::MAP_SIDE;

/// A value that the light field cannot hold. Its message names the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LimitError(pub(super) String);

impl fmt::Display for LimitError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for LimitError {}

/// The allowed range of one named number.
pub struct Limit {
    name: &'static str,
    least: f64,
    least_allowed: bool,
    most: f64,
}

impl Limit {
    pub const fn between(name: &'static str, least: f64, most: f64) -> Self {
        Self { name, least, least_allowed: true, most }
    }

    pub const fn positive(name: &'static str, most: f64) -> Self {
        Self { name, least: 0.0, least_allowed: false, most }
    }

    pub const fn nearest_to(&self, value: f64) -> f64 {
        value.clamp(self.least, self.most)
    }

    pub const fn most(&self) -> f64 {
        self.most
    }

    #[inline]
    pub fn check(&self, value: impl Into<f64>) -> Result<(), LimitError> {
        let Self { least, least_allowed, most, .. } = *self;
        let value = value.into();
        // Compared in single precision, because that is what is kept: 1e-60 is no radius.
        let (kept, low, high) = (value as f32, least as f32, most as f32);
        if kept <= high && (kept > low || least_allowed && kept == low) {
            return Ok(());
        }
        Err(self.refusal_of(value))
    }

    #[cold]
    fn refusal_of(&self, value: f64) -> LimitError {
        let Self { name, least, least_allowed, most } = *self;
        let range = if least_allowed {
            format!("from {least} to {most}")
        } else {
            format!("above {least} and up to {most}")
        };
        let finite = if value.is_finite() { "" } else { "a finite number " };
        LimitError(format!("{name} must be {finite}{range}"))
    }
}

pub const INTENSITY: Limit = Limit::between("intensity", -100_000.0, 100_000.0);
pub const HEIGHT: Limit = Limit::between("height", 0.01, 255.0);
pub const FOCUS: Limit = Limit::between("focus", 0.0, 1.0);
pub const RADIUS: Limit = Limit::positive("radius", 255.0);
pub const BEARING: Limit = Limit::between("a cone's bearing", -360.0, 360.0);
pub const CONE_ANGLE: Limit = Limit::positive("a cone's angle", 360.0);
pub(super) const HOUR: Limit = Limit::between("the hour", 0.0, 24.0);
pub(super) const DAYLIGHT: Limit = Limit::between("a channel of the sky or the sun", 0.0, 100_000.0);
const CHANNEL: Limit = Limit::between("a colour's channel", 0.0, 1.0);

pub fn check_map_size(width: u64, height: u64) -> Result<(), LimitError> {
    if width.max(height) > MAP_SIDE.into() {
        return Err(LimitError(format!(
            "a map of {width} by {height} is past the limit of {MAP_SIDE} by {MAP_SIDE}"
        )));
    }
    Ok(())
}

pub(super) fn check_color(color: Rgb) -> Result<(), LimitError> {
    color.channels().into_iter().try_for_each(|channel| CHANNEL.check(channel))
}

pub fn check_light(light: &Light) -> Result<(), LimitError> {
    check_color(light.color)?;
    INTENSITY.check(light.intensity)?;
    HEIGHT.check(light.height)?;
    FOCUS.check(light.focus)?;
    RADIUS.check(light.radius)?;
    light.cone.map_or(Ok(()), |cone| BEARING.check(cone.bearing).and(CONE_ANGLE.check(cone.angle)))
}
