//! The window: winit's events in, and a host's frames out.

mod input;
mod keys;
mod open_window;
mod outage;
mod pads;
mod picture;
mod typing;

use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use open_window::OpenWindow;
use pads::Reading;

use crate::app::Flow;
use crate::content::Icon;
use crate::render::{Backend, ExtraFonts, RenderError};
use crate::session::HostWithSettings;
use crate::sound::Speaker;
use crate::source::Diagnostic;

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
    pub fonts: ExtraFonts,
    pub icon: Icon,
    pub warn: &'a dyn Fn(&Diagnostic),
}

/// Runs a host in a window until the player quits. However that ends, the host has secured its game.
pub fn run(hosted: &mut HostWithSettings, graphics: Graphics, speaker: Speaker) -> Result<(), WindowError> {
    let mut desktop = Desktop { hosted, graphics, speaker, open: None, result: Ok(()) };
    let ran = EventLoop::with_user_event().build().and_then(|event_loop| {
        pads::watch(event_loop.create_proxy());
        event_loop.run_app(&mut desktop)
    });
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
    hosted: &'a mut HostWithSettings<'b>,
    graphics: Graphics<'a>,
    speaker: Speaker,
    open: Option<OpenWindow>,
    result: Result<(), WindowError>,
}

impl Desktop<'_, '_> {
    /// The game is made safe first, since a failing driver may not survive being closed.
    fn shut(&mut self) {
        self.hosted.secure();
        self.hosted.take_warnings().iter().for_each(self.graphics.warn);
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

impl ApplicationHandler<Reading> for Desktop<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened =
                OpenWindow::new(event_loop, &self.graphics, self.hosted).map(|open| self.open = Some(open));
            self.follow(event_loop, opened.map(|()| Flow::Continue));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        let result = open.handle(event, self.hosted, &mut self.graphics);
        self.follow(event_loop, result);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, reading: Reading) {
        let Some(open) = &mut self.open else { return };
        let result = open.feel(reading, self.hosted);
        self.follow(event_loop, result);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        let result = open.settle(self.hosted, &mut self.graphics);
        if let Some(soundscape) = open.listen(self.hosted) {
            self.speaker.play(soundscape);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(open.next_tick()));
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
