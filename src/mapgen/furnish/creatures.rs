//! Settles creatures, each where its kind can live.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Furnisher;
use crate::content::{CreatureDef, Gait};
use crate::grid::{Direction, DistanceMap, Point};
use crate::level::{MOST_OF_A_SORT, Spawn};
use crate::mapgen::definition::Group;
use crate::mapgen::layout::Role;
use crate::source::Name;

/// No creature starts nearer than this to the player, so the first move is never forced.
const SAFE_STEPS: u32 = 14;
/// A patrol's stops lie within this many tiles of where it starts.
const PATROL_REACH: u32 = 18;
const PATROL_STOPS: usize = 3;
/// How far from the first of a group the rest may stand.
const GROUP_STEPS: u32 = 4;
const TRIES_PER_CREATURE: usize = 400;

impl Furnisher<'_> {
    pub(super) fn settle_creatures(&mut self, groups: &[Group], walk: &DistanceMap, lit_rooms: &[bool]) {
        let level = &mut *self.level;
        let near =
            DistanceMap::flood(level.start, SAFE_STEPS - 1, level.tiles.bounds(), |at| level.is_walkable(at));
        let is_far = |at: Point| near.steps_to(at).is_none();
        level.spawns.retain(|spawn| is_far(spawn.at));
        level.spawns.truncate(MOST_OF_A_SORT);

        let homes = |in_lit_rooms: bool| {
            let rooms =
                self.layout.rooms.iter().zip(lit_rooms).filter(|&(_, &is_lit)| in_lit_rooms || !is_lit);
            let tiles = rooms.flat_map(|(room, _)| room.points());
            Vec::from_iter(tiles.filter(|&at| walk.steps_to(at).is_some() && is_far(at)))
        };
        let (anywhere, unlit) = (homes(true), homes(false));
        let content = self.level.content.clone();
        let (mut made, mut wanted) = (0, 0);
        for group in groups {
            for _ in 0..self.definition.scaled(group.count).min(MOST_OF_A_SORT) {
                if self.random.random_bool(group.chance) {
                    let name = self.cast.choose(&group.any_of, self.random);
                    let kind = &content.creatures[&name];
                    let likes_the_dark =
                        kind.is_stopped_by_light() && kind.gait != Gait::Swims && !unlit.is_empty();
                    wanted += 1 + group.with.len();
                    made += self.settle_group(
                        &name,
                        group,
                        if likes_the_dark { &unlit } else { &anywhere },
                        is_far,
                    );
                }
            }
        }
        self.tally(made, wanted, "creatures found room away from the start");
    }

    /// Says how many of it found room.
    fn settle_group(
        &mut self,
        kind: &Name,
        group: &Group,
        homes: &[Point],
        is_far: impl Fn(Point) -> bool,
    ) -> usize {
        let settled = (0..TRIES_PER_CREATURE).find_map(|_| {
            let home = homes.choose(self.random).copied()?;
            self.settle(kind, group.asleep, home).then_some(home)
        });
        let Some(home) = settled else { return 0 };
        let near =
            DistanceMap::flood(home, GROUP_STEPS, self.level.tiles.bounds(), |at| self.level.is_walkable(at));
        let has_settled = |kind: &&Name| {
            near.nearest_first().iter().any(|&at| is_far(at) && self.settle(kind, group.asleep, at))
        };
        1 + group.with.iter().filter(has_settled).count()
    }

    /// Puts a creature on `ground`, or on the wall beside it, and says whether it could.
    fn settle(&mut self, name: &Name, asleep: bool, ground: Point) -> bool {
        let kind = &self.level.content.creatures[name];
        let patrols = kind.wanders() && kind.gait != Gait::Clings;
        let Some((at, facing)) = self.place_for(kind, ground) else { return false };
        if self.level.spawns.len() == MOST_OF_A_SORT {
            return false;
        }
        (self.taken[at], self.taken[ground]) = (true, true);
        let patrol = if patrols { self.plan_patrol(at) } else { Vec::new() };
        let facing = facing.unwrap_or_else(|| Direction::ALL[self.random.random_range(0..8)]);
        self.level.spawns.push(Spawn { at, kind: name.clone(), asleep, facing, patrol });
        true
    }

    fn place_for(&self, kind: &CreatureDef, ground: Point) -> Option<(Point, Option<Direction>)> {
        let is_free = |at: Point| !self.taken[at] && self.layout.roles[at] != Role::Bedrock;
        match kind.gait {
            Gait::Swims => {
                (is_free(ground) && self.level.suits(Gait::Swims, ground)).then_some((ground, None))
            }
            _ if !self.is_free_floor(ground) => None,
            Gait::Clings => Direction::ORTHOGONAL
                .into_iter()
                .map(|side| (ground.step(side.opposite()), Some(side)))
                .find(|&(wall, _)| self.level.is_lasting_wall(wall) && is_free(wall)),
            Gait::Walks | Gait::Flies => Some((ground, None)),
        }
    }

    fn plan_patrol(&mut self, home: Point) -> Vec<Point> {
        let near = DistanceMap::flood(home, PATROL_REACH, self.level.tiles.bounds(), |at| {
            self.level.is_walkable(at) && !self.by_gas[at]
        });
        let far_enough = |&at: &Point| near.steps_to(at) >= Some(PATROL_REACH / 2) && self.is_free_floor(at);
        let stops: Vec<Point> = near.nearest_first().iter().copied().filter(far_enough).collect();
        stops.sample(self.random, PATROL_STOPS - 1).copied().chain([home]).collect()
    }
}
