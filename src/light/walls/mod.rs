//! What stops, tints or turns light, and the faces that a wall shows.

pub mod bit_lines;
pub mod casts;
pub mod faces;
pub mod finish;
pub mod opacity;
pub mod surface;
