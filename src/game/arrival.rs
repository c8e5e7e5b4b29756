//! How play on a level begins.

use std::mem::take;
use std::sync::Arc;

use super::state::{Creature, Ground, HearthFire, Player, Progress, Scene, Stage, World};
use super::terrain::{fire_of_the_fuel, starting_air};
use crate::content::Status;
use crate::level::{Hearth, Level, Spawn, Wiring};
use crate::mapgen::{Lamphouse, Random, Stream};

impl World {
    /// The start of a game. With a `lamphouse`, the level's stairs lead on to the next depth.
    pub fn new(level: Level, lamphouse: Option<Arc<Lamphouse>>) -> Self {
        let (player, progress) = (Player::starting(&level), Progress::starting(0, random_of(&level)));
        Self::enter(level, lamphouse, player, progress)
    }

    /// Leaves this level for another. The player brings all that they carry, and plays by that level's rules.
    pub fn go_to(&mut self, mut level: Level, mut player: Player) {
        // A run that was saved by another version may bring along items that this one does not define.
        if !self.content().is_known_to(&level.content) {
            Arc::make_mut(&mut level.content).inherit(self.content()).ok();
        }
        player.arrive_in(&level.content);
        let (progress, occurrences) = (self.progress.following(random_of(&level)), self.occurrences.take());
        *self = Self::enter(level, self.lamphouse.take(), player, progress);
        self.occurrences = occurrences;
    }

    fn enter(
        mut level: Level,
        lamphouse: Option<Arc<Lamphouse>>,
        player: Player,
        mut progress: Progress,
    ) -> Self {
        level.sort_by_place();
        level.choose_ways_in();
        progress.route.extend(level.depth.map(|depth| (depth, level.branch)));
        if player.gear.has(Status::Wakeful) {
            level.spawns.iter_mut().for_each(|spawn| spawn.asleep = false);
        }
        let spawns = take(&mut level.spawns).into_iter();
        let is_placed_by =
            |spawn: &Spawn, wiring: &Wiring| wiring.at == spawn.at && wiring.entry.creature.is_some();
        let creature = |spawn: Spawn| {
            let wiring = level.wirings.iter().position(|wiring| is_placed_by(&spawn, wiring));
            let mut creature = Creature::new(spawn, &level.content);
            creature.wiring = wiring;
            (progress.new_id(), creature)
        };
        let creatures = spawns.map(creature).collect();
        let (ground, player) = (take_ground(&mut level), Player { at: level.start, ..player });
        let mut world =
            Self::of(Scene { level: Arc::new(level), ground, player, creatures }, progress, lamphouse);
        world.stock_shrines();
        world.mark_the_ways_down();
        world.set_the_stage();
        if world.read_the_sensors() {
            world.set_the_stage();
        }
        world.creatures_answer_the_light();
        // Lights that are there from the start raise no fronds.
        world.take_fresh_greens();
        world.phase(Self::faces_answer);
        world.look_round();
        world
    }
}

fn random_of(level: &Level) -> Random {
    Stream::Play.start(level.seed, level.depth.unwrap_or(0))
}

/// Moves the items, fires and clouds that a level starts with onto its ground.
fn take_ground(level: &mut Level) -> Ground {
    let ground = Ground {
        air: starting_air(level),
        fires: level.fires.iter().filter_map(|&at| Some((at, fire_of_the_fuel(level, at)?))).collect(),
        items: take(&mut level.items).into_iter().collect(),
        rune_doors: level.runes.iter().map(|rune| (rune.door, level.tiles[rune.door])).collect(),
        hearths: level.hearths.iter().map(|(&at, hearth)| (at, starting_fire(hearth))).collect(),
        ..Ground::default()
    };
    level.fires.clear();
    level.clouds.clear();
    ground
}

fn starting_fire(hearth: &Hearth) -> HearthFire {
    HearthFire { stage: hearth.lit.map_or(Stage::Cold, Stage::Held), ..HearthFire::default() }
}
