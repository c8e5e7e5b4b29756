//! What can befall anyone: harm, statuses, and the effects of reactions and of thrown items.

mod apply;
mod harm;
mod reactions;
mod statuses;

pub use apply::Site;
