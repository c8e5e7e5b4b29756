//! Sparks, smoke and blasts, and the light that they carry. The rules see none of it.

use super::{MapLayer, Particle, Substance};
use crate::grid::Point;
use crate::light::{Light, LightField, Rgb, Surface};

/// How far a particle's light goes.
const LIGHT_RADIUS: f32 = 4.0;

/// A time on the animation clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub seconds: f64,
    /// What goes on for ever repeats after this many seconds.
    pub period: f64,
}

impl Moment {
    pub fn at(seconds: f64) -> Self {
        // Long enough not to be noticed, and short enough to stay smooth in single precision.
        Self { seconds, period: 600.0 }
    }
}

impl Particle {
    fn tile(&self) -> Point {
        Point::new(self.place[0].floor() as i32, self.place[1].floor() as i32)
    }
}

impl MapLayer {
    /// Adds those of `particles` that are over open ground in view, with their light.
    pub fn add_particles(&mut self, field: &LightField, mut particles: Vec<Particle>) {
        self.is_moving |= !particles.is_empty();
        let is_open = |tile| self.sample_at(tile, Surface::Ground).is_some() && !field.is_opaque(tile);
        particles.retain(|particle| is_open(particle.tile()));
        for particle in &particles {
            if let Substance::Glowing(intensity @ 0.001..) = particle.substance {
                let light = Light::at(particle.tile()).with_color(particle.color).with_radius(LIGHT_RADIUS);
                field.trace(&Light { intensity, height: 1.2, ..light }, |tile, surface, amount| {
                    self.change_light(tile, surface, |steady| steady + amount);
                });
            }
        }
        for particle in particles.iter_mut().filter(|particle| particle.substance == Substance::Drifting) {
            let [r, g, b] = self
                .sample_at(particle.tile(), Surface::Ground)
                .map_or([0.0; 3], |at| self.samples[at].steady);
            particle.color = particle.color.filtered(Rgb::new(r, g, b));
        }
        self.particles = particles;
    }
}
