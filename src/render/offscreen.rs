//! Pictures with no window.

use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::adapters::AdapterId;
use super::gpu::{Gpu, candidates};
use super::{Backend, DrawOptions, ExtraFonts, RenderError, Renderer};
use crate::frame::Frame;

pub const MOST_PIXELS_A_SIDE: i32 = 8192;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// One device that draws any number of frames.
pub struct OffscreenRenderer {
    renderer: Renderer,
    adapter: String,
}

impl OffscreenRenderer {
    /// Prefers a software adapter, because that gives the same bytes on every machine.
    pub fn open(backend: Option<Backend>, shader: &str) -> Result<Self, RenderError> {
        let mut adapters = Vec::new();
        // GL comes first here: on a machine with no desktop, Mesa's Vulkan prints errors that are none.
        for backends in candidates(backend).into_iter().rev() {
            if !adapters.iter().any(is_software) {
                let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
                let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
                adapters.extend(pollster::block_on(instance.enumerate_adapters(backends)));
            }
        }
        let rank = |adapter: &wgpu::Adapter| {
            (!is_software(adapter), adapter.get_info().backend == wgpu::Backend::Gl)
        };
        let adapter = adapters.into_iter().min_by_key(rank).ok_or(RenderError::NoAdapter(backend))?;
        Ok(Self {
            renderer: Renderer::new(Gpu::open(&adapter)?, FORMAT, shader)?,
            adapter: AdapterId::of(adapter.get_info()).to_string(),
        })
    }

    /// The adapter's name and backend.
    pub fn adapter(&self) -> &str {
        &self.adapter
    }

    /// Call it before the first frame.
    pub fn add_fonts(&mut self, fonts: &ExtraFonts) {
        self.renderer.fonts.add(fonts);
    }

    /// Swaps in other WGSL. If that does not compile, the old stays.
    pub fn set_shader(&mut self, shader: &str) -> Result<(), RenderError> {
        self.renderer.set_shader(shader)
    }

    pub fn render(&mut self, frame: &Frame, draw_options: DrawOptions) -> Result<RgbImage, RenderError> {
        let target = self.target_for(frame)?;
        self.renderer.prepare(frame, draw_options.flat)?;
        self.renderer.draw(&target, draw_options)?;
        read_back(&self.renderer.gpu, &target)
    }

    /// For benchmarks: the time to pack and queue a frame's data. Drawing is left out, since a software
    /// adapter may do that on this thread.
    #[cfg(feature = "unstable-internals")]
    pub fn seconds_to_submit(&mut self, frame: &Frame) -> Result<f64, RenderError> {
        let started = std::time::Instant::now();
        self.renderer.prepare(frame, false)?;
        let seconds = started.elapsed().as_secs_f64();
        let target = self.target_for(frame)?;
        self.renderer.draw(&target, DrawOptions::default())?;
        read_back(&self.renderer.gpu, &target).map(|_| seconds)
    }

    /// For benchmarks: the time until a new frame is drawn, and then until it is drawn again at another moment.
    #[cfg(feature = "unstable-internals")]
    pub fn seconds_to_draw(&mut self, frame: &Frame) -> Result<[f64; 2], RenderError> {
        let target = self.target_for(frame)?;
        let mut time = |is_new: bool| {
            let started = std::time::Instant::now();
            if is_new {
                self.renderer.prepare(frame, false)?;
            }
            self.renderer.draw(&target, DrawOptions::default())?;
            self.renderer
                .gpu
                .device
                .poll(wgpu::PollType::wait_indefinitely())
                .map_err(RenderError::device)?;
            Ok(started.elapsed().as_secs_f64())
        };
        // The first drawing also pays for the target's memory, which a window already has.
        time(true)?;
        Ok([time(true)?, time(false)?])
    }

    fn target_for(&self, frame: &Frame) -> Result<wgpu::Texture, RenderError> {
        let gpu = &self.renderer.gpu;
        let size = [frame.screen.size.x as u32, frame.screen.size.y as u32];
        if size[0].max(size[1]) > gpu.longest_side() {
            return Err(RenderError::device(format!(
                "it draws at most {} pixels a side",
                gpu.longest_side()
            )));
        }
        Ok(gpu.texture(size, FORMAT, wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC))
    }
}

fn is_software(adapter: &wgpu::Adapter) -> bool {
    AdapterId::of(adapter.get_info()).is_software
}

fn read_back(gpu: &Gpu, texture: &wgpu::Texture) -> Result<RgbImage, RenderError> {
    gpu.faults.guard(|| copy_out(gpu, texture))
}

fn copy_out(gpu: &Gpu, texture: &wgpu::Texture) -> Result<RgbImage, RenderError> {
    let (width, height) = (texture.width(), texture.height());
    let row_bytes = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = gpu.buffer(u64::from(row_bytes) * u64::from(height), wgpu::BufferUsages::MAP_READ);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        texture.size(),
    );
    gpu.queue.submit([encoder.finish()]);

    // A failure to map shows below, as a range that cannot be had.
    buffer.map_async(wgpu::MapMode::Read, .., |_| {});
    gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(RenderError::device)?;
    let bytes = buffer.get_mapped_range(..).map_err(RenderError::device)?;
    Ok(RgbImage::from_fn(width, height, |x, y| {
        let start = y as usize * row_bytes as usize + 4 * x as usize;
        image::Rgb([bytes[start], bytes[start + 1], bytes[start + 2]])
    }))
}

pub fn encode_png(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    picture.write_with_encoder(encoder).expect("a picture that has pixels can be encoded in memory");
    bytes
}
