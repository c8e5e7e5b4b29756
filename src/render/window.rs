//! Drawing into a window or a page's canvas, through whatever resizing and hiding it goes through.

use std::fmt::Debug;
use std::sync::Arc;

use wgpu::CurrentSurfaceTexture as Acquired;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use super::adapters::Rank;
use super::faults::abandon;
use super::gpu::{Gpu, candidates};
use super::{AdapterId, Backend, DrawOptions, ExtraFonts, Preference, RenderError, Renderer};
use crate::frame::Frame;
use crate::grid::Point;

type MakeSurface = Box<dyn Fn(&wgpu::Instance) -> Result<wgpu::Surface<'static>, wgpu::CreateSurfaceError>>;

pub struct WindowSurface {
    renderer: Renderer,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    is_configured: bool,
    instance: wgpu::Instance,
    make_surface: MakeSurface,
    adapter: AdapterId,
}

/// An adapter that can draw to the window.
struct Offer {
    instance: wgpu::Instance,
    adapter: wgpu::Adapter,
    id: AdapterId,
}

pub trait Window: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static {}

impl<W: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static> Window for W {}

impl WindowSurface {
    /// Uses the best adapter that opens. A later backend is not loaded if an earlier has an ideal one.
    pub fn open(
        window: &Arc<impl Window>,
        backend: Option<Backend>,
        preference: Preference,
        shader: &str,
    ) -> Result<Self, RenderError> {
        let (mut failure, mut lesser) = (RenderError::NoAdapter(backend), Vec::new());
        let mut open = |offer| Self::open_on(window, offer, shader).map_err(|error| failure = error).ok();
        for offer in candidates(backend).into_iter().flat_map(|backends| Self::offers(window, backends)) {
            match preference.rank(&offer.id) {
                Some(Rank::Ideal) => {
                    if let Some(surface) = open(offer) {
                        return Ok(surface);
                    }
                }
                Some(rank) => lesser.push((rank, offer)),
                None => {}
            }
        }
        lesser.sort_by_key(|&(rank, _)| rank);
        lesser.into_iter().find_map(|(_, offer)| open(offer)).ok_or(failure)
    }

    /// The surface that they are tried against does not outlive this, since a window takes one at a time.
    fn offers(window: &Arc<impl Window>, backends: wgpu::Backends) -> Vec<Offer> {
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(Arc::clone(window)));
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
        let Ok(surface) = instance.create_surface(Arc::clone(window)) else { return Vec::new() };
        pollster::block_on(instance.enumerate_adapters(backends))
            .into_iter()
            .filter(|adapter| adapter.is_surface_supported(&surface))
            .map(|adapter| Offer {
                instance: instance.clone(),
                id: AdapterId::of(adapter.get_info()),
                adapter,
            })
            .collect()
    }

    fn open_on(window: &Arc<impl Window>, offer: Offer, shader: &str) -> Result<Self, RenderError> {
        let window = Arc::clone(window);
        let make_surface: MakeSurface =
            Box::new(move |instance| instance.create_surface(Arc::clone(&window)));
        let surface = make_surface(&offer.instance).map_err(RenderError::device)?;
        Self::of(offer, surface, make_surface, Gpu::open, shader)
    }

    /// A canvas keeps to the first interface that it is asked for, so after a failure the page must give another.
    #[cfg(target_family = "wasm")]
    pub async fn on_a_canvas(
        canvas: web_sys::HtmlCanvasElement,
        uses_webgpu: bool,
        shader: &str,
    ) -> Result<Self, RenderError> {
        let backends = if uses_webgpu { wgpu::Backends::BROWSER_WEBGPU } else { wgpu::Backends::GL };
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let make_surface: MakeSurface =
            Box::new(move |instance| instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas.clone())));
        let surface = make_surface(&instance).map_err(RenderError::device)?;
        let wanted = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = instance.request_adapter(&wanted).await.or(Err(RenderError::NoAdapter(None)))?;
        let gpu = Gpu::request(&adapter).await;
        Self::of(
            Offer { instance, id: AdapterId::of(adapter.get_info()), adapter },
            surface,
            make_surface,
            |_| gpu,
            shader,
        )
    }

    fn of(
        Offer { instance, adapter, id }: Offer,
        surface: wgpu::Surface<'static>,
        make_surface: MakeSurface,
        open_the_gpu: impl FnOnce(&wgpu::Adapter) -> Result<Gpu, RenderError>,
        shader: &str,
    ) -> Result<Self, RenderError> {
        let offered = surface.get_capabilities(&adapter).formats;
        let format = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm]
            .into_iter()
            .find(|format| offered.contains(format))
            .ok_or_else(|| RenderError::device("the window offers no plain 8-bit format"))?;
        let default = surface
            .get_default_config(&adapter, 1, 1)
            .ok_or_else(|| RenderError::device("it cannot draw to this window"))?;
        // Fifo is the one mode that every platform has, and it waits for the display.
        let configuration =
            wgpu::SurfaceConfiguration { format, present_mode: wgpu::PresentMode::Fifo, ..default };
        let renderer = Renderer::new(open_the_gpu(&adapter)?, format, shader)?;
        Ok(Self {
            renderer,
            surface,
            configuration,
            is_configured: false,
            instance,
            make_surface,
            adapter: id,
        })
    }

    pub fn adapter(&self) -> &AdapterId {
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

    /// The size to draw at for a window of `size`: never empty, and never more than the GPU holds.
    pub fn fit(&self, size: [u32; 2]) -> Point {
        let [width, height] = size.map(|side| side.clamp(1, self.renderer.gpu.longest_side()) as i32);
        Point::new(width, height)
    }

    /// Sets the frame that [`Self::present`] shows. Its size must come from [`Self::fit`].
    pub fn prepare(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let size = (frame.screen.size.x as u32, frame.screen.size.y as u32);
        self.is_configured &= size == (self.configuration.width, self.configuration.height);
        (self.configuration.width, self.configuration.height) = size;
        self.renderer.prepare(frame, false)
    }

    /// Shows the prepared frame, straight after calling `announce`. If the surface is not ready, this
    /// mends it for the next call, and says that nothing was shown.
    pub fn present(
        &mut self,
        draw_options: DrawOptions,
        announce: impl FnOnce(),
    ) -> Result<bool, RenderError> {
        let gpu = &self.renderer.gpu;
        if !std::mem::replace(&mut self.is_configured, true) {
            self.surface.configure(&gpu.device, &self.configuration);
            gpu.faults.check()?;
        }
        let acquired = self.surface.get_current_texture();
        self.is_configured =
            matches!(acquired, Acquired::Success(_) | Acquired::Timeout | Acquired::Occluded);
        let is_shown = matches!(acquired, Acquired::Success(_) | Acquired::Suboptimal(_));
        match acquired {
            Acquired::Success(texture) | Acquired::Suboptimal(texture) => {
                if let Err(error) = self.renderer.draw(&texture.texture, draw_options) {
                    abandon(texture);
                    return Err(error);
                }
                announce();
                gpu.queue.present(texture);
            }
            Acquired::Lost => {
                self.surface = (self.make_surface)(&self.instance).map_err(RenderError::device)?
            }
            Acquired::Timeout | Acquired::Occluded | Acquired::Outdated | Acquired::Validation => {}
        }
        gpu.faults.check().map(|()| is_shown)
    }
}
