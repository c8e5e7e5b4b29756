//! When a host's frame must be made afresh, and when it need only be drawn again. A window and a page share this.

mod frame_times;
mod pace;

use frame_times::FrameTimes;
pub use pace::Pace;
use web_time::Instant;

use crate::frame::{FlashGuard, MapLayer, Moment, Screen};
use crate::render::{DrawOptions, RenderError, WindowSurface};
use crate::session::HostWithSettings;

#[derive(Default)]
pub struct Showing {
    /// The screen that the surface has a frame for, and whether that frame is still right and has been shown.
    prepared_for: Option<Screen>,
    is_current: bool,
    motion: Motion,
    guard: FlashGuard,
    times: FrameTimes,
    shows_the_title: bool,
    /// Seconds that the last frame took after it was handed over. A browser draws in another process.
    pub lag: f64,
}

/// What time alone does to a frame.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Motion {
    #[default]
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

impl Showing {
    pub fn outdate(&mut self) {
        self.is_current = false;
    }

    /// The surface has lost its frame, or is another surface.
    pub fn forget_the_frame(&mut self) {
        (self.prepared_for, self.is_current) = (None, false);
    }

    /// A change is always drawn. Flicker and the like are, if there is any, as often as `pace` has it.
    pub fn is_due(&self, surface: &WindowSurface, pace: &Pace, seconds: f64) -> bool {
        !self.is_current
            || (self.motion != Motion::Still && pace.animates(seconds, surface.adapter().is_software))
    }

    /// Calls `announce` just before the frame is shown, and says whether it was.
    pub fn draw(
        &mut self,
        surface: &mut WindowSurface,
        hosted: &mut HostWithSettings,
        screen: Screen,
        seconds: f64,
        announce: impl FnOnce(),
    ) -> Result<bool, RenderError> {
        let moment = Moment::at(seconds);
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
        let is_shown = surface.present(draw_options, announce)?;
        let was_too_slow = self.times.is_too_slow();
        self.times.note(started.elapsed().as_secs_f64() + self.lag);
        self.is_current &= is_shown && self.times.is_too_slow() == was_too_slow;
        Ok(is_shown)
    }
}
