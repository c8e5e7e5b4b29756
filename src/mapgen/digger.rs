//! The digger, `DUNGEON`. It starts from solid earth in a rim of bedrock, and adds walled rooms
//! and corridors to existing walls, through doors, wherever untouched earth leaves room.
//!
//! Each stretch of wall is tried once, so digging always ends, in time that follows the area.

use rand::RngExt;

use super::Random;
use super::layout::{Layout, Role};
use super::vault::Vaults;
use crate::grid::{Direction, Point, Rect};

const LEAST_ROOM: i32 = 3;
/// The smallest room, with its walls and the rim.
pub const LEAST_SIDE: i32 = LEAST_ROOM + 4;
/// A first room that is hemmed in can stunt a level, so its walls are tried again until rooms fill a
/// quarter of it.
const MOST_ROUNDS: usize = 12;

/// A wall tile, and the way that leads out through it.
#[derive(Clone, Copy)]
struct Site {
    wall: Point,
    outward: Direction,
}

struct Digger<'a> {
    layout: Layout,
    random: &'a mut Random,
    untried: Vec<Site>,
}

pub fn lay_out(size: Point, vaults: &mut Vaults, random: &mut Random) -> Layout {
    let mut digger = Digger { layout: Layout::solid(size), random, untried: Vec::new() };
    let space = digger.layout.space();
    let width = digger.random.random_range(9..=13).min(space.width);
    let height = digger.random.random_range(7..=9).min(space.height);
    // At one end, so that there is room for hearths and the stairs beyond it.
    let x = if digger.random.random() { space.x } else { space.right() - width };
    let y = space.y + digger.random.random_range(0..=space.height - height);
    let first = Rect::new(x, y, width, height);
    digger.carve_room(first);
    for room in vaults.scatter_hearth_rooms(&mut digger.layout, first, digger.random) {
        digger.carve(room, |_| false);
    }
    vaults.scatter(&mut digger.layout, Role::Earth, digger.random);

    // Large rooms get the first choice of ground, and small ones fill in what is left.
    let mut too_tight = Vec::new();
    for _ in 0..MOST_ROUNDS {
        for (widths, heights) in [((7, 14), (5, 9)), ((LEAST_ROOM + 1, 7), (LEAST_ROOM, 6))] {
            digger.untried.append(&mut too_tight);
            while !digger.untried.is_empty() {
                let site = digger.untried.swap_remove(digger.random.random_range(0..digger.untried.len()));
                if !digger.try_room(site, widths, heights) {
                    too_tight.push(site);
                }
            }
        }
        if 4 * digger.layout.rooms.iter().map(|room| room.area()).sum::<usize>() >= space.area() {
            break;
        }
    }
    // Hearth rooms grow rooms of their own, which may not meet the rest.
    digger.layout.join_regions();
    digger.layout.add_shortcuts(Role::Door, digger.random);
    digger.layout
}

impl Digger<'_> {
    /// Whether a door in `site` would have ground behind it and wall on both sides.
    fn suits_a_door(&self, Site { wall, outward }: Site) -> bool {
        let behind = self.layout.role(wall.step(outward.opposite()));
        let frame = [wall, wall.step(outward.turned(2)), wall.step(outward.turned(-2))];
        matches!(behind, Role::Floor | Role::Corridor)
            && frame.into_iter().all(|at| self.layout.role(at) == Role::Wall)
    }

    /// Tries a room beyond `site`, either sharing its wall or at the end of a corridor.
    fn try_room(&mut self, site: Site, widths: (i32, i32), heights: (i32, i32)) -> bool {
        let width = self.random.random_range(widths.0..=widths.1);
        let height = self.random.random_range(heights.0..=heights.1);
        let passage = if self.random.random_ratio(1, 5) { 0 } else { self.random.random_range(3..=8) };
        let step = site.outward.offset();
        let far_door = site.wall + step * passage;
        let mut start = |entry: i32, step: i32, extent: i32| match step {
            1 => entry + 1,
            -1 => entry - extent,
            _ => entry - self.random.random_range(1..extent - 1),
        };
        let room =
            Rect::new(start(far_door.x, step.x, width), start(far_door.y, step.y, height), width, height);

        // Open ground always has walls round it, so untouched floor means that the walls fit too.
        let fits = self.layout.space().intersection(room) == room
            && self.suits_a_door(site)
            && (1..=passage).all(|along| self.layout.role(site.wall + step * along) == Role::Earth)
            && self.layout.is_all(room, Role::Earth);
        if fits {
            self.carve_passage(site, passage);
            self.carve_room(room);
        }
        fits
    }

    /// Opens `site` and the `length` tiles beyond it. Their walls become sites in turn.
    fn carve_passage(&mut self, Site { wall, outward: onward }: Site, length: i32) {
        self.layout.dig_passage(wall.step(onward.opposite()), onward, length + 1, Role::Door);
        for at in (0..=length).map(|along| wall + onward.offset() * along) {
            self.untried.extend(
                [2, -2]
                    .map(|turn| onward.turned(turn))
                    .map(|outward| Site { wall: at.step(outward), outward }),
            );
        }
    }

    fn carve_room(&mut self, room: Rect) {
        let is_large = room.width >= 7 && room.height >= 5;
        let shape = if is_large { self.random.random_range(0..5) } else { 0 };
        let is_solid = |at: Point| {
            // Measured from the nearer wall, so that every shape is symmetric.
            let x = (at.x - room.x).min(room.right() - 1 - at.x);
            let y = (at.y - room.y).min(room.bottom() - 1 - at.y);
            let pillar_row = if room.height >= 7 { 2 } else { 1 };
            match shape {
                1 => x == 0 && y == 0,
                2 => x == 2 && y == pillar_row,
                3 => x % 3 == 1 && y == 1 && 2 * (x + 1) != room.width,
                _ => false,
            }
        };
        self.carve(room, is_solid);
        self.layout.rooms.push(room);
    }

    fn carve(&mut self, room: Rect, is_solid: impl Fn(Point) -> bool) {
        for at in room.points().filter(|&at| !is_solid(at)) {
            self.layout.open(at, Role::Floor);
            let walls = Direction::ORTHOGONAL.map(|outward| Site { wall: at.step(outward), outward });
            self.untried.extend(walls.into_iter().filter(|site| !room.contains(site.wall)));
        }
    }
}
