//! What happens in a turn: who did it, where, and what it was.

use serde::{Deserialize, Serialize};

use super::{Missile, Outcome, Peril};
use crate::content::{Hue, Passage};
use crate::grid::{Direction, Point};
use crate::level::{Gift, Mount};
use crate::source::Name;

/// Creatures act in the order of their ids. No id is given twice in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CreatureId(pub(super) u32);

/// Something that the player saw, heard or felt happen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub actor: Agent,
    pub at: Point,
    pub what: What,
}

/// Who an event is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Agent {
    Player,
    Creature(CreatureId, Name),
    /// A creature that the player could not make out.
    Unseen,
    /// The ground, the air or the passing of time.
    Level,
}

impl Agent {
    pub fn kind(&self) -> Option<&Name> {
        if let Self::Creature(_, kind) = self { Some(kind) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum What {
    // The player's lantern and flames.
    Opened,
    Shut,
    Aimed(Direction),
    Follows(Name),
    Dipped(Hue),
    Took(Hue, Mount),
    Set(Hue, Mount),
    Loaded(Hue),
    Breathed {
        hue: Hue,
        healed: u32,
    },
    FlameLow,
    FlameOut,
    ShutInDeepWater,

    // What else the player does, or suffers.
    Struck {
        creature: Name,
        damage: u32,
        unaware: bool,
        killed: bool,
    },
    Shoved(Name),
    /// A shove has driven this creature into something.
    Slammed {
        creature: Name,
        damage: u32,
        reels: bool,
    },
    SqueezedPast(Name),
    Swivelled,
    Threw {
        missile: Missile,
        to: Point,
    },
    /// What was thrown is lost, in a chasm or in lava.
    Swallowed,
    /// What was thrown found nothing to work on.
    Wasted,
    Transported,
    Suffered {
        peril: Peril,
        damage: u32,
    },
    SmeltGas,
    DreadGathers,
    DreadLifts,
    /// The stairs have given back some health.
    Rested {
        healed: u32,
    },
    PickedUp(Name),
    HandsFull(Name),
    Read(String),
    AtShrine,
    Wore(Name),
    FoundShrine,
    FoundStairs,
    TookFirstFlame,
    Ascended,
    Descended,
    Fell,
    Ended(Outcome),

    // A game's own plot.
    Said(Passage),
    /// Text that stays until it is put away.
    Paged(Passage),
    Spoke {
        speaker: Name,
        text: Passage,
    },
    Replied(Passage),
    Sounded(Name),
    Got(Name),
    GaveUp(Name),
    Pushed,
    /// A lever, a plate or a sensor has done its work.
    Worked,
    /// Effects that would have set each other off for ever were stopped.
    Looped,
    Undone,

    // Hearths.
    Kindled(Hue),
    /// A creature has come in answer to one.
    Answered,
    HitTheHearth {
        embers: u32,
    },
    HearthPutOut {
        harm: u32,
    },
    TookHold {
        gives: Gift,
        /// The embers that it would have healed by, and what it did heal.
        embers: u32,
        healed: u32,
    },

    Stoked,
    /// A creature has begun to put out one that had taken hold, and has done so.
    Smothers,
    Smothered,
    /// One has healed the bearer of the First Flame.
    Warmed {
        healed: u32,
    },

    // Creatures.
    /// The first of its kind has come into view.
    Met,
    TurnedWary,
    Hunts,
    LostTrack,
    Called,
    Froze,
    HeardMoving(Direction),
    /// It announced an attack, in words that follow its name.
    TookAim(&'static str),
    Shot {
        to: Point,
    },
    HitThePlayer {
        damage: u32,
    },
    HitAnother {
        creature: Name,
        damage: u32,
    },
    /// What brought it is gone, and so is it.
    Fled,
    Crashed,
    /// What a behaviour did, in words that follow its name.
    Did(&'static str),
    SmotheredTheLantern {
        fuel: u32,
    },
    Stole(Hue),
    Unmasked,
    Became(Name),
    /// It has been summoned.
    Appeared,
    CameFromTheDark,
    /// It has come after the First Flame.
    Pursues,
    Perished(Peril),

    // Anyone, or the level.
    /// Water has put out a flame, or someone who was alight.
    Doused,
    Flash,
    Blast {
        /// The item that exploded, if it was one.
        item: Option<Name>,
        /// Those of its tiles that were in line of sight.
        tiles: Vec<Point>,
    },
    RuneDoorOpened,
    RuneDoorShut,
    DarkGathers,
}

impl What {
    /// Whether the player has come to another level.
    pub fn is_an_arrival(&self) -> bool {
        matches!(self, Self::Descended | Self::Ascended | Self::Fell)
    }
}

/// An event that the player may or may not have perceived, with what they could sense when it happened.
#[derive(Clone)]
pub(super) struct Occurrence {
    pub event: Event,
    pub is_seen: bool,
    pub is_heard: bool,
}
