//! One light source, and what it casts on the tiles around it.

use super::color::{Fixed, to_fixed};
use super::falloff::Aim;
use super::opacity::Opacity;
use super::scan::{Reach, Scan};
use super::{Falloff, Rgb, Surface};
use crate::grid::{Point, Rect};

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

    /// The farthest row or column that gets any light.
    fn range(&self) -> i32 {
        self.radius.ceil() as i32 - 1
    }

    /// Whether the light could fall on, or be changed by, any tile of `area`.
    pub(crate) fn is_near(&self, area: Rect) -> bool {
        area.grown(self.range()).contains(self.position)
    }

    /// Calls `receive` once for each surface that the light falls on.
    pub(super) fn cast(
        &self,
        opacity: &Opacity,
        scan: &mut Scan,
        mut receive: impl FnMut(Point, Surface, Fixed),
    ) {
        scan.run(opacity, self.position, self.range());
        let aim = self.cone.map(Aim::of);
        for (tile, reach) in scan.reached().filter(|&(_, reach)| reach != Reach::Grazed) {
            let offset = tile - self.position;
            let distance = (offset.length_squared() as f64).sqrt();
            let strength =
                self.strength_at(distance) * aim.map_or(1.0, |aim| aim.strength_towards(offset, distance));
            if strength == 0.0 {
                continue;
            }
            let amount = to_fixed(self.color * (f64::from(self.intensity) * strength) as f32);
            if reach == Reach::Ground {
                receive(tile, Surface::Ground, amount);
            } else {
                for face in scan.exposed_faces(opacity, tile).iter() {
                    receive(tile, Surface::Face(face), amount);
                }
            }
        }
    }
}
