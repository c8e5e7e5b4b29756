//! The rules: an [`Action`] in; [`Event`]s and the player's [`View`] out.
//!
//! There is no clock, file or screen here. The rules use integers, ordered collections and steady
//! light, so a seed and a list of actions mean the same run on every platform.

mod action;
mod blows;
mod cast;
mod change;
mod closing;
mod creature;
mod flames;
mod foresight;
mod ground;
mod hues;
mod journey;
mod lantern;
mod lighting;
mod meddling;
mod observe;
mod pairs;
mod player;
mod player_turn;
mod senses;
mod shrines;
mod snapshot;
#[cfg(test)]
pub mod tests;
mod throwing;
mod view;
mod wayfinding;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use action::{Action, Deed, Event, Outcome, Refusal};
pub use blows::{BLOW, BLOW_IN_THE_DARK, UNAWARE_BLOW_FACTOR};
pub use change::Change;
pub use closing::DARK_WARNING;
pub use creature::Mood;
use creature::{Creature, CreatureId};
pub use foresight::{Falling, Foresight};
pub use ground::{ALIGHT_HARM, ALIGHT_TURNS, Air, BLAST_HARM, Density, FALL_HARM, FIRE_HARM, Fire, Peril};
use ground::{Ground, Who};
pub use hues::RED_DEEPENS;
pub use lighting::{Lighting, Source as LightSource};
pub use meddling::Meddling;
pub use player::Player;
use senses::Disturbance;
pub use senses::{Figure, face_behind};
pub use snapshot::Snapshot;
pub use throwing::Missile;
use view::Memories;
pub use view::{Fixture, Glimpse, Memory, SeenCreature, View};
pub use wayfinding::STEP_COST;

use crate::content::Knack;
use crate::grid::Point;
use crate::level::{Level, Rune};
use crate::light::Sight;
use crate::mapgen::{Lamphouse, Random, Stream};
use crate::source::Name;

/// All that is true of a game. Everything else is derived from it.
#[derive(Clone, Serialize, Deserialize)]
struct World {
    /// The level in play. Its tiles and holders change, and what it starts with has moved into
    /// `creatures` and `ground`.
    level: Level,
    ground: Ground,
    /// What lies below. A game of one level has none, and is won at its stairs.
    #[serde(skip)]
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
    /// The turn from which the dark has been closing in.
    dark_since: u32,
    /// The last turn in which the lantern was opened or aimed for free.
    shone_free_on: Option<u32>,
    /// Every kind of creature that the player has seen or felt.
    met: BTreeSet<Name>,
    /// What is remembered of the depths that the climb will pass again.
    known_above: BTreeMap<u32, Memories>,
    random: Random,
    outcome: Option<Outcome>,
    /// Whether every tile and face counts as in view.
    revealed: bool,
    /// Whether a designer has stopped the creatures.
    #[serde(skip)]
    frozen: bool,
}

/// What goes with the player from one level to the next.
struct Traveller {
    player: Player,
    turn: u32,
    met: BTreeSet<Name>,
    known_above: BTreeMap<u32, Memories>,
}

impl World {
    fn hour(&self) -> f64 {
        self.level.climate.hour_after(self.turn - self.arrived)
    }
}

#[derive(Clone)]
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
        Self::enter(
            level,
            lamphouse,
            Traveller { player, turn: 0, met: BTreeSet::new(), known_above: BTreeMap::new() },
        )
    }

    fn enter(mut level: Level, lamphouse: Option<Arc<Lamphouse>>, traveller: Traveller) -> Self {
        let Traveller { player, turn, met, mut known_above } = traveller;
        let known = level
            .depth
            .and_then(|depth| known_above.remove(&depth))
            .filter(|known| known.size() == level.tiles.size());
        // Sorted, so that the order in which a file lists things makes no difference to play.
        level.holders.sort_by_key(|holder| holder.at);
        level.lamps.sort_by_key(|lamp| lamp.at);
        level.runes.sort_by_key(|rune| rune.at);
        level.shrines.sort_by_key(|shrine| shrine.at);
        level.signs.sort_by_key(|sign| sign.at);
        let mut spawns = std::mem::take(&mut level.spawns);
        spawns.sort_by_key(|spawn| spawn.at);
        let creatures =
            (0..).map(CreatureId).zip(spawns).map(|(id, spawn)| (id, Creature::new(spawn, &level.content)));
        let mut world = World {
            creatures: creatures.collect(),
            player: Player { at: level.start, ..player },
            random: Stream::Play.start(level.seed, level.depth.unwrap_or(0)),
            ground: Ground::of(&mut level),
            arrived: turn,
            dark_since: turn,
            shone_free_on: None,
            met,
            known_above,
            level,
            lamphouse,
            disturbances: Vec::new(),
            heard: Vec::new(),
            turn,
            outcome: None,
            revealed: false,
            frozen: false,
        };
        world.stock_shrines();
        let memories = known.unwrap_or_else(|| Memories::blank(world.level.tiles.size()));
        let mut game = Self::of(world, memories);
        game.creatures_answer_the_light();
        game.lighting.take_fresh_greens();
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
        let cost = self.player_acts(action)? as u32;
        self.light_acts();
        let player = &self.world.player;
        let is_slowed = self.is_chilled(player.at) && !player.gear.has(Knack::Unchilled);
        let turns = if self.world.outcome.is_some() { 0 } else { cost << u32::from(is_slowed) };
        self.world.turn += cost * u32::from(self.world.outcome.is_some());
        for _ in 0..turns {
            if self.fall() || self.pass_turn() {
                break;
            }
        }
        self.go_on_to_the_sequel();
        self.faces_answer();
        self.sprout_in_fresh_green();
        self.pick_up();
        if self.gas_at(self.world.player.at) > gas_before && self.world.player.has_naked_flame() {
            self.events.push(Event::SmeltGas);
        }
        self.observe();
        Ok(std::mem::take(&mut self.events))
    }

    /// Gives creatures and the ground their turn, and says whether that ended play on this level.
    fn pass_turn(&mut self) -> bool {
        self.world.turn += 1;
        self.lighting.update_hour(&self.world);
        if !self.world.frozen {
            self.creatures_act();
        }
        if self.world.outcome.is_none() {
            self.ground_acts();
            self.burn_fuel();
            self.close_in();
            self.light_acts();
        }
        self.fall() || self.world.outcome.is_some()
    }

    fn light_acts(&mut self) {
        self.creatures_answer_the_light();
        self.sprout_in_fresh_green();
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

    pub fn is_player_seen(&self) -> bool {
        self.world
            .creatures
            .values()
            .any(|creature| self.is_watchful(creature) && self.notices_player(creature))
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

    fn creature_on(&self, at: Point) -> Option<&Creature> {
        self.occupants.get(&at).map(|id| &self.world.creatures[id])
    }

    /// Whoever would stop something that crossed `at`. One that clings to a wall is out of the way.
    fn body_on(&self, at: Point) -> Option<Who> {
        let creature = self.occupants.get(&at).filter(|id| !self.world.creatures[id].clings);
        creature.map(|&id| Who::Creature(id)).or((at == self.world.player.at).then_some(Who::Player))
    }

    fn creatures_within(&self, centre: Point, steps: u32) -> impl Iterator<Item = CreatureId> {
        let corner = Point::new(steps as i32, steps as i32);
        let columns = self.occupants.range(centre - corner..=centre + corner);
        columns.filter(move |(at, _)| at.steps_to(centre) <= steps).map(|(_, &id)| id)
    }

    fn rune_at(&self, at: Point) -> Option<Rune> {
        let runes = &self.world.level.runes;
        runes.binary_search_by_key(&at, |rune| rune.at).ok().map(|index| runes[index])
    }

    fn sign_at(&self, at: Point) -> Option<&str> {
        let signs = &self.world.level.signs;
        signs.binary_search_by_key(&at, |sign| sign.at).ok().map(|index| signs[index].text.as_str())
    }

    /// Whether something stands on `at` that nothing else may cover.
    fn has_fixture(&self, at: Point) -> bool {
        self.holder_at(at).is_some() || self.shrine_at(at).is_some() || self.sign_at(at).is_some()
    }
}
