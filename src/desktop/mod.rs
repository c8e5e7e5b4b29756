//! The window: winit's events in, and the game loop's frames out.

mod keys;

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Window, WindowId};

use crate::app::{Flow, Host};
use crate::frame::{Moment, Screen};
use crate::grid::Point;
use crate::render::{Backend, Exposure, RenderError, WindowSurface};
use crate::ui::{Input, Key};

/// Flicker needs no more than 30 frames a second. A key is drawn at once.
const ANIMATION_STEP: Duration = Duration::from_millis(33);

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
    /// Used in place of `shader` if it compiles. If not, `warn` is told why.
    pub own_shader: Option<&'a str>,
    pub warn: &'a dyn Fn(RenderError),
}

/// Runs `app` in a window until the player quits.
pub fn run(app: &mut dyn Host, graphics: Graphics) -> Result<(), WindowError> {
    let event_loop = EventLoop::new().map_err(no_display)?;
    let mut desktop = Desktop { app, graphics, open: None, result: Ok(()) };
    event_loop.run_app(&mut desktop).map_err(no_display)?;
    desktop.result
}

fn no_display(error: impl ToString) -> WindowError {
    // winit starts its message with the place in its own source that it came from.
    let message = error.to_string();
    let cause = message
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(&*message, |(_, cause)| cause);
    WindowError::NoDisplay(cause.trim_end_matches('.').to_owned())
}

struct Desktop<'a> {
    app: &'a mut dyn Host,
    graphics: Graphics<'a>,
    open: Option<OpenWindow>,
    result: Result<(), WindowError>,
}

struct OpenWindow {
    surface: WindowSurface<Window>,
    window: Arc<Window>,
    opened: Instant,
    next_frame: Instant,
    /// The screen that the prepared frame was made for, unless it is out of date.
    prepared_for: Option<Screen>,
    is_hidden: bool,
    cursor: Point,
    is_dragging: bool,
    modifiers: ModifiersState,
}

impl OpenWindow {
    fn new(event_loop: &ActiveEventLoop, graphics: &Graphics, title: String) -> Result<Self, WindowError> {
        let size = LogicalSize::new(Screen::DEFAULT_PIXELS.x, Screen::DEFAULT_PIXELS.y);
        let attributes = Window::default_attributes().with_title(title).with_inner_size(size);
        let window = Arc::new(event_loop.create_window(attributes).map_err(no_display)?);
        let mut surface = WindowSurface::open(&window, graphics.backend, graphics.shader)?;
        if let Some(shader) = graphics.own_shader {
            surface.set_shader(shader).unwrap_or_else(graphics.warn);
        }
        Ok(Self {
            surface,
            window,
            opened: Instant::now(),
            next_frame: Instant::now(),
            prepared_for: None,
            is_hidden: false,
            cursor: Point::default(),
            is_dragging: false,
            modifiers: ModifiersState::empty(),
        })
    }

    fn screen(&self) -> Screen {
        Screen::of_pixels(self.surface.fit(self.window.inner_size().into()), self.window.scale_factor())
    }

    fn handle(&mut self, event: WindowEvent, app: &mut dyn Host) -> Result<Flow, WindowError> {
        match event {
            WindowEvent::Destroyed => return Ok(Flow::Quit),
            WindowEvent::CloseRequested => {
                self.prepared_for = None;
                return Ok(app.close());
            }
            WindowEvent::RedrawRequested => self.redraw(app)?,
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = Point::new(position.x as i32, position.y as i32);
                // It shows with the next frame of the animation, however fast the mouse reports.
                self.prepared_for = None;
                let input =
                    if self.is_dragging { Input::Drag(self.cursor) } else { Input::Hover(self.cursor) };
                return app.handle(input, self.screen(), 0.0).map_err(WindowError::Game);
            }
            event => {
                if let WindowEvent::MouseInput { state, button: MouseButton::Left, .. } = event {
                    self.is_dragging = state.is_pressed();
                }
                if let Some(input) = self.input_of(&event) {
                    self.prepared_for = None;
                    self.window.request_redraw();
                    return app
                        .handle(input, self.screen(), self.opened.elapsed().as_secs_f64())
                        .map_err(WindowError::Game);
                }
            }
        }
        Ok(Flow::Continue)
    }

    fn input_of(&self, event: &WindowEvent) -> Option<Input> {
        match *event {
            // winit makes up a press for each key that is down when the window gains focus.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } if event.state.is_pressed() => {
                keys::translate(&event.logical_key, event.physical_key, self.modifiers).map(Input::Key)
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                Some(Input::Click(self.cursor))
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Right, .. } => {
                Some(Input::Key(Key::Escape))
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } if lines != 0.0 => {
                Some(Input::Key(Key::Char(if lines > 0.0 { '+' } else { '-' })))
            }
            _ => None,
        }
    }

    fn redraw(&mut self, app: &mut dyn Host) -> Result<(), RenderError> {
        self.next_frame = Instant::now() + ANIMATION_STEP;
        if app.tick() {
            self.prepared_for = None;
        }
        app.offer_shader(&mut |shader| {
            self.prepared_for = None;
            self.surface.set_shader(shader).map_err(|error| error.to_string())
        });
        let size = self.window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        let (screen, moment) = (self.screen(), Moment::at(self.opened.elapsed().as_secs_f64()));
        if self.prepared_for != Some(screen) {
            let frame = app.frame(screen, Some(moment));
            self.prepared_for = (!frame.map.is_moving).then_some(screen);
            self.surface.prepare(&frame)?;
        }
        self.surface.present(Exposure { moment, ..Exposure::default() })
    }
}

impl Desktop<'_> {
    fn stop(&mut self, event_loop: &ActiveEventLoop, result: Result<(), WindowError>) {
        // The surface must go while its display is still connected.
        self.open = None;
        self.result = result;
        event_loop.exit();
    }
}

impl ApplicationHandler for Desktop<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            match OpenWindow::new(event_loop, &self.graphics, self.app.title()) {
                Ok(open) => self.open = Some(open),
                Err(error) => self.stop(event_loop, Err(error)),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match self.open.as_mut().map(|open| open.handle(event, self.app)) {
            Some(Ok(Flow::Quit)) => self.stop(event_loop, Ok(())),
            Some(Err(error)) => self.stop(event_loop, Err(error)),
            Some(Ok(Flow::Continue)) | None => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let shown = self.open.as_ref().filter(|open| !open.is_hidden);
        event_loop.set_control_flow(match shown {
            Some(open) if Instant::now() < open.next_frame => ControlFlow::WaitUntil(open.next_frame),
            Some(open) => {
                open.window.request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
        });
    }
}
