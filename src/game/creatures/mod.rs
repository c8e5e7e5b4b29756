//! What creatures do with their turn. Each acts only on what it could know.
//!
//! What a kind of creature does is in its definition, which lists parts from `content::parts`. This folder
//! gives each creature its turn, and gives those parts a body to act through.

mod body;
mod closing;
mod moving;
mod optics;
mod summons;
#[cfg(test)]
mod tests;
mod turn;
