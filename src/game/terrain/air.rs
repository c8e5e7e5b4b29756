//! Smoke and gas: how they drift and thin, and how gas explodes.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Status, Vapour};
use crate::game::state::{Air, Creature, Density, World, restless_tiles};
use crate::game::{Agent, Event, Peril, What};
use crate::grid::{Direction, DistanceMap, Point};
use crate::level::Level;
use crate::source::Name;

type Clouds = BTreeMap<Point, Air>;

fn add(clouds: &mut Clouds, at: Point, vapour: Vapour, amount: u32) {
    clouds.entry(at).or_default().0[vapour as usize] += amount;
}

/// The level's own clouds, and what its vents have given off before play starts.
pub fn starting_air(level: &Level) -> Clouds {
    let (rules, restless, mut air) = (&level.content.rules().air, restless_tiles(level), Clouds::new());
    for _ in 0..rules.turns_of_venting {
        air = drifted(&air, level, &restless);
    }
    level.clouds.iter().for_each(|&(at, vapour)| add(&mut air, at, vapour, rules.burst));
    air
}

/// The air a turn later. Each tile gives a share to each side and another downwind, and then thins. Under
/// the sky it thins twice as fast.
fn drifted(before: &Clouds, level: &Level, restless: &BTreeSet<Point>) -> Clouds {
    let (rules, mut after) = (&level.content.rules().air, Clouds::new());
    let sides = Direction::ORTHOGONAL.map(|side| (side, rules.side_share));
    for (&at, air) in before {
        for &vapour in Vapour::ALL {
            let amount = air.0[vapour as usize];
            let mut left = amount;
            for (way, parts) in
                sides.into_iter().chain(level.climate.wind.map(|wind| (wind, rules.wind_share)))
            {
                if amount >= parts && !level.is_solid(at.step(way)) {
                    add(&mut after, at.step(way), vapour, amount / parts);
                    left -= amount / parts;
                }
            }
            add(&mut after, at, vapour, left);
        }
    }
    for (at, vapour) in restless.iter().filter_map(|&at| Some((at, level.tile(at)?.vents?))) {
        add(&mut after, at, vapour, rules.vented);
    }
    after.retain(|&at, air| {
        let rate = if level.roofless[at] { 2 } else { 1 };
        air.0 = air.0.map(|amount| amount.saturating_sub(rate * (1 + amount / rules.thinning)));
        *air != Air::default()
    });
    after
}

impl World {
    pub fn add_to_the_air(&mut self, at: Point, vapour: Vapour, amount: u32) {
        self.change_air(at, |air| air.0[vapour as usize] += amount);
    }

    /// A whole cloud at once, thickest in the middle.
    pub fn let_out(&mut self, at: Point, vapour: Vapour) {
        let (level, rules) = (self.level(), &self.rules().air);
        let near =
            DistanceMap::flood(at, rules.burst_steps, level.tiles.bounds(), |tile| !level.is_solid(tile));
        for &tile in near.nearest_first() {
            self.add_to_the_air(tile, vapour, rules.burst / (tile - at).length_squared().max(2) as u32 * 2);
        }
    }

    pub fn stir_the_air(&mut self) {
        self.replace_air(drifted(&self.ground().air, self.level(), self.restless()));
    }

    pub fn gas_at(&self, at: Point) -> Density {
        self.ground().air_at(at).density(Vapour::Gas, self.rules())
    }

    /// Explodes any thick gas that is on one of `flames`, or on a flame that is held or carried.
    pub fn set_off_gas(&mut self, mut flames: Vec<Point>) {
        if self.ground().air.is_empty() {
            return;
        }
        let lit = self.level().holders.iter().filter(|holder| holder.flame.is_some());
        flames.extend(lit.map(|holder| holder.shines_from()));
        let hearths = self.ground().hearths.iter().filter(|(_, fire)| fire.hue().is_some());
        flames.extend(hearths.flat_map(|(at, _)| at.neighbours()));
        let has_a_flame =
            |creature: &&Creature| creature.is_alight() || self.is(creature, Status::NakedFlame);
        flames.extend(self.creatures().values().filter(has_a_flame).map(Creature::footing));
        flames.extend(self.player().has_naked_flame().then_some(self.player().at));
        for at in flames {
            if self.gas_at(at) == Density::Thick {
                self.explode_gas(at);
            }
        }
    }

    /// Burns the whole cloud, thin edges and all.
    fn explode_gas(&mut self, spark: Point) {
        let mut cloud = vec![spark];
        let mut reached = BTreeSet::from([spark]);
        let mut visited = 0;
        while let Some(&at) = cloud.get(visited) {
            visited += 1;
            cloud.extend(
                at.neighbours().filter(|&next| reached.insert(next) && self.gas_at(next) != Density::Clear),
            );
        }
        self.blast(Agent::Level, None, &cloud);
    }

    /// Harms whoever is on `cloud`, and breaks and burns it and all that it touches. It starts on its first tile.
    pub fn blast(&mut self, actor: Agent, item: Option<Name>, cloud: &[Point]) {
        let (rules, spark) = (self.rules(), cloud[0]);
        let what = What::Blast { item, tiles: cloud.to_vec() };
        self.report_aloud(Event { actor, at: spark, what }, rules.noise.blast);
        self.make_noise(spark, rules.noise.blast);
        for &at in cloud {
            self.change_air(at, |air| air.0[Vapour::Gas as usize] = 0);
            self.add_to_the_air(at, Vapour::Smoke, rules.air.blast_smoke);
            if let Some(who) = self.body_on(at) {
                self.wound(who, rules.air.blast_harm, Peril::Blast);
            }
        }
        for at in BTreeSet::from_iter(cloud.iter().flat_map(|at| at.neighbours()).chain([spark])) {
            if let Some(into) = self.level().tile(at).and_then(|tile| tile.shatters.clone()) {
                self.transform(at, &into);
            }
            self.ignite(at);
        }
    }
}
