use super::{stock, with_vaults};
use crate::grid::{Direction, Grid, Point};
use crate::mapgen::layout::{Layout, Role};
use crate::mapgen::vault::Vaults;
use crate::mapgen::{MapType, Stream};

fn lay_out(map_type: MapType, size: Point, seed: u64, vaults: usize) -> Layout {
    map_type.lay_out(
        size,
        &mut Vaults::new(stock(), &[], &with_vaults(vaults, vaults.min(2)), seed as u32 % 9).unwrap(),
        &mut Stream::Layout.start(seed, 1),
    )
}

#[test]
fn each_generator_walls_in_one_connected_space_at_any_size() {
    for (&map_type, seed) in
        MapType::ALL.iter().flat_map(|map_type| (0..250).map(move |seed| (map_type, seed)))
    {
        let size = Point::new(map_type.least_side() + seed % 50, map_type.least_side() + seed / 7);
        let layout = lay_out(map_type, size, seed as u64, seed as usize % 4);
        let regions = layout.regions();
        assert_eq!(regions.len(), 1, "{map_type}, seed {seed}");
        let inside = layout.roles.bounds().grown(-1);
        let is_walled = |at: &Point| {
            inside.contains(*at) && at.neighbours().all(|next| layout.roles[next] != Role::Earth)
        };
        assert!(regions[0].iter().all(is_walled), "{map_type}, seed {seed}");
        let is_kept = |at| !inside.contains(at) || layout.plots.iter().any(|plot| plot.area.contains(at));
        assert!(
            layout.roles.iter().all(|(at, &role)| (role == Role::Bedrock) == is_kept(at)),
            "{map_type}, seed {seed}"
        );
    }
}

#[test]
fn each_generator_makes_loops() {
    for (&map_type, seed) in
        MapType::ALL.iter().flat_map(|map_type| (0..40).map(move |seed| (map_type, seed)))
    {
        let roles = lay_out(map_type, Point::new(60, 36), seed, 0).roles;
        // Each island of rock has a loop round it. A pillar or a boulder is too small to count.
        let mut unvisited = Grid::from_fn(roles.size(), |at| !roles[at].is_open());
        let masses = roles.bounds().points().map(|at| unvisited.take_region(at, &Direction::ORTHOGONAL));
        let islands = masses.skip(1).filter(|mass| mass.len() >= 9).count();
        assert!(islands >= 1, "{map_type}, seed {seed}");
    }
}
