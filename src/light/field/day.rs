//! The sky and the sun over a field.

use super::LightField;
use crate::grid::{Grid, Point};
use crate::light::limits::{DAYLIGHT, HOUR, LimitError};
use crate::light::sky::Sky;
use crate::light::sky::daylight::even_sky_curve;
use crate::light::{Daylight, Rgb, Surface};

impl LightField {
    /// Asks `is_roofless` of every tile. Those with no roof get the sky and the sun, and the sky's light
    /// goes on for 14 steps under a roof. At first, every tile has one.
    pub fn set_roofless(&mut self, is_roofless: impl FnMut(Point) -> bool) {
        let roofless = Grid::from_fn(self.opacity.bounds().size(), is_roofless);
        self.sky = roofless.values().contains(&true).then(|| Sky::new(roofless, &self.opacity));
    }

    /// Sets the time of day, and the light of the open sky and of the sun. The sun rises in the east at 6, is
    /// in the south at noon and sets at 18, and walls cast shadows in it. Nothing is relit, so this can be
    /// called for every frame.
    ///
    /// # Errors
    /// If the hour is not from 0 to 24, or a channel is not from 0 to 100,000.
    pub fn set_day(&mut self, hour: f32, sky: Rgb, sun: Rgb) -> Result<(), LimitError> {
        HOUR.check(hour)?;
        sky.channels().into_iter().chain(sun.channels()).try_for_each(|channel| DAYLIGHT.check(channel))?;
        self.set_daylight(Daylight::at(hour.into(), even_sky_curve(), sky, sun));
        Ok(())
    }

    pub(crate) fn has_sky(&self) -> bool {
        self.sky.is_some()
    }

    pub(crate) fn set_daylight(&mut self, daylight: Daylight) {
        self.daylight = daylight;
    }

    /// From 15 under open sky down to 0. A face takes the level of the tile before it.
    pub(crate) fn sky_level(&self, tile: Point, surface: Surface) -> u8 {
        let level =
            |sky: &Sky| self.as_shown(tile, surface).map(|shown| sky.level(shown.ground_before(tile))).max();
        self.sky.as_ref().and_then(level).unwrap_or(0)
    }
}
