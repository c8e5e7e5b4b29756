//! Pools, thickets and chasms, grown so that they never cut a level or set it alight.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Furnisher;
use crate::content::{TileId, Vapour};
use crate::grid::{Direction, DistanceMap, Grid, Point};
use crate::mapgen::definition::Patch;
use crate::mapgen::layout::Role;

/// How many steps a vent's gas is thick for, at most.
const GAS_REACH: u32 = 6;
const TRIES_PER_PATCH: usize = 8;

impl Furnisher<'_> {
    pub(super) fn lay_patches(&mut self) {
        for at in self.layout.plots.iter().flat_map(|plot| plot.area.points()) {
            if self.level.tile(at).is_some_and(|tile| tile.vents == Some(Vapour::Gas)) {
                self.reach_of_gas(at).into_iter().for_each(|tile| self.by_gas[tile] = true);
            }
        }
        // The first room, where play starts, is spared.
        let floor = self
            .layout
            .roles
            .iter()
            .filter(|&(at, &role)| role == Role::Floor && !self.layout.rooms[0].contains(at));
        let floor = Vec::from_iter(floor.map(|(at, _)| at));
        let mut patched = self.taken.clone();
        for patch in &self.definition.patches {
            for _ in 0..self.definition.scaled(patch.count).min(floor.len().div_ceil(patch.tiles as usize)) {
                let seeds = Vec::from_iter(floor.sample(self.random, TRIES_PER_PATCH).copied());
                let laid = seeds
                    .into_iter()
                    .map(|seed| self.grow(patch, seed, &patched))
                    .find(|laid| !laid.is_empty());
                for at in laid.into_iter().flatten() {
                    patched[at] = true;
                }
            }
        }
    }

    /// Grows a rough oval from `seed`, and returns its tiles.
    fn grow(&mut self, patch: &Patch, seed: Point, patched: &Grid<bool>) -> BTreeSet<Point> {
        let stretch = Point::new(self.random.random_range(2..=5), self.random.random_range(3..=6));
        let mut edge = BinaryHeap::from([Reverse((0, seed))]);
        let mut laid = BTreeSet::new();
        while laid.len() < patch.tiles as usize
            && let Some(Reverse((_, at))) = edge.pop()
        {
            if !patched[at] && !laid.contains(&at) && self.try_laying(at, patch.tile) {
                laid.insert(at);
                for next in Direction::ORTHOGONAL.map(|side| at.step(side)) {
                    let off = next - seed;
                    let remoteness = Point::new(off.x * stretch.x, off.y * stretch.y).length_squared();
                    edge.push(Reverse((remoteness * self.random.random_range(2..=7), next)));
                }
            }
        }
        if let Some(rim) = patch.rim {
            let round = BTreeSet::from_iter(
                laid.iter().flat_map(|&at| Direction::ORTHOGONAL.map(|side| at.step(side))),
            );
            let bare = Vec::from_iter(round.difference(&laid).copied().filter(|&at| !patched[at]));
            laid.extend(bare.into_iter().filter(|&at| self.try_laying(at, rim)));
        }
        laid
    }

    fn try_laying(&mut self, at: Point, id: TileId) -> bool {
        let (level, tile) = (&*self.level, &self.level.content.tiles[id]);
        if self.layout.role(at) != Role::Floor || self.layout.rooms[0].contains(at) {
            return false;
        }
        let beside = || at.neighbours().filter_map(|next| level.tile(next));
        let would_burn = tile.burns.is_some() && beside().any(|next| next.ignites)
            || tile.ignites && (self.by_gas[at] || beside().any(|next| next.burns.is_some()));
        if would_burn || !tile.is_walkable() && !self.can_be_walked_round(at) {
            return false;
        }
        if tile.vents == Some(Vapour::Gas) {
            let reach = self.reach_of_gas(at);
            let has_flame = |&near: &Point| {
                self.layout.roles[near] == Role::Bedrock
                    || self.layout.rooms[0].contains(near)
                    || level.holders.iter().any(|holder| holder.at == near)
                    || level.hearths.contains_key(&near)
                    || level.tile(near).is_some_and(|tile| tile.ignites)
            };
            if reach.iter().any(has_flame) {
                return false;
            }
            reach.into_iter().for_each(|near| self.by_gas[near] = true);
        }
        self.level.tiles[at] = id;
        true
    }

    /// Whether the walkable tiles round `at` are one unbroken run. If so, blocking it parts nothing.
    /// A vault's own tiles do not count as a way round.
    fn can_be_walked_round(&self, at: Point) -> bool {
        let ring = Direction::ALL.map(|way| at.step(way));
        let is_doorstep =
            ring.iter().any(|&next| self.layout.role(next) == Role::Bedrock && self.level.is_walkable(next));
        let ring = ring.map(|next| self.level.is_walkable(next));
        !is_doorstep && (0..8).filter(|&index| ring[index] != ring[(index + 1) % 8]).count() <= 2
    }

    fn reach_of_gas(&self, vent: Point) -> Vec<Point> {
        DistanceMap::flood(vent, GAS_REACH, self.level.tiles.bounds(), |at| !self.level.is_solid(at))
            .nearest_first()
            .to_vec()
    }
}
