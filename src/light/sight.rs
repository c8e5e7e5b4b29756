//! What one viewer can see.

use std::collections::BTreeSet;

use super::limits::MAP_SIDE;
use super::scan::Scan;
use super::sources::rays::rays;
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
    radius: u64,
    /// What was seen in ray mode, which has no use for the scan.
    by_rays: Option<BTreeSet<Point>>,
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
        self.radius = radius as u64;
        self.by_rays = field.uses_rays().then(|| {
            let size = field.opacity.bounds().size();
            rays(&field.opacity, origin, radius.min(size.x + size.y)).flat_map(|(_, tiles)| tiles).collect()
        });
        if self.by_rays.is_none() {
            self.scan.run(&field.opacity, origin, radius, radius);
        }
    }

    fn is_near(&self, tile: Point) -> bool {
        let [x, y] = [tile.x.abs_diff(self.origin.x), tile.y.abs_diff(self.origin.y)].map(u64::from);
        (x * x).saturating_add(y * y) <= self.radius * self.radius
    }

    /// Whether `tile` is in sight.
    pub fn sees(&self, tile: Point) -> bool {
        self.is_near(tile)
            && self.by_rays.as_ref().map_or_else(|| self.scan.shows(tile), |seen| seen.contains(&tile))
    }

    /// The faces of `wall` that are in sight. A wall in sight has at least one.
    pub fn faces(&self, wall: Point) -> Faces {
        if self.is_near(wall) && self.by_rays.is_none() { self.scan.faces(wall) } else { Faces::NONE }
    }

    /// Every tile in sight, once each, in no promised order.
    pub fn tiles(&self) -> impl Iterator<Item = Point> {
        let scanned = self.by_rays.is_none().then(|| self.scan.shown()).into_iter().flatten();
        scanned.chain(self.by_rays.iter().flatten().copied()).filter(|&tile| self.is_near(tile))
    }
}
