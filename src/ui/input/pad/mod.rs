//! Gamepads: what is held, the presses and steps that come of it, and the player's own buttons.

pub mod button;
pub mod own_buttons;
pub mod state;
mod stepper;
pub mod thumbs;
