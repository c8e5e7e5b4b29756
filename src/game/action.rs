//! What the player can do, and what can come of it.

use serde::{Deserialize, Serialize};

use crate::content::Hue;
use crate::grid::{Direction, Point};
use crate::level::Mount;
use crate::source::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Walks, or strikes whoever is there.
    Step(Direction),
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
    Descend,
    Ascend,
}

/// Why an action did nothing, and took no time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Stone(Name),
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

/// Something that the player saw, heard or felt happen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    Shut,
    Aimed(Direction),
    Took(Hue, Mount),
    Set(Hue, Mount),
    Loaded(Hue),
    Breathed {
        hue: Hue,
        healed: u32,
    },
    FlameLow,
    FlameOut,
    Struck {
        creature: Name,
        damage: u32,
        unaware: bool,
        killed: bool,
    },
    Hurt {
        creature: Name,
        damage: u32,
    },
    TurnedWary(Name),
    Hunts(Name),
    LostTrack(Name),
    /// Someone called for help. They have no name if they were not seen.
    Called(Option<Name>),
    Froze(Name),
    HeardMoving(Direction),
    FoundStairs,
    Descended,
    Ended(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// Took the First Flame.
    Won,
    /// Went down the last stairs there are.
    Cleared,
    KilledBy(Name),
}
