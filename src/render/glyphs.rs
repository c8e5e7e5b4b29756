//! One glyph or sprite, rasterised to fit a square tile.

use glyphon::SwashImage;
use image::imageops::{self, FilterType};
use image::{Rgba, Rgba32FImage, RgbaImage};

use super::fonts::Fonts;
use super::shapes;

/// The font's size, and how far down the baseline is, as shares of a tile.
const FONT_SIZE: f32 = 0.84;
const BASELINE: f32 = 0.79;

/// A sprite as large as fits, in the middle. Enlarged, it keeps the hard edges of pixel art.
pub fn draw_sprite(sprite: &RgbaImage, side: u32) -> RgbaImage {
    let longest = sprite.width().max(sprite.height());
    let [width, height] = [sprite.width(), sprite.height()].map(|length| (length * side / longest).max(1));
    let scaled = if side >= longest {
        imageops::resize(sprite, width, height, FilterType::Nearest)
    } else {
        shrink(sprite, width, height)
    };
    let mut square = RgbaImage::new(side, side);
    imageops::replace(&mut square, &scaled, ((side - width) / 2).into(), ((side - height) / 2).into());
    square
}

/// Weighs each pixel by its alpha, so that the colour of a clear one leaves no fringe.
fn shrink(sprite: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let weighed = Rgba32FImage::from_fn(sprite.width(), sprite.height(), |x, y| {
        let [r, g, b, alpha] = sprite[(x, y)].0.map(|channel| f32::from(channel) / 255.0);
        Rgba([r * alpha, g * alpha, b * alpha, alpha])
    });
    let small = imageops::resize(&weighed, width, height, FilterType::Triangle);
    RgbaImage::from_fn(width, height, |x, y| {
        let [r, g, b, alpha] = small[(x, y)].0;
        Rgba([r / alpha, g / alpha, b / alpha, alpha].map(|channel| (channel * 255.0).round() as u8))
    })
}

/// A glyph's coverage of a square of `side` pixels, row by row.
pub fn draw(glyph: char, side: i32, fonts: &mut Fonts) -> Vec<u8> {
    let drawn = shapes::draw(glyph, side).or_else(|| match glyph {
        '─'..='╿' => draw_box_lines(glyph, side, fonts),
        _ => draw_letter(glyph, side, fonts),
    });
    drawn.unwrap_or_else(|| vec![0; (side * side) as usize])
}

fn draw_letter(glyph: char, side: i32, fonts: &mut Fonts) -> Option<Vec<u8>> {
    let image = fonts.rasterise(glyph, side as f32 * FONT_SIZE)?;
    let place = image.placement;
    // A mark that is told from another by its height stays where it is. Other symbols are centred.
    let keeps_baseline = glyph.is_alphanumeric() || "'\"`,„_^¯".contains(glyph);
    let top = if keeps_baseline {
        (side as f32 * BASELINE).round() as i32 - place.top
    } else {
        (side - place.height as i32) / 2
    };
    let left = (side - place.width as i32) / 2;
    Some(shapes::square(side, |x, y| coverage(&image, x + place.left - left, y - top - place.top)))
}

/// The font's box lines are narrower than a square, so their ends are drawn on out to its edges.
fn draw_box_lines(glyph: char, side: i32, fonts: &mut Fonts) -> Option<Vec<u8>> {
    let cross = fonts.rasterise('┼', side as f32)?.placement;
    let image = fonts.rasterise(glyph, side as f32)?;
    // The outermost pixels of a line are only partly covered.
    let within = |pixel: i32, start: i32, length: u32| {
        let length = length as i32;
        start + (pixel - (side - length) / 2).min(length - 2).max(1)
    };
    Some(shapes::square(side, |x, y| {
        coverage(&image, within(x, cross.left, cross.width), within(y, -cross.top, cross.height))
    }))
}

/// The coverage at a pixel counted right and down from the glyph's origin on the baseline.
fn coverage(image: &SwashImage, x: i32, y: i32) -> u8 {
    let place = image.placement;
    let (column, row) = (x - place.left, y + place.top);
    let is_inside = (0..place.width as i32).contains(&column) && (0..place.height as i32).contains(&row);
    if is_inside { image.data[(row * place.width as i32 + column) as usize] } else { 0 }
}
