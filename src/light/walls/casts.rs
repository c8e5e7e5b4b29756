//! The lights that a search has cast, so that none of its copies casts the same one among the same walls again.

use std::sync::Arc;

use crate::grid::{Point, Rect};
use crate::light::color::Fixed;
use crate::light::{Optics, Surface};
use crate::memo::Memo;

/// What one light gives to each surface.
pub(in crate::light) type Cast = Vec<(Point, Surface, Fixed)>;
pub(in crate::light) type LightBits = [u32; 13];

#[derive(Clone, Debug)]
pub(in crate::light) struct Casts {
    /// By the light, and by those of `flipped` that are within its reach.
    known: Memo<(LightBits, Vec<Point>), Cast>,
    /// The tiles that have opened or closed in this copy since `known` was empty, in order.
    flipped: Vec<Point>,
}

impl Casts {
    pub fn new() -> Self {
        Self { known: Memo::new(), flipped: Vec::new() }
    }

    pub fn get_or(&self, light: LightBits, reach: Rect, cast: impl FnOnce() -> Cast) -> Arc<Cast> {
        let flipped = self.flipped.iter().copied().filter(|&tile| reach.contains(tile));
        self.known.get_or((light, flipped.collect()), cast)
    }

    pub fn note_change(&mut self, tile: Point, from: Optics, to: Optics) {
        if from.finish != to.finish {
            *self = Self::new();
        } else if from.opaque != to.opaque {
            match self.flipped.binary_search(&tile) {
                Ok(index) => _ = self.flipped.remove(index),
                Err(index) => self.flipped.insert(index, tile),
            }
        }
    }
}
