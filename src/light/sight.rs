//! What one viewer can see.

use std::collections::HashMap;

use super::limits::MAP_SIDE;
use super::scan::{Reach, Scan};
use super::{Faces, LightField};
use crate::grid::Point;

/// The tiles and wall faces in line of sight of one tile, lit or not.
///
/// Sight is symmetric: if A sees the open tile B, then B sees A. Keep one `Sight` and look
/// again, and it will reuse its memory.
#[derive(Clone, Debug, Default)]
pub struct Sight {
    scan: Scan,
    origin: Point,
    radius: i64,
    faces: HashMap<Point, Faces>,
}

impl Sight {
    /// A sight that sees nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks from `origin` as far as the map goes. From inside a wall, nothing is seen.
    pub fn look(&mut self, field: &LightField, origin: Point) {
        self.look_within(field, origin, u32::MAX);
    }

    /// Looks from `origin` at the tiles whose centres are no more than `radius` away.
    pub fn look_within(&mut self, field: &LightField, origin: Point, radius: u32) {
        let radius = radius.min(2 * MAP_SIDE) as i32;
        self.origin = origin;
        self.radius = radius.into();
        self.faces.clear();
        if field.uses_rays() {
            let size = field.opacity.bounds().size();
            return self.scan.run_rays(&field.opacity, origin, radius.min(size.x + size.y));
        }
        self.scan.run(&field.opacity, origin, radius);
        for (wall, _) in self.scan.reached().filter(|&(_, reach)| reach == Reach::Wall) {
            self.faces.insert(wall, self.scan.exposed_faces(&field.opacity, wall));
        }
    }

    /// Whether `tile` is in sight.
    pub fn sees(&self, tile: Point) -> bool {
        self.scan.reach(tile) >= Reach::Ground && (tile - self.origin).length_squared() <= self.radius.pow(2)
    }

    /// The faces of `wall` that are in sight. A wall in sight has at least one.
    pub fn faces(&self, wall: Point) -> Faces {
        self.faces.get(&wall).copied().filter(|_| self.sees(wall)).unwrap_or_default()
    }

    /// Every tile in sight, once each, in no promised order.
    pub fn tiles(&self) -> impl Iterator<Item = Point> {
        self.scan.reached().map(|(tile, _)| tile).filter(|&tile| self.sees(tile))
    }
}
