//! The part of a game's state that light does not depend on.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Plot;
use crate::content::Hue;
use crate::game::Outcome;
use crate::game::event::CreatureId;
use crate::grid::Point;
use crate::level::Branch;
use crate::mapgen::Random;
use crate::source::Name;

#[derive(Clone, Serialize, Deserialize)]
pub struct Progress {
    pub turn: u32,
    /// The turn on which play on this level began.
    pub arrived: u32,
    /// The turn from which the dark has been closing in.
    pub dark_since: u32,
    /// The last turn in which the lantern was worked for free.
    pub shone_free_on: Option<u32>,
    next_id: CreatureId,
    /// What creatures will have a chance to notice on their next turn.
    pub disturbances: Vec<Disturbance>,
    /// Where the player heard something move, unseen, in the last turn.
    pub heard: Vec<Point>,
    /// Where the player has seen an item. They can pick up such an item even in the dark.
    pub found_items: BTreeSet<Point>,
    /// By depth, the hearths that the player has left burning.
    #[serde(default)]
    pub hearths_lit: BTreeMap<u32, Vec<(Point, Hue)>>,
    /// Which of each depth's two places the run has come through.
    #[serde(default)]
    pub route: BTreeMap<u32, Branch>,
    #[serde(default)]
    pub ways_down: Vec<WayDown>,
    /// What the stairs above promised that this depth's shrine would offer.
    #[serde(default)]
    pub prize: Option<Name>,
    /// What has been on the shrines that the player has raised or stood on.
    #[serde(default)]
    pub offered: BTreeSet<Name>,
    /// Where the First Flame's pursuer comes in.
    #[serde(default)]
    pub pursued_from: Option<Point>,
    #[serde(default, skip_serializing_if = "Plot::is_unused")]
    pub plot: Plot,
    pub random: Random,
    pub outcome: Option<Outcome>,
    /// Whether every tile and face counts as in view.
    pub revealed: bool,
    /// Whether a designer has stopped the creatures.
    #[serde(skip)]
    pub frozen: bool,
}

impl Progress {
    pub fn starting(turn: u32, random: Random) -> Self {
        Self {
            turn,
            arrived: turn,
            dark_since: turn,
            shone_free_on: None,
            next_id: CreatureId(0),
            disturbances: Vec::new(),
            heard: Vec::new(),
            found_items: BTreeSet::new(),
            hearths_lit: BTreeMap::new(),
            route: BTreeMap::new(),
            ways_down: Vec::new(),
            prize: None,
            offered: BTreeSet::new(),
            pursued_from: None,
            plot: Plot::default(),
            random,
            outcome: None,
            revealed: false,
            frozen: false,
        }
    }

    /// On arriving on the next level, which takes a turn.
    pub fn following(&self, random: Random) -> Self {
        Self {
            next_id: self.next_id,
            revealed: self.revealed,
            hearths_lit: self.hearths_lit.clone(),
            route: self.route.clone(),
            prize: self.prize.clone(),
            offered: self.offered.clone(),
            plot: self.plot.following(),
            ..Self::starting(self.turn + 1, random)
        }
    }

    pub fn new_id(&mut self) -> CreatureId {
        let id = self.next_id;
        self.next_id.0 += 1;
        id
    }

    /// For a creature that was given its id in another copy of the game.
    pub fn reserve(&mut self, id: CreatureId) {
        self.next_id.0 = self.next_id.0.max(id.0.saturating_add(1));
    }

    pub(super) fn ids_given(&self) -> u32 {
        self.next_id.0
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Disturbance {
    /// A sound that is made at `from`, and draws hearers to `about`. Ordinary ears hear it `loudness` steps away.
    Noise {
        from: Point,
        about: Point,
        loudness: u32,
    },
    LightChanged(Point),
}

/// Stairs down in a run, and what they tell of the depth below.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WayDown {
    pub at: Point,
    pub branch: Branch,
    pub place: String,
    pub guardian: Option<Name>,
    /// The others that answer its hearths.
    pub foes: BTreeSet<Name>,
    /// A lens or wick that its shrine is sure to offer.
    pub prize: Option<Name>,
}
