//! The window: winit's events in, and a host's frames out.

mod input;
mod keys;
mod outage;
mod picture;
mod typing;

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::error::EventLoopError;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use input::Devices;
use picture::Picture;

use crate::app::Flow;
use crate::frame::Screen;
use crate::render::{Backend, RenderError};
use crate::session::Seat;
use crate::source::Diagnostic;
use crate::ui::Input;

/// How often a hidden window lets its host save and reload.
const HIDDEN_STEP: Duration = Duration::from_millis(250);

pub enum WindowError {
    /// There is no display, or a library that it needs is missing.
    NoDisplay(String),
    Render(RenderError),
    Game(String),
}

impl From<RenderError> for WindowError {
    fn from(error: RenderError) -> Self {
        Self::Render(error)
    }
}

pub struct Graphics<'a> {
    pub backend: Option<Backend>,
    pub shader: &'a str,
    /// Used in place of `shader` if it compiles.
    pub own_shader: Option<String>,
    pub warn: &'a dyn Fn(&Diagnostic),
}

/// Runs a host in a window until the player quits. However that ends, the host has secured its game.
pub fn run(seat: &mut Seat, graphics: Graphics) -> Result<(), WindowError> {
    let mut desktop = Desktop { seat, graphics, open: None, result: Ok(()) };
    let ran = EventLoop::new().and_then(|event_loop| event_loop.run_app(&mut desktop));
    std::mem::replace(&mut desktop.result, Ok(())).and(ran.map_err(no_display))
}

/// winit's own messages name places in its source, and have no parts to pick from.
fn no_display(error: EventLoopError) -> WindowError {
    let named = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|variable| {
        let name = std::env::var(variable).ok().filter(|name| !name.is_empty())?;
        Some(format!("{variable} is `{name}`"))
    });
    WindowError::NoDisplay(match (error, named) {
        (EventLoopError::ExitFailure(_), _) => "the connection to it was lost".to_owned(),
        (_, Some(named)) => format!("{named}, which does not answer, or a library for it is missing"),
        (_, None) if cfg!(any(windows, target_os = "macos")) => "the system gave none".to_owned(),
        (_, None) => "neither WAYLAND_DISPLAY nor DISPLAY is set".to_owned(),
    })
}

struct Desktop<'a, 'b> {
    seat: &'a mut Seat<'b>,
    graphics: Graphics<'a>,
    open: Option<OpenWindow>,
    result: Result<(), WindowError>,
}

struct OpenWindow {
    picture: Picture,
    window: Arc<Window>,
    devices: Devices,
    opened: Instant,
    next_tick: Instant,
    is_occluded: bool,
    is_full_screen: bool,
}

impl OpenWindow {
    fn new(event_loop: &ActiveEventLoop, graphics: &Graphics, seat: &Seat) -> Result<Self, WindowError> {
        let (size, is_full_screen) = (
            LogicalSize::new(Screen::DEFAULT_PIXELS.x, Screen::DEFAULT_PIXELS.y),
            seat.settings().full_screen,
        );
        let attributes = Window::default_attributes().with_title(seat.host.title()).with_inner_size(size);
        let attributes = attributes.with_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .or(Err(WindowError::NoDisplay("it refused the window".to_owned())))?,
        );
        Ok(Self {
            picture: Picture::open(&window, graphics)?,
            window,
            devices: Devices::default(),
            opened: Instant::now(),
            next_tick: Instant::now(),
            is_occluded: false,
            is_full_screen,
        })
    }

    fn seconds(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    /// No one sign of this works on every platform. Wayland has none, but holds back redraws itself.
    fn is_hidden(&self) -> bool {
        let size = self.window.inner_size();
        self.is_occluded || size.width == 0 || size.height == 0 || self.window.is_minimized() == Some(true)
    }

    fn handle(
        &mut self,
        event: WindowEvent,
        seat: &mut Seat,
        graphics: &mut Graphics,
    ) -> Result<Flow, WindowError> {
        match event {
            WindowEvent::Destroyed => return Ok(Flow::Quit),
            WindowEvent::CloseRequested => {
                self.picture.outdate();
                return Ok(seat.host.close());
            }
            WindowEvent::RedrawRequested if !self.is_hidden() => {
                self.tick(seat, graphics);
                self.picture.draw(&self.window, seat, graphics, self.seconds())?;
            }
            WindowEvent::Occluded(is_occluded) => {
                self.is_occluded = is_occluded;
                self.picture.outdate();
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.window.request_redraw(),
            event => {
                if matches!(event, WindowEvent::KeyboardInput { .. }) {
                    // Keys are commands, so an accent or Compose must not wait to join the next.
                    self.window.reset_dead_keys();
                }
                return self
                    .devices
                    .input_of(&event)
                    .map_or(Ok(Flow::Continue), |input| self.give(input, seat));
            }
        }
        Ok(Flow::Continue)
    }

    fn give(&mut self, input: Input, seat: &mut Seat) -> Result<Flow, WindowError> {
        let flow = seat
            .handle(input, self.picture.screen(&self.window), self.seconds())
            .map_err(WindowError::Game)?;
        self.picture.outdate();
        // A move of the mouse shows with the next tick, however fast the mouse reports.
        if !matches!(input, Input::Hover(_) | Input::Drag(_)) {
            self.window.request_redraw();
        }
        let wants_full_screen = seat.settings().full_screen;
        if std::mem::replace(&mut self.is_full_screen, wants_full_screen) != wants_full_screen {
            self.window.set_fullscreen(wants_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        Ok(flow)
    }

    fn tick(&mut self, seat: &mut Seat, graphics: &Graphics) {
        self.next_tick = Instant::now() + Duration::from_secs(1) / seat.settings().frames_a_second;
        if seat.host.tick(self.seconds()) {
            self.picture.outdate();
        }
        seat.take_warnings().iter().for_each(graphics.warn);
    }

    /// Called once all waiting events have been handled, so any release of a held key is known.
    fn settle(&mut self, seat: &mut Seat, graphics: &Graphics) -> Result<Flow, WindowError> {
        if let Some(key) = self.devices.take_repeat() {
            return self.give(Input::Repeat(key), seat);
        } else if Instant::now() >= self.next_tick {
            self.tick(seat, graphics);
            if self.is_hidden() {
                self.next_tick += HIDDEN_STEP;
            } else if self.picture.is_due(seat) {
                self.window.request_redraw();
            }
        }
        Ok(Flow::Continue)
    }
}

impl Desktop<'_, '_> {
    /// The game is made safe first, since a failing driver may not survive being closed.
    fn shut(&mut self) {
        self.seat.secure();
        self.seat.take_warnings().iter().for_each(self.graphics.warn);
        self.open = None;
    }

    fn follow(&mut self, event_loop: &ActiveEventLoop, result: Result<Flow, WindowError>) {
        if !matches!(result, Ok(Flow::Continue)) {
            // The surface must go while its display is still connected.
            self.shut();
            self.result = result.map(drop);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Desktop<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened =
                OpenWindow::new(event_loop, &self.graphics, self.seat).map(|open| self.open = Some(open));
            self.follow(event_loop, opened.map(|()| Flow::Continue));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        let result = open.handle(event, self.seat, &mut self.graphics);
        self.follow(event_loop, result);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        let result = open.settle(self.seat, &self.graphics);
        event_loop.set_control_flow(ControlFlow::WaitUntil(open.next_tick));
        self.follow(event_loop, result);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On macOS, quitting from the system's menu ends the process without returning from the loop.
        self.shut();
    }
}

/// The loop may also end in an error of its own, or a panic: winit has one if the window is destroyed under it.
impl Drop for Desktop<'_, '_> {
    fn drop(&mut self) {
        self.shut();
    }
}
