//! `RUINS`: walled ground under the sky, with colonnaded roads and broken buildings between them.
//!
//! Grass is `FLOOR`, and paving is `CORRIDOR`. A few buildings have kept their roofs, and are dark.

use rand::RngExt;

use super::Random;
use super::layout::{Layout, Role};
use super::vault::Vaults;
use crate::grid::{Direction, Grid, Point, Rect};

pub const LEAST_SIDE: i32 = 11;
/// How far apart roads are, on a map large enough for several.
const BLOCK: Point = Point::new(64, 44);
const PLAZA_RADIUS: i64 = 5;
/// One building is tried for this many tiles. Most tries find their ground taken.
const TILES_PER_TRY: usize = 12;

pub fn lay_out(size: Point, vaults: &mut Vaults, random: &mut Random) -> Layout {
    let mut layout = Layout::solid(size);
    let space = layout.space();
    layout.roofless = Grid::filled(size, true);
    let mut stray = |length: i32| random.random_range(-length / 6..=length / 6);
    let crossing = space.centre() + Point::new(stray(space.width), stray(space.height));
    for at in space.points() {
        layout.open(at, road_role(at - crossing, random));
    }
    let gate = Point::new(space.x, crossing.y);
    let yards = vaults.scatter_hearth_rooms(&mut layout, Rect::around(gate, 9), random);
    for &yard in &yards {
        build_walls(&mut layout, yard.grown(1).intersection(space), false, random);
        layout.fill(yard, Role::Corridor);
    }
    vaults.scatter(&mut layout, Role::Floor, random);
    for attempt in 0..space.area() / TILES_PER_TRY {
        // Large ones get the first choice of ground.
        let most =
            if 2 * attempt * TILES_PER_TRY < space.area() { Point::new(13, 9) } else { Point::new(7, 6) };
        let extent =
            Point::new(random.random_range(most.x - 4..=most.x), random.random_range(most.y - 3..=most.y));
        let corner = Point::new(random.random_range(0..size.x), random.random_range(0..size.y));
        let building = Rect::new(corner.x, corner.y, extent.x, extent.y);
        if layout.is_all(building.grown(1), Role::Floor) {
            build(&mut layout, building, random);
        }
    }
    layout.divide_into_rooms(gate);
    layout
}

/// The role at an offset from a crossroads, before anything is built.
fn road_role(offset: Point, random: &mut Random) -> Role {
    let from_nearest = |along: i32, block: i32| ((along + block / 2).rem_euclid(block) - block / 2).abs();
    let off = Point::new(from_nearest(offset.x, BLOCK.x), from_nearest(offset.y, BLOCK.y));
    let is_in_plaza = off.length_squared() <= PLAZA_RADIUS * (PLAZA_RADIUS + 1);
    let is_in_ring = matches!((off.x, off.y), (4, 2) | (2, 4));
    let lines_the_road = !is_in_plaza && off.y == 2 && off.x % 3 == 1;
    if (is_in_ring || lines_the_road) && random.random_ratio(3, 4) {
        Role::Pillar
    } else if is_in_plaza || off.y == 0 || off.x == 0 || off.x.min(off.y) == 1 && random.random_ratio(5, 6) {
        Role::Corridor
    } else {
        Role::Floor
    }
}

fn build(layout: &mut Layout, building: Rect, random: &mut Random) {
    let inside = building.grown(-1);
    let is_whole = inside.area() >= 12 && random.random_ratio(2, 5);
    build_walls(layout, building, is_whole, random);
    for at in inside.points() {
        if is_whole || random.random_ratio(4, 5) {
            layout.roles[at] = Role::Corridor;
        }
    }
    building.points().for_each(|at| layout.roofless[at] = !is_whole);
}

fn build_walls(layout: &mut Layout, building: Rect, is_whole: bool, random: &mut Random) {
    let corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
        .map(|(x, y)| building.corner() + Point::new(x * (building.width - 1), y * (building.height - 1)));
    let door_side = random.random_range(0..4);
    let mut is_standing = true;
    for (side, way) in
        [Direction::East, Direction::South, Direction::West, Direction::North].into_iter().enumerate()
    {
        let length = corners[side].steps_to(corners[(side + 1) % 4]) as i32;
        for along in 0..length {
            // Walls fall in stretches, and corners last longest.
            is_standing ^= !is_whole && random.random_ratio(1, if is_standing { 6 } else { 3 });
            layout.roles[corners[side] + way.offset() * along] = match along {
                0 => Role::Wall,
                _ if along == length / 2 && side == door_side => {
                    if is_whole {
                        Role::Door
                    } else {
                        Role::Corridor
                    }
                }
                _ if along == length / 2 && is_standing && random.random() => Role::Window,
                _ if is_standing => Role::Wall,
                _ => Role::Floor,
            };
        }
    }
}
