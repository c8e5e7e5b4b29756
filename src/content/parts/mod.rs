//! What creatures and items are made of. A definition lists its parts, and gives each its numbers.
//!
//! - A [`Behaviour`] is a way to spend a move. A creature makes the first one that applies.
//! - An [`Attack`] is a way to harm the player.
//! - A [`Status`] bends one rule, always, for some turns, or while a [`Condition`] holds.
//! - A [`Reaction`] has some [`Effect`]s when something happens.
//! - A [`Speech`] is said to a player whose [`Counters`] meet its [`Requirement`].

mod actor;
mod attacks;
mod behaviours;
mod condition;
mod counters;
mod effect;
mod effects;
mod mind;
mod numbers;
mod passage;
mod reaction;
mod registry;
mod speech;
mod standing;
mod status;

pub use actor::{Actor, Burner, FlameSpot, Move, Senses};
pub use attacks::{Arrow, Attack, Blow, Charge};
pub use behaviours::Behaviour;
pub use condition::Condition;
pub use counters::{Comparison, Counter, Counters, MOST_COUNT, Requirement};
pub use effect::{Destination, Effect, HarmedBy, Target};
pub use effects::Effects;
pub use mind::{Clue, Mind};
pub use passage::Passage;
pub use reaction::{Reaction, Trigger, Whom};
pub use speech::{Choice, Speech};
pub use standing::Standing;
pub use status::{Bearer, Status};
