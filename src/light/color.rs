//! Linear light, as fractions for callers and as fixed point for sums.

use std::ops::{Add, Mul};
use std::sync::LazyLock;

/// An amount of light in linear RGB. Nothing clips it, so a channel may exceed 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb {
    /// The red channel.
    pub r: f32,
    /// The green channel.
    pub g: f32,
    /// The blue channel.
    pub b: f32,
}

impl Rgb {
    /// No light.
    pub const BLACK: Self = Self::grey(0.0);
    /// One unit in every channel.
    pub const WHITE: Self = Self::grey(1.0);

    /// Light with these linear channels.
    pub const fn new(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b }
    }

    /// Light with `level` in every channel.
    pub const fn grey(level: f32) -> Self {
        Self::new(level, level, level)
    }

    /// Converts an sRGB colour, as paint programs and CSS give it.
    pub fn from_srgb(channels: [u8; 3]) -> Self {
        static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|index| index as u8).map(|channel| {
                let encoded = f64::from(channel) / 255.0;
                let linear = if encoded <= 0.04045 {
                    encoded / 12.92
                } else {
                    libm::pow((encoded + 0.055) / 1.055, 2.4)
                };
                linear as f32
            })
        });
        let [r, g, b] = channels.map(|channel| LINEAR[usize::from(channel)]);
        Self::new(r, g, b)
    }

    /// Red, green and blue, in that order.
    pub const fn channels(self) -> [f32; 3] {
        [self.r, self.g, self.b]
    }

    pub(crate) fn strongest(self) -> f32 {
        self.r.max(self.g).max(self.b)
    }

    pub(crate) fn channel_max(self, other: Self) -> Self {
        Self::new(self.r.max(other.r), self.g.max(other.g), self.b.max(other.b))
    }

    pub(crate) fn channel_min(self, other: Self) -> Self {
        Self::new(self.r.min(other.r), self.g.min(other.g), self.b.min(other.b))
    }

    pub(crate) fn filtered(self, filter: Self) -> Self {
        Self::new(self.r * filter.r, self.g * filter.g, self.b * filter.b)
    }
}

impl Add for Rgb {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.r + other.r, self.g + other.g, self.b + other.b)
    }
}

impl Mul<f32> for Rgb {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.r * factor, self.g * factor, self.b * factor)
    }
}

/// Light in whole steps. Integer sums are the same in any order, and can be undone exactly.
pub(crate) type Fixed = [i32; 3];

pub(super) const STEPS_PER_UNIT: f32 = 16384.0;

pub(crate) fn to_fixed(light: Rgb) -> Fixed {
    let steps = |channel: f32| (channel * STEPS_PER_UNIT + 0.5f32.copysign(channel)) as i32;
    [steps(light.r), steps(light.g), steps(light.b)]
}

pub(crate) fn from_fixed(light: Fixed) -> Rgb {
    let [r, g, b] = light.map(|channel| channel as f32 / STEPS_PER_UNIT);
    Rgb::new(r, g, b)
}
