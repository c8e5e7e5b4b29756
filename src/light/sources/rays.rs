//! The classic way to light tiles: Bresenham rays to each point of a midpoint circle.
//!
//! It has no faces and leaves a few holes in open ground. It is kept for levels that were made for
//! it, and for comparison, so every rounding here is part of its definition.

use super::falloff::Aim;
use crate::grid::Point;
use crate::light::color::{Fixed, to_fixed};
use crate::light::walls::opacity::Opacity;
use crate::light::{Light, Rgb};

/// The offsets of the midpoint circle. Those on an axis or a diagonal come twice.
fn circle(radius: i32) -> impl Iterator<Item = Point> {
    let octant = std::iter::successors(Some((radius, 0, 1 - radius)), |&(x, y, decision)| {
        let y = y + 1;
        Some(if decision > 0 {
            (x - 1, y, decision + 2 * (y - (x - 1)) + 1)
        } else {
            (x, y, decision + 2 * y + 1)
        })
    });
    octant.take_while(|&(x, y, _)| y <= x).flat_map(|(x, y, _)| {
        [(x, y), (y, x), (-y, x), (-x, y), (-x, -y), (-y, -x), (y, -x), (x, -y)]
            .map(|(x, y)| Point::new(x, y))
    })
}

/// Each ray's length in tiles, and its tiles from the origin to its first wall or the map's edge.
pub(in crate::light) fn rays(
    opacity: &Opacity,
    origin: Point,
    radius: i32,
) -> impl Iterator<Item = (u32, impl Iterator<Item = Point>)> {
    circle(radius).filter(move |_| !opacity.blocks(origin)).map(move |end| {
        let mut is_stopped = false;
        let tiles = origin.line_to(origin + end).take_while(move |&tile| {
            !std::mem::replace(&mut is_stopped, opacity.blocks(tile)) && opacity.bounds().contains(tile)
        });
        (end.steps_to(Point::default()) + 1, tiles)
    })
}

impl Light {
    /// Calls `receive` for each tile of each ray, so many times for a tile near the light.
    pub(in crate::light) fn cast_rays(&self, opacity: &Opacity, mut receive: impl FnMut(Point, Fixed)) {
        let aim = self.cone.map(Aim::of);
        for (length, tiles) in rays(opacity, self.position, self.radius.round() as i32) {
            let mut color: Rgb = self.color;
            for (index, tile) in (0..).zip(tiles) {
                if index > 0 && !opacity.blocks(tile) {
                    color = color.filtered(opacity.finish(tile).filter);
                }
                let left = (self.intensity * (length - index) as f32 / length as f32).clamp(0.0, 1.0);
                let in_cone = aim.map_or(1.0, |aim| aim.strength_towards(tile - self.position));
                receive(tile, to_fixed(color * (left * in_cone as f32)));
            }
        }
    }
}
