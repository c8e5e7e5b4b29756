//! The map's glyphs, rasterised at the size of a tile and kept side by side in one texture.

use std::collections::HashMap;

use glyphon::SwashImage;

use super::fonts::Fonts;
use super::{Gpu, shapes};

const WIDTH: u32 = 2048;
/// Larger tiles stretch glyphs of this size.
const LARGEST_GLYPH: u32 = 256;
/// The font's size, and how far down the baseline is, as shares of a tile.
const FONT_SIZE: f32 = 0.84;
const BASELINE: f32 = 0.79;

pub struct Atlas {
    side: u32,
    most_slots: usize,
    slots: HashMap<char, u16>,
    pixels: Vec<u8>,
    view: wgpu::TextureView,
    is_stale: bool,
}

impl Atlas {
    pub fn new(gpu: &Gpu, side: u32) -> Self {
        let most_slots = ((WIDTH / side) * (gpu.longest_side() / side)).min(u16::MAX.into()) as usize;
        Self {
            side,
            most_slots,
            slots: HashMap::new(),
            pixels: Vec::new(),
            view: blank_view(gpu, 1),
            is_stale: false,
        }
    }

    /// Starts afresh if tiles have changed size.
    pub fn resize(&mut self, gpu: &Gpu, tile: i32) {
        let side = (tile as u32).min(LARGEST_GLYPH);
        if side != self.side {
            *self = Self::new(gpu, side);
        }
    }

    pub fn glyph_pixels(&self) -> u32 {
        self.side
    }

    pub fn columns(&self) -> u32 {
        WIDTH / self.side
    }

    pub fn view(&self) -> &wgpu::TextureView {
        &self.view
    }

    /// Finds or draws a glyph. Once the texture is full, new glyphs share the last slot.
    pub fn slot_of(&mut self, glyph: char, fonts: &mut Fonts) -> u16 {
        if let Some(&slot) = self.slots.get(&glyph) {
            return slot;
        }
        let slot = self.slots.len().min(self.most_slots - 1) as u32;
        let (side, left, top) =
            (self.side as usize, slot % self.columns() * self.side, slot / self.columns() * self.side);
        self.pixels.resize(((top + self.side) * WIDTH) as usize, 0);
        for (y, row) in (top..).zip(draw(glyph, side as i32, fonts).chunks(side)) {
            self.pixels[(y * WIDTH + left) as usize..][..side].copy_from_slice(row);
        }
        self.slots.insert(glyph, slot as u16);
        self.is_stale = true;
        slot as u16
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        if std::mem::take(&mut self.is_stale) {
            let height = self.pixels.len() as u32 / WIDTH;
            self.view = blank_view(gpu, height);
            gpu.write(self.view.texture(), 0, [WIDTH, height], &self.pixels);
        }
    }
}

fn blank_view(gpu: &Gpu, height: u32) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    gpu.texture([WIDTH, height], wgpu::TextureFormat::R8Unorm, usage).create_view(&Default::default())
}

/// A glyph's coverage of a square of `side` pixels, row by row.
fn draw(glyph: char, side: i32, fonts: &mut Fonts) -> Vec<u8> {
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
    let keeps_baseline = glyph.is_alphanumeric() || "'\"`,_^¯".contains(glyph);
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
