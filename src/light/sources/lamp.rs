//! One light source.

use crate::grid::{Point, Rect};
use crate::light::Rgb;

const FAR_OFF: i32 = 1 << 20;

/// A light source. Start from [`Light::at`], then set fields or chain the `with_` methods.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// The tile that it shines from. Inside a wall or off the map, it gives nothing.
    pub position: Point,
    /// Linear colour, each channel from 0 to 1. White by default.
    pub color: Rgb,
    /// Brightness at the source, 1 by default. A negative light takes light away.
    pub intensity: f32,
    /// Height above the ground, from 0.01 to 255; 2 by default. Higher gives a flatter pool.
    pub height: f32,
    /// From 0 (the default, a soft top) to 1 (a sharp point).
    pub focus: f32,
    /// Where the light ends: above 0 and up to 255; 10 by default.
    pub radius: f32,
    /// The curve along which it weakens.
    pub falloff: Falloff,
    /// Narrows the light to a beam, which leaves the source's own tile unlit.
    pub cone: Option<Cone>,
}

/// The curve along which a light weakens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Falloff {
    /// `H² / (d² + 2·F·H·d + H²)` for height `H` and focus `F`, faded out over the last quarter
    /// of the radius. With no focus, this is the inverse-square law for a lamp above the ground.
    #[default]
    InverseSquare,
    /// `max(0, 1 - d/R)` for radius `R`.
    Linear,
}

/// The wedge that a beam is confined to. Its edges are soft.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cone {
    /// Where it points, in degrees clockwise from north.
    pub bearing: f32,
    /// Its whole width in degrees: above 0 and up to 360.
    pub angle: f32,
}

impl Cone {
    /// A cone that points along `bearing` and is `angle` wide, both in degrees.
    pub const fn new(bearing: f32, angle: f32) -> Self {
        Self { bearing, angle }
    }
}

impl Light {
    /// A white light with the default shape.
    pub const fn at(position: Point) -> Self {
        Self {
            position,
            color: Rgb::WHITE,
            intensity: 1.0,
            height: 2.0,
            focus: 0.0,
            radius: 10.0,
            falloff: Falloff::InverseSquare,
            cone: None,
        }
    }

    /// The same light in another colour.
    #[must_use]
    pub const fn with_color(self, color: Rgb) -> Self {
        Self { color, ..self }
    }

    /// The same light at another intensity.
    #[must_use]
    pub const fn with_intensity(self, intensity: f32) -> Self {
        Self { intensity, ..self }
    }

    /// The same light with another radius.
    #[must_use]
    pub const fn with_radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// The same light at another height.
    #[must_use]
    pub const fn with_height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// The same light, narrowed to a beam.
    #[must_use]
    pub const fn with_cone(self, cone: Cone) -> Self {
        Self { cone: Some(cone), ..self }
    }

    /// Every tile that the light could fall on or be changed by. A mirror never takes a beam out
    /// of it, since the whole of its path counts towards the radius.
    pub(crate) fn area(&self) -> Rect {
        // Held near the map, where it can matter, so that the sums below cannot overflow.
        let near = |along: i32| along.clamp(-FAR_OFF, FAR_OFF);
        Rect::around(Point::new(near(self.position.x), near(self.position.y)), self.radius.round() as i32)
    }

    /// Whether the light could fall on, or be changed by, any tile of `area`.
    pub(crate) fn is_near(&self, area: Rect) -> bool {
        self.area().intersection(area).area() > 0
    }
}
