//! What one light gives, apart from all the others.

use std::collections::BTreeMap;

use super::LightField;
use crate::grid::{Direction, Point};
use crate::light::color::{Fixed, from_fixed};
use crate::light::limits::{LimitError, check_light};
use crate::light::{Extent, Light, Rgb, Surface};

/// What one light gives to an open tile, or to one face of a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// The open tile, or the wall.
    pub tile: Point,
    /// The wall's face. An open tile has none.
    pub face: Option<Direction>,
    /// The light, after any filters. A negative light's is below zero.
    pub amount: Rgb,
}

impl LightField {
    /// All that `light` gives among this field's walls, once for each tile or face that gets any, in no
    /// promised order. The light need not be in the field, so this can show where one would fall.
    ///
    /// # Errors
    /// If one of the light's fields is out of range.
    pub fn shares_of(&self, light: &Light) -> Result<Vec<Share>, LimitError> {
        check_light(light)?;
        let mut shares = Vec::new();
        self.trace(light, |tile, surface, amount| {
            let face = if let Surface::Face(face) = surface { Some(face) } else { None };
            shares.extend((amount != Rgb::BLACK).then_some(Share { tile, face, amount }));
        });
        Ok(shares)
    }

    /// Calls `receive` with what `light` alone gives to each surface. In ray mode, that is nothing
    /// where another light is stronger.
    pub(crate) fn trace(&self, light: &Light, mut receive: impl FnMut(Point, Surface, Rgb)) {
        if !self.uses_rays() {
            return self.trace_part(Extent::Whole, light, receive);
        }
        let mut winning = BTreeMap::new();
        light.cast_rays(&self.opacity, |tile, amount| {
            let kept = self.sums.combine(self.sums.on(tile, Surface::Ground), self.ambient);
            let best: &mut Fixed = winning.entry(tile).or_default();
            for channel in (0..3).filter(|&channel| amount[channel] >= kept[channel]) {
                best[channel] = best[channel].max(amount[channel]);
            }
        });
        winning.into_iter().for_each(|(tile, amount)| receive(tile, Surface::Ground, from_fixed(amount)));
    }

    /// The same for a part of its way. It gives nothing in ray mode.
    pub(crate) fn trace_part(
        &self,
        extent: Extent,
        light: &Light,
        mut receive: impl FnMut(Point, Surface, Rgb),
    ) {
        if !self.uses_rays() {
            light.cast_part(extent, &self.opacity, |tile, surface, amount| {
                receive(tile, surface, from_fixed(amount));
            });
        }
    }
}
