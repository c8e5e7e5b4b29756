//! What the commands are made of.

pub mod bot_play;
pub mod catalogue;
pub mod check;
pub mod falloff_plot;
pub mod film;
pub mod markup;
pub mod measures;
pub mod opening;
pub mod output;
pub mod pack;
#[cfg(test)]
mod picture_tests;
pub mod playtest;
pub mod probe;
pub mod regression;
pub mod staging;
pub mod templates;
