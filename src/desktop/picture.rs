//! What the window shows, and getting it back when the graphics device fails.

use std::sync::Arc;

use winit::window::Window;

use super::Graphics;
use super::outage::Outage;
use crate::frame::Screen;
use crate::grid::Point;
use crate::render::{Preference, RenderError, WindowSurface};
use crate::session::HostWithSettings;
use crate::showing::{Pace, Showing};
use crate::source::Diagnostic;

pub struct Picture {
    /// It is missing only during an outage.
    surface: Option<WindowSurface>,
    outage: Option<Outage>,
    showing: Showing,
}

fn surface_for(
    window: &Arc<Window>,
    graphics: &Graphics,
    preference: Preference,
) -> Result<WindowSurface, RenderError> {
    let mut surface = WindowSurface::open(window, graphics.backend, preference, graphics.shader)?;
    surface.add_fonts(&graphics.fonts);
    // A fault of the device stays, and is dealt with at the next frame.
    if let Some(shader) = &graphics.own_shader
        && let Err(error @ RenderError::Shader(_)) = surface.set_shader(shader)
    {
        (graphics.warn)(&Diagnostic::new(error).with_help("the built-in shader is used instead"));
    }
    Ok(surface)
}

impl Picture {
    pub fn open(window: &Arc<Window>, graphics: &Graphics) -> Result<Self, RenderError> {
        let surface = Some(surface_for(window, graphics, Preference::Fastest)?);
        Ok(Self { surface, outage: None, showing: Showing::default() })
    }

    /// Drawing and picking both go by this.
    pub fn screen(&self, window: &Window) -> Screen {
        let size: [u32; 2] = window.inner_size().into();
        let size = match &self.surface {
            Some(surface) => surface.fit(size),
            None => Point::new(size[0].max(1) as i32, size[1].max(1) as i32),
        };
        Screen::of_pixels(size, window.scale_factor())
    }

    pub fn is_recovering(&self) -> bool {
        self.outage.is_some()
    }

    pub fn outdate(&mut self) {
        self.showing.outdate();
    }

    pub fn is_due(&self, pace: &Pace, seconds: f64) -> bool {
        self.surface.as_ref().is_none_or(|surface| self.showing.is_due(surface, pace, seconds))
    }

    /// A device that fails is replaced, once the game is safe. The error is one that nothing has mended.
    pub fn draw(
        &mut self,
        window: &Arc<Window>,
        hosted: &mut HostWithSettings,
        graphics: &mut Graphics,
        seconds: f64,
    ) -> Result<(), RenderError> {
        let drawn = self
            .reopen(window, hosted, graphics)
            .and_then(|()| self.try_to_draw(window, hosted, graphics, seconds));
        let Err(error) = drawn else { return Ok(()) };
        hosted.secure();
        // A window takes one surface at a time, so the old one goes now.
        let failed = self.surface.take().map(|surface| surface.adapter().clone());
        self.showing.forget_the_frame();
        if let Some(outage) = &mut self.outage {
            return if outage.postpone() { Ok(()) } else { Err(outage.cause.clone()) };
        }
        (graphics.warn)(&Diagnostic::new(&error).with_help("it is being opened again"));
        self.outage = failed.map(|failed| Outage::of(failed, error));
        Ok(())
    }

    /// Opens a surface if there is none, and a try is due.
    fn reopen(
        &mut self,
        window: &Arc<Window>,
        hosted: &mut HostWithSettings,
        graphics: &Graphics,
    ) -> Result<(), RenderError> {
        if self.surface.is_none()
            && let Some(preference) = self.outage.as_mut().and_then(Outage::take_try)
        {
            // Keys go on working in an outage, and a failing driver may take the process with it.
            hosted.secure();
            self.surface = Some(surface_for(window, graphics, preference)?);
        }
        Ok(())
    }

    fn try_to_draw(
        &mut self,
        window: &Window,
        hosted: &mut HostWithSettings,
        graphics: &mut Graphics,
        seconds: f64,
    ) -> Result<(), RenderError> {
        let screen = self.screen(window);
        let Some(surface) = &mut self.surface else { return Ok(()) };
        hosted.host.offer_shader(&mut |shader| {
            self.showing.outdate();
            match surface.set_shader(shader) {
                Err(error @ RenderError::Shader(_)) => return Err(error.to_string()),
                // If the device has failed, the next one is given the shader.
                _ => graphics.own_shader = Some(shader.to_owned()),
            }
            Ok(())
        });
        if self.showing.draw(surface, hosted, screen, seconds, || window.pre_present_notify())?
            && let Some(outage) = self.outage.take()
            && outage.failed != *surface.adapter()
        {
            let change =
                format!("{} did not come back, so {} draws instead", outage.failed, surface.adapter());
            (graphics.warn)(&Diagnostic::new(change));
        }
        Ok(())
    }
}
