//! What a window or `--stdio` drives: a saved game, the workbench, or a recording.

use super::Flow;
use crate::frame::{Frame, Moment, Screen};
use crate::sound::Soundscape;
use crate::source::Diagnostic;
use crate::ui::{Input, Ui};

pub trait Host {
    fn title(&self) -> String;

    fn ui(&mut self) -> &mut Ui;

    fn handle(&mut self, input: Input, screen: Screen, seconds: f64) -> Result<Flow, String>;

    fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame;

    fn listen(&mut self, seconds: f64) -> Soundscape;

    /// Does what is due between inputs, and says whether the frame has changed.
    fn tick(&mut self, seconds: f64) -> bool;

    /// Waits, if too much is not yet written. Only play as text asks for this, since its keys can come at any rate.
    fn let_the_disk_catch_up(&mut self) {}

    /// Writes all that must not be lost, and waits until that is done.
    fn secure(&mut self) {}

    /// Whether there is work that is secure, but that only the user can put in their own file.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// The user has asked to leave.
    fn close(&mut self) -> Flow {
        self.secure();
        Flow::Quit
    }

    /// What has gone wrong since the last call, for standard error.
    fn take_warnings(&mut self) -> Vec<Diagnostic> {
        Vec::new()
    }

    /// Whether it reads the game's own shader itself, and reports any fault in it.
    fn offers_shaders(&self) -> bool {
        false
    }

    /// Gives `compile` any shader that is new. That says why, if it is refused.
    fn offer_shader(&mut self, _compile: &mut dyn FnMut(&str) -> Result<(), String>) {}
}
