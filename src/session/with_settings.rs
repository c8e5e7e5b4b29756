//! A player's settings, put round any host: their keys and buttons on the way in, and their text size and colours on the way out.

use crate::app::{Flow, Host};
use crate::frame::{Frame, Moment, Screen};
use crate::source::Diagnostic;
use crate::store::{Home, SettingsFile};
use crate::ui::{Input, Key, PadState, Settings, Thumbs};

pub struct HostWithSettings<'a> {
    pub host: &'a mut dyn Host,
    file: SettingsFile,
    settings: Settings,
    /// It follows the setting at any input but a click, so that the button stays under the mouse.
    text_size: u32,
    thumbs: Thumbs,
    has_a_window: bool,
    is_failing: bool,
    /// It stays set if the host panics, and leaves its game half changed.
    is_mid_input: bool,
    warnings: Vec<Diagnostic>,
}

impl<'a> HostWithSettings<'a> {
    pub fn new(host: &'a mut dyn Host, home: &Home, has_a_window: bool) -> Self {
        let file = SettingsFile::of(home);
        let read = file.read();
        let settings = read.clone().unwrap_or_default();
        host.ui().settings = settings.clone();
        let mut hosted = Self {
            host,
            file,
            text_size: settings.text_size,
            settings,
            thumbs: Thumbs::default(),
            has_a_window,
            is_failing: false,
            is_mid_input: false,
            warnings: Vec::new(),
        };
        if let Err(fault) = read {
            hosted.report(
                fault,
                "Until it is mended, the usual settings are used, and no change to them is kept.",
            );
        }
        let displacements = Vec::from_iter(hosted.settings.keys.displacements());
        if !displacements.is_empty() {
            hosted.tell(Diagnostic::new(displacements.join("; ")), "Any key can be changed in Options.");
        }
        hosted
    }

    /// Only the first fault is reported, since the same file causes the rest.
    fn report(&mut self, fault: Diagnostic, consequence: &str) {
        if !std::mem::replace(&mut self.is_failing, true) {
            self.tell(fault, consequence);
        }
    }

    /// A box would take a script's keys, so text gets only the warning.
    fn tell(&mut self, news: Diagnostic, consequence: &str) {
        if self.has_a_window {
            self.host.ui().tell("The settings file", &format!("{}\n{consequence}", news.headline()), None);
        }
        self.warnings.push(news.with_lines([consequence.to_owned()]));
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn handle(&mut self, input: Input, screen: Screen, seconds: f64) -> Result<Flow, String> {
        self.host.ui().grip = None;
        self.give(input, screen, seconds)
    }

    /// Takes the gamepad's state, which must come often while anything is held. Gives nothing if nothing came of it.
    pub fn feel(&mut self, pad: PadState, screen: Screen, seconds: f64) -> Result<Option<Flow>, String> {
        let before = self.thumbs.grip;
        let inputs = self.thumbs.feel(pad, self.host.ui().stick_use(), seconds);
        if inputs.is_empty() && self.thumbs.grip == before {
            return Ok(None);
        }
        self.host.ui().grip = Some(self.thumbs.grip);
        for input in inputs {
            if self.give(input, screen, seconds)? == Flow::Quit {
                return Ok(Some(Flow::Quit));
            }
        }
        Ok(Some(Flow::Continue))
    }

    fn give(&mut self, input: Input, screen: Screen, seconds: f64) -> Result<Flow, String> {
        let ui = self.host.ui();
        let meant = match input {
            Input::Key(Key::FullScreen) => {
                ui.settings.full_screen ^= true;
                None
            }
            Input::Key(key) => ui.meaning_of(key).map(Input::Key),
            Input::Repeat(key) => ui.meaning_of(key).map(Input::Repeat),
            mouse => Some(mouse),
        };
        let screen = screen.with_text_size(self.text_size);
        self.is_mid_input = true;
        let flow = meant.map_or(Ok(Flow::Continue), |input| self.host.handle(input, screen, seconds));
        self.is_mid_input = false;
        if self.host.ui().settings != self.settings {
            let before = std::mem::replace(&mut self.settings, self.host.ui().settings.clone());
            if let Err(fault) = self.file.change(&before, &self.settings) {
                self.report(fault, "Your changes last only until you quit.");
            }
        }
        if !matches!(input, Input::Click(_)) {
            self.text_size = self.settings.text_size;
        }
        flow
    }

    /// Has the host write all that must not be lost, unless half a turn would replace a sound save.
    pub fn secure(&mut self) {
        if !self.is_mid_input {
            self.host.secure();
        }
    }

    pub fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame {
        let mut frame = self.host.frame(screen.with_text_size(self.text_size), moment);
        frame.recolour(self.settings.palette);
        if self.settings.steady_light {
            frame.map.cells.bounds().points().for_each(|at| frame.map.cells[at].shimmer = 0.0);
        }
        frame
    }

    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        [std::mem::take(&mut self.warnings), self.host.take_warnings()].concat()
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;
    use crate::sound::Soundscape;
    use crate::ui::Ui;

    /// It panics at Enter.
    #[derive(Default)]
    struct Brittle {
        ui: Ui,
        times_secured: u32,
    }

    impl Host for Brittle {
        fn title(&self) -> String {
            String::new()
        }

        fn ui(&mut self) -> &mut Ui {
            &mut self.ui
        }

        fn handle(&mut self, input: Input, _: Screen, _: f64) -> Result<Flow, String> {
            assert_ne!(input, Input::Key(Key::Enter));
            Ok(Flow::Continue)
        }

        fn frame(&self, _: Screen, _: Option<Moment>) -> Frame {
            unreachable!("nothing is drawn")
        }

        fn listen(&mut self, _: f64) -> Soundscape {
            unreachable!("nothing is heard")
        }

        fn tick(&mut self, _: f64) -> bool {
            false
        }

        fn secure(&mut self) {
            self.times_secured += 1;
        }
    }

    #[test]
    fn a_host_is_secured_unless_it_panicked_in_the_middle_of_an_input() {
        let (folder, screen) =
            (tempfile::tempdir().unwrap(), Screen::of_characters(Screen::DEFAULT_CHARACTERS));
        for (key, times_secured) in [(Key::Tab, 1), (Key::Enter, 0)] {
            let mut host = Brittle::default();
            let mut hosted = HostWithSettings::new(&mut host, &Home::at(folder.path().into()), true);
            drop(catch_unwind(AssertUnwindSafe(|| hosted.handle(Input::Key(key), screen, 0.0))));
            hosted.secure();
            assert_eq!(host.times_secured, times_secured);
        }
    }
}
