//! What the ground does by itself, and to whoever is on it. The same rules hold for everyone.

mod air;
mod bodies;
mod faces;
mod fire;
mod growth;
#[cfg(test)]
mod tests;
mod tiles;

pub use air::starting_air;
pub use fire::fire_of_the_fuel;
