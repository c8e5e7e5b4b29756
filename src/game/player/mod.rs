//! The player's actions.

mod actions;
mod blows;
mod dread;
mod flames;
mod journey;
mod lantern;
mod shove;
mod shrines;
mod steps;
mod throwing;

use super::Refusal;

/// How many turns an action takes, or why it was refused.
type Attempt = Result<u32, Refusal>;

const FREE: Attempt = Ok(0);
const A_TURN: Attempt = Ok(1);
