//! Puts creatures, items and bare lights on tiles chosen at random.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Furnisher;
use crate::content::{LightSpec, Srgb, Trait};
use crate::grid::{DistanceMap, Point};
use crate::level::{Lamp, MOST_LIGHTS, MOST_OF_A_SORT, Spawn};
use crate::mapgen::Random;

/// No creature starts nearer than this to the player, so the first move is never forced.
const SAFE_STEPS: u32 = 14;
/// A patrol's stops lie within this many tiles of where it starts.
const PATROL_REACH: u32 = 18;
const PATROL_STOPS: usize = 3;

impl Furnisher<'_> {
    /// Takes up to `count` of `spots` that nothing has taken since they were listed.
    fn take(&mut self, spots: &mut Vec<Point>, count: usize) -> Vec<Point> {
        let mut chosen = Vec::new();
        while chosen.len() < count && !spots.is_empty() {
            let at = spots.swap_remove(self.random.random_range(0..spots.len()));
            chosen.extend((!std::mem::replace(&mut self.taken[at], true)).then_some(at));
        }
        chosen
    }

    pub(super) fn settle_creatures(&mut self, walk: &DistanceMap, lit_rooms: &[bool]) {
        let level = &mut *self.level;
        let near =
            DistanceMap::flood(level.start, SAFE_STEPS - 1, level.tiles.bounds(), |at| level.is_walkable(at));
        level.spawns.retain(|spawn| near.steps_to(spawn.at).is_none());
        level.spawns.truncate(MOST_OF_A_SORT);

        let homes = |in_lit_rooms: bool| {
            let rooms = self
                .layout
                .rooms
                .iter()
                .zip(lit_rooms)
                .skip(1)
                .filter(|&(_, &is_lit)| in_lit_rooms || !is_lit);
            Vec::from_iter(
                rooms.flat_map(|(&room, _)| self.spots(room, walk)).filter(|&at| near.steps_to(at).is_none()),
            )
        };
        let (mut anywhere, mut unlit) = (homes(true), homes(false));
        let (before, mut wanted) = (self.level.spawns.len(), 0);
        for group in &self.definition.creatures {
            let kind = &self.level.content.creatures[&group.kind];
            let (patrols, shuns_light) = (kind.has(Trait::Patrols), kind.has(Trait::StoneWhileLit));
            wanted += self.definition.scaled(group.count);
            let count = self.definition.scaled(group.count).min(MOST_OF_A_SORT - self.level.spawns.len());
            for at in
                self.take(if shuns_light && !unlit.is_empty() { &mut unlit } else { &mut anywhere }, count)
            {
                let patrol = if patrols { self.plan_patrol(at) } else { Vec::new() };
                self.level.spawns.push(Spawn { at, kind: group.kind.clone(), asleep: group.asleep, patrol });
            }
        }
        self.tally(self.level.spawns.len() - before, wanted, "creatures found room away from the start");
    }

    fn plan_patrol(&mut self, home: Point) -> Vec<Point> {
        let near = DistanceMap::flood(home, PATROL_REACH, self.level.tiles.bounds(), |at| {
            self.level.is_walkable(at) && !self.by_gas[at]
        });
        let far_enough = |&at: &Point| near.steps_to(at) >= Some(PATROL_REACH / 2) && self.is_free_floor(at);
        let stops: Vec<Point> = near.nearest_first().iter().copied().filter(far_enough).collect();
        stops.sample(self.random, PATROL_STOPS - 1).copied().chain([home]).collect()
    }

    pub(super) fn scatter_items(&mut self, walk: &DistanceMap) {
        self.level.items.truncate(MOST_OF_A_SORT);
        let mut spots = Vec::from_iter(self.layout.rooms.iter().flat_map(|&room| self.spots(room, walk)));
        for (item, count) in &self.definition.items {
            let wanted = self.definition.scaled(*count);
            let chosen = self.take(&mut spots, wanted.min(MOST_OF_A_SORT - self.level.items.len()));
            self.tally(chosen.len(), wanted, &format!("of the item `{item}` found room"));
            self.level.items.extend(chosen.into_iter().map(|at| (at, item.clone())));
        }
    }

    pub(super) fn scatter_lights(&mut self) {
        let tiles = self.level.tiles.bounds().points().filter(|_| !self.definition.lights.is_empty());
        let mut spots =
            Vec::from_iter(tiles.filter(|&at| self.layout.roles[at].is_open() && !self.level.is_opaque(at)));
        for (light, count) in &self.definition.lights {
            let wanted = self.definition.scaled(*count);
            // One past the limit is enough for the level to be refused.
            let chosen =
                self.take(&mut spots, wanted.min((MOST_LIGHTS + 1).saturating_sub(self.level.lamps.len())));
            self.tally(chosen.len(), wanted, "lights found an open tile of their own");
            for at in chosen {
                let color = light.color.or_else(|| light.kind.is_none().then(|| any_color(self.random)));
                self.level.lamps.push(Lamp { at, light: LightSpec { color, ..light.clone() }, marked: true });
            }
        }
    }
}

/// A strong colour from anywhere on the wheel.
fn any_color(random: &mut Random) -> Srgb {
    let mut channels = [u8::MAX, random.random_range(64..=u8::MAX), 64];
    channels.shuffle(random);
    Srgb(channels)
}
