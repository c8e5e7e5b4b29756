//! What the player can do, and why an action may be refused.

use serde::{Deserialize, Serialize};

use super::Peril;
use crate::content::Hue;
use crate::grid::{Direction, Point};
use crate::source::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Walks, or strikes whoever is there.
    Step(Direction),
    /// The same, even into harm.
    Dare(Direction),
    Wait,
    /// Shuts the lantern, which is free, or opens it, which takes a turn.
    Shutter,
    Aim(Direction),
    /// Takes the flame from the holder on this tile.
    Take(Point),
    /// Sets a spare in the empty holder on this tile.
    Set(Point, Hue),
    /// Puts a spare in the lantern.
    Load(Hue),
    Breathe(Hue),
    Throw(Missile, Point),
    /// A throw along one line of tiles, which is what keys stored in format 1 mean.
    ThrowStraight(Missile, Point),
    /// Takes one of the things that the shrine underfoot offers.
    Wear(Name),
    Descend,
    Ascend,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Missile {
    Flame(Hue),
    Item(Name),
}

/// Why an action did nothing, and took no time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    /// The step would do harm, and needs [`Action::Dare`].
    Perilous(Direction, Peril),
    Bottomless,
    TooDeepForLight,
    TooMuchGas,
    NothingToThrow,
    NoRoomToThrow,
    /// Nothing can hurt it just now.
    Proof(Name),
    /// It is proof from the front.
    Mirrored(Name),
    NotOffered,
    /// The First Flame cannot be shuttered or replaced.
    FirstFlame,
    NoStairsUp,
    WrongWay,
    NoFlameInLantern,
    NoHolderInReach,
    NoSpare,
    SparesFull,
    LanternFull,
    Unhurt,
    NoStairsDown,
    NoWayBack,
    /// The next depth's definition could not be made into a level.
    BrokenDepth(String),
    GameOver,
}
