//! A frame's map as the shaders' textures, in the order that `shaders/inputs.wgsl` binds them.

use super::atlas::GlyphAtlas;
use super::data_texture::{DataTexture, FORMAT};
use super::fonts::Fonts;
use super::packing::{self, Uniforms};
use super::{Gpu, RenderError, shapes};
use crate::frame::{Cell, MapLayer, Shaping};

/// How much of a map is drawn. Each has all that the one before it has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// A glyph and a light value for each tile or face.
    Tiles,
    /// Figures and tags are pieces, apart from their cells.
    Figures,
    Shaped,
}

pub const TEXTURES: usize = 9;

pub struct Inputs {
    cells: DataTexture,
    steady_samples: DataTexture,
    shares: DataTexture,
    pub flickered_samples: DataTexture,
    sources: DataTexture,
    media: DataTexture,
    afterlight: DataTexture,
    pub centres: wgpu::TextureView,
    pub fine_samples: wgpu::TextureView,
}

fn target(gpu: &Gpu, size: [u32; 2]) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::RENDER_ATTACHMENT;
    gpu.texture(size, FORMAT, usage).create_view(&Default::default())
}

impl Inputs {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            cells: DataTexture::new(gpu),
            steady_samples: DataTexture::new(gpu),
            shares: DataTexture::new(gpu),
            flickered_samples: DataTexture::new(gpu),
            sources: DataTexture::new(gpu),
            media: DataTexture::new(gpu),
            afterlight: DataTexture::new(gpu),
            centres: target(gpu, [1, 1]),
            fine_samples: target(gpu, [1, 1]),
        }
    }

    pub fn upload(
        &mut self,
        gpu: &Gpu,
        map: &MapLayer,
        detail: Detail,
        atlas: &mut GlyphAtlas,
        fonts: &mut Fonts,
    ) -> Result<(), RenderError> {
        let pack = |cell: &Cell| {
            let cell = match (detail, cell.hue_marks) {
                (Detail::Tiles, _) => cell.flattened(),
                (Detail::Figures, _) if cell.flattened().is_figure => {
                    Cell { glyph: ' ', sprite: None, is_figure: false, ..*cell }
                }
                (Detail::Figures, _) | (Detail::Shaped, 0) => *cell,
                (Detail::Shaped, hues) => Cell { glyph: shapes::of_hues(hues), ..*cell },
            };
            // A picture of the ground still shows round whoever stands on it, but a letter would be a muddle.
            let is_covered = cell.occupant.is_some() && cell.sprite.is_none();
            packing::cell(
                &cell,
                atlas.slot_for(&cell, map, fonts),
                cell.is_figure || cell.is_masonry || is_covered,
            )
        };
        self.cells.upload(gpu, &Vec::from_iter(map.cells.values().iter().map(pack)))?;
        self.steady_samples.upload(gpu, &map.samples)?;
        self.shares.upload(gpu, &map.shares)?;
        self.flickered_samples.reserve(gpu, map.samples.len())
    }

    pub fn upload_shaping(
        &mut self,
        gpu: &Gpu,
        map: &MapLayer,
        shaping: &Shaping,
        uniforms: &Uniforms,
    ) -> Result<(), RenderError> {
        let sources = shaping.sources.iter().map(|source| packing::source(source, map.area.corner()));
        self.sources.upload(gpu, &Vec::from_iter(sources))?;
        self.media.upload(gpu, shaping.media.values())?;
        self.afterlight
            .upload(gpu, &Vec::from_iter(shaping.afterlight.values().iter().map(packing::afterlight)))?;
        let targets = [&mut self.centres, &mut self.fine_samples];
        for (view, size) in targets.into_iter().zip(uniforms.centres_and_fine_samples()) {
            if [view.texture().width(), view.texture().height()] != size {
                *view = target(gpu, size);
            }
        }
        Ok(())
    }

    /// A stage may not be given the texture that it draws to, so another takes that one's place.
    pub fn views_without(&self, target: &wgpu::TextureView) -> [&wgpu::TextureView; TEXTURES] {
        [
            self.cells.view(),
            self.steady_samples.view(),
            self.shares.view(),
            self.flickered_samples.view(),
            self.sources.view(),
            self.media.view(),
            self.afterlight.view(),
            &self.centres,
            &self.fine_samples,
        ]
        .map(|view| if view == target { self.cells.view() } else { view })
    }
}
