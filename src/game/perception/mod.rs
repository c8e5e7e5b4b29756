//! Who sees and hears what, and which events reach the player.

mod events;
mod hearing;
mod light;
mod sight;

pub use hearing::Carried;
