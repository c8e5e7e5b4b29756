//! What is always round the map.

mod creature_list;
mod hearth_list;
pub mod log;
pub mod play_screen;
pub mod sidebar;
