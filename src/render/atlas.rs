//! The map's glyphs and sprites, drawn at the size of a tile and kept side by side in one texture.

use std::collections::HashMap;

use std::sync::Arc;

use image::RgbaImage;

use super::fonts::Fonts;
use super::{Gpu, glyphs};
use crate::frame::{Cell, MapLayer};

const WIDTH: u32 = 2048;
/// Larger tiles stretch glyphs of this size.
const LARGEST_GLYPH: u32 = 256;
const TEXEL_BYTES: usize = 4;

pub struct GlyphAtlas {
    side: u32,
    most_slots: usize,
    /// By character, since every cell of every frame looks here.
    slots: Vec<Option<u16>>,
    glyph_count: usize,
    /// By address. Each is held, so that no other image can come to have its address.
    sprite_slots: HashMap<*const RgbaImage, (u16, Arc<RgbaImage>)>,
    pixels: Vec<u8>,
    view: wgpu::TextureView,
    is_stale: bool,
}

impl GlyphAtlas {
    pub fn new(gpu: &Gpu, side: u32) -> Self {
        let most_slots = ((WIDTH / side) * (gpu.longest_side() / side)).min(u16::MAX.into()) as usize;
        Self {
            side,
            most_slots,
            slots: Vec::new(),
            glyph_count: 0,
            sprite_slots: HashMap::new(),
            pixels: Vec::new(),
            view: blank_view(gpu, 1),
            is_stale: false,
        }
    }

    /// Starts afresh if tiles have changed size, or earlier frames have left little room.
    pub fn resize(&mut self, gpu: &Gpu, tile: i32) {
        let side = (tile as u32).min(LARGEST_GLYPH);
        if side != self.side || 2 * self.slots_used() > self.most_slots {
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

    fn slots_used(&self) -> usize {
        self.glyph_count + self.sprite_slots.len()
    }

    #[inline]
    pub fn slot_for(&mut self, cell: &Cell, map: &MapLayer, fonts: &mut Fonts) -> u16 {
        match cell.sprite {
            Some(sprite) => self.slot_of_sprite(&map.sprites[sprite as usize]),
            None => self.slot_of(cell.glyph, fonts),
        }
    }

    #[inline]
    pub fn slot_of(&mut self, glyph: char, fonts: &mut Fonts) -> u16 {
        self.slots.get(glyph as usize).copied().flatten().unwrap_or_else(|| self.add_glyph(glyph, fonts))
    }

    /// It is drawn as white, with its coverage for alpha.
    #[cold]
    fn add_glyph(&mut self, glyph: char, fonts: &mut Fonts) -> u16 {
        let coverage = glyphs::draw(glyph, self.side as i32, fonts);
        let slot = self.fill_slot(&Vec::from_iter(
            coverage.into_iter().flat_map(|alpha| [u8::MAX, u8::MAX, u8::MAX, alpha]),
        ));
        self.slots.resize(self.slots.len().max(glyph as usize + 1), None);
        (self.slots[glyph as usize], self.glyph_count) = (Some(slot), self.glyph_count + 1);
        slot
    }

    fn slot_of_sprite(&mut self, sprite: &Arc<RgbaImage>) -> u16 {
        if !self.sprite_slots.contains_key(&Arc::as_ptr(sprite)) {
            let slot = self.fill_slot(&glyphs::draw_sprite(sprite, self.side));
            self.sprite_slots.insert(Arc::as_ptr(sprite), (slot, Arc::clone(sprite)));
        }
        self.sprite_slots[&Arc::as_ptr(sprite)].0
    }

    /// Once the texture is full, newcomers share the last slot.
    fn fill_slot(&mut self, texels: &[u8]) -> u16 {
        let slot = self.slots_used().min(self.most_slots - 1) as u32;
        let (left, top) = (slot % self.columns() * self.side, slot / self.columns() * self.side);
        let offset = |x: u32, y: u32| (y * WIDTH + x) as usize * TEXEL_BYTES;
        self.pixels.resize(offset(0, top + self.side), 0);
        for (y, row) in (top..).zip(texels.chunks(offset(self.side, 0))) {
            self.pixels[offset(left, y)..][..row.len()].copy_from_slice(row);
        }
        self.is_stale = true;
        slot as u16
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        if std::mem::take(&mut self.is_stale) {
            let height = (self.pixels.len() / TEXEL_BYTES) as u32 / WIDTH;
            self.view = blank_view(gpu, height);
            gpu.write(self.view.texture(), 0, [WIDTH, height], &self.pixels);
        }
    }
}

fn blank_view(gpu: &Gpu, height: u32) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    gpu.texture([WIDTH, height], wgpu::TextureFormat::Rgba8UnormSrgb, usage).create_view(&Default::default())
}
