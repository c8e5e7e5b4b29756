//! Fills a layout: patches of terrain, the start and the exit, and then flames, creatures and the rest.

mod creatures;
mod flames;
mod patches;
mod scatter;
mod ways;

use super::cast::Cast;
use super::definition::Climb;
use super::layout::{Layout, Role};
use super::{MapDefinition, Random};
use crate::grid::{DistanceMap, Grid, Point, Rect};
use crate::level::{Gift, Level};

/// How far apart a depth's two stairs are, at least.
const STEPS_BETWEEN_STAIRS: u32 = 4;

pub struct Order<'a> {
    pub definition: &'a MapDefinition,
    /// With one, it is the same place on the way back up.
    pub climb: Option<&'a Climb>,
    pub cast: &'a Cast,
    /// Whether the depth below has two places, and so wants two stairs.
    pub forks: bool,
}

/// Returns where the level is less than its definition asked for, in words.
pub fn furnish(
    level: &mut Level,
    layout: &Layout,
    order: Order,
    random: &mut Random,
) -> Result<Vec<String>, String> {
    let Order { definition, climb, cast, forks } = order;
    let blank = Grid::filled(level.tiles.size(), false);
    let mut furnisher = Furnisher {
        level,
        layout,
        definition,
        cast,
        random,
        taken: blank.clone(),
        by_gas: blank,
        shortfalls: Vec::new(),
    };
    layout.hearth_rooms.iter().flat_map(|plot| plot.area.points()).for_each(|at| furnisher.taken[at] = true);
    furnisher.lay_patches();
    let (walk, exit) = furnisher.set_start_and_exit()?;
    if forks {
        furnisher.add_second_stairs(&walk, exit);
    }
    let ways = furnisher.plan_ways(&walk, exit);
    let lit_rooms = furnisher.light_rooms(&walk, &ways);
    match climb {
        None => {
            furnisher.raise_shrines(&walk, &ways, exit);
            furnisher.settle_creatures(&definition.creatures, &walk, &lit_rooms);
            furnisher.scatter_items(&walk);
        }
        Some(climb) => {
            furnisher.turn_back(climb, exit);
            furnisher.settle_creatures(&climb.creatures, &walk, &lit_rooms);
        }
    }
    furnisher.scatter_lights();

    let ground = Vec::from_iter(
        layout
            .roles
            .bounds()
            .points()
            .filter(|&at| layout.roles[at].is_open() && furnisher.level.is_walkable(at)),
    );
    let reached = ground.iter().filter(|&&at| walk.steps_to(at).is_some()).count();
    furnisher.tally(reached, ground.len(), "walkable tiles can be reached");
    furnisher.tally(
        layout.plots.len(),
        definition.scaled(definition.vaults).min(super::vault::MOST_VAULTS) + definition.puzzles as usize,
        "vaults for this depth found room",
    );
    furnisher.tally(layout.hearth_rooms.len(), definition.hearths.len(), "hearths found room");
    Ok(furnisher.shortfalls)
}

struct Furnisher<'a> {
    level: &'a mut Level,
    layout: &'a Layout,
    definition: &'a MapDefinition,
    cast: &'a Cast,
    random: &'a mut Random,
    taken: Grid<bool>,
    /// Where a flame would sooner or later set off a vent's gas.
    by_gas: Grid<bool>,
    shortfalls: Vec<String>,
}

impl Furnisher<'_> {
    fn tally(&mut self, made: usize, wanted: usize, what: &str) {
        if made < wanted {
            self.shortfalls.push(format!("only {made} of {wanted} {what}"));
        }
    }

    /// Starts at the stairs down, in a place that the dark has stripped, so nothing is found twice.
    fn turn_back(&mut self, climb: &Climb, stairs: Point) {
        let level = &mut *self.level;
        (level.start, level.name, level.climate) = (stairs, climb.title.clone(), climb.climate);
        level.holders.iter_mut().for_each(|holder| holder.flame = None);
        level.leave_burning(&[]);
        level.items.clear();
        level.shrines.clear();
        level.spawns.clear();
    }

    fn is_free_floor(&self, at: Point) -> bool {
        matches!(self.layout.roles[at], Role::Floor | Role::Corridor)
            && !self.taken[at]
            && !self.by_gas[at]
            && self.level.tile(at).is_some_and(|tile| {
                tile.is_walkable() && !tile.opaque && !tile.deep && tile.trodden.is_none()
            })
    }

    /// The tiles of `room` where something can stand and the player can come.
    fn spots(&self, room: Rect, walk: &DistanceMap) -> Vec<Point> {
        room.points().filter(|&at| self.is_free_floor(at) && walk.steps_to(at).is_some()).collect()
    }

    /// Starts play in the first room, and puts the exit by its hearth, or else the longest walk away.
    /// Returns that walk, which crosses no vault.
    fn set_start_and_exit(&mut self) -> Result<(DistanceMap, Point), String> {
        const NO_FLOOR: &str = "the tiles for FLOOR leave no open, walkable floor for a start and an exit";
        let first = self.layout.rooms[0];
        let near_the_middle = first.centre() + Point::new(0, first.height / 4);
        let start = first
            .points()
            .filter(|&at| self.is_free_floor(at))
            .min_by_key(|&at| (at - near_the_middle).length_squared());
        self.level.start = start.ok_or(NO_FLOOR)?;
        self.taken[self.level.start] = true;
        self.definition.entrance.into_iter().for_each(|tile| self.level.tiles[self.level.start] = tile);
        let walk = DistanceMap::flood(self.level.start, u32::MAX, self.level.tiles.bounds(), |at| {
            self.layout.roles[at] != Role::Bedrock && self.level.is_walkable(at)
        });

        let middle = |&room: &Rect| {
            self.spots(room, &walk).into_iter().min_by_key(|&at| (at - room.centre()).length_squared())
        };
        let farthest = || self.layout.rooms.iter().filter_map(middle).max_by_key(|&at| walk.steps_to(at));
        let exit = self
            .by_the_hearth_that_opens_it(&walk)
            .into_iter()
            .max_by_key(|&at| walk.steps_to(at))
            .or_else(farthest)
            .ok_or(NO_FLOOR)?;
        self.level.tiles[exit] = self.definition.exit;
        self.taken[exit] = true;
        Ok((walk, exit))
    }

    fn add_second_stairs(&mut self, walk: &DistanceMap, first: Point) {
        let apart = self
            .by_the_hearth_that_opens_it(walk)
            .into_iter()
            .filter(|at| at.steps_to(first) >= STEPS_BETWEEN_STAIRS);
        if let Some(second) = apart.max_by_key(|&at| walk.steps_to(at)) {
            self.level.tiles[second] = self.definition.exit;
        }
    }

    /// Places for stairs that leave no walk after the fight. An exit that gives light would colour the fight, so it has none.
    fn by_the_hearth_that_opens_it(&self, walk: &DistanceMap) -> Vec<Point> {
        let level = &*self.level;
        let opens_it = |room: &Rect| {
            level.hearths.iter().any(|(&at, hearth)| hearth.gives == Gift::Stairs && room.contains(at))
        };
        let room = self.layout.hearth_rooms.iter().map(|plot| plot.area).find(opens_it);
        let (Some(room), None) = (room, &level.content.tiles[self.definition.exit].light) else {
            return Vec::new();
        };
        let edge = room.points().filter(|&at| !room.grown(-1).contains(at) && walk.steps_to(at).is_some());
        edge.filter(|&at| !level.has_fixture(at)).collect()
    }
}
