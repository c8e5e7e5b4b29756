//! The cosmetic random stream, and what particles and moving figures share.

use crate::frame::{Moment, Particle, Substance};
use crate::grid::Point;
use crate::light::Rgb;

pub const SPARK: Rgb = Rgb::new(1.0, 0.42, 0.08);

/// Numbers from 0 to 1 that follow from a tile and a count.
#[derive(Clone, Copy)]
pub struct Dice(u32);

impl Dice {
    pub fn of(tile: Point, index: u32) -> Self {
        Self((tile.x as u32) ^ (tile.y as u32) << 12 ^ index << 24)
    }

    fn with(self, count: u32) -> Self {
        let bits =
            (self.0 ^ count.wrapping_mul(0x9e37_79b1)).wrapping_add(0x7f4a_7c15).wrapping_mul(0x85eb_ca6b);
        let bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
        Self(bits ^ bits >> 13)
    }

    pub fn roll(self, count: u32) -> f32 {
        (self.with(count).0 >> 8) as f32 / (1 << 24) as f32
    }

    /// From -1 to 1.
    pub fn lean(self, count: u32) -> f32 {
        2.0 * self.roll(count) - 1.0
    }

    /// For a particle that is born again about every `seconds`: the dice of this life, and how far
    /// through it is. A whole number of lives fit in the clock's period.
    pub fn life(self, seconds: f64, moment: Moment) -> (Self, f32) {
        let lives = (moment.period / seconds).round().max(1.0);
        let lived = (moment.seconds / moment.period * lives + f64::from(self.roll(0))).rem_euclid(lives);
        (self.with(lived as u32 + 1), lived.fract() as f32)
    }
}

pub fn near(tile: Point, x: f32, y: f32) -> [f32; 2] {
    [tile.x as f32 + 0.5 + x, tile.y as f32 + 0.5 + y]
}

/// Rises from 0 to 1 and sinks again, over a life.
pub fn swell(age: f32) -> f32 {
    4.0 * age * (1.0 - age)
}

/// Starts fast, so that a key is answered at once.
pub fn eased(share: f32) -> f32 {
    share * (2.0 - share)
}

pub fn spark(at: Point, (dice, age): (Dice, f32), color: Rgb, gives_light: bool) -> Particle {
    Particle {
        place: near(
            at,
            0.35 * dice.lean(1) + 0.5 * age * dice.lean(2),
            0.2 - age * (0.7 + 0.8 * dice.roll(3)),
        ),
        radius: 0.16 - 0.09 * age,
        color,
        opacity: (1.6 * swell(age)).min(1.0),
        substance: Substance::Glowing(if gives_light { 0.07 * swell(age) } else { 0.0 }),
    }
}
