//! `CAVES`: noise, smoothed by a cellular automaton into chambers, and joined by tunnels.

use rand::RngExt;

use super::Random;
use super::layout::{Layout, Role};
use super::vault::Vaults;
use crate::grid::{Grid, Point, Rect};

/// The first chamber, with its walls and the rim.
pub const LEAST_SIDE: i32 = 9;
const ROCK_PERCENT: u32 = 47;
const ROUNDS: u32 = 4;
/// A smaller pocket is filled in, since it would not be worth its tunnel.
const LEAST_CHAMBER: usize = 12;

pub fn lay_out(size: Point, vaults: &mut Vaults, random: &mut Random) -> Layout {
    let mut layout = Layout::solid(size);
    let space = layout.space();
    // At one end, so that the stairs can be at the other.
    let inset = 4.min(space.width / 2);
    let x = if random.random() { space.x + inset } else { space.right() - 1 - inset };
    let start = Point::new(x, random.random_range(space.y + 2..space.bottom() - 2));
    let first_chamber = Rect::around(start, 2);
    let mut kept_open = vaults.scatter_hearth_rooms(&mut layout, first_chamber.grown(3), random);
    kept_open.push(first_chamber);
    kept_open.iter().for_each(|&area| layout.fill(area, Role::Floor));
    vaults.scatter(&mut layout, Role::Earth, random);

    let mut can_open = Grid::from_fn(size, |at| space.contains(at));
    layout.plots.iter().flat_map(|plot| plot.area.grown(1).points()).for_each(|at| can_open[at] = false);
    let mut is_rock = Grid::from_fn(size, |_| random.random_range(0..100) < ROCK_PERCENT);
    for _ in 0..ROUNDS {
        is_rock = Grid::from_fn(size, |at| {
            let rock_round = || Rect::around(at, 1).points().filter(|&near| is_rock[near]).count();
            !can_open[at] || rock_round() >= 5 && !kept_open.iter().any(|area| area.contains(at))
        });
    }
    is_rock.iter().for_each(|(at, &is_rock)| {
        if !is_rock {
            layout.roles[at] = Role::Floor
        }
    });

    let chambers = layout.regions();
    chambers.iter().flatten().for_each(|&at| layout.roles[at] = Role::Earth);
    let kept = chambers.iter().filter(|chamber| chamber.len() >= LEAST_CHAMBER);
    kept.flatten().for_each(|&at| layout.open(at, Role::Floor));
    layout.join_regions();
    layout.add_shortcuts(Role::Corridor, random);
    layout.divide_into_rooms(start);
    layout
}
