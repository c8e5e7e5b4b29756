//! Sight and coloured light on a grid, wall face by wall face. This module knows no game.
//!
//! A [`LightField`] owns a map's walls and lights, and keeps the sum of the light on every open
//! tile and on every face of every wall. A [`Sight`] is what one viewer can see of it.
//!
//! ```
//! use rushlight::grid::{Direction, Point};
//! use rushlight::light::{Light, LightField, Rgb, Sight};
//!
//! let mut field = LightField::new(9, 5)?;
//! let pillar = Point::new(4, 2);
//! field.set_opaque(pillar, true);
//! field.add(Light::at(Point::new(2, 2)).with_color(Rgb::new(1.0, 0.0, 0.0)))?;
//! field.add(Light::at(Point::new(6, 2)).with_color(Rgb::new(0.0, 0.0, 1.0)))?;
//!
//! // One pillar, two colours.
//! assert_eq!(field.face(pillar, Direction::West), Some(Rgb::new(0.5, 0.0, 0.0)));
//! assert_eq!(field.face(pillar, Direction::East), Some(Rgb::new(0.0, 0.0, 0.5)));
//!
//! // From the west, only the red face shows.
//! let mut sight = Sight::new();
//! sight.look(&field, Point::new(0, 2));
//! assert!(sight.faces(pillar).iter().eq([Direction::West]));
//! assert!(!sight.sees(Point::new(6, 2)));
//! # Ok::<(), rushlight::light::LimitError>(())
//! ```

mod bits;
mod cast;
mod color;
mod daylight;
mod faces;
mod falloff;
mod fans;
mod field;
mod filter;
mod finish;
mod kernel;
mod lamp;
pub(crate) mod limits;
mod mirror;
mod opacity;
mod quadrant;
mod rays;
mod scan;
mod sight;
mod sky;
mod slope;
mod sums;
mod terrain;
#[cfg(test)]
mod tests;

pub use color::Rgb;
#[cfg(feature = "game")]
pub(crate) use color::{Fixed, from_fixed, to_fixed};
pub(crate) use daylight::Daylight;
#[cfg(feature = "game")]
pub(crate) use daylight::{SkyCurve, even_sky_curve};
pub use faces::Faces;
pub(crate) use faces::Surface;
pub use field::{LightField, LightId};
pub use finish::Mirror;
pub(crate) use finish::{Finish, Optics};
pub use lamp::{Cone, Falloff, Light};
pub use limits::LimitError;
pub use sight::Sight;
