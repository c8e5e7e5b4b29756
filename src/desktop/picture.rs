//! What the window shows, and getting it back when the graphics device fails.

use std::sync::Arc;

use winit::window::Window;

use super::Graphics;
use crate::frame::{FlashGuard, Moment, Screen};
use crate::grid::Point;
use crate::render::{Exposure, Preference, RenderError, WindowSurface};
use crate::session::Seat;
use crate::source::Diagnostic;

/// In a row, with no frame shown between them.
const MOST_FAILURES: usize = 3;

pub struct Picture {
    /// It is missing only while it is being replaced.
    surface: Option<WindowSurface<Window>>,
    failures: usize,
    /// The screen that the surface has a frame for, and whether that frame is still right and has been shown.
    prepared_for: Option<Screen>,
    is_current: bool,
    guard: FlashGuard,
}

fn surface_for(
    window: &Arc<Window>,
    graphics: &Graphics,
    preference: Preference,
) -> Result<WindowSurface<Window>, RenderError> {
    let mut surface = WindowSurface::open(window, graphics.backend, preference, graphics.shader)?;
    if let Some(Err(error)) = graphics.own_shader.as_ref().map(|shader| surface.set_shader(shader)) {
        (graphics.warn)(&Diagnostic::new(error).with_help("the built-in shader is used instead"));
    }
    Ok(surface)
}

impl Picture {
    pub fn open(window: &Arc<Window>, graphics: &Graphics) -> Result<Self, RenderError> {
        let surface = Some(surface_for(window, graphics, Preference::Fastest)?);
        Ok(Self { surface, failures: 0, prepared_for: None, is_current: false, guard: FlashGuard::default() })
    }

    /// Drawing and picking both go by this.
    pub fn screen(&self, window: &Window) -> Screen {
        let size =
            self.surface.as_ref().map_or(Point::new(1, 1), |surface| surface.fit(window.inner_size().into()));
        Screen::of_pixels(size, window.scale_factor())
    }

    pub fn outdate(&mut self) {
        self.is_current = false;
    }

    /// With steady light, a frame that is on screen needs no more drawing.
    pub fn is_due(&self, seat: &Seat) -> bool {
        !(self.is_current && seat.settings().steady_light)
    }

    /// A device that fails is replaced, once the game is safe: first by its like, and then by the next backend.
    pub fn draw(
        &mut self,
        window: &Arc<Window>,
        seat: &mut Seat,
        graphics: &mut Graphics,
        seconds: f64,
    ) -> Result<(), RenderError> {
        let Err(error) = self.try_to_draw(window, seat, graphics, seconds) else { return Ok(()) };
        seat.host.secure();
        if self.failures == MOST_FAILURES {
            return Err(error);
        }
        (graphics.warn)(&Diagnostic::new(error).with_help("it is being opened again"));
        let Some(failed) = self.surface.as_ref().map(|surface| surface.adapter().clone()) else {
            return Err(error);
        };
        let preference =
            if self.failures == 0 { Preference::Only(&failed) } else { Preference::Avoiding(&failed) };
        // A window takes one surface at a time.
        (self.surface, self.prepared_for, self.is_current) = (None, None, false);
        self.surface = Some(surface_for(window, graphics, preference)?);
        self.failures += 1;
        Ok(())
    }

    fn try_to_draw(
        &mut self,
        window: &Window,
        seat: &mut Seat,
        graphics: &mut Graphics,
        seconds: f64,
    ) -> Result<(), RenderError> {
        let (screen, moment) = (self.screen(window), Moment::at(seconds));
        let Some(surface) = &mut self.surface else { return Ok(()) };
        seat.host.offer_shader(&mut |shader| {
            self.is_current = false;
            surface
                .set_shader(shader)
                .map(|()| graphics.own_shader = Some(shader.to_owned()))
                .map_err(|error| error.to_string())
        });
        let fits = self.prepared_for == Some(screen);
        if !(self.is_current && fits) {
            let frame = seat.frame(screen, Some(moment));
            if self.guard.admits(&frame, seconds) || !fits {
                surface.prepare(&frame)?;
                (self.prepared_for, self.is_current) = (Some(screen), !frame.map.is_moving);
            }
        }
        let exposure = Exposure { moment, gamma: seat.settings().gamma, flat: false };
        let is_shown = surface.present(exposure, || window.pre_present_notify())?;
        self.is_current &= is_shown;
        self.failures *= usize::from(!is_shown);
        Ok(())
    }
}
