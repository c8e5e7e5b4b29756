//! Gives someone who is testing a packed game one file to send back.

use super::Session;
use crate::app::Host;

impl Session {
    pub(super) fn save_the_playtest(&mut self) {
        self.secure();
        let Some(title) = self.app.packed_title() else { return };
        let (heading, text) = match self.home.gather_the_playtest(title) {
            Ok(file) => (
                "Your playtest is saved",
                format!(
                    "It holds every move that you have made in this game. Send it to the designer:\n{}",
                    file.display()
                ),
            ),
            Err(fault) => ("Your playtest was not saved", fault.headline()),
        };
        self.app.ui_mut().tell(heading, &text, None);
    }
}
