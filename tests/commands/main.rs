//! The `rushlight` command, run as its users run it. One binary, because each costs a link.
//!
//! Tests that draw need an adapter, and the window's need Xvfb. Without them they fail.

mod art;
mod cases;
mod chains;
mod check;
#[cfg(target_os = "linux")]
mod desktops;
mod device_faults;
#[cfg(target_os = "linux")]
mod display;
mod edit;
mod effects;
mod errors;
mod film;
#[cfg(target_os = "linux")]
mod fonts;
mod generate;
mod interface;
mod jam;
#[cfg(target_os = "linux")]
mod keyboard;
#[cfg(target_os = "linux")]
mod limits;
mod looks;
mod motion;
mod outputs;
mod own_games;
mod page;
mod pixels;
mod play_faults;
mod playtest;
mod regression;
#[cfg(target_os = "linux")]
mod resting;
mod runs;
mod saves;
mod screen;
mod settings;
mod solve;
mod sound;
#[cfg(target_os = "linux")]
mod speaker;
mod stdio;
mod stored;
mod support;
mod vaults;
#[cfg(target_os = "linux")]
mod window;
