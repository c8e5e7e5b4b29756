//! What a light gives at each distance, worked out once for all the lights that are like it.

use std::collections::HashMap;

use crate::grid::Point;
use crate::light::color::Fixed;
use crate::light::{Falloff, Light};

/// A light that goes farther than this is rare, and may well be walled in, so it has none.
const LONGEST_RANGE: i32 = 31;
/// In all the kernels that are kept, which is 10 MiB.
const MOST_AMOUNTS: usize = 1 << 19;

/// One eighth of a pool of light, which the rest mirror.
pub(in crate::light) struct Kernel {
    /// Row after row, each from the axis to the diagonal.
    amounts: Vec<Fixed>,
    /// The same as shares of the intensity, for light that is filtered on its way.
    strengths: Vec<f64>,
    /// For each row, the last column that gets any.
    widest: [i8; LONGEST_RANGE as usize + 1],
}

impl Kernel {
    fn of(light: &Light, range: i32) -> Self {
        let mut kernel = Self { amounts: Vec::new(), strengths: Vec::new(), widest: [-1; _] };
        for (row, column) in (0..=range).flat_map(|row| (0..=row).map(move |column| (row, column))) {
            let strength = light.strength_at(Point::new(column, row).length());
            kernel.amounts.push(light.amount_of(light.color, strength));
            kernel.strengths.push(strength);
            if strength != 0.0 {
                kernel.widest[row as usize] = column as i8;
            }
        }
        kernel
    }

    #[inline]
    pub fn widest(&self, row: i32) -> i32 {
        self.widest[row as usize].into()
    }

    #[inline]
    pub fn amount(&self, row: i32, column: i32) -> Fixed {
        self.amounts[Self::index_of(row, column)]
    }

    #[inline]
    pub fn strength(&self, row: i32, column: i32) -> f64 {
        self.strengths[Self::index_of(row, column)]
    }

    #[inline]
    fn index_of(row: i32, column: i32) -> usize {
        (row as u32 * (row as u32 + 1) / 2 + column.unsigned_abs()) as usize
    }
}

#[derive(Default)]
pub(in crate::light) struct Kernels {
    known: HashMap<([u32; 7], Falloff), Kernel>,
    amounts: usize,
}

impl Kernels {
    /// Only a light that shines all round has one.
    pub fn of(&mut self, light: &Light, range: i32) -> Option<&Kernel> {
        let &Light { position: _, color, intensity, height, focus, radius, falloff, cone } = light;
        if cone.is_some() || range > LONGEST_RANGE {
            return None;
        } else if self.amounts > MOST_AMOUNTS {
            *self = Self::default();
        }
        let key = ([color.r, color.g, color.b, intensity, height, focus, radius].map(f32::to_bits), falloff);
        Some(self.known.entry(key).or_insert_with(|| {
            let kernel = Kernel::of(light, range);
            self.amounts += kernel.amounts.len() + size_of::<Kernel>() / size_of::<Fixed>();
            kernel
        }))
    }
}
