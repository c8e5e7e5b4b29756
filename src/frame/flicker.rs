//! Tells the shader which part of each surface's light flickers, and how.
//!
//! Each surface keeps its three strongest flickering lights apart, so torches whose pools overlap
//! flicker independently, and what is left over stays still. Time never enters here: a frame in
//! which only time has passed needs no new data.

use std::collections::BTreeMap;

use super::flashes::MOST_FLASHES;
use super::map::{FlickerShare, MapLayer};
use crate::grid::Point;
use crate::light::{Light, LightField};

#[derive(Clone, Copy, Debug)]
pub enum WaveShape {
    Waver = 0,
    Pulse = 1,
    Stutter = 2,
}

/// How a light varies about its steady value.
#[derive(Clone, Copy, Debug)]
pub struct Wave {
    pub shape: WaveShape,
    /// From 0 to 1.
    pub depth: f64,
    /// Changes per second.
    pub speed: f64,
}

impl Wave {
    /// From the lowest bit: shape (2), depth in 127ths (7), speed in 20ths (10) and seed (13).
    fn packed(self, seed: u32) -> u32 {
        // A pulse rises and falls in each beat, and the others take two beats to.
        let fastest = MOST_FLASHES * if matches!(self.shape, WaveShape::Pulse) { 1.0 } else { 2.0 };
        let (depth, speed) =
            ((self.depth * 127.0).round() as u32, (self.speed.min(fastest) * 20.0).round() as u32);
        self.shape as u32 | depth << 2 | speed << 9 | seed << 19
    }
}

impl FlickerShare {
    fn strength(&self) -> f32 {
        self.light.iter().map(|channel| channel.abs()).sum()
    }
}

impl MapLayer {
    /// Records what each of `lights` gives to the surfaces in view. They must be in `field`.
    pub fn add_flicker(&mut self, field: &LightField, lights: impl Iterator<Item = (Light, Wave)>) {
        let area = self.area;
        let mut sharing_a_tile: BTreeMap<Point, i32> = BTreeMap::new();
        for (light, wave) in lights.filter(|(light, _)| light.is_near(area)) {
            // Seeded by place, so that one state always gives one picture. No two tiles within 90
            // of each other get the same seed.
            let earlier = sharing_a_tile.entry(light.position).and_modify(|count| *count += 1).or_default();
            let wave = wave.packed((light.position.x + 91 * light.position.y + 4141 * *earlier) as u32);
            field.trace(&light, |tile, surface, amount| {
                let Some(sample) = self.sample_at(tile, surface) else { return };
                let mut share = FlickerShare { light: amount.channels(), wave };
                if self.samples[sample].flicker == 0 {
                    self.samples[sample].flicker = self.shares.len() as u32;
                    self.shares.push(Default::default());
                }
                for kept in &mut self.shares[self.samples[sample].flicker as usize] {
                    if share.strength() > kept.strength() {
                        std::mem::swap(kept, &mut share);
                    }
                }
            });
        }
    }
}
