//! The light model as `docs/light.md` words it: slow, tile by tile, and sharing no logic with
//! the real one.

use std::collections::BTreeSet;

use crate::grid::{Direction, Grid, Point};
use crate::light::{Falloff, Light, Rgb};

/// Numerator and positive denominator.
type Fraction = (i64, i64);

fn less(a: Fraction, b: Fraction) -> bool {
    a.0 * b.1 < b.0 * a.1
}

fn opaque(walls: &Grid<bool>, tile: Point) -> bool {
    walls.get(tile).copied().unwrap_or(true)
}

pub fn faces(walls: &Grid<bool>, wall: Point) -> Vec<Direction> {
    let exists = |face: &Direction| {
        let Point { x, y } = face.offset();
        let flanked = opaque(walls, wall + Point::new(x, 0)) && opaque(walls, wall + Point::new(0, y));
        walls[wall] && !opaque(walls, wall.step(*face)) && (x == 0 || y == 0 || flanked)
    };
    Direction::ALL.into_iter().filter(exists).collect()
}

pub struct PlainScan<'a> {
    walls: &'a Grid<bool>,
    origin: Point,
    reached: BTreeSet<Point>,
    pub visible: BTreeSet<Point>,
}

impl<'a> PlainScan<'a> {
    pub fn new(walls: &'a Grid<bool>, origin: Point) -> Self {
        let mut scan = Self { walls, origin, reached: BTreeSet::new(), visible: BTreeSet::new() };
        if !opaque(walls, origin) {
            scan.reached.insert(origin);
            scan.visible.insert(origin);
            Direction::ORTHOGONAL.into_iter().for_each(|axis| scan.quadrant(axis));
            scan.visible.retain(|&tile| walls.bounds().contains(tile));
        }
        scan
    }

    fn quadrant(&mut self, axis: Direction) {
        let mut open: Vec<(Fraction, Fraction)> = vec![((-1, 1), (1, 1))];
        let mut d = 0;
        while !open.is_empty() {
            d += 1;
            let mut left_open = open.clone();
            for c in -d..=d {
                let tile = self.origin + axis.offset() * d as i32 + axis.turned(2).offset() * c as i32;
                let (low, centre, high) = ((2 * c - 1, 2 * d), (c, d), (2 * c + 1, 2 * d));
                if !open.iter().any(|&(start, end)| less(start, high) && less(low, end)) {
                    continue;
                }
                self.reached.insert(tile);
                if opaque(self.walls, tile) {
                    self.visible.insert(tile);
                    let cut = |(start, end)| {
                        [
                            (start, if less(low, end) { low } else { end }),
                            (if less(start, high) { high } else { start }, end),
                        ]
                    };
                    left_open = left_open
                        .into_iter()
                        .flat_map(cut)
                        .filter(|&(start, end)| less(start, end))
                        .collect();
                } else if open.iter().any(|&(start, end)| !less(centre, start) && !less(end, centre)) {
                    self.visible.insert(tile);
                }
            }
            open = left_open;
        }
    }

    pub fn exposed(&self, wall: Point) -> Vec<Direction> {
        let towards = self.origin - wall;
        let reached_open = |tile| self.reached.contains(&tile) && !opaque(self.walls, tile);
        let diagonal = (towards.x != 0 && towards.y != 0)
            .then(|| wall + Point::new(towards.x.signum(), towards.y.signum()))
            .filter(|&tile| reached_open(tile));
        let exposes = |face: &Direction| {
            let Point { x, y } = face.offset();
            if x != 0 && y != 0 {
                diagonal == Some(wall.step(*face))
            } else {
                x * towards.x + y * towards.y > 0 && (reached_open(wall.step(*face)) || diagonal.is_some())
            }
        };
        faces(self.walls, wall)
            .into_iter()
            .filter(|face| self.reached.contains(&wall) && exposes(face))
            .collect()
    }
}

/// What `light` gives to a tile that it can see.
pub fn contribution(light: &Light, tile: Point) -> [f64; 3] {
    let (x, y) = (f64::from(tile.x - light.position.x), f64::from(tile.y - light.position.y));
    let d = x.hypot(y);
    let [h, f, r] = [light.height, light.focus, light.radius].map(f64::from);
    let fade = |t: f64| t.clamp(0.0, 1.0).powi(2) * (3.0 - 2.0 * t.clamp(0.0, 1.0));
    let falloff = match light.falloff {
        Falloff::InverseSquare => h * h / (d * d + 2.0 * f * h * d + h * h) * fade(4.0 * (r - d) / r),
        Falloff::Linear => (1.0 - d / r).max(0.0),
    };
    let cone = light.cone.map_or(1.0, |cone| {
        let off_axis = x.atan2(-y) - f64::from(cone.bearing).to_radians();
        let edge = (f64::from(cone.angle) / 2.0).to_radians().cos();
        if d == 0.0 { 0.0 } else { fade(4.0 * (off_axis.cos() - edge) / (1.0 - edge)) }
    });
    light.color.channels().map(|channel| f64::from(channel * light.intensity) * falloff * cone)
}

/// The product of the filters that the line between two centres crosses, after the first.
pub fn tint(walls: &Grid<bool>, filter: impl Fn(Point) -> Rgb, from: Point, to: Point) -> [f64; 3] {
    let rows = from.steps_to(to) as i32;
    let in_row = |row: i32, channel: usize| {
        // In `rows`ths of a tile, how far a tile's centre is from the line's place in this row.
        let is_crossed = |&tile: &Point| {
            let off = (tile - from) * rows - (to - from) * row;
            !walls[tile] && 2 * off.x.abs().max(off.y.abs()) <= rows
        };
        let crossed = Vec::from_iter(walls.bounds().points().filter(is_crossed));
        crossed.iter().map(|&tile| f64::from(filter(tile).channels()[channel])).sum::<f64>()
            / crossed.len() as f64
    };
    [0, 1, 2].map(|channel| (1..=rows).map(|row| in_row(row, channel)).product())
}

/// Sky levels by relaxing every tile until nothing changes.
pub fn sky_levels(walls: &Grid<bool>, roofless: &Grid<bool>) -> Grid<u8> {
    (0..16).fold(Grid::filled(walls.size(), 0), |levels: Grid<u8>, _| {
        Grid::from_fn(walls.size(), |tile| {
            let best = Direction::ORTHOGONAL.iter().filter_map(|&side| levels.get(tile.step(side))).max();
            match (walls[tile], roofless[tile]) {
                (true, _) => 0,
                (false, true) => 15,
                (false, false) => best.map_or(0, |level| level.saturating_sub(1)),
            }
        })
    })
}
