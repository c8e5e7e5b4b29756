//! Comparing two pictures pixel by pixel. An average would hide one wrong wall face.

use std::collections::BTreeSet;
use std::path::Path;

use image::{ImageFormat, Rgb, RgbImage};

use super::wording::list_tiles;
use crate::grid::Point;
use crate::source::plural;
use crate::source::{Diagnostic, read_bytes};

/// Mesa's drivers differ among themselves by 1 at most.
pub const USUAL_TOLERANCE: u8 = 2;
/// A changed pixel is magenta: dark for the least change, and at its brightest for this one.
const LARGE_CHANGE: u32 = 64;
const DARKEST_MARK: u32 = 128;

fn mark(distance: u8) -> Rgb<u8> {
    let level = DARKEST_MARK + (255 - DARKEST_MARK) * u32::from(distance).min(LARGE_CHANGE) / LARGE_CHANGE;
    // The largest changes pale towards white.
    Rgb([level as u8, distance.saturating_sub(LARGE_CHANGE as u8), level as u8])
}

pub fn read(path: &Path) -> Result<RgbImage, Diagnostic> {
    let decoded = image::load_from_memory_with_format(&read_bytes(path)?, ImageFormat::Png);
    Ok(decoded.map_err(|error| Diagnostic::io("decode", path, &error))?.into_rgb8())
}

pub struct PictureChanges {
    pub summary: String,
    /// The actual picture, dimmed, with each pixel that is out of tolerance marked.
    pub diff: RgbImage,
}

/// How far apart two pictures are at a pixel. Where only one of them reaches, as far as can be.
fn distance(expected: &RgbImage, actual: &RgbImage, x: u32, y: u32) -> u8 {
    let pair = expected.get_pixel_checked(x, y).zip(actual.get_pixel_checked(x, y));
    pair.map_or(u8::MAX, |(a, b)| a.0.into_iter().zip(b.0).map(|(a, b)| a.abs_diff(b)).fold(0, u8::max))
}

/// `tile_at` tells which tile of the map a pixel of `actual` shows, if any.
pub fn compare(
    expected: &RgbImage,
    actual: &RgbImage,
    tolerance: u8,
    tile_at: impl Fn(Point) -> Option<Point>,
) -> Option<PictureChanges> {
    let distance = |x, y| distance(expected, actual, x, y);
    let summary = if expected.dimensions() == actual.dimensions() {
        let (mut count, mut worst, mut places) = (0, 0, BTreeSet::new());
        for (x, y, _) in actual.enumerate_pixels().filter(|&(x, y, _)| distance(x, y) > tolerance) {
            (count, worst) = (count + 1, worst.max(distance(x, y)));
            places.insert(tile_at(Point::new(x as i32, y as i32)));
        }
        let on_tiles = places
            .iter()
            .any(Option::is_some)
            .then(|| format!("on {}", list_tiles(places.iter().flatten().copied())));
        let in_interface = places.first()?.is_none().then(|| "in the interface".to_owned());
        let places = Vec::from_iter(in_interface.into_iter().chain(on_tiles)).join(" and ");
        format!("{} changed, by up to {worst} where {tolerance} is allowed, {places}", plural(count, "pixel"))
    } else {
        format!(
            "the picture was {}x{}, and is now {}x{}",
            expected.width(),
            expected.height(),
            actual.width(),
            actual.height()
        )
    };
    let dimmed = |x, y| {
        let brightest =
            actual.get_pixel_checked(x, y).map_or(0, |pixel| pixel.0.into_iter().fold(0, u8::max));
        Rgb([brightest / 3; 3])
    };
    let diff = RgbImage::from_fn(actual.width(), actual.height(), |x, y| {
        if distance(x, y) > tolerance { mark(distance(x, y)) } else { dimmed(x, y) }
    });
    Some(PictureChanges { summary, diff })
}
