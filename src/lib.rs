//! Rushlight is a roguelike in which coloured light is the rule of the game.
//!
//! Its lighting is also a library for other games: see [`light`]. With `default-features = false`
//! the crate is that library alone.

// The game uses helpers of `grid` and `light` that the library alone does not.
#![cfg_attr(not(feature = "game"), allow(dead_code))]

pub mod grid;
pub mod light;
