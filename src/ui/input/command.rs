//! What the player can ask for, whether by a key, a click or a menu.

use crate::game::{Action, Missile};
use crate::grid::Point;
use crate::source::Name;
use crate::ui::Request;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Request(Request),
    Aim,
    /// Aims at the nearest foe, or else at the next.
    Follow,
    Shove,
    Kindle(Point),
    Flame,
    Load,
    Breathe,
    Throw,
    Target(Missile),
    Overlay,
    Zoom(i32),
    Log,
    Help(Page),
    Look,
    Items,
    Shrine,
    /// Takes the stairs underfoot, or else travels to the way on.
    Stairs(Action),
    Menu,
    Options,
    Rebind,
    Saves,
    Scores,
    Kits,
    /// Asks which night, for a run with this kit.
    Nights(Name),
    /// Turns an end screen from the run's depths to its last scene, or back.
    Panorama,
    Abandon,
    Nothing,
}

impl Command {
    pub const fn act(action: Action) -> Self {
        Self::Request(Request::Act(action))
    }
}

/// A page of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Keys,
    Light,
    Bestiary,
    Ground,
}
