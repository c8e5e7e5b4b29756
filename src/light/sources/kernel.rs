//! What a light gives at each distance, worked out once for all the lights that are like it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use foldhash::fast::FixedState;

use crate::grid::Point;
use crate::light::color::Fixed;
use crate::light::scan::bits::bits;
use crate::light::scan::fans;
use crate::light::scan::patch::{Patch, Place};
use crate::light::{Falloff, Light};

/// A light that goes farther than this may well be walled in, and then a kernel would cost more than it saves.
const LONGEST_USUAL_RANGE: i32 = 31;
/// In all the kernels that are kept, which is 10 MiB.
const MOST_AMOUNTS: usize = 1 << 19;

/// One quadrant of a pool of light, which the rest mirror.
pub(in crate::light) struct Kernel {
    /// By [`Place::index`].
    pub amounts: Vec<Fixed>,
    /// The same as shares of the intensity, for light that is filtered on its way.
    pub strengths: Vec<f64>,
    /// For each row, the last column that gets any.
    widest: Vec<i32>,
    /// The tiles that get any, if they are all in the nearest rows.
    pub patch: Option<Patch>,
}

impl Kernel {
    fn of(light: &Light, range: i32) -> Self {
        let places = (0..=range).flat_map(|row| (-row..=row).map(move |column| Point::new(column, row)));
        let strengths = Vec::from_iter(places.map(|offset| light.strength_at(offset.length())));
        let is_lit = |row, column| strengths[Place::new(row, column).index] != 0.0;
        let widest = Vec::from_iter(
            (0..=range).map(|row| (0..=row).rfind(|&column| is_lit(row, column)).unwrap_or(-1)),
        );
        let patch = (range <= Patch::ROWS).then(|| {
            let mut patch = Patch::EMPTY;
            (1..=range)
                .zip(&widest[1..])
                .for_each(|(row, &last)| patch.add(row, bits(fans::RANGE - last, fans::RANGE + last)));
            patch
        });
        let mut amounts =
            Vec::from_iter(strengths.iter().map(|&strength| light.amount_of(light.color, strength)));
        amounts.resize(amounts.len().max(Patch::TILES), [0; 3]);
        Self { amounts, strengths, widest, patch }
    }

    #[inline]
    pub fn widest(&self, row: i32) -> i32 {
        self.widest[row as usize]
    }
}

#[derive(Default)]
pub(in crate::light) struct Kernels {
    known: HashMap<([u32; 7], Falloff), Kernel, FixedState>,
    amounts: usize,
}

impl Kernels {
    /// Only a light that shines all round has one. `reached` counts the tiles that it is wanted for.
    pub fn of(&mut self, light: &Light, range: i32, reached: impl FnOnce() -> usize) -> Option<&Kernel> {
        let &Light { position: _, color, intensity, height, focus, radius, falloff, cone } = light;
        if cone.is_some() {
            return None;
        } else if self.amounts > MOST_AMOUNTS {
            *self = Self::default();
        }
        let key = ([color.r, color.g, color.b, intensity, height, focus, radius].map(f32::to_bits), falloff);
        match self.known.entry(key) {
            Entry::Occupied(known) => Some(known.into_mut()),
            Entry::Vacant(_) if range > LONGEST_USUAL_RANGE && reached() < Place::new(range, range).index => {
                None
            }
            Entry::Vacant(unknown) => {
                let kernel = Kernel::of(light, range);
                self.amounts += kernel.amounts.len() + size_of::<Kernel>() / size_of::<Fixed>();
                Some(unknown.insert(kernel))
            }
        }
    }
}
