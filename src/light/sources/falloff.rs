//! How a light weakens with distance, and towards the edge of its cone.
//!
//! Only `+ - * /`, `sqrt` and `libm` are used here, so every platform gets the same bits.

use crate::grid::Point;
use crate::light::{Cone, Falloff, Light};

/// Eases from 1 down to 0 over the last quarter of the way to an edge.
fn rim_fade(share_left: f64) -> f64 {
    let t = (4.0 * share_left).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

impl Light {
    /// The share of the light's intensity that is left `distance` tiles away: 1 at the source,
    /// and 0 from the radius on.
    pub fn strength_at(&self, distance: f64) -> f64 {
        let share_left = 1.0 - distance / f64::from(self.radius);
        let (height, focus) = (f64::from(self.height), f64::from(self.focus));
        match self.falloff {
            Falloff::Linear => share_left.max(0.0),
            Falloff::InverseSquare => {
                let spread = distance * distance + 2.0 * focus * height * distance + height * height;
                height * height / spread * rim_fade(share_left)
            }
        }
    }
}

/// A cone with its trigonometry done.
#[derive(Clone, Copy)]
pub(in crate::light) struct Aim {
    pub east: f64,
    pub south: f64,
    edge_cosine: f64,
}

impl Aim {
    pub fn of(cone: Cone) -> Self {
        let radians = |degrees: f32| f64::from(degrees) * (std::f64::consts::PI / 180.0);
        let (sine, cosine) = libm::sincos(radians(cone.bearing));
        Self { east: sine, south: -cosine, edge_cosine: libm::cos(radians(cone.angle) / 2.0) }
    }

    /// The same cone, pointing another way.
    pub fn towards(self, east: f64, south: f64) -> Self {
        Self { east, south, ..self }
    }

    /// The tile that the cone's middle line is on after some king's moves.
    pub fn offset_after(self, steps: i32) -> Point {
        let stride = f64::from(steps) / self.east.abs().max(self.south.abs());
        Point::new((self.east * stride).round() as i32, (self.south * stride).round() as i32)
    }

    /// How much of the light goes towards `offset`. None falls on the source's own tile.
    pub fn strength_towards(self, offset: Point) -> f64 {
        let along = f64::from(offset.x) * self.east + f64::from(offset.y) * self.south;
        // Most cones give nothing behind them, and that is known without a square root.
        if along <= 0.0 && self.edge_cosine >= 0.0 {
            return 0.0;
        }
        let distance = offset.length();
        let cosine = along / distance;
        if distance == 0.0 || cosine <= self.edge_cosine {
            return 0.0;
        }
        rim_fade((cosine - self.edge_cosine) / (1.0 - self.edge_cosine))
    }
}
