//! Rushlight is a roguelike in which coloured light is the rule of the game.
//!
//! Its lighting is also a library for other games: see [`light`]. With `default-features = false`
//! the crate is that library alone.

// The game uses helpers of `grid` and `light` that the library alone does not.
#![cfg_attr(not(feature = "game"), allow(dead_code))]

pub mod grid;
pub mod light;

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod cli;
#[cfg(feature = "game")]
mod content;
#[cfg(feature = "game")]
mod desktop;
#[cfg(feature = "game")]
mod frame;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod level;
#[cfg(feature = "game")]
mod mapgen;
#[cfg(feature = "game")]
mod render;
#[cfg(feature = "game")]
mod source;
#[cfg(feature = "game")]
mod tools;
#[cfg(feature = "game")]
mod ui;

/// Runs the `rushlight` command with the process's arguments, and returns its exit status.
#[cfg(feature = "game")]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
