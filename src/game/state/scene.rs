//! All that gives, stops or tints light: the level, what lies on it, and who is on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Creature, Ground, Player};
use crate::game::event::CreatureId;
use crate::grid::Point;
use crate::level::{Level, Wiring};

#[derive(Clone, Serialize, Deserialize)]
pub struct Scene {
    /// Its tiles and holders change in play. What it starts with has moved into `creatures` and `ground`.
    /// Copies of a game share it until one of them changes it.
    pub level: Arc<Level>,
    pub ground: Ground,
    pub player: Player,
    pub creatures: BTreeMap<CreatureId, Creature>,
}

impl Scene {
    /// A door that the player cannot open yet keeps creatures out too.
    #[inline]
    pub fn is_locked(&self, at: Point) -> bool {
        let wirings = &self.level.wirings;
        let is_unmet = |number: usize| {
            let Wiring { at: place, entry, .. } = &wirings[number];
            *place == at
                && self.ground.is_on_stage(number)
                && entry.needs.as_ref().is_some_and(|needs| !self.player.meets(needs))
        };
        !wirings.is_empty() && self.level.is_opaque(at) && (0..wirings.len()).any(is_unmet)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    Player,
    Creature(CreatureId),
}
