//! What the player can do, and why an action may be refused.

use serde::{Deserialize, Serialize};

use super::{Lock, Peril};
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
    /// Shuts the lantern, or opens it if it is shut.
    Shutter,
    Aim(Direction),
    /// Aims at the creature on this tile, and keeps the beam on it.
    Follow(Point),
    Shove(Direction),
    /// Lights the hearth on this tile with a flame that the player holds.
    Kindle(Point, Hue),
    /// Gives the lantern the hue of the flame on this tile.
    Dip(Point),
    /// Takes the flame from the holder on this tile.
    Take(Point),
    /// Sets a spare in the empty holder on this tile.
    Set(Point, Hue),
    /// Puts a spare in the lantern. Where flames have no fuel, the old one becomes a spare.
    Load(Hue),
    Breathe(Hue),
    Throw(Missile, Point),
    /// A throw along one line of tiles, which is what keys stored in format 1 mean.
    ThrowStraight(Missile, Point),
    /// Takes one of the things that the shrine underfoot offers.
    Wear(Name),
    Descend,
    Ascend,
    /// Makes one of the choices that the player has just been offered.
    Answer(usize),
    /// Takes back the last action on this level.
    Undo,
}

impl Action {
    /// The same action, on a map whose tiles are all moved by `offset`.
    pub(super) fn shifted(mut self, offset: Point) -> Self {
        if let Self::Follow(at)
        | Self::Kindle(at, _)
        | Self::Dip(at)
        | Self::Take(at)
        | Self::Set(at, _)
        | Self::Throw(_, at)
        | Self::ThrowStraight(_, at) = &mut self
        {
            *at = *at + offset;
        }
        self
    }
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
    /// The rules of this level have no such action.
    NotInTheseRules,
    NothingToShove,
    NothingToFollow,
    NoHearthInReach,
    /// The way on is shut until a hearth has taken hold.
    HearthIsCold,
    /// For the same reason, no jump leads down.
    ChasmIsShut,
    NoStairsDown,
    NoWayBack,
    /// The next depth's definition could not be made into a level.
    BrokenDepth(String),
    Locked(Lock),
    NothingToSay(Name),
    NotAsked,
    NothingToUndo,
    NoLantern,
    GameOver,
}
