//! The screens and questions that open over the map, one to a file.

pub mod aim;
pub mod endings;
pub mod help;
pub mod history;
pub mod kindle;
pub mod look;
pub mod main_menus;
pub mod menu;
pub mod menus;
pub mod mode;
pub mod options;
pub mod outsets;
pub mod rebind;
pub mod shove;
pub mod target;
