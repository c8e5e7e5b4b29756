//! What the window shows, and getting it back when the graphics device fails.

use std::sync::Arc;
use std::time::Instant;

use winit::window::Window;

use super::Graphics;
use super::frame_times::FrameTimes;
use super::outage::Outage;
use super::pace::Pace;
use crate::frame::{FlashGuard, MapLayer, Moment, Screen};
use crate::grid::Point;
use crate::render::{DrawOptions, Preference, RenderError, WindowSurface};
use crate::session::HostWithSettings;
use crate::source::Diagnostic;

pub struct Picture {
    /// It is missing only during an outage.
    surface: Option<WindowSurface<Window>>,
    outage: Option<Outage>,
    /// The screen that the surface has a frame for, and whether that frame is still right and has been shown.
    prepared_for: Option<Screen>,
    is_current: bool,
    motion: Motion,
    guard: FlashGuard,
    times: FrameTimes,
    shows_the_title: bool,
}

/// What time alone does to a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    Still,
    /// The shader moves it, from the same data.
    Flickering,
    /// It must be made afresh.
    Changing,
}

impl Motion {
    fn of(map: &MapLayer) -> Self {
        // The first share is the dark one, which all steady light has.
        let flickers = map.shares.len() > 1;
        if map.is_moving {
            Self::Changing
        } else if flickers || map.cells.values().iter().any(|cell| cell.shimmer > 0.0) {
            Self::Flickering
        } else {
            Self::Still
        }
    }
}

fn surface_for(
    window: &Arc<Window>,
    graphics: &Graphics,
    preference: Preference,
) -> Result<WindowSurface<Window>, RenderError> {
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
        Ok(Self {
            surface,
            outage: None,
            prepared_for: None,
            is_current: false,
            motion: Motion::Still,
            guard: FlashGuard::default(),
            times: FrameTimes::default(),
            shows_the_title: false,
        })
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
        self.is_current = false;
    }

    /// A change is always drawn. Flicker and the like are, if there is any, as often as `pace` has it.
    pub fn is_due(&self, pace: &Pace, seconds: f64) -> bool {
        let Some(surface) = &self.surface else { return true };
        !self.is_current
            || (self.motion != Motion::Still && pace.animates(seconds, surface.adapter().is_software))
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
        (self.prepared_for, self.is_current) = (None, false);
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
        let (screen, moment) = (self.screen(window), Moment::at(seconds));
        let Some(surface) = &mut self.surface else { return Ok(()) };
        hosted.host.offer_shader(&mut |shader| {
            self.is_current = false;
            match surface.set_shader(shader) {
                Err(error @ RenderError::Shader(_)) => return Err(error.to_string()),
                // If the device has failed, the next one is given the shader.
                _ => graphics.own_shader = Some(shader.to_owned()),
            }
            Ok(())
        });
        let started = Instant::now();
        let fits = self.prepared_for == Some(screen);
        if !self.is_current || !fits || self.motion == Motion::Changing {
            let ui = hosted.host.ui();
            // The title has more light on screen than play does, so each is judged by itself.
            if std::mem::replace(&mut self.shows_the_title, ui.is_on_title()) != ui.is_on_title() {
                self.times = FrameTimes::default();
            }
            ui.is_too_slow = self.times.is_too_slow();
            let frame = hosted.frame(screen, Some(moment));
            if self.guard.admits(&frame, seconds) || !fits {
                surface.prepare(&frame)?;
                (self.prepared_for, self.is_current) = (Some(screen), true);
                self.motion = Motion::of(&frame.map);
            }
        }
        let draw_options = DrawOptions { moment, gamma: hosted.settings().gamma, flat: false };
        let is_shown = surface.present(draw_options, || window.pre_present_notify())?;
        let was_too_slow = self.times.is_too_slow();
        self.times.note(started.elapsed().as_secs_f64());
        self.is_current &= is_shown && self.times.is_too_slow() == was_too_slow;
        if is_shown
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
