//! Walking distances from one tile.

use super::{Grid, Point, Rect};

const UNREACHED: u32 = u32::MAX;

/// How many king's moves each tile is from an origin, going round whatever is not passable.
pub struct DistanceMap {
    corner: Point,
    steps: Grid<u32>,
    nearest_first: Vec<Point>,
}

impl DistanceMap {
    /// Floods up to `limit` steps. The cost follows the limit, not the size of `bounds`.
    pub fn flood(origin: Point, limit: u32, bounds: Rect, passable: impl Fn(Point) -> bool) -> Self {
        Self::flood_until(origin, None, limit, bounds, passable)
    }

    /// Floods only until every tile as near as `goal` is known.
    pub fn flood_until(
        origin: Point,
        goal: Option<Point>,
        limit: u32,
        bounds: Rect,
        passable: impl Fn(Point) -> bool,
    ) -> Self {
        let reach = limit.min(bounds.width.max(bounds.height) as u32) as i32;
        let window = Rect::around(origin, reach).intersection(bounds);
        let corner = window.corner();
        let mut steps = Grid::filled(window.size(), UNREACHED);
        let mut nearest_first = Vec::new();
        if let Some(first) = steps.get_mut(origin - corner) {
            *first = 0;
            nearest_first.push(origin);
        }
        let mut visited = 0;
        while let Some(&tile) = nearest_first.get(visited) {
            visited += 1;
            let distance = steps[tile - corner];
            if distance == limit || Some(tile) == goal {
                break;
            }
            for next in tile.neighbours() {
                if let Some(slot) = steps.get_mut(next - corner)
                    && *slot == UNREACHED
                    && passable(next)
                {
                    *slot = distance + 1;
                    nearest_first.push(next);
                }
            }
        }
        Self { corner, steps, nearest_first }
    }

    pub fn steps_to(&self, tile: Point) -> Option<u32> {
        self.steps.get(tile - self.corner).copied().filter(|&steps| steps != UNREACHED)
    }

    /// A shortest way from `tile` to the origin, with both ends.
    pub fn way_from(&self, tile: Point) -> Option<Vec<Point>> {
        self.steps_to(tile).map(|_| downhill(tile, |at| self.steps_to(at)))
    }

    /// Every tile that was reached, starting with the origin.
    pub fn nearest_first(&self) -> &[Point] {
        &self.nearest_first
    }
}

/// From `start` by the steepest steps to where `cost` falls no further. Straight steps win ties.
pub fn downhill(start: Point, cost: impl Fn(Point) -> Option<u32>) -> Vec<Point> {
    let step = |&at: &Point| {
        let costed =
            at.neighbours().filter_map(|next| Some((cost(next)?, (next - at).length_squared(), next)));
        costed.min().filter(|&(lowest, ..)| Some(lowest) < cost(at)).map(|(.., next)| next)
    };
    std::iter::successors(Some(start), step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_go_round_walls_and_stop_at_the_limit() {
        let open = |tile: Point| tile.x != 1 || tile.y == 3;
        let flood = |limit| DistanceMap::flood(Point::new(0, 0), limit, Rect::of_size(3, 4), open);
        assert_eq!(flood(u32::MAX).steps_to(Point::new(2, 0)), Some(6));
        assert_eq!(flood(u32::MAX).steps_to(Point::new(1, 0)), None);
        assert_eq!(flood(5).steps_to(Point::new(2, 1)), Some(5));
        assert_eq!(flood(5).steps_to(Point::new(2, 0)), None);
    }
}
