//! Tunnels that any generator can ask for: those that join its ground, and those that give it loops.

use rand::seq::SliceRandom;

use super::Random;
use super::layout::{Layout, Role};
use crate::grid::{Direction, DistanceMap, Grid, Point};

const LONGEST_SHORTCUT: i32 = 10;
/// A shortcut is dug only if the way round is longer than this.
const WORTHWHILE_DETOUR: u32 = 22;
/// Shortcuts that start this near each other would save the same walk, so only one is weighed.
const SITE_SPACING: i32 = 4;

/// Which of some numbered things have been joined, directly or not.
pub struct Unions(Vec<usize>);

impl Unions {
    pub fn of(count: usize) -> Self {
        Self((0..count).collect())
    }

    fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Says whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b;
        a != b
    }
}

impl Layout {
    /// Each stretch of open ground that can be walked without cutting a corner.
    pub fn regions(&self) -> Vec<Vec<Point>> {
        let mut unvisited = Grid::from_fn(self.roles.size(), |at| self.roles[at].is_open());
        let regions =
            self.roles.bounds().points().map(|seed| unvisited.take_region(seed, &Direction::ORTHOGONAL));
        regions.filter(|region| !region.is_empty()).collect()
    }

    /// Joins all open ground by the shortest tunnels. Every region grows through the rock at once,
    /// and two are joined where they first meet.
    pub fn join_regions(&mut self) {
        let regions = self.regions();
        if regions.len() < 2 {
            return;
        }
        // For each tile: the region that reached it, and the tile that it was reached from.
        let mut claims: Grid<Option<(usize, Point)>> = Grid::filled(self.roles.size(), None);
        let mut queue = Vec::new();
        for (index, region) in regions.iter().enumerate() {
            region.iter().for_each(|&at| claims[at] = Some((index, at)));
            queue.extend(region.iter().map(|&at| (at, index)));
        }
        let mut unions = Unions::of(regions.len());
        let mut visited = 0;
        while let Some(&(at, region)) = queue.get(visited) {
            visited += 1;
            for next in Direction::ORTHOGONAL.map(|side| at.step(side)) {
                match claims[next] {
                    None if self.roles[next] != Role::Bedrock => {
                        claims[next] = Some((region, at));
                        queue.push((next, region));
                    }
                    Some((other, _)) if other != region && unions.join(region, other) => {
                        [at, next].into_iter().for_each(|end| self.dig_back(end, &claims));
                    }
                    _ => {}
                }
            }
        }
    }

    fn dig_back(&mut self, mut at: Point, claims: &Grid<Option<(usize, Point)>>) {
        while !self.roles[at].is_open()
            && let Some((_, before)) = claims[at]
        {
            self.open(at, Role::Corridor);
            at = before;
        }
    }

    /// Tunnels straight through rock wherever that saves a long walk. The loops that this makes are
    /// what give a level both a lit way and a dark one.
    pub fn add_shortcuts(&mut self, mouth: Role, random: &mut Random) {
        let open = self.roles.iter().filter(|(_, role)| role.is_open());
        let sites = open.flat_map(|(at, _)| [(at, Direction::East), (at, Direction::South)]);
        let mut sites = Vec::from_iter(sites.filter(|&(at, way)| self.rock_ahead(at, way).is_some()));
        sites.shuffle(random);
        let block = |at: Point| Point::new(at.x / SITE_SPACING, at.y / SITE_SPACING);
        let mut weighed = Grid::filled(block(self.roles.size()) + Point::new(1, 1), [false; 2]);
        for (at, way) in sites {
            let Some(length) = self.rock_ahead(at, way) else { continue };
            if std::mem::replace(&mut weighed[block(at)][usize::from(way == Direction::East)], true) {
                continue;
            }
            let end = at + way.offset() * (length + 1);
            let walk =
                DistanceMap::flood_until(at, Some(end), WORTHWHILE_DETOUR, self.roles.bounds(), |tile| {
                    self.roles[tile].is_open()
                });
            if walk.steps_to(end).is_none() {
                self.dig_passage(at, way, length, mouth);
            }
        }
    }

    /// How many tiles of rock lie between `at` and open ground, if a tunnel through them would have
    /// rock on both sides all the way.
    fn rock_ahead(&self, at: Point, way: Direction) -> Option<i32> {
        let is_rock = |tile| matches!(self.role(tile), Role::Wall | Role::Earth);
        let ahead = |along| at + way.offset() * along;
        let is_enclosed = |tile: Point| {
            is_rock(tile) && [2, -2].into_iter().all(|turn| is_rock(tile.step(way.turned(turn))))
        };
        let length = (1..=LONGEST_SHORTCUT).take_while(|&along| is_enclosed(ahead(along))).last()?;
        let is_ground = |tile| matches!(self.role(tile), Role::Floor | Role::Corridor);
        (is_ground(at) && is_ground(ahead(length + 1))).then_some(length)
    }

    /// Opens the `length` tiles after `from`, with `mouth` wherever they meet a room.
    pub fn dig_passage(&mut self, from: Point, way: Direction, length: i32, mouth: Role) {
        let ahead = |along| from + way.offset() * along;
        for along in 1..=length {
            let leaves_room = along == 1 && self.role(from) == Role::Floor;
            let enters_room = along == length && self.role(ahead(along + 1)) != Role::Corridor;
            let is_mouth = leaves_room || enters_room && self.role(ahead(along - 1)) != Role::Door;
            self.open(ahead(along), if is_mouth { mouth } else { Role::Corridor });
        }
    }
}
