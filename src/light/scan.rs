//! Symmetric shadowcasting, after Albert Ford, in exact integers. One scan serves eyes and lights.
//!
//! Each quadrant is walked row by row, away from the origin. In row `d`, the tile `c` columns off
//! the axis covers the slopes `(2c-1)/2d` to `(2c+1)/2d`. A tile is *reached* when those overlap
//! open slopes in more than a point, and a reached wall closes its slopes to all later rows. An
//! open tile is *visible* only if its centre is in the open, which is what makes sight symmetric.

use super::Faces;
use super::faces::has_face;
use super::opacity::Opacity;
use super::rays::rays;
use crate::grid::{Direction, Point, Rect};

/// How a scan met a tile. The order lets the better result win where two quadrants share a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    Missed,
    /// An open tile that was reached, but not at its centre.
    Grazed,
    Ground,
    Wall,
}

/// Columns per row, as an exact fraction with a positive denominator.
#[derive(Clone, Copy, Debug)]
struct Slope {
    columns: i32,
    rows: i32,
}

impl Slope {
    /// The edge between `column` and the column before it.
    fn edge_before(column: i32, row: i32) -> Self {
        Self { columns: 2 * column - 1, rows: 2 * row }
    }

    fn mirrored(self) -> Self {
        Self { columns: -self.columns, ..self }
    }

    /// The first column of `row` that extends past this slope.
    fn first_reached(self, row: i32) -> i32 {
        (2 * row * self.columns + self.rows).div_euclid(2 * self.rows)
    }

    /// The first column of `row` whose centre is on or past this slope.
    fn first_centre(self, row: i32) -> i32 {
        (row * self.columns + self.rows - 1).div_euclid(self.rows)
    }
}

/// A straight line out from the origin, within one quadrant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    axis: Direction,
    slope: Slope,
}

impl Line {
    /// The line through the centre of the tile at `offset`, unless that is the origin.
    pub fn towards(offset: Point) -> Option<Self> {
        let Point { x, y } = offset;
        let (axis, columns, rows) =
            if y.abs() >= x.abs() { (Point::new(0, y), x, y.abs()) } else { (Point::new(x, 0), y, x.abs()) };
        Some(Self { axis: Direction::from_signs(axis)?, slope: Slope { columns, rows } })
    }

    /// The offsets of the two tiles of `row` that it runs between, or of the one that it crosses, twice.
    pub fn tiles_in(self, row: i32) -> [Point; 2] {
        let columns = [self.slope.first_reached(row), -self.slope.mirrored().first_reached(row)];
        columns.map(|column| self.axis.offset() * row + across(self.axis) * column)
    }
}

/// The way that columns are counted in the quadrant round `axis`.
fn across(axis: Direction) -> Point {
    if axis.offset().x == 0 { Point::new(1, 0) } else { Point::new(0, 1) }
}

/// Slopes that are still open on arriving at `row`.
#[derive(Clone, Copy, Debug)]
struct Span {
    row: i32,
    start: Slope,
    end: Slope,
}

/// The result of one scan. Reusing it avoids allocation, and clearing costs only what was reached.
#[derive(Clone, Debug, Default)]
pub(super) struct Scan {
    origin: Point,
    window: Rect,
    marks: Vec<Reach>,
    reached: Vec<Point>,
    spans: Vec<Span>,
    /// The walls that were reached but not at their centres, each with a line that does reach it.
    glances: Vec<(Point, Line)>,
}

impl Scan {
    /// Forgets the last scan, and makes room for one of `range` rows.
    fn begin(&mut self, opacity: &Opacity, origin: Point, range: i32) {
        for tile in self.reached.drain(..) {
            if let Some(index) = self.window.index_of(tile) {
                self.marks[index] = Reach::Missed;
            }
        }
        self.glances.clear();
        if opacity.blocks(origin) {
            return;
        }
        self.origin = origin;
        self.window = Rect::around(origin, range).intersection(opacity.bounds());
        if self.marks.len() < self.window.area() {
            self.marks.resize(self.window.area(), Reach::Missed);
        }
    }

    /// Marks what ray mode's rays reach, in place of a true scan.
    pub fn run_rays(&mut self, opacity: &Opacity, origin: Point, radius: i32) {
        self.begin(opacity, origin, radius);
        for tile in rays(opacity, origin, radius).flat_map(|(_, tiles)| tiles) {
            self.mark(tile, if opacity.blocks(tile) { Reach::Wall } else { Reach::Ground });
        }
    }

    /// Scans `range` rows in each quadrant. An origin inside a wall reaches nothing.
    pub fn run(&mut self, opacity: &Opacity, origin: Point, range: i32) {
        self.begin(opacity, origin, range);
        if opacity.blocks(origin) {
            return;
        }
        self.mark(origin, Reach::Ground);
        for axis in Direction::ORTHOGONAL {
            let (start, end) = (Slope { columns: -1, rows: 1 }, Slope { columns: 1, rows: 1 });
            self.spans.push(Span { row: 1, start, end });
            while let Some(span) = self.spans.pop() {
                self.cross_row(opacity, axis, span);
            }
        }
    }

    /// Marks the tiles of one row that `span` reaches, and queues the gaps between its walls.
    fn cross_row(&mut self, opacity: &Opacity, axis: Direction, span: Span) {
        let Span { row, start, end } = span;
        let centre = self.origin + axis.offset() * row;
        if !self.window.contains(centre) {
            return;
        }
        let (lines, line, middle, length) = if axis.offset().x == 0 {
            (&opacity.rows, centre.y, centre.x, opacity.bounds().width)
        } else {
            (&opacity.columns, centre.x, centre.y, opacity.bounds().height)
        };
        let across = across(axis);
        // What lies beyond the map's edge can only shade more of the same, so it is skipped.
        let first = start.first_reached(row).max(-middle);
        let last = (-end.mirrored().first_reached(row)).min(length - 1 - middle);
        let centres = start.first_centre(row)..=-end.mirrored().first_centre(row);

        let mut run_first = first;
        while run_first <= last {
            let run_last = lines.run_end(line, middle + run_first, middle + last) - middle;
            let opaque = lines.get(line, middle + run_first);
            for column in run_first..=run_last {
                let reach = match (opaque, centres.contains(&column)) {
                    (true, _) => Reach::Wall,
                    (false, true) => Reach::Ground,
                    (false, false) => Reach::Grazed,
                };
                self.mark(centre + across * column, reach);
                if opaque && !centres.contains(&column) {
                    let slope = if column < *centres.start() { start } else { end };
                    self.glances.push((centre + across * column, Line { axis, slope }));
                }
            }
            if !opaque {
                self.spans.push(Span {
                    row: row + 1,
                    start: if run_first == first { start } else { Slope::edge_before(run_first, row) },
                    end: if run_last == last { end } else { Slope::edge_before(run_last + 1, row) },
                });
            }
            run_first = run_last + 1;
        }
    }

    fn mark(&mut self, tile: Point, reach: Reach) {
        if let Some(index) = self.window.index_of(tile) {
            if self.marks[index] == Reach::Missed {
                self.reached.push(tile);
            }
            self.marks[index] = self.marks[index].max(reach);
        }
    }

    pub fn reach(&self, tile: Point) -> Reach {
        self.window.index_of(tile).map_or(Reach::Missed, |index| self.marks[index])
    }

    /// Every tile that was reached, once each.
    pub fn reached(&self) -> impl Iterator<Item = (Point, Reach)> {
        self.reached.iter().map(|&tile| (tile, self.reach(tile)))
    }

    pub fn window(&self) -> Rect {
        self.window
    }

    pub fn glances(&self) -> impl Iterator<Item = (Point, Line)> {
        self.glances.iter().copied()
    }

    /// The faces that the origin exposes on a wall that it reached.
    pub fn exposed_faces(&self, opacity: &Opacity, wall: Point) -> Faces {
        let Some(towards) = Direction::from_signs(self.origin - wall) else {
            return Faces::NONE;
        };
        let reached_open = |face| matches!(self.reach(wall.step(face)), Reach::Ground | Reach::Grazed);
        let spread = i32::from(towards.is_diagonal());
        (-spread..=spread)
            .map(|turn| towards.turned(turn))
            .filter(|&face| (reached_open(face) || reached_open(towards)) && has_face(opacity, wall, face))
            .collect()
    }
}
