//! The keyboard and the mouse, as the interface's inputs.

use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};

use super::keys::Press;
use crate::grid::Point;
use crate::ui::{Input, Key};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f64 = 60.0;

#[derive(Default)]
pub struct Devices {
    modifiers: ModifiersState,
    /// However many repeats have come, they count as one, and as none once the key is let go.
    repeat: Option<(PhysicalKey, Key)>,
    cursor: Point,
    is_dragging: bool,
    notches: f64,
}

impl Devices {
    pub fn input_of(&mut self, event: &WindowEvent) -> Option<Input> {
        match *event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // winit makes up a press for each key that is down when the window gains focus.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => return self.key(event),
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = Point::new(position.x as i32, position.y as i32);
                return Some(if self.is_dragging {
                    Input::Drag(self.cursor)
                } else {
                    Input::Hover(self.cursor)
                });
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.is_dragging = state.is_pressed();
                return self.is_dragging.then_some(Input::Click(self.cursor));
            }
            WindowEvent::MouseInput { state, button: MouseButton::Right, .. } => {
                return state.is_pressed().then_some(Input::Button(Key::Escape));
            }
            WindowEvent::MouseWheel { delta, .. } => return self.scroll(delta),
            _ => {}
        }
        None
    }

    fn key(&mut self, event: &KeyEvent) -> Option<Input> {
        self.repeat.take_if(|(held, _)| *held == event.physical_key || event.state.is_pressed());
        if !event.state.is_pressed() {
            return None;
        }
        let key = Press::of(event, self.modifiers).key()?;
        self.repeat = event.repeat.then_some((event.physical_key, key));
        (!event.repeat).then_some(Input::Key(key))
    }

    /// A key or a button that is released while another window has the focus is not reported.
    pub fn let_go(&mut self) {
        (self.repeat, self.is_dragging) = (None, false);
    }

    pub fn take_repeat(&mut self) -> Option<Key> {
        self.repeat.take().map(|(_, key)| key)
    }

    fn scroll(&mut self, delta: MouseScrollDelta) -> Option<Input> {
        self.notches += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_A_NOTCH,
        };
        let notches = (self.notches.abs() >= 1.0).then(|| std::mem::take(&mut self.notches))?;
        Some(Input::Button(Key::Char(if notches > 0.0 { '+' } else { '-' })))
    }
}
