//! Rushlight is a roguelike in which coloured light is the rule of the game.
//!
//! Its lighting is also a library for other games: see [`light`]. With `default-features = false`
//! the crate is that library alone.

// The game uses helpers of `grid` and `light` that the library alone does not.
#![cfg_attr(not(feature = "game"), allow(dead_code))]
// What benchmarks reach is no part of the interface. The library's own build checks its docs.
#![cfg_attr(feature = "unstable-internals", allow(missing_docs))]
// A page has no commands, so it leaves unused what only they need.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

pub mod grid;
pub mod light;

#[cfg(feature = "game")]
mod app;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod bots;
#[cfg(all(feature = "game", target_family = "wasm"))]
#[warn(dead_code, unused_imports)]
mod browser;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod cli;
#[cfg(feature = "game")]
mod content;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod desktop;
#[cfg(feature = "game")]
mod frame;
#[cfg(any(feature = "unstable-internals", all(test, feature = "game")))]
mod fuzzing;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod level;
#[cfg(feature = "game")]
mod mapgen;
mod memo;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "game")]
mod render;
#[cfg(feature = "game")]
mod session;
#[cfg(feature = "game")]
mod showing;
#[cfg(feature = "game")]
mod sound;
#[cfg(feature = "game")]
mod source;
#[cfg(feature = "game")]
mod store;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod tools;
#[cfg(feature = "game")]
mod ui;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod workbench;

/// Runs the `rushlight` command with the process's arguments, and returns its exit status.
#[cfg(all(feature = "game", not(target_family = "wasm")))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// For benchmarks and fuzz targets. It is no part of the interface, and may change at any time.
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::app::{App, Host};
    pub use crate::frame::{Frame, Letter, Moment, Screen};
    pub use crate::fuzzing::Reader;
    pub use crate::game::{Action, Game, Search};
    pub use crate::grid::{rect::Rect, storage::Grid};
    pub use crate::level::Level;
    pub use crate::mapgen::Lamphouse;

    pub use crate::render::{DrawOptions, OffscreenRenderer};
    pub use crate::session::Session;
    pub use crate::source::{Assets, Source};
    pub use crate::store::Home;
    pub use crate::ui::parse_keys;
}
