//! Fills a layout's rooms: patches of terrain, the start and the exit, flames and creatures.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::definition::{Group, Patch};
use super::layout::{Layout, Role};
use super::{MapDefinition, Random};
use crate::content::Trait;
use crate::grid::{Direction, DistanceMap, Grid, Point, Rect};
use crate::level::{Flame, Holder, Level, MOST_CREATURES, Mount, Spawn};

/// No creature starts nearer than this to the player, so the first move is never forced.
const SAFE_STEPS: u32 = 14;
/// A patrol's stops lie within this many tiles of where it starts.
const PATROL_REACH: u32 = 18;
const PATROL_STOPS: usize = 3;

pub fn furnish(
    level: &mut Level,
    layout: &Layout,
    definition: &MapDefinition,
    random: &mut Random,
) -> Result<(), String> {
    let taken = Grid::filled(level.tiles.size(), false);
    let mut furnisher = Furnisher { level, layout, random, taken };
    for patch in &definition.patches {
        let most = layout.roles.bounds().area() / patch.tiles as usize;
        (0..definition.scaled(patch.count).min(most)).for_each(|_| furnisher.spread(patch));
    }
    let walk = furnisher.set_start_and_exit(definition)?;
    let lit = furnisher.light_rooms(definition, &walk);
    for group in &definition.creatures {
        furnisher.settle(group, definition.scaled(group.count), &walk, &lit);
    }
    Ok(())
}

struct Furnisher<'a> {
    level: &'a mut Level,
    layout: &'a Layout,
    random: &'a mut Random,
    taken: Grid<bool>,
}

impl Furnisher<'_> {
    fn is_free_floor(&self, at: Point) -> bool {
        self.layout.roles[at] == Role::Floor
            && !self.taken[at]
            && self.level.is_walkable(at)
            && !self.level.is_opaque(at)
    }

    /// The tiles of `room` where something can stand and the player can come.
    fn spots(&self, room: Rect, walk: &DistanceMap) -> Vec<Point> {
        room.points().filter(|&at| self.is_free_floor(at) && walk.steps_to(at).is_some()).collect()
    }

    /// Grows a blob of one tile over a room's floor. The first room, where play starts, is spared.
    fn spread(&mut self, patch: &Patch) {
        let Some(&room) = self.layout.rooms[1..].choose(self.random) else { return };
        // A ring of plain floor keeps a patch that cannot be walked on from cutting the level.
        let room = if self.level.content.tiles[patch.tile].is_walkable() { room } else { room.grown(-2) };
        let mut edge = Vec::from_iter(Vec::from_iter(room.points()).choose(self.random).copied());
        let mut left = patch.tiles;
        while left > 0 && !edge.is_empty() {
            let at = edge.swap_remove(self.random.random_range(0..edge.len()));
            if room.contains(at) && self.layout.roles[at] == Role::Floor && self.level.tiles[at] != patch.tile
            {
                self.level.tiles[at] = patch.tile;
                edge.extend(Direction::ORTHOGONAL.map(|side| at.step(side)));
                left -= 1;
            }
        }
    }

    /// Starts play in the first room, and puts the exit in the room that is the longest walk away.
    fn set_start_and_exit(&mut self, definition: &MapDefinition) -> Result<DistanceMap, String> {
        const NO_FLOOR: &str = "the tiles for FLOOR leave no open, walkable floor for a start and an exit";
        let first = self.layout.rooms[0];
        let near_the_edge = Point::new(first.centre().x, first.bottom() - 2);
        let start = first
            .points()
            .filter(|&at| self.is_free_floor(at))
            .min_by_key(|&at| (at - near_the_edge).length_squared());
        self.level.start = start.ok_or(NO_FLOOR)?;
        self.taken[self.level.start] = true;
        let walk = DistanceMap::flood(self.level.start, u32::MAX, self.level.tiles.bounds(), |at| {
            self.level.is_walkable(at)
        });

        let middle = |&room: &Rect| {
            self.spots(room, &walk).into_iter().min_by_key(|&at| (at - room.centre()).length_squared())
        };
        let exit = self
            .layout
            .rooms
            .iter()
            .filter_map(middle)
            .max_by_key(|&at| walk.steps_to(at))
            .ok_or(NO_FLOOR)?;
        self.level.tiles[exit] = definition.exit;
        self.taken[exit] = true;
        Ok(walk)
    }

    /// Deals flames to rooms, two to a large one so that hues meet. Returns which rooms got any.
    fn light_rooms(&mut self, definition: &MapDefinition, walk: &DistanceMap) -> Vec<bool> {
        let rooms = &self.layout.rooms;
        let most = 4 * rooms.len();
        let counted = definition
            .flames
            .iter()
            .map(|&(flame, count)| std::iter::repeat_n(flame, definition.scaled(count).min(most)));
        let mut flames: Vec<Flame> = counted.flatten().collect();
        flames.shuffle(self.random);
        // Dealt from the end, so the first room, which is dealt first, gets two that burn and differ.
        let mut unlike = Flame::Empty;
        for slot in (0..flames.len()).rev().take(2) {
            if let Some(found) =
                flames[..=slot].iter().rposition(|&flame| flame != Flame::Empty && flame != unlike)
            {
                flames.swap(found, slot);
                unlike = flames[slot];
            }
        }
        let mut order = Vec::from_iter(0..rooms.len());
        order[1..].shuffle(self.random);

        let mut lit = vec![false; rooms.len()];
        for &index in order.iter().cycle().take(most) {
            for half in halves(rooms[index]) {
                let Some(flame) = flames.pop() else { return lit };
                if let Some((at, mount)) = self.find_mount(half, walk) {
                    let holder = Holder { at, mount, flame: flame.hue() };
                    (self.taken[at], self.taken[holder.shines_from()]) = (true, true);
                    self.level.holders.push(holder);
                    lit[index] |= holder.flame.is_some();
                }
            }
        }
        lit
    }

    /// A place in `area` for a brazier, near its middle, or for a sconce, on one of its walls.
    fn find_mount(&mut self, area: Rect, walk: &DistanceMap) -> Option<(Point, Mount)> {
        let spots = self.spots(area, walk);
        let brazier = spots
            .iter()
            .min_by_key(|&&at| (at - area.centre()).length_squared())
            .map(|&at| (at, Mount::Brazier));
        let is_wall = |at| self.layout.roles[at] == Role::Wall && self.level.is_opaque(at) && !self.taken[at];
        let sconces: Vec<(Point, Mount)> = spots
            .iter()
            .flat_map(|&before| Direction::ORTHOGONAL.map(|side| (before.step(side.opposite()), side)))
            .filter(|&(wall, side)| {
                let along = [2, -2].map(|turn| wall.step(side.turned(turn)));
                is_wall(wall)
                    && along.into_iter().all(|at| is_wall(at) && !self.level.is_opaque(at.step(side)))
            })
            .map(|(wall, side)| (wall, Mount::Sconce(side)))
            .collect();
        if self.random.random_ratio(1, 2) {
            brazier
        } else {
            sconces.choose(self.random).copied().or(brazier)
        }
    }

    /// Puts up to `count` creatures in rooms away from the start.
    fn settle(&mut self, group: &Group, count: usize, walk: &DistanceMap, lit: &[bool]) {
        let kind = &self.level.content.creatures[&group.kind];
        let (patrols, shuns_light) = (kind.has(Trait::Patrols), kind.has(Trait::StoneWhileLit));
        let mut homes: Vec<Point> = (self.layout.rooms.iter().zip(lit).skip(1))
            .filter(|&(_, &lit)| !(lit && shuns_light))
            .flat_map(|(&room, _)| self.spots(room, walk))
            .filter(|&at| walk.steps_to(at) >= Some(SAFE_STEPS))
            .collect();
        let count = count.min(MOST_CREATURES - self.level.spawns.len());
        for &at in homes.partial_shuffle(self.random, count).0.iter() {
            self.taken[at] = true;
            let patrol = if patrols { self.plan_patrol(at) } else { Vec::new() };
            self.level.spawns.push(Spawn { at, kind: group.kind.clone(), asleep: group.asleep, patrol });
        }
    }

    fn plan_patrol(&mut self, home: Point) -> Vec<Point> {
        let near = DistanceMap::flood(home, PATROL_REACH, self.level.tiles.bounds(), |at| {
            self.level.is_walkable(at)
        });
        let far_enough = |&at: &Point| near.steps_to(at) >= Some(PATROL_REACH / 2) && self.is_free_floor(at);
        let stops: Vec<Point> = near.nearest_first().iter().copied().filter(far_enough).collect();
        stops.sample(self.random, PATROL_STOPS - 1).copied().chain([home]).collect()
    }
}

/// A large room as its west and east halves, and a small one whole.
fn halves(room: Rect) -> Vec<Rect> {
    if room.width < 9 {
        return vec![room];
    }
    let width = room.width / 2;
    vec![Rect { width, ..room }, Rect { x: room.right() - width, width, ..room }]
}
