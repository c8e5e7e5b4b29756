//! What the interface asks of the game loop.

use super::Trip;
use crate::game::Action;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Act(Action),
    Walk(Trip),
    Start(Start),
    /// One of the listed saves.
    Resume(usize),
    Abandon,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The next run, or the same level again.
    Next,
    /// The level of a chain that is in play, as it was on arriving.
    Checkpoint,
    Tutorial,
    Daily,
}
