//! From an editor's plane, where anything may lie anywhere, to whole cells.

use crate::grid::{Grid, Point, Rect};

/// Measured in cells, unless it is said to be in pixels.
pub type Position = [f64; 2];

/// No coordinate of a real map is near this, and sums of a few such still fit.
pub const FARTHEST: f64 = (1 << 26) as f64;

/// `part` for each of the two axes.
pub fn by_axis(part: impl Fn(usize) -> f64) -> Position {
    [part(0), part(1)]
}

pub fn sum(one: Position, other: Position) -> Position {
    by_axis(|axis| one[axis] + other[axis])
}

pub fn tile_at([x, y]: Position) -> Point {
    let whole = |value: f64| value.floor().clamp(-FARTHEST, FARTHEST) as i32;
    Point::new(whole(x), whole(y))
}

/// The whole cells that an offset comes to. Half a cell, which is common in artwork, comes to none.
pub fn whole_cells(offset: Position) -> Point {
    tile_at(offset.map(|part| (part.abs() - 0.5).ceil().copysign(part)))
}

/// The cells that a picture covers more than half of, across and down; and never fewer than one.
pub fn cells_under(corner: Position, size: [f64; 2]) -> Rect {
    let first = tile_at(corner.map(|edge| edge + 0.5));
    let end = tile_at(by_axis(|axis| (corner[axis] + size[axis] - 0.5).ceil()));
    let nearest = whole_cells(by_axis(|axis| corner[axis] + size[axis] / 2.0 - 0.5));
    let span = |first, end, nearest| if first < end { (first, end - first) } else { (nearest, 1) };
    let ((x, width), (y, height)) = (span(first.x, end.x, nearest.x), span(first.y, end.y, nearest.y));
    Rect::new(x, y, width, height)
}

/// The smallest rectangle that holds every point, if there are any.
pub fn extent(points: impl Iterator<Item = Point>) -> Option<Rect> {
    let corners = points.map(|at| (at, at)).reduce(|(first, last), (at, _)| {
        (Point::new(first.x.min(at.x), first.y.min(at.y)), Point::new(last.x.max(at.x), last.y.max(at.y)))
    });
    corners.map(|(first, last)| Rect::spanning(first, last))
}

/// The smallest rectangle that holds all of `areas`, none of which is empty.
pub fn box_round(areas: &[Rect]) -> Rect {
    let corners = |area: &Rect| [area.corner(), Point::new(area.right() - 1, area.bottom() - 1)];
    extent(areas.iter().flat_map(corners)).unwrap_or_default()
}

/// Each cell of `areas` once. The time is that of the box round them, however much they overlap.
pub fn union(areas: &[Rect]) -> Vec<Point> {
    let all = box_round(areas);
    // Each area adds 1 from its corner on, and takes it away again past its edges.
    let mut depths = Grid::filled(all.size() + Point::new(1, 1), 0_i32);
    for area in areas {
        let corner = area.corner() - all.corner();
        depths[corner] += 1;
        depths[corner + Point::new(area.width, 0)] -= 1;
        depths[corner + Point::new(0, area.height)] -= 1;
        depths[corner + area.size()] += 1;
    }
    let mut cells = Vec::new();
    for at in Rect::of_size(all.width, all.height).points() {
        let earlier = |x, y| depths.get(at - Point::new(x, y)).copied().unwrap_or(0);
        let depth = earlier(0, 0) + earlier(1, 0) + earlier(0, 1) - earlier(1, 1);
        depths[at] = depth;
        if depth > 0 {
            cells.push(at + all.corner());
        }
    }
    cells
}
