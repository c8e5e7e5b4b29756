//! Smoke and gas: how they drift and thin, and how gas explodes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Ground, Peril, restless_tiles};
use crate::content::{Trait, Vapour};
use crate::game::creature::{Creature, CreatureId};
use crate::game::senses::{Disturbance, Loudness};
use crate::game::{Event, Game};
use crate::grid::{Direction, DistanceMap, Point};
use crate::level::Level;
use crate::light::Rgb;
use crate::source::Name;

pub const BLAST_HARM: u32 = 4;
const THIN: u32 = 2;
const THICK: u32 = 10;
/// What a vent gives off each turn, and how many turns it has been at it when play starts.
const VENTED: u32 = 28;
const TURNS_OF_VENTING: u32 = 16;
/// What a burst flask leaves on each tile within a few steps.
const BURST: u32 = 40;
const BURST_STEPS: u32 = 2;

/// How much of each [`Vapour`] is over one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Air([u32; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    Clear,
    Thin,
    /// Only thick gas takes light, so thin gas is a warning.
    Thick,
}

impl Air {
    pub fn density(self, vapour: Vapour) -> Density {
        match self.0[vapour as usize] {
            THICK.. => Density::Thick,
            THIN.. => Density::Thin,
            _ => Density::Clear,
        }
    }

    pub fn has_gas(self) -> bool {
        self.density(Vapour::Gas) != Density::Clear
    }

    /// What its smoke multiplies light by.
    pub(in crate::game) fn filter(self) -> Rgb {
        Rgb::grey([1.0, 0.8, 0.5][self.density(Vapour::Smoke) as usize])
    }
}

impl Ground {
    pub fn air_at(&self, at: Point) -> Air {
        self.air.get(&at).copied().unwrap_or_default()
    }

    fn add(&mut self, at: Point, vapour: Vapour, amount: u32) {
        self.air.entry(at).or_default().0[vapour as usize] += amount;
    }

    pub(super) fn fill_the_air(&mut self, level: &mut Level) {
        let restless = restless_tiles(level);
        for _ in 0..TURNS_OF_VENTING {
            self.drift(level, &restless);
        }
        level.clouds.drain(..).for_each(|(at, vapour)| self.add(at, vapour, BURST));
    }

    /// Each tile gives an eighth to each side and a quarter more downwind, and then thins. Under
    /// the sky it thins twice as fast. Returns the air as it was.
    fn drift(&mut self, level: &Level, restless: &BTreeSet<Point>) -> BTreeMap<Point, Air> {
        let before = std::mem::take(&mut self.air);
        let sides = Direction::ORTHOGONAL.map(|side| (side, 8));
        for ((&at, air), &vapour) in
            before.iter().flat_map(|tile| Vapour::ALL.iter().map(move |vapour| (tile, vapour)))
        {
            let amount = air.0[vapour as usize];
            let mut left = amount;
            for (way, parts) in sides.into_iter().chain(level.climate.wind.map(|wind| (wind, 4))) {
                if amount >= parts && !level.is_solid(at.step(way)) {
                    self.add(at.step(way), vapour, amount / parts);
                    left -= amount / parts;
                }
            }
            self.add(at, vapour, left);
        }
        for (at, vapour) in restless.iter().filter_map(|&at| Some((at, level.tile(at)?.vents?))) {
            self.add(at, vapour, VENTED);
        }
        self.air.retain(|&at, air| {
            let rate = 1 + u32::from(level.roofless[at]);
            air.0 = air.0.map(|amount| amount.saturating_sub(rate * (1 + amount / 16)));
            *air != Air::default()
        });
        before
    }
}

impl Game {
    pub(super) fn add_to_the_air(&mut self, at: Point, vapour: Vapour, amount: u32) {
        self.world.ground.add(at, vapour, amount);
        self.unlit_changes.insert(at);
    }

    pub(in crate::game) fn burst(&mut self, at: Point, vapour: Vapour) {
        let level = &self.world.level;
        let near = DistanceMap::flood(at, BURST_STEPS, level.tiles.bounds(), |tile| !level.is_solid(tile));
        for &tile in near.nearest_first() {
            self.add_to_the_air(tile, vapour, BURST / (tile - at).length_squared().max(2) as u32 * 2);
        }
    }

    pub(super) fn stir_the_air(&mut self) {
        let before = self.world.ground.drift(&self.world.level, &self.restless);
        self.unlit_changes.extend(before.into_keys().chain(self.world.ground.air.keys().copied()));
    }

    pub(in crate::game) fn gas_at(&self, at: Point) -> Density {
        self.world.ground.air_at(at).density(Vapour::Gas)
    }

    pub(super) fn vent(&mut self, id: CreatureId) {
        let creature = &self.world.creatures[&id];
        let (at, vents) = (creature.footing(), self.kind_of(creature).vents);
        vents.into_iter().for_each(|vapour| self.add_to_the_air(at, vapour, VENTED));
    }

    /// Explodes any thick gas that is on one of `flames`, or on a flame that is held or carried.
    pub(super) fn set_off_gas(&mut self, mut flames: Vec<Point>) {
        let world = &self.world;
        if world.ground.air.is_empty() {
            return;
        }
        flames.extend(
            world
                .level
                .holders
                .iter()
                .filter(|holder| holder.flame.is_some())
                .map(|holder| holder.shines_from()),
        );
        let carriers = world
            .creatures
            .values()
            .filter(|creature| creature.alight > 0 || self.kind_of(creature).has(Trait::NakedFlame));
        flames.extend(carriers.map(Creature::footing));
        flames.extend(world.player.has_naked_flame().then_some(world.player.at));
        for at in flames {
            if self.gas_at(at) == Density::Thick {
                self.explode(at);
            }
        }
    }

    /// Burns the whole cloud, thin edges and all.
    fn explode(&mut self, spark: Point) {
        let mut cloud = vec![spark];
        let mut reached = BTreeSet::from([spark]);
        let mut visited = 0;
        while let Some(&at) = cloud.get(visited) {
            visited += 1;
            cloud.extend(
                at.neighbours().filter(|&next| reached.insert(next) && self.gas_at(next) != Density::Clear),
            );
        }
        self.blast(None, spark, &cloud);
    }

    /// Harms whoever is on `cloud`, and breaks and burns it and all that it touches.
    pub(in crate::game) fn blast(&mut self, item: Option<Name>, spark: Point, cloud: &[Point]) {
        let seen =
            Vec::from_iter(cloud.iter().copied().filter(|&at| self.world.revealed || self.sight.sees(at)));
        if !seen.is_empty() || self.player_hears(spark, Loudness::BLAST.0) {
            self.events.push(Event::Blast { item, spark, seen });
        }
        self.world.disturbances.push(Disturbance::noise(spark, Loudness::BLAST));
        for &at in cloud {
            self.world.ground.air.entry(at).or_default().0[Vapour::Gas as usize] = 0;
            self.add_to_the_air(at, Vapour::Smoke, THICK / 2);
            self.body_on(at).into_iter().for_each(|who| self.wound(who, BLAST_HARM, Peril::Blast));
        }
        for at in BTreeSet::from_iter(cloud.iter().flat_map(|at| at.neighbours()).chain([spark])) {
            if let Some(into) = self.world.level.tile(at).and_then(|tile| tile.shatters.clone()) {
                self.transform(at, &into);
            }
            self.ignite(at);
        }
    }
}
