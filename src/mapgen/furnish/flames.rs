//! Deals braziers and sconces to rooms.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Furnisher;
use super::ways::Ways;
use crate::grid::{Direction, DistanceMap, Point, Rect};
use crate::level::{Flame, Holder, Mount};
use crate::mapgen::layout::Role;

/// No room is dealt to more often than this.
const MOST_ROUNDS: usize = 4;

impl Furnisher<'_> {
    /// The first room comes first, and then those on the lit way. A large room gets two at a time, so
    /// that hues meet. Returns which rooms got a flame.
    pub(super) fn light_rooms(&mut self, walk: &DistanceMap, ways: &Ways) -> Vec<bool> {
        let rooms = &self.layout.rooms;
        let wanted = self.definition.flames.iter().map(|&(_, count)| self.definition.scaled(count)).sum();
        let mut flames = self.shuffled_flames(2 * MOST_ROUNDS * rooms.len());
        let mut order = Vec::from_iter(0..rooms.len());
        order[1..].shuffle(self.random);
        order[1..].sort_by_cached_key(|&index| !rooms[index].points().any(|at| ways.on_the_lit[at]));

        let (mut is_lit, mut made) = (vec![false; rooms.len()], 0);
        for (round, &index) in
            (0..MOST_ROUNDS).flat_map(|round| order.iter().map(move |index| (round, index)))
        {
            for half in halves(rooms[index]) {
                let Some(&flame) = flames.last() else { break };
                let mut spots = self.spots(half, walk);
                // The dark way is given up only when there is nowhere else.
                if index > 0 && round < MOST_ROUNDS - 1 {
                    spots.retain(|&at| !ways.by_the_dark[at]);
                }
                if let Some((at, mount)) = self.find_mount(&spots, half.centre())
                    && (index > 0 || round % 3 == 0)
                {
                    let holder = Holder { at, mount, flame: flame.hue() };
                    (self.taken[at], self.taken[holder.shines_from()]) = (true, true);
                    self.level.holders.push(holder);
                    is_lit[index] |= holder.flame.is_some();
                    flames.pop();
                    made += 1;
                }
            }
        }
        self.tally(made, wanted, "braziers and sconces found room");
        is_lit
    }

    /// To be dealt from the end, where there are two that burn and differ, for the first room.
    fn shuffled_flames(&mut self, most_of_each: usize) -> Vec<Flame> {
        let repeated =
            |&(flame, count)| std::iter::repeat_n(flame, self.definition.scaled(count).min(most_of_each));
        let mut flames = Vec::from_iter(self.definition.flames.iter().flat_map(repeated));
        flames.shuffle(self.random);
        let mut unlike = Flame::Empty;
        for slot in (0..flames.len()).rev().take(2) {
            if let Some(found) =
                flames[..=slot].iter().rposition(|&flame| flame != Flame::Empty && flame != unlike)
            {
                flames.swap(found, slot);
                unlike = flames[slot];
            }
        }
        flames
    }

    /// A place among `spots` for a brazier, near `middle`, or for a sconce, on a straight wall.
    fn find_mount(&mut self, spots: &[Point], middle: Point) -> Option<(Point, Mount)> {
        let brazier =
            spots.iter().min_by_key(|&&at| (at - middle).length_squared()).map(|&at| (at, Mount::Brazier));
        if self.random.random() {
            return brazier;
        }
        let is_wall =
            |at| self.layout.role(at) == Role::Wall && self.level.is_lasting_wall(at) && !self.taken[at];
        let is_straight = |wall: Point, side: Direction| {
            [2, -2]
                .map(|turn| wall.step(side.turned(turn)))
                .into_iter()
                .all(|at| is_wall(at) && !self.level.is_opaque(at.step(side)))
        };
        let sides = spots
            .iter()
            .flat_map(|&before| Direction::ORTHOGONAL.map(|side| (before.step(side.opposite()), side)));
        let sconces = Vec::from_iter(sides.filter(|&(wall, side)| is_wall(wall) && is_straight(wall, side)));
        sconces.choose(self.random).map(|&(wall, side)| (wall, Mount::Sconce(side))).or(brazier)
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
