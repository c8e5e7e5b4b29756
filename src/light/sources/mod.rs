//! One light, and what it casts.

pub mod cast;
pub mod falloff;
pub mod filter;
pub mod kernel;
pub mod lamp;
pub mod mirror;
pub mod rays;
