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

mod color;
mod field;
pub(crate) mod limits;
mod scan;
mod sight;
mod sky;
mod sources;
#[cfg(test)]
mod tests;
mod walls;

pub use color::Rgb;
#[cfg(feature = "game")]
pub(crate) use color::{Fixed, from_fixed, to_fixed};
pub use field::shares::Share;
pub use field::{LightField, LightId};
pub use limits::LimitError;
pub use sight::Sight;
#[cfg(feature = "game")]
pub(crate) use sky::OPEN_SKY;
pub(crate) use sky::daylight::Daylight;
#[cfg(feature = "game")]
pub(crate) use sky::daylight::{SkyCurve, even_sky_curve};
pub(crate) use sources::cast::Extent;
pub use sources::lamp::{Cone, Falloff, Light};
pub use walls::faces::Faces;
pub use walls::finish::Mirror;
pub(crate) use walls::finish::{Finish, Optics};
pub(crate) use walls::surface::Surface;
