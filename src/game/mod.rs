//! The rules: an [`Action`] in; [`Event`]s and the player's [`View`] out.
//!
//! There is no clock, file or screen here. The rules use integers, ordered collections and steady
//! light, so a seed and a list of actions mean the same run on every platform.

mod action;
mod creature;
mod creature_turn;
mod lighting;
mod observe;
mod player;
mod player_turn;
mod senses;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use action::{Action, Event, Outcome, Refusal};
pub use creature::Mood;
use creature::{Creature, CreatureId};
pub use lighting::Lighting;
pub use player::{BLOW, BREATH_HEALS, Player, UNAWARE_BLOW_FACTOR};
use senses::Disturbance;
use view::Memories;
pub use view::{Fixture, Glimpse, Memory, SeenCreature, View};

use crate::grid::{Grid, Point};
use crate::level::{Level, Shutter};
use crate::light::Sight;
use crate::mapgen::{Lamphouse, Random, Stream};

/// All that is true of a game. Everything else is derived from it.
#[derive(Clone, Serialize, Deserialize)]
struct World {
    /// The level in play. Its holders change; its spawns have become `creatures`.
    level: Level,
    /// What lies below. A game of one level has none, and is won at its stairs.
    lamphouse: Option<Arc<Lamphouse>>,
    player: Player,
    creatures: BTreeMap<CreatureId, Creature>,
    /// What creatures will have a chance to notice on their next turn.
    disturbances: Vec<Disturbance>,
    /// Where the player heard something move, unseen, in the last turn.
    heard: Vec<Point>,
    turn: u32,
    random: Random,
    outcome: Option<Outcome>,
    /// Whether every tile and face counts as in view.
    revealed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Snapshot", into = "Snapshot")]
pub struct Game {
    world: World,
    view: View,
    lighting: Lighting,
    /// The player's line of sight. Being symmetric, it is also everyone's sight of the player.
    sight: Sight,
    occupants: BTreeMap<Point, CreatureId>,
    events: Vec<Event>,
}

/// What is stored of a game. Light is never stored.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    world: World,
    memories: Memories,
}

impl From<Game> for Snapshot {
    fn from(game: Game) -> Self {
        Self { world: game.world, memories: game.view.memories }
    }
}

impl From<Snapshot> for Game {
    fn from(Snapshot { world, memories }: Snapshot) -> Self {
        let mut game = Self {
            lighting: Lighting::of(&world),
            view: View::new(&world, memories),
            sight: Sight::new(),
            occupants: world.creatures.iter().map(|(&id, creature)| (creature.at, id)).collect(),
            events: Vec::new(),
            world,
        };
        game.observe();
        // What is in view from the start is not news.
        game.events.clear();
        game
    }
}

impl Game {
    /// Starts play on `level`. With a `lamphouse`, its stairs lead on to the next depth.
    pub fn new(level: Level, lamphouse: Option<Arc<Lamphouse>>) -> Self {
        let player = Player::starting(&level);
        Self::enter(level, lamphouse, player, 0)
    }

    fn enter(mut level: Level, lamphouse: Option<Arc<Lamphouse>>, player: Player, turn: u32) -> Self {
        // Sorted, so that the order in which a file lists things makes no difference to play.
        level.holders.sort_by_key(|holder| holder.at);
        level.lamps.sort_by_key(|lamp| lamp.at);
        let mut spawns = std::mem::take(&mut level.spawns);
        spawns.sort_by_key(|spawn| spawn.at);
        let creatures =
            (0..).map(CreatureId).zip(spawns).map(|(id, spawn)| (id, Creature::new(spawn, &level.content)));
        let world = World {
            creatures: creatures.collect(),
            player: Player { at: level.start, ..player },
            random: Stream::Play.start(level.seed, level.depth.unwrap_or(0)),
            level,
            lamphouse,
            disturbances: Vec::new(),
            heard: Vec::new(),
            turn,
            outcome: None,
            revealed: false,
        };
        Snapshot { memories: Grid::filled(world.level.tiles.size(), None), world }.into()
    }

    /// Carries out the player's action and, if it took a turn, everyone else's.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.world.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        if self.player_acts(action)? == player_turn::Cost::Turn {
            self.world.turn += 1;
            self.creatures_act();
            self.burn_fuel();
        }
        self.observe();
        Ok(std::mem::take(&mut self.events))
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// From now on, treats every tile and face as in view. Creatures see what they did before.
    pub fn reveal(&mut self) {
        self.world.revealed = true;
        self.observe();
    }

    // The rest is for tools and for drawing flicker. It tells more than the player knows.

    pub fn level(&self) -> &Level {
        &self.world.level
    }

    pub fn lighting(&self) -> &Lighting {
        &self.lighting
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }
}

impl Game {
    /// Opens the tile that someone has entered, and lets the one that they left close again.
    fn part_terrain(&mut self, left: Point, entered: Option<Point>) {
        self.lighting.set_opaque(left, self.world.level.is_opaque(left));
        entered.into_iter().for_each(|tile| self.lighting.set_opaque(tile, false));
        let changed = |tile| self.world.level.is_opaque(tile) && self.sight.sees(tile);
        if entered == Some(self.world.player.at) || changed(left) || entered.is_some_and(changed) {
            self.sight.look(self.lighting.field(), self.world.player.at);
        }
    }

    fn set_shutter(&mut self, shutter: Shutter) {
        self.world.player.shutter = shutter;
        self.lighting.update_lantern(&self.world);
    }
}
