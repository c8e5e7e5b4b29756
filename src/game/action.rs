//! What the player can do, and what can come of it.

use serde::{Deserialize, Serialize};

use super::{Missile, Peril};
use crate::content::{Attack, Hue};
use crate::grid::{Direction, Point};
use crate::level::Mount;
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
    #[serde(rename = "ThrowAt")]
    Throw(Missile, Point),
    /// A throw along one line of tiles, which is what keys stored in format 1 mean.
    #[serde(rename = "Throw")]
    ThrowStraight(Missile, Point),
    /// Takes one of the things that the shrine underfoot offers.
    Wear(Name),
    Descend,
    Ascend,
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
    /// It can be hurt only while it is lit.
    Unlit(Name),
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
    Met(Name),
    SqueezedPast(Name),
    /// Someone announced an attack. They have no name if they were not seen.
    TookAim(Attack, Option<Name>),
    Shot {
        from: Point,
        to: Point,
    },
    Crashed(Name),
    Did(Name, Deed),
    LanternSmothered(Name),
    Robbed {
        creature: Name,
        hue: Hue,
    },
    Unmasked(Name),
    TurnedWary(Name),
    Hunts(Name),
    LostTrack(Name),
    /// Someone called for help. They have no name if they were not seen.
    Called(Option<Name>),
    Froze(Name),
    HeardMoving(Direction),
    Threw {
        missile: Missile,
        from: Point,
        to: Point,
    },
    /// What was thrown is lost, in a chasm or in lava.
    Swallowed,
    /// What was thrown found nothing to work on.
    Wasted,
    Flash(Point),
    Transported,
    /// Water has put out a flame, or someone who was alight.
    Doused(Point),
    Blast {
        /// The item that exploded, unless it was gas.
        item: Option<Name>,
        spark: Point,
        /// The tiles of it that were in line of sight.
        seen: Vec<Point>,
    },
    /// The player was harmed.
    Suffered {
        peril: Peril,
        damage: u32,
    },
    Perished {
        creature: Name,
        peril: Peril,
    },
    SmeltGas,
    ShutInDeepWater,
    PickedUp(Name),
    HandsFull(Name),
    RuneDoorOpened,
    RuneDoorShut,
    Read(String),
    AtShrine,
    Wore(Name),
    DarkGathers,
    SnufferCame,
    FoundShrine,
    FoundStairs,
    TookFirstFlame,
    Ascended,
    Descended,
    Fell,
    Ended(Outcome),
}

/// What a creature did about a flame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Smothered,
    BurntUp,
    Burst,
    Ate,
    Relit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// Lit the beacon.
    Dawn,
    /// Took the First Flame, where there is no beacon to light.
    Won,
    /// Went down the last stairs there are.
    Cleared,
    KilledBy(Name),
    Perished(Peril),
}

impl Outcome {
    /// In a word or two.
    pub fn cause_of_death(&self) -> Option<String> {
        Some(match self {
            Self::Dawn | Self::Won | Self::Cleared => return None,
            Self::KilledBy(name) | Self::Perished(Peril::Ground(name) | Peril::Creature(name)) => {
                name.to_string()
            }
            Self::Perished(Peril::Fire) => "fire".to_owned(),
            Self::Perished(Peril::Blast) => "blast".to_owned(),
            Self::Perished(Peril::Fall) => "fall".to_owned(),
            Self::Perished(Peril::Light) => "light".to_owned(),
        })
    }

    pub fn is_win(&self) -> bool {
        matches!(self, Self::Dawn | Self::Won | Self::Cleared)
    }
}
