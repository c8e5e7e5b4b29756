//! Saves the picture of a run that is over.

use super::Session;
use crate::frame::Frame;
use crate::source::Diagnostic;
use crate::ui::Message;
use crate::ui::kit::Ink;

/// Makes a PNG of a frame.
pub type Painter = Box<dyn Fn(&Frame) -> Result<Vec<u8>, Diagnostic>>;

impl Session {
    pub fn with_painter(self, painter: Painter) -> Self {
        Self { painter: Some(painter), ..self }
    }

    pub(super) fn save_the_postcard(&mut self) {
        let (Some(paint), Some(frame)) = (&self.painter, self.app.postcard()) else { return };
        let seed = self.app.game().level().seed;
        let message = match paint(&frame).and_then(|png| self.home.add_picture(seed, &png)) {
            Ok(file) => {
                Message { text: format!("The picture is saved as {}", file.display()), ink: Ink::GOOD }
            }
            Err(fault) => {
                Message { text: format!("The picture was not saved: {}", fault.headline()), ink: Ink::DANGER }
            }
        };
        self.app.ui_mut().say([message]);
    }
}
