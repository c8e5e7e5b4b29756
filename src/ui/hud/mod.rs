//! What is always round the map.

pub mod banner;
mod card;
pub mod carried;
mod creature_list;
mod edge_arrows;
mod hearth_list;
pub mod key_bar;
pub mod log;
pub mod message_box;
pub mod play_screen;
mod player_state;
mod sidebar;
pub mod top_bar;
