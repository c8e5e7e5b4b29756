//! What is always round the map.

pub mod log;
pub mod play_screen;
pub mod sidebar;
