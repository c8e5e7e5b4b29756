//! What the commands other than `play` are made of.

pub mod measures;
pub mod probe;
pub mod scene;
