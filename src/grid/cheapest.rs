//! The cheapest way across tiles that differ in cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Grid, Point, Rect, downhill};

/// The cheapest way from `start` to any goal within `bounds`, without `start` itself. `cost` is that
/// of stepping onto a tile, and at least 1. The work follows how far off the goal is.
pub fn cheapest_way(
    start: Point,
    bounds: Rect,
    cost: impl Fn(Point) -> Option<u32>,
    is_goal: impl Fn(Point) -> bool,
) -> Option<Vec<Point>> {
    const UNTRIED: u32 = 0;
    const BARRED: u32 = u32::MAX;
    // Zeroed memory costs nothing until it is touched, so totals start from 1.
    let mut totals = Grid::filled(bounds.size(), UNTRIED);
    *totals.get_mut(start - bounds.corner())? = 1;
    // The cheapest comes first, then the nearest, then the least; as one number, which compares quickest.
    let key = |total: u32, at: Point| {
        let (nearness, Point { x, y }) = ((at - start).length_squared(), at - bounds.corner());
        Reverse(u128::from(total) << 96 | (nearness as u128) << 64 | (x as u128) << 32 | y as u128)
    };
    let mut edge = BinaryHeap::from([key(1, start)]);
    while let Some(Reverse(first)) = edge.pop() {
        let (total, at) =
            ((first >> 96) as u32, bounds.corner() + Point::new((first >> 32) as i32, first as i32));
        if is_goal(at) {
            let total_at =
                |at: Point| totals.get(at - bounds.corner()).copied().filter(|&total| total != UNTRIED);
            return Some(downhill(at, total_at).into_iter().rev().skip(1).collect());
        }
        for next in at.neighbours() {
            // A step costs the same from every side, so the first total that a tile gets is its least.
            if let Some(slot) = totals.get_mut(next - bounds.corner()).filter(|slot| **slot == UNTRIED) {
                *slot = cost(next).map_or(BARRED, |cost| total + cost);
                edge.extend((*slot != BARRED).then_some(key(*slot, next)));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_goes_round_what_costs_more_than_the_detour() {
        let way = |toll| {
            let cost = |at: Point| match (at.x, at.y) {
                (1, 0) => Some(toll),
                (1, 1) => None,
                _ => Some(1),
            };
            cheapest_way(Point::new(0, 0), Rect::of_size(3, 3), cost, |at| at == Point::new(2, 0)).unwrap()
        };
        assert_eq!(way(2), [(1, 0), (2, 0)].map(|(x, y)| Point::new(x, y)));
        assert_eq!(way(4), [(0, 1), (1, 2), (2, 1), (2, 0)].map(|(x, y)| Point::new(x, y)));
    }
}
