//! The rules: an [`Action`] in; [`Event`]s and the player's [`View`] out.
//!
//! There is no clock, file or screen here. The rules use integers, ordered collections and steady
//! light, so a seed and a list of actions mean the same run on every platform.

mod action;
mod creature;
mod creature_turn;
mod descent;
mod ground;
mod lighting;
mod observe;
mod pairs;
mod player;
mod player_turn;
mod senses;
#[cfg(test)]
mod tests;
mod throwing;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use action::{Action, Event, Outcome, Refusal};
pub use creature::Mood;
use creature::{Creature, CreatureId};
pub use ground::{ALIGHT_HARM, ALIGHT_TURNS, Air, BLAST_HARM, Density, FALL_HARM, FIRE_HARM, Fire, Peril};
use ground::{Ground, Who};
pub use lighting::Lighting;
pub use player::{BLOW, BREATH_HEALS, Player, UNAWARE_BLOW_FACTOR};
use senses::Disturbance;
pub use throwing::{Missile, THROW_RANGE};
use view::Memories;
pub use view::{Fixture, Glimpse, Memory, SeenCreature, View};

use crate::grid::Point;
use crate::level::{Level, Shutter};
use crate::light::Sight;
use crate::mapgen::{Lamphouse, Random, Stream};

/// All that is true of a game. Everything else is derived from it.
#[derive(Clone, Serialize, Deserialize)]
struct World {
    /// The level in play. Its tiles and holders change, and what it starts with has moved into
    /// `creatures` and `ground`.
    level: Level,
    ground: Ground,
    /// What lies below. A game of one level has none, and is won at its stairs.
    lamphouse: Option<Arc<Lamphouse>>,
    player: Player,
    creatures: BTreeMap<CreatureId, Creature>,
    /// What creatures will have a chance to notice on their next turn.
    disturbances: Vec<Disturbance>,
    /// Where the player heard something move, unseen, in the last turn.
    heard: Vec<Point>,
    turn: u32,
    /// The turn on which play on this level began.
    arrived: u32,
    random: Random,
    outcome: Option<Outcome>,
    /// Whether every tile and face counts as in view.
    revealed: bool,
}

impl World {
    fn hour(&self) -> f64 {
        self.level.climate.hour_after(self.turn - self.arrived)
    }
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
    /// The tiles that act every turn.
    restless: BTreeSet<Point>,
    /// The tiles whose changes the light has yet to follow.
    unlit_changes: BTreeSet<Point>,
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
        let mut game = Self::of(world, memories);
        game.observe();
        // What is in view from the start is not news.
        game.events.clear();
        game
    }
}

impl Game {
    /// Derives all but the view.
    fn of(world: World, memories: Memories) -> Self {
        let occupants = world.creatures.iter().map(|(&id, creature)| (creature.at, id)).collect();
        let mut game = Self {
            lighting: Lighting::of(&world, &occupants),
            view: View::new(&world, memories),
            sight: Sight::new(),
            occupants,
            restless: ground::restless_tiles(&world.level),
            unlit_changes: BTreeSet::new(),
            events: Vec::new(),
            world,
        };
        game.show_glows();
        game
    }

    /// Starts play on `level`. With a `lamphouse`, its stairs lead on to the next depth.
    pub fn new(level: Level, lamphouse: Option<Arc<Lamphouse>>) -> Self {
        let player = Player::starting(&level);
        Self::enter(level, lamphouse, player, 0)
    }

    fn enter(mut level: Level, lamphouse: Option<Arc<Lamphouse>>, player: Player, turn: u32) -> Self {
        // Sorted, so that the order in which a file lists things makes no difference to play.
        level.holders.sort_by_key(|holder| holder.at);
        level.lamps.sort_by_key(|lamp| lamp.at);
        level.runes.sort_by_key(|rune| rune.at);
        let mut spawns = std::mem::take(&mut level.spawns);
        spawns.sort_by_key(|spawn| spawn.at);
        let creatures =
            (0..).map(CreatureId).zip(spawns).map(|(id, spawn)| (id, Creature::new(spawn, &level.content)));
        let world = World {
            creatures: creatures.collect(),
            player: Player { at: level.start, ..player },
            random: Stream::Play.start(level.seed, level.depth.unwrap_or(0)),
            ground: Ground::of(&mut level),
            arrived: turn,
            level,
            lamphouse,
            disturbances: Vec::new(),
            heard: Vec::new(),
            turn,
            outcome: None,
            revealed: false,
        };
        let memories = Memories::blank(world.level.tiles.size());
        let mut game = Self::of(world, memories);
        game.faces_answer();
        game.observe();
        game.events.clear();
        game
    }

    /// Carries out the player's action and, if it took a turn, everyone else's.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.world.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let gas_before = self.gas_at(self.world.player.at);
        let turns = self.player_acts(action)? as u32;
        for _ in 0..turns {
            if self.fall() || self.pass_turn() {
                break;
            }
        }
        self.faces_answer();
        self.pick_up();
        if self.gas_at(self.world.player.at) > gas_before && self.player_has_naked_flame() {
            self.events.push(Event::SmeltGas);
        }
        self.observe();
        Ok(std::mem::take(&mut self.events))
    }

    /// Gives creatures and the ground their turn, and says whether that ended play on this level.
    fn pass_turn(&mut self) -> bool {
        self.world.turn += 1;
        self.lighting.update_hour(&self.world);
        self.creatures_act();
        if self.world.outcome.is_none() {
            self.ground_acts();
            self.burn_fuel();
        }
        self.fall() || self.world.outcome.is_some()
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
        let opaque = Vec::from_iter(
            [left].into_iter().chain(entered).filter(|&tile| self.world.level.is_opaque(tile)),
        );
        self.lighting.update_tiles(&self.world, &self.occupants, &opaque);
        if entered == Some(self.world.player.at) || opaque.iter().any(|&tile| self.sight.sees(tile)) {
            self.sight.look(self.lighting.field(), self.world.player.at);
        }
    }

    fn set_shutter(&mut self, shutter: Shutter) {
        self.world.player.shutter = shutter;
        self.lighting.update_carried(&self.world, Who::Player);
    }
}
