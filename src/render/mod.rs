//! A [`Frame`] to pixels, for a window and a picture alike. The only user of wgpu. It knows no game.
//!
//! [`Renderer::prepare`] uploads a frame; [`Renderer::draw`] paints it at some moment, and sends
//! only uniforms. Everything stays within WebGL2's limits, apart from texture size.

mod adapters;
mod atlas;
mod data_texture;
mod faults;
mod fonts;
mod glyphs;
mod gpu;
mod inputs;
mod offscreen;
mod packing;
mod pieces;
mod pipelines;
mod shapes;
mod text;
mod window;

use std::cell::Cell;
use std::fmt;

pub use adapters::{AdapterId, Preference};
use atlas::GlyphAtlas;
use fonts::Fonts;
pub use fonts::{ExtraFonts, REGULAR as PLOT_FONT};
pub use gpu::Backend;
use gpu::Gpu;
use inputs::{Detail, Inputs};
pub use offscreen::{MOST_PIXELS_A_SIDE, OffscreenRenderer, encode_png};
use packing::{PackedPanel, PackedParticle, Uniforms};
use pipelines::Pipelines;
use text::TextLayer;
pub use window::WindowSurface;

use crate::frame::{Frame, Moment};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RenderError {
    NoAdapter(Option<Backend>),
    Shader(String),
    Device(String),
}

impl fmt::Display for RenderError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoAdapter(None) => write!(out, "no graphics adapter was found"),
            Self::NoAdapter(Some(backend)) => {
                write!(out, "no graphics adapter was found for the {backend} backend")
            }
            Self::Shader(cause) => write!(out, "the shader does not compile: {cause}"),
            Self::Device(cause) => write!(out, "the graphics device failed: {cause}"),
        }
    }
}

impl RenderError {
    fn device(cause: impl ToString) -> Self {
        Self::Device(cause.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// How a prepared frame is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawOptions {
    pub moment: Moment,
    /// 2.2 is plain sRGB, and more is brighter.
    pub gamma: f64,
    /// One light value for each tile or face: no shaping, glow or least brightness.
    pub flat: bool,
}

impl Default for DrawOptions {
    fn default() -> Self {
        Self { moment: Moment::at(0.0), gamma: 2.2, flat: false }
    }
}

/// Rectangles that one pipeline draws in one call.
struct Instances {
    buffer: wgpu::Buffer,
    count: u32,
}

impl Instances {
    fn of<T: bytemuck::Pod>(gpu: &Gpu, items: impl Iterator<Item = T>) -> Option<Self> {
        let items = Vec::from_iter(items);
        if items.is_empty() {
            return None;
        }
        let buffer = gpu.buffer(size_of_val(&*items) as u64, wgpu::BufferUsages::VERTEX);
        gpu.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(&items));
        Some(Self { buffer, count: items.len() as u32 })
    }
}

struct Renderer {
    gpu: Gpu,
    pipelines: Pipelines,
    fonts: Fonts,
    atlas: GlyphAtlas,
    text: TextLayer,
    uniforms: Uniforms,
    uniform_buffer: wgpu::Buffer,
    inputs: Inputs,
    is_shaped: bool,
    /// Shaped light is steady, so it is worked out once, at the first drawing of each frame.
    awaits_shaping: Cell<bool>,
    pieces: Option<Instances>,
    particles: Option<Instances>,
    panels: Option<Instances>,
}

impl Renderer {
    /// `format` must not be an sRGB one, because the shader encodes its own output.
    fn new(gpu: Gpu, format: wgpu::TextureFormat, shader: &str) -> Result<Self, RenderError> {
        gpu.faults.clone().guard(|| {
            Ok(Self {
                pipelines: Pipelines::new(&gpu.device, format, shader)?,
                fonts: Fonts::new(),
                atlas: GlyphAtlas::new(&gpu, 1),
                text: TextLayer::new(&gpu, format),
                uniforms: Uniforms::default(),
                uniform_buffer: gpu.buffer(size_of::<Uniforms>() as u64, wgpu::BufferUsages::UNIFORM),
                inputs: Inputs::new(&gpu),
                is_shaped: false,
                awaits_shaping: Cell::new(false),
                pieces: None,
                particles: None,
                panels: None,
                gpu,
            })
        })
    }

    /// Swaps in other WGSL. If that does not compile, the old stays.
    fn set_shader(&mut self, shader: &str) -> Result<(), RenderError> {
        let compile = || Pipelines::new(&self.gpu.device, self.pipelines.format, shader);
        self.pipelines = self.gpu.faults.guard(compile)?;
        Ok(())
    }

    /// A frame that is to be drawn `flat` is not shaped.
    fn prepare(&mut self, frame: &Frame, flat: bool) -> Result<(), RenderError> {
        self.gpu.faults.clone().guard(|| self.upload(frame, flat))
    }

    fn draw(&self, target: &wgpu::Texture, draw_options: DrawOptions) -> Result<(), RenderError> {
        self.gpu.faults.guard(|| self.submit(target, draw_options))
    }

    fn upload(&mut self, frame: &Frame, flat: bool) -> Result<(), RenderError> {
        let (gpu, map) = (&self.gpu, &frame.map);
        let shaping = if flat { None } else { map.shaping.as_ref() };
        (self.is_shaped, self.awaits_shaping) = (shaping.is_some(), Cell::new(shaping.is_some()));
        self.atlas.resize(gpu, map.tile);
        let detail = match shaping {
            Some(_) => Detail::Shaped,
            None if !flat && map.can_be_shaped() => Detail::Figures,
            None => Detail::Tiles,
        };
        self.inputs.upload(gpu, map, detail, &mut self.atlas, &mut self.fonts)?;
        let pieces = if detail == Detail::Tiles {
            Vec::new()
        } else {
            pieces::of(map, &mut self.atlas, &mut self.fonts)
        };
        self.pieces = Instances::of(gpu, pieces.into_iter());
        self.atlas.upload(gpu);
        self.uniforms = Uniforms::of(frame, &self.atlas);
        if let Some(shaping) = shaping {
            self.inputs.upload_shaping(gpu, map, shaping, &self.uniforms)?;
        }

        self.particles =
            Instances::of(gpu, map.particles.iter().map(|particle| PackedParticle::of(particle, map)));
        self.panels = Instances::of(gpu, frame.panels.iter().map(PackedPanel::of));
        self.text.prepare(gpu, &mut self.fonts, frame)
    }

    fn submit(&self, target: &wgpu::Texture, draw_options: DrawOptions) -> Result<(), RenderError> {
        let Self { gpu: Gpu { device, queue, .. }, pipelines, inputs, .. } = self;
        queue.write_buffer(&self.uniform_buffer, 0, bytemuck::bytes_of(&self.uniforms.exposed(draw_options)));
        let mut encoder = device.create_command_encoder(&Default::default());
        if self.awaits_shaping.take() {
            self.begin_stage(&mut encoder, &pipelines.centres, &inputs.centres).draw(0..4, 0..1);
            self.begin_stage(&mut encoder, &pipelines.fine, &inputs.fine_samples)
                .draw(0..4, 0..self.uniforms.cells());
        }

        let mut pass = self.begin_stage(&mut encoder, &pipelines.flicker, inputs.flickered_samples.view());
        pass.set_scissor_rect(0, 0, data_texture::WIDTH, inputs.flickered_samples.rows_in_use());
        pass.draw(0..4, 0..1);
        drop(pass);

        let tiles = if self.is_shaped { &pipelines.tiles } else { &pipelines.plain };
        let mut pass = self.begin_stage(&mut encoder, tiles, &target.create_view(&Default::default()));
        pass.draw(0..4, 0..self.uniforms.cells());
        for (pipeline, instances) in [
            (&pipelines.pieces, &self.pieces),
            (&pipelines.particles, &self.particles),
            (&pipelines.panels, &self.panels),
        ] {
            if let Some(Instances { buffer, count }) = instances {
                pass.set_pipeline(pipeline);
                pass.set_vertex_buffer(0, buffer.slice(..));
                pass.draw(0..4, 0..*count);
            }
        }
        self.text.draw(&mut pass)?;
        drop(pass);

        queue.submit([encoder.finish()]);
        Ok(())
    }

    fn begin_stage<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        pipeline: &wgpu::RenderPipeline,
        target: &wgpu::TextureView,
    ) -> wgpu::RenderPass<'a> {
        let textures = self.inputs.views_without(target);
        let inputs = self.pipelines.bind(&self.gpu.device, &self.uniform_buffer, self.atlas.view(), textures);
        let mut pass = begin_pass(encoder, target);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &inputs, &[]);
        pass
    }
}

fn begin_pass<'a>(encoder: &'a mut wgpu::CommandEncoder, view: &wgpu::TextureView) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
    let attachment = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(attachment)],
        ..Default::default()
    })
}
