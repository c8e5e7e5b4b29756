//! The part of a game's state that light does not depend on.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::Hue;
use crate::game::Outcome;
use crate::game::event::CreatureId;
use crate::grid::Point;
use crate::mapgen::Random;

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
