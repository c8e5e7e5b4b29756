//! The cells that an object's shape covers. A wall that is drawn closed must come out closed, also
//! to a diagonal step.

use std::f64::consts::TAU;

use super::geometry::{Position, by_axis, extent, sum, tile_at};
use crate::grid::{Grid, Point, Rect};

/// How far past the map a line is followed.
const LINE_MARGIN: i32 = 64;
/// Less than a cell, by more than turning a shape can lose in rounding.
const THIN: f64 = 0.999;

pub struct Shape {
    pub corners: Vec<Position>,
    pub is_closed: bool,
}

#[derive(Default)]
pub struct Cover {
    pub cells: Vec<Point>,
    /// The cells that a thin shape reaches with its corners. It may meet another wall in one.
    pub ends: Vec<Point>,
}

impl Shape {
    pub fn rectangle([x, y]: Position, [width, height]: [f64; 2]) -> Self {
        Self {
            corners: vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]],
            is_closed: true,
        }
    }

    pub fn ellipse([width, height]: [f64; 2]) -> Self {
        const SIDES: u32 = 48;
        let turns = (0..SIDES).map(|side| libm::sincos(TAU * f64::from(side) / f64::from(SIDES)));
        let corners = turns.map(|(sin, cos)| [width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0]);
        Self { corners: corners.collect(), is_closed: true }
    }

    pub fn mapped(&self, change: impl Fn(Position) -> Position) -> Self {
        Self { corners: self.corners.iter().copied().map(change).collect(), is_closed: self.is_closed }
    }

    pub fn shifted(&self, offset: Position) -> Self {
        self.mapped(|corner| sum(corner, offset))
    }

    /// The corner and the size of the box round it.
    pub fn frame(&self) -> (Position, [f64; 2]) {
        let values = |axis: usize| self.corners.iter().map(move |corner| corner[axis]);
        let corner = by_axis(|axis| values(axis).fold(f64::INFINITY, f64::min));
        (corner, by_axis(|axis| values(axis).fold(f64::NEG_INFINITY, f64::max) - corner[axis]))
    }

    pub fn middle(&self) -> Position {
        let (corner, size) = self.frame();
        by_axis(|axis| corner[axis] + size[axis] / 2.0)
    }

    /// In proportion to the steps that [`Self::cover`] takes.
    pub fn effort(&self, within: Rect) -> u64 {
        if !self.is_closed {
            return self.stretches(within).map(|(from, to)| u64::from(from.steps_to(to))).sum();
        }
        let area = self.area(within);
        area.area() as u64 + area.width.max(area.height) as u64 * self.corners.len() as u64
    }

    pub fn cover(&self, within: Rect) -> Cover {
        if self.is_closed { self.filled(within) } else { self.traced(within) }
    }

    fn area(&self, within: Rect) -> Rect {
        extent(self.corners.iter().copied().map(tile_at)).unwrap_or_default().intersection(within)
    }

    fn stretches(&self, within: Rect) -> impl Iterator<Item = (Point, Point)> {
        self.corners.windows(2).filter_map(move |ends| clipped(ends[0], ends[1], within.grown(LINE_MARGIN)))
    }

    /// The cells along a line, each sharing a side with the last.
    fn traced(&self, within: Rect) -> Cover {
        let mut cells = Vec::new();
        for (from, to) in self.stretches(within) {
            let mut last = from;
            for at in from.line_to(to) {
                if at.x != last.x && at.y != last.y {
                    cells.push(Point::new(at.x, last.y));
                }
                cells.push(at);
                last = at;
            }
        }
        cells.retain(|&at| within.contains(at));
        Cover { cells, ends: Vec::new() }
    }

    /// The cells whose centres are inside; and where it passes between two centres, the nearer cell.
    fn filled(&self, within: Rect) -> Cover {
        let area = self.area(within);
        let (first, end) = ([area.x, area.y], [area.right(), area.bottom()]);
        let mut is_covered = Grid::filled(area.size(), false);
        let mut is_thin = false;
        for (along, across) in [(0, 1), (1, 0)] {
            for line in first[across]..end[across] {
                for &[from, to] in self.crossings(along, across, f64::from(line) + 0.5).as_chunks().0 {
                    is_thin |= to - from < THIN;
                    let mut steps = (from - 0.5).ceil() as i32..(to - 0.5).ceil() as i32;
                    if steps.is_empty() {
                        let nearer = from.midpoint(to).floor() as i32;
                        steps = nearer..nearer.saturating_add(1);
                    } else if along == 1 {
                        // The rows have found these centres already.
                        continue;
                    }
                    for step in steps.start.max(first[along])..steps.end.min(end[along]) {
                        let at = if along == 0 { Point::new(step, line) } else { Point::new(line, step) };
                        is_covered[at - area.corner()] = true;
                    }
                }
            }
        }
        join_diagonals(&mut is_covered);
        let covered = is_covered.iter().filter(|&(_, &is_covered)| is_covered);
        let mut cover =
            Cover { cells: covered.map(|(at, _)| at + area.corner()).collect(), ends: Vec::new() };
        if is_thin && cover.cells.len() > 1 {
            cover.ends.extend(self.corners.iter().copied().map(tile_at).filter(|&at| within.contains(at)));
        }
        cover
    }

    /// Where its edges cross the line that runs `along` one axis, at `line` on the other. In order.
    fn crossings(&self, along: usize, across: usize, line: f64) -> Vec<f64> {
        let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let crossing = edges.filter(|(from, to)| (from[across] <= line) != (to[across] <= line));
        let mut places = Vec::from_iter(crossing.map(|(from, to)| {
            from[along] + (line - from[across]) / (to[across] - from[across]) * (to[along] - from[along])
        }));
        places.sort_unstable_by(f64::total_cmp);
        places
    }
}

/// Where two cells touch only by a corner, covers a third that is beside both.
fn join_diagonals(is_covered: &mut Grid<bool>) {
    let size = is_covered.size();
    for at in Rect::of_size((size.x - 1).max(0), (size.y - 1).max(0)).points() {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| at + Point::new(x, y));
        match block.map(|cell| is_covered[cell]) {
            [true, false, false, true] => is_covered[block[1]] = true,
            [false, true, true, false] => is_covered[block[0]] = true,
            _ => {}
        }
    }
}

/// The cells at the ends of the part of a line that is in `area`.
fn clipped(from: Position, to: Position, area: Rect) -> Option<(Point, Point)> {
    let (first, last) = (tile_at(from), tile_at(to));
    if area.contains(first) && area.contains(last) {
        return Some((first, last));
    }
    let limits = [[area.x, area.right()], [area.y, area.bottom()]].map(|sides| sides.map(f64::from));
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for axis in [0, 1] {
        // A line that runs beside the area meets its sides at infinity, which these bounds allow for.
        let [one, other] = limits[axis].map(|side| (side - from[axis]) / (to[axis] - from[axis]));
        (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
    }
    let cell = |share: f64| {
        let along = |axis: usize| from[axis] + share * (to[axis] - from[axis]);
        tile_at(by_axis(|axis| along(axis).clamp(limits[axis][0], limits[axis][1])))
    };
    (enters <= leaves).then(|| (cell(enters), cell(leaves)))
}
