//! What a window or `--stdio` drives: the game loop, or something that is built round one.

use super::{App, Flow};
use crate::frame::{Frame, Moment, Screen};
use crate::ui::Input;

pub trait Host {
    fn title(&self) -> String;

    fn handle(&mut self, input: Input, screen: Screen, seconds: f64) -> Result<Flow, String>;

    fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame;

    /// Does what is due between inputs, and says whether the frame has changed.
    fn tick(&mut self) -> bool {
        false
    }

    /// The user has asked to leave.
    fn close(&mut self) -> Flow {
        Flow::Quit
    }

    /// Gives `compile` any shader that is new. That says why, if it is refused.
    fn offer_shader(&mut self, _compile: &mut dyn FnMut(&str) -> Result<(), String>) {}
}

impl Host for App {
    fn title(&self) -> String {
        self.name().to_owned()
    }

    fn handle(&mut self, input: Input, screen: Screen, seconds: f64) -> Result<Flow, String> {
        self.handle(input, screen, seconds)
    }

    fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame {
        self.frame(screen, moment)
    }
}
