//! The lights that a search has cast, so that none of its copies casts the same one among the same walls again.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::grid::{Point, Rect};
use crate::light::color::Fixed;
use crate::light::{Optics, Surface};
use crate::memo::Memo;

/// What one light gives to each surface.
pub(in crate::light) type Cast = Vec<(Point, Surface, Fixed)>;
pub(in crate::light) type LightBits = [u32; 13];

/// [`Optics`] in a form that can be a key.
type OpticsBits = (bool, Option<u8>, [[u32; 3]; 2]);

type Surroundings = Vec<(Point, OpticsBits)>;

fn bits_of(Optics { opaque, finish }: Optics) -> OpticsBits {
    let colors = [finish.filter, finish.glow].map(|color| color.channels().map(f32::to_bits));
    (opaque, finish.mirror.map(|mirror| mirror as u8), colors)
}

#[derive(Clone, Debug)]
pub(in crate::light) struct Casts {
    /// By the light, and by what each of `changed` that is within its reach is now.
    known: Memo<(LightBits, Surroundings), Cast>,
    /// The tiles that differ in this copy from when `known` was empty: as they were, and as they are.
    changed: BTreeMap<Point, (Optics, Optics)>,
}

impl Casts {
    pub fn new() -> Self {
        Self { known: Memo::new(), changed: BTreeMap::new() }
    }

    pub fn get_or(&self, light: LightBits, reach: Rect, cast: impl FnOnce() -> Cast) -> Arc<Cast> {
        let near = self.changed.iter().filter(|&(&tile, _)| reach.contains(tile));
        self.known.get_or((light, near.map(|(&tile, &(_, now))| (tile, bits_of(now))).collect()), cast)
    }

    pub fn note_change(&mut self, tile: Point, from: Optics, to: Optics) {
        let first = self.changed.remove(&tile).map_or(from, |(first, _)| first);
        if first != to {
            self.changed.insert(tile, (first, to));
        }
    }
}
