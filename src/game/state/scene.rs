//! All that gives, stops or tints light: the level, what lies on it, and who is on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Creature, Ground, Player};
use crate::game::event::CreatureId;
use crate::level::Level;

#[derive(Clone, Serialize, Deserialize)]
pub struct Scene {
    /// Its tiles and holders change in play. What it starts with has moved into `creatures` and `ground`.
    /// Copies of a game share it until one of them changes it.
    pub level: Arc<Level>,
    pub ground: Ground,
    pub player: Player,
    pub creatures: BTreeMap<CreatureId, Creature>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    Player,
    Creature(CreatureId),
}
