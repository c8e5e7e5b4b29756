//! The light of the sky and the sun at one hour, and the shadows that the sun casts.
//!
//! Nothing here is stored for a tile: it is worked out when read. So the hour can move at no cost,
//! and a screen can show another hour than the rules read.

use std::f64::consts::PI;

use super::{OPEN_SKY, Sky};
use crate::grid::Point;
use crate::light::walls::opacity::Opacity;
use crate::light::{Rgb, Surface};

const SUNRISE: f64 = 6.0;
const SUNSET: f64 = 18.0;
/// How high the sun stands at noon, in radians: 55 degrees.
const NOON_HEIGHT: f64 = 0.96;
/// In tiles, as is the next.
const WALL_HEIGHT: f64 = 1.4;
const LONGEST_SHADOW: f64 = 14.0;

/// The brightness of each sky level, from 0 to 15.
pub type SkyCurve = [f32; OPEN_SKY as usize + 1];

/// Sixteen steps that look even on screen.
pub fn even_sky_curve() -> SkyCurve {
    std::array::from_fn(|level| libm::pow(level as f64 / f64::from(OPEN_SKY), 2.2) as f32)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Daylight {
    curve: SkyCurve,
    sky: Rgb,
    sun: Option<Sun>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Sun {
    color: Rgb,
    /// The way to it along the ground, one tile long.
    east: f64,
    south: f64,
    /// The steps towards it from which a wall could shade a tile. They are the same for every tile.
    steps: [Option<Step>; LONGEST_SHADOW as usize + 1],
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    tiles: [(Point, f64); 2],
    /// How much of the tile a shadow from there covers.
    covered: f64,
}

impl Daylight {
    /// `sun` counts only between sunrise, in the east, and sunset, in the west.
    pub fn at(hour: f64, curve: SkyCurve, sky: Rgb, sun: Rgb) -> Self {
        let (south, east) = libm::sincos(PI * (hour - SUNRISE) / (SUNSET - SUNRISE));
        let shadow_length = (WALL_HEIGHT / libm::tan(NOON_HEIGHT * south)).clamp(0.0, LONGEST_SHADOW);
        let is_up = hour > SUNRISE && hour < SUNSET;
        let stride = 1.0 / east.abs().max(south.abs());
        let steps = std::array::from_fn(|before| {
            let (before, steps) = (before as f64, before as f64 + 1.0);
            let covered = (shadow_length / stride - before).min(1.0);
            (before * stride < shadow_length)
                .then(|| Step { tiles: straddled(east * stride * steps, south * stride * steps), covered })
        });
        Self { curve, sky, sun: is_up.then_some(Sun { color: sun, east, south, steps }) }
    }

    pub(in crate::light) fn on(&self, sky: &Sky, opacity: &Opacity, tile: Point, surface: Surface) -> Rgb {
        let ground = surface.ground_before(tile);
        let level = sky.level(ground);
        let diffuse = self.sky * self.curve[usize::from(level)];
        match &self.sun {
            Some(sun) if level == OPEN_SKY => diffuse + sun.reaching(opacity, ground) * sun.slant_on(surface),
            _ => diffuse,
        }
    }
}

impl Sun {
    fn slant_on(&self, surface: Surface) -> f32 {
        let Surface::Face(face) = surface else { return 1.0 };
        let Point { x, y } = face.offset();
        let along = f64::from(x) * self.east + f64::from(y) * self.south;
        (along / (face.offset().length_squared() as f64).sqrt()).max(0.0) as f32
    }

    /// What is left of the sun on the ground of `tile`. A shadow's tip and edges are soft, so that
    /// it moves smoothly with the hour.
    fn reaching(&self, opacity: &Opacity, tile: Point) -> Rgb {
        let mut through = Rgb::WHITE;
        let mut shade: f64 = 0.0;
        for &Step { tiles, covered } in self.steps.iter().map_while(Option::as_ref) {
            let mut walled = 0.0;
            let mut filter = Rgb::BLACK;
            for (offset, share) in tiles {
                // Beyond the map's edge there is no wall to cast a shadow.
                if opacity.bounds().contains(tile + offset) && opacity.blocks(tile + offset) {
                    walled += share;
                }
                filter = filter + opacity.finish(tile + offset).filter * share as f32;
            }
            shade = shade.max(walled * covered);
            through = through.channel_min(filter * covered as f32 + Rgb::grey(1.0 - covered as f32));
        }
        self.color.filtered(through) * (1.0 - shade).max(0.0) as f32
    }
}

/// The two tiles that a place on a row or a column lies between, with the share of each.
fn straddled(x: f64, y: f64) -> [(Point, f64); 2] {
    let is_on_column = x.abs() >= y.abs();
    let (along, across) = if is_on_column { (x, y) } else { (y, x) };
    let beyond = across - across.floor();
    [(0, 1.0 - beyond), (1, beyond)].map(|(next, share)| {
        let (along, across) = (along.round() as i32, across.floor() as i32 + next);
        (if is_on_column { Point::new(along, across) } else { Point::new(across, along) }, share)
    })
}
