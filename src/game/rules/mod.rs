//! Rules as pure functions. The game, previews, the sidebar and bots all call these, and none has a copy.

mod flight;
mod hazards;
mod hues;
mod noticing;

pub use flight::{Obstacles, Path};
pub use hazards::{Footing, is_fiery};
pub use hues::{Effort, Sources, deepened, hues_combine, is_veiled, slowness, turns_for, turns_to_enter};
pub use noticing::{Figure, Lookout, face_behind};
