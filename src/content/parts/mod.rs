//! What creatures and items are made of. A definition lists its parts, and gives each its numbers.
//!
//! - A [`Behaviour`] is a way to spend a move. A creature makes the first one that applies.
//! - An [`Attack`] is a way to harm the player.
//! - A [`Status`] bends one rule, always, for some turns, or while a [`Condition`] holds.
//! - A [`Reaction`] has some [`Effect`]s when something happens.

mod actor;
mod attacks;
mod behaviours;
mod condition;
mod effect;
mod mind;
mod numbers;
mod reaction;
mod registry;
mod standing;
mod status;

pub use actor::{Actor, Burner, FlameSpot, Move, Senses};
pub use attacks::{Arrow, Attack, Blow, Charge};
pub use behaviours::Behaviour;
pub use condition::Condition;
pub use effect::{Effect, HarmedBy, Target};
pub use mind::{Clue, Mind};
pub use reaction::{Reaction, Trigger, Whom};
pub use standing::Standing;
pub use status::{Bearer, Status};
