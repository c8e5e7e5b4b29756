//! What screens are drawn with.

pub mod canvas;
pub mod layout;
pub mod scroll;
pub mod theme;
