//! What the interface asks of the game loop.

use serde::{Deserialize, Serialize};

use crate::content::Outset;
use crate::game::Action;
use crate::grid::{Direction, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Act(Action),
    Walk(Trip),
    Start(Start),
    /// One of the listed saves.
    Resume(usize),
    /// A new run, with this kit and on this night.
    Begin(Outset),
    SavePicture,
    SavePlaytest,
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

/// Where a walk of many steps is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trip {
    Explore,
    Travel(Point),
    /// To the stairs, or whatever else is the way on.
    Onward,
    Run(Direction),
}
