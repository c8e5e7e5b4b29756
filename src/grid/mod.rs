//! Places and directions on a grid of tiles.
//!
//! Coordinates are `x, y` from the top left, so north is towards smaller `y`.

#[cfg(feature = "game")]
mod cheapest;
mod direction;
#[cfg(feature = "game")]
mod distance;
mod point;
pub(crate) mod rect;
#[cfg(feature = "game")]
mod runs;
pub(crate) mod storage;

#[cfg(feature = "game")]
pub(crate) use cheapest::cheapest_way;
pub use direction::Direction;
#[cfg(feature = "game")]
pub(crate) use distance::{DistanceMap, downhill};
pub use point::Point;
pub(crate) use rect::Rect;
pub(crate) use storage::Grid;

/// Of the largest map.
pub(crate) const MAP_SIDE: u32 = 2048;
