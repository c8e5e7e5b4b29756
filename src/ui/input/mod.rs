//! Keys, clicks and gamepads, and the commands that they are turned into.

pub mod command;
pub mod control;
pub mod format_1_keys;
pub mod intent;
pub mod key;
pub mod key_names;
pub mod keymap;
pub mod own_keys;
pub mod pad;
pub mod solution_keys;
