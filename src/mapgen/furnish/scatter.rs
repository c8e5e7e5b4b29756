//! Puts items, shrines and bare lights on tiles chosen at random.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Furnisher;
use super::ways::Ways;
use crate::content::{LightSpec, Srgb};
use crate::grid::{DistanceMap, Point, Rect};
use crate::level::{Lamp, MOST_LIGHTS, MOST_OF_A_SORT, Shrine};
use crate::mapgen::Random;

/// How many steps a shrine adds to the way, at least.
const LEAST_DETOUR: u32 = 4;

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

    /// Each goes where no shortest way does, and in a room that the lit way does not touch while there is one.
    pub(super) fn raise_shrines(&mut self, walk: &DistanceMap, ways: &Ways, exit: Point) {
        let wanted = self.definition.scaled(self.definition.shrines).min(MOST_OF_A_SORT);
        let level = &*self.level;
        let [from_start, from_exit] = [level.start, exit]
            .map(|end| DistanceMap::flood(end, u32::MAX, level.tiles.bounds(), |at| level.is_walkable(at)));
        let by_way_of = |at| Some(from_start.steps_to(at)? + from_exit.steps_to(at)?);
        let is_off_the_way =
            |&at: &Point| by_way_of(at) >= by_way_of(exit).map(|shortest| shortest + LEAST_DETOUR);
        let mut rooms = self.layout.rooms[1..].to_vec();
        rooms.shuffle(self.random);
        rooms.sort_by_cached_key(|room| room.points().any(|at| ways.on_the_lit[at]));
        let middle = |&room: &Rect| {
            let spots = self.spots(room, walk).into_iter().filter(is_off_the_way);
            spots.min_by_key(|&at| (at - room.centre()).length_squared())
        };
        let spots = Vec::from_iter(rooms.iter().filter_map(middle).take(wanted));
        self.tally(spots.len(), wanted, "shrines found a room");
        for at in spots {
            self.taken[at] = true;
            self.level.shrines.push(Shrine { at, offers: Vec::new() });
        }
    }

    pub(super) fn scatter_items(&mut self, walk: &DistanceMap) {
        self.level.items.truncate(MOST_OF_A_SORT);
        let mut spots = Vec::from_iter(self.layout.rooms.iter().flat_map(|&room| self.spots(room, walk)));
        let tools = self.level.content.items.iter().filter(|(_, item)| item.is_a_tool());
        let tools = Vec::from_iter(tools.map(|(name, _)| name.clone()));
        for (item, count) in &self.definition.items {
            let wanted = self.definition.scaled(*count);
            let chosen = self.take(&mut spots, wanted.min(MOST_OF_A_SORT - self.level.items.len()));
            self.tally(chosen.len(), wanted, "items found room");
            for at in chosen {
                let item = item.as_ref().or_else(|| tools.choose(self.random));
                self.level.items.extend(item.map(|item| (at, item.clone())));
            }
        }
    }

    pub(super) fn scatter_lights(&mut self) {
        if self.definition.lights.is_empty() {
            return;
        }
        let tiles = self.level.tiles.bounds().points();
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
                self.level.lamps.push(Lamp {
                    at,
                    light: LightSpec { color, ..light.clone() },
                    marked: true,
                    wiring: None,
                });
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
