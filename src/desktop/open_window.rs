//! A window that is open: its events, its host's ticks, and when it is drawn.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use super::input::Devices;
use super::pads::Reading;
use super::picture::Picture;
use super::{Graphics, WindowError};
use crate::app::Flow;
use crate::frame::Screen;
use crate::render::RenderError;
use crate::session::HostWithSettings;
use crate::showing::Pace;
use crate::sound::Soundscape;
use crate::ui::{Input, PadState};

const ICON_SIDE: u32 = 64;

pub struct OpenWindow {
    picture: Picture,
    window: Arc<Window>,
    devices: Devices,
    pace: Pace,
    opened: Instant,
    next_tick: Instant,
    /// Whether the host has had a tick since the last input or frame.
    has_ticked: bool,
    /// Whether the speaker has been given the host as it is now.
    is_heard: bool,
    is_occluded: bool,
    is_full_screen: bool,
}

impl OpenWindow {
    pub fn new(
        event_loop: &ActiveEventLoop,
        graphics: &Graphics,
        hosted: &HostWithSettings,
    ) -> Result<Self, WindowError> {
        let (size, is_full_screen) = (
            LogicalSize::new(Screen::DEFAULT_PIXELS.x, Screen::DEFAULT_PIXELS.y),
            hosted.settings().full_screen,
        );
        let attributes = Window::default_attributes().with_title(hosted.host.title()).with_inner_size(size);
        let attributes = attributes.with_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
        let icon = Icon::from_rgba(graphics.icon.at_size(ICON_SIDE).into_raw(), ICON_SIDE, ICON_SIDE);
        let attributes = attributes.with_window_icon(icon.ok());
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .or(Err(WindowError::NoDisplay("it refused the window".to_owned())))?,
        );
        Ok(Self {
            picture: Picture::open(&window, graphics)?,
            window,
            devices: Devices::default(),
            pace: Pace::default(),
            opened: Instant::now(),
            next_tick: Instant::now(),
            has_ticked: false,
            is_heard: false,
            is_occluded: false,
            is_full_screen,
        })
    }

    pub fn next_tick(&self) -> Instant {
        self.next_tick
    }

    fn seconds(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    /// No one sign of this works on every platform. Wayland has none, but holds back redraws itself.
    fn is_hidden(&self) -> bool {
        let size = self.window.inner_size();
        self.is_occluded || size.width == 0 || size.height == 0 || self.window.is_minimized() == Some(true)
    }

    pub fn handle(
        &mut self,
        event: WindowEvent,
        hosted: &mut HostWithSettings,
        graphics: &mut Graphics,
    ) -> Result<Flow, WindowError> {
        match event {
            WindowEvent::Destroyed => return Ok(Flow::Quit),
            WindowEvent::CloseRequested => {
                self.picture.outdate();
                return Ok(hosted.host.close());
            }
            WindowEvent::RedrawRequested if !self.is_hidden() => self.draw(hosted, graphics)?,
            WindowEvent::RedrawRequested => self.picture.outdate(),
            WindowEvent::Occluded(is_occluded) => {
                self.is_occluded = is_occluded;
                self.picture.outdate();
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.window.request_redraw(),
            WindowEvent::Focused(has_focus) => {
                self.pace.set_focus(has_focus, self.seconds());
                self.is_heard = false;
                if !has_focus {
                    self.devices.let_go();
                }
            }
            event => {
                if matches!(event, WindowEvent::KeyboardInput { .. }) {
                    // Keys are commands, so an accent or Compose must not wait to join the next.
                    self.window.reset_dead_keys();
                }
                return self
                    .devices
                    .input_of(&event)
                    .map_or(Ok(Flow::Continue), |input| self.give(input, hosted));
            }
        }
        Ok(Flow::Continue)
    }

    fn give(&mut self, input: Input, hosted: &mut HostWithSettings) -> Result<Flow, WindowError> {
        let flow = hosted
            .handle(input, self.picture.screen(&self.window), self.seconds())
            .map_err(WindowError::Game)?;
        // A move of the mouse shows with the next tick, however fast the mouse reports.
        self.note_an_input(hosted, !matches!(input, Input::Hover(_) | Input::Drag(_)));
        Ok(flow)
    }

    pub fn feel(&mut self, reading: Reading, hosted: &mut HostWithSettings) -> Result<Flow, WindowError> {
        // A pad is not told which window is in use, and may be playing another game.
        let pad = if self.pace.has_focus() { reading.pad } else { PadState::default() };
        let seconds = reading.at.duration_since(self.opened).as_secs_f64();
        let flow = hosted.feel(pad, self.picture.screen(&self.window), seconds).map_err(WindowError::Game)?;
        if flow.is_some() {
            self.note_an_input(hosted, true);
        }
        Ok(flow.unwrap_or(Flow::Continue))
    }

    fn note_an_input(&mut self, hosted: &HostWithSettings, shows_at_once: bool) {
        self.note_a_change();
        self.has_ticked = false;
        if shows_at_once {
            self.window.request_redraw();
            self.is_heard = false;
        }
        let wants_full_screen = hosted.settings().full_screen;
        if std::mem::replace(&mut self.is_full_screen, wants_full_screen) != wants_full_screen {
            self.window.set_fullscreen(wants_full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }

    fn draw(&mut self, hosted: &mut HostWithSettings, graphics: &mut Graphics) -> Result<(), RenderError> {
        // A second tick could start slow work, which the host means to leave until after this frame.
        if !self.has_ticked {
            self.tick(hosted, graphics);
        }
        self.has_ticked = false;
        self.pace.note_a_frame(self.seconds());
        self.picture.draw(&self.window, hosted, graphics, self.seconds())
    }

    /// What there is to hear, if that may have changed. A window that is not in use is silent.
    pub fn listen(&mut self, hosted: &mut HostWithSettings) -> Option<Soundscape> {
        if std::mem::replace(&mut self.is_heard, true) {
            return None;
        }
        let soundscape = hosted.host.listen(self.seconds());
        Some(if self.pace.has_focus() { soundscape } else { Soundscape::default() })
    }

    fn note_a_change(&mut self) {
        self.picture.outdate();
        self.pace.stir(self.seconds());
    }

    /// Ticks keep their rate while the window rests or is hidden, so that the host saves and reloads as promptly.
    fn tick(&mut self, hosted: &mut HostWithSettings, graphics: &Graphics) {
        self.next_tick = Instant::now() + Duration::from_secs(1) / hosted.settings().frames_a_second;
        self.has_ticked = true;
        if hosted.host.tick(self.seconds()) {
            self.note_a_change();
            self.is_heard = false;
        }
        hosted.take_warnings().iter().for_each(graphics.warn);
    }

    /// Called once all waiting events have been handled, so any release of a held key is known.
    pub fn settle(
        &mut self,
        hosted: &mut HostWithSettings,
        graphics: &mut Graphics,
    ) -> Result<Flow, WindowError> {
        if let Some(key) = self.devices.take_repeat() {
            return self.give(Input::Repeat(key), hosted);
        } else if Instant::now() >= self.next_tick {
            self.tick(hosted, graphics);
            if self.picture.is_due(&self.pace, self.seconds()) && !self.is_hidden() {
                if self.picture.is_recovering() {
                    // Wayland grants no redraw until the last frame has been shown, and that one never will be.
                    self.draw(hosted, graphics)?;
                } else {
                    self.window.request_redraw();
                }
            }
        }
        Ok(Flow::Continue)
    }
}
