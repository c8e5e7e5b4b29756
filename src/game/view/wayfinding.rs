//! Ways over the ground that the player knows, for exploring, travel and bots.

use super::View;
use crate::content::Exit;
use crate::grid::{Point, Rect, cheapest_way};

/// The cost of a plain step. A step that is loud or slow costs a little more.
pub const STEP_COST: u32 = 2;
/// Much unknown ground turns out to be wall.
const UNKNOWN_COST: u32 = 2 * STEP_COST;

impl View {
    pub fn bounds(&self) -> Rect {
        Rect::of_size(self.map_size().x, self.map_size().y)
    }

    /// What a step onto `at` costs, if it is known to do no harm.
    pub fn step_cost(&self, at: Point) -> Option<u32> {
        let tile = self
            .tile(at)
            .filter(|tile| tile.is_walkable() && (tile.exit.is_some() || self.lock_on(at).is_none()))?;
        let is_perilous = self.footing_on(at)?.peril_to(&self.player).is_some();
        let extra = tile.noise / 2 + STEP_COST * (u32::from(tile.slows) + 2 * u32::from(tile.deep));
        (!is_perilous).then_some(STEP_COST + extra)
    }

    /// The cheapest way to any goal, without the tile that the player is on. `toll` adds to the cost
    /// of a tile, or bars it.
    pub fn way_to(
        &self,
        is_goal: impl Fn(Point) -> bool,
        toll: impl Fn(Point) -> Option<u32>,
    ) -> Option<Vec<Point>> {
        // Stepping onto the goal of the game is a choice, and never just on the way.
        let is_final = |at| self.tile(at).is_some_and(|tile| tile.exit == Some(Exit::Goal)) && !is_goal(at);
        let cost = |at| if is_final(at) { None } else { Some(self.step_cost(at)? + toll(at)?) };
        cheapest_way(self.player.at, self.bounds(), cost, &is_goal)
    }

    /// The cheapest way to beside `goal` that there may be, if unknown ground is open.
    pub fn hopeful_way_to(&self, goal: Point, toll: impl Fn(Point) -> Option<u32>) -> Option<Vec<Point>> {
        let cost = |at| match self.tile(at) {
            None => Some(UNKNOWN_COST),
            Some(tile) if tile.exit == Some(Exit::Goal) => None,
            Some(_) => Some(self.step_cost(at)? + toll(at)?),
        };
        cheapest_way(self.player.at, self.bounds(), cost, |at| at.steps_to(goal) == 1)
    }

    /// Whether standing on `at` would show ground that is still unknown.
    pub fn is_frontier(&self, at: Point) -> bool {
        at.neighbours().any(|next| self.memory(next).is_none() && self.bounds().contains(next))
            && self.tile(at).is_some_and(|tile| tile.exit != Some(Exit::Goal))
    }

    /// Looking for a way to none would search all the known ground, so this is worth asking first.
    pub fn knows_a_way_on(&self) -> bool {
        self.exits.iter().any(|&at| self.is_way_on(at))
    }

    /// Whether `at` is known to be the way on: down, or with the First Flame, up.
    pub fn is_way_on(&self, at: Point) -> bool {
        match self.tile(at).and_then(|tile| tile.exit) {
            Some(Exit::Up | Exit::Beacon) => self.player.bears_first_flame,
            Some(Exit::Down) => !self.player.bears_first_flame || self.seed.is_none(),
            Some(Exit::Goal) => true,
            None => false,
        }
    }
}
