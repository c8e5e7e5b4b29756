//! Keeps any part of the map from flashing more than three times a second, however fast turns pass.
//!
//! A flash is a rise and a fall. A frame that would turn a part of the screen round too soon after
//! it last turned is held back, and the game goes on underneath.

use super::{Frame, Knowledge};
use crate::grid::{Point, Rect};
use crate::light::{Rgb, Surface};

/// In a second.
pub(super) const MOST_FLASHES: f64 = 3.0;
const LEAST_GAP: f64 = 1.02 / (2.0 * MOST_FLASHES);
const PARTS: Point = Point::new(6, 4);
/// A tenth of full brightness, over a quarter of a part.
const NOTICED: f32 = 0.025;
/// At most, the shader draws shaped ground this much brighter than plain ground, with its haze.
const SHAPED_EXPOSURE: f32 = 3.0;

#[derive(Clone, Copy, Default)]
struct Part {
    /// The farthest that it has gone since it last turned.
    extreme: f32,
    is_falling: bool,
    turned_at: Option<f64>,
}

#[derive(Default)]
pub struct FlashGuard([Part; (PARTS.x * PARTS.y) as usize]);

impl FlashGuard {
    /// Whether `frame` may be shown now. If so, it is taken to be.
    pub fn admits(&mut self, frame: &Frame, seconds: f64) -> bool {
        let mut parts = self.0;
        for (part, level) in parts.iter_mut().zip(levels(frame)) {
            let back = if part.is_falling { level - part.extreme } else { part.extreme - level };
            if back >= NOTICED && part.turned_at.is_some_and(|turned| seconds - turned < LEAST_GAP) {
                return false;
            } else if back >= NOTICED {
                *part = Part { extreme: level, is_falling: !part.is_falling, turned_at: Some(seconds) };
            } else if back < 0.0 {
                part.extreme = level;
            }
        }
        self.0 = parts;
        true
    }
}

/// The mean brightness of each part. It goes by the strongest channel, so that red counts in full.
fn levels(Frame { screen, map, .. }: &Frame) -> Vec<f32> {
    let parts = Rect::of_size(PARTS.x, PARTS.y);
    let mut levels = vec![0.0; parts.area()];
    let share =
        (map.tile * map.tile * PARTS.x * PARTS.y) as f32 / (screen.size.x as f32 * screen.size.y as f32);
    let exposure = if map.shaping.is_some() { SHAPED_EXPOSURE } else { 1.0 };
    for (at, cell) in map.cells.iter().filter(|(_, cell)| cell.knowledge == Knowledge::InView) {
        let tile = at + map.area.corner();
        let pixel = map.origin + tile * map.tile + Point::new(map.tile / 2, map.tile / 2);
        let part = Point::new(
            (pixel.x * PARTS.x).div_euclid(screen.size.x),
            (pixel.y * PARTS.y).div_euclid(screen.size.y),
        );
        if let Some((part, sample)) = parts.index_of(part).zip(map.sample_at(tile, Surface::Ground)) {
            let [r, g, b] = map.samples[sample].steady;
            // A square is near enough to sRGB's curve.
            let [red, green, blue] = cell.bg.map(|channel| (f32::from(channel) / 255.0).powi(2));
            levels[part] += share * (exposure * Rgb::new(r * red, g * green, b * blue).strongest()).min(1.0);
        }
    }
    levels
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::{Cell, MapLayer};

    fn lit(level: f32) -> Frame {
        let mut map = MapLayer::covering(Rect::of_size(120, 80), Point::default(), 10);
        let cell = Cell { knowledge: Knowledge::InView, bg: [u8::MAX; 3], ..Cell::UNKNOWN };
        Rect::of_size(2, 2).points().for_each(|at| map.set(at, cell, Some([Rgb::new(level, 0.0, 0.0); 4])));
        Frame::of_map_alone(map, Point::new(12, 8))
    }

    /// The level that is on screen at each sixtieth of a second.
    fn shown(level_at: impl Fn(u32) -> f32) -> Vec<f32> {
        let (mut guard, mut on_screen) = (FlashGuard::default(), 0.0);
        let show = |tick| {
            if guard.admits(&lit(level_at(tick)), f64::from(tick) / 60.0) {
                on_screen = level_at(tick);
            }
            on_screen
        };
        (0..300).map(show).collect()
    }

    #[test]
    fn a_light_that_is_switched_at_any_rate_rises_three_times_a_second_at_most() {
        for ticks in [1, 2, 3, 7, 9] {
            let shown = shown(|tick| (tick / ticks % 2) as f32);
            let rises = |second: &[f32]| second.windows(2).filter(|pair| pair[0] < pair[1]).count();
            assert!(
                shown[30..].windows(60).map(rises).all(|rises| (1..=3).contains(&rises)),
                "every {ticks}"
            );
        }
    }

    #[test]
    fn slow_switching_and_a_steady_rise_are_never_held_back() {
        let patterns: [fn(u32) -> f32; 2] = [|tick| (tick / 12 % 2) as f32, |tick| tick as f32 / 300.0];
        patterns
            .into_iter()
            .for_each(|level_at| assert_eq!(shown(level_at), Vec::from_iter((0..300).map(level_at))));
    }
}
