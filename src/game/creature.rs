//! One creature, and what is on its mind.

use serde::{Deserialize, Serialize};

use super::cast::Answer;
use crate::content::{Content, Gait, Hue};
use crate::grid::{Direction, Point};
use crate::level::Spawn;
use crate::source::Name;

/// How many turns a creature looks for the player before it gives up.
const SEARCH_TURNS: u32 = 16;

/// Creatures act in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CreatureId(pub(super) u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Creature {
    pub kind: Name,
    pub at: Point,
    pub health: u32,
    pub mind: Mind,
    /// How many more turns it burns.
    pub alight: u32,
    /// How many moves it owes to blue light, or to the ground that it has stepped onto.
    pub owed: u32,
    /// How many more turns it does nothing.
    pub dazed: u32,
    /// How many more moves it runs from the player.
    pub fleeing: u32,
    /// For one that clings, `at` is a wall, and this is the side of it that it is on.
    pub facing: Direction,
    pub clings: bool,
    /// Where it has announced that it will shoot or charge.
    pub intent: Option<Point>,
    pub answer: Option<Answer>,
    pub flames: Vec<Hue>,
    /// The way that it has planned, with the next step last.
    pub route: Vec<Point>,
    /// Its round, with the next stop first.
    pub patrol: Vec<Point>,
}

impl Creature {
    pub fn new(spawn: Spawn, content: &Content) -> Self {
        let mind = if spawn.asleep { Mind::Asleep } else { Mind::Calm };
        let kind = &content.creatures[&spawn.kind];
        Self {
            health: kind.health,
            kind: spawn.kind,
            at: spawn.at,
            mind,
            alight: 0,
            owed: 0,
            dazed: 0,
            fleeing: 0,
            facing: spawn.facing,
            clings: kind.gait == Gait::Clings,
            intent: None,
            answer: None,
            flames: vec![Hue::White; kind.flames as usize],
            route: Vec::new(),
            patrol: spawn.patrol,
        }
    }

    /// The open tile that it sees, hears and shines from.
    pub fn footing(&self) -> Point {
        if self.clings { self.at.step(self.facing) } else { self.at }
    }

    pub fn has_before_it(&self, tile: Point) -> bool {
        is_before(self.at, self.facing, tile)
    }
}

/// Whether `tile` is within a point of straight ahead of someone.
pub(super) fn is_before(at: Point, facing: Direction, tile: Point) -> bool {
    (-1..=1).any(|points| Direction::towards(tile - at) == Some(facing.turned(points)))
}

/// Each point is where the creature believes the player to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Mind {
    Asleep,
    Calm,
    Wary(Point),
    Hunting(Point),
    Searching { near: Point, turns_left: u32 },
}

/// What a creature has sensed this turn, and where.
#[derive(Clone, Copy)]
pub(super) enum Clue {
    /// The player, for certain.
    Found(Point),
    /// A noise, or a change in the light.
    Hint(Point),
    Nothing,
}

impl Mind {
    /// The mind one turn later.
    pub fn after(self, clue: Clue) -> Self {
        let search = |near| Self::Searching { near, turns_left: SEARCH_TURNS };
        match (self, clue) {
            (Self::Asleep | Self::Calm, Clue::Found(at) | Clue::Hint(at)) => Self::Wary(at),
            (Self::Asleep | Self::Calm, Clue::Nothing) => self,
            (_, Clue::Found(at)) => Self::Hunting(at),
            (_, Clue::Hint(at)) | (Self::Wary(at) | Self::Hunting(at), Clue::Nothing) => search(at),
            (Self::Searching { turns_left: 0, .. }, Clue::Nothing) => Self::Calm,
            (Self::Searching { near, turns_left }, Clue::Nothing) => {
                Self::Searching { near, turns_left: turns_left - 1 }
            }
        }
    }

    pub fn mood(self) -> Mood {
        match self {
            Self::Asleep => Mood::Asleep,
            Self::Calm => Mood::Calm,
            Self::Wary(_) => Mood::Wary,
            Self::Hunting(_) => Mood::Hunting,
            Self::Searching { .. } => Mood::Searching,
        }
    }
}

/// As much of a creature's mind as shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    Asleep,
    Calm,
    Patrolling,
    Wary,
    Hunting,
    Searching,
    Stone,
    Pinned,
    Dazed,
}

impl Mood {
    /// Whether it is after the player, and free to act.
    pub fn is_roused(self) -> bool {
        matches!(self, Self::Wary | Self::Hunting | Self::Searching)
    }
}
