//! The game as one player has it: saved and recorded as it goes, with their settings.

#[cfg(test)]
mod pad_tests;
mod playtest;
mod postcard;
mod save_list;
mod saving;
mod viewer;
mod with_settings;

use std::sync::Arc;

use postcard::Painter;
pub use save_list::Wanted;
use saving::InPlay;
pub use viewer::Viewer;
pub use with_settings::HostWithSettings;

use crate::app::{App, Flow, Host};
use crate::frame::{Frame, Moment, Screen};
use crate::mapgen::Lamphouse;
use crate::sound::Soundscape;
use crate::source::Diagnostic;
use crate::store::{Home, Job, Label, SaveFiles, SaveWriter};
use crate::ui::{Input, Request, Stakes, Start, Ui};

const TUTORIAL: &str = "the tutorial";

pub struct Session {
    app: App,
    home: Home,
    lamphouse: Arc<Lamphouse>,
    /// What a new game's [`Label`] takes its `of` and its `assets` from.
    of: Option<String>,
    assets: Option<String>,
    in_play: Option<InPlay>,
    /// The writer of a game that has just ended, until its score is written.
    ending: Option<SaveWriter>,
    /// The saves that the interface lists.
    others: Vec<SaveFiles>,
    warnings: Vec<Diagnostic>,
    painter: Option<Painter>,
}

impl Session {
    /// Unless `app` is on its title screen, its game is saved from now on.
    pub fn new(
        app: App,
        home: Home,
        lamphouse: Arc<Lamphouse>,
        of: Option<String>,
        assets: Option<String>,
    ) -> Self {
        let mut session = Self {
            app,
            home,
            lamphouse,
            of,
            assets,
            in_play: None,
            ending: None,
            others: Vec::new(),
            warnings: Vec::new(),
            painter: None,
        };
        if session.app.ui().is_on_title() {
            session.list_saves();
            session.app.show_title();
        } else {
            session.begin();
        }
        session
    }

    fn begin(&mut self) {
        let (view, slot, stakes) = (self.app.game().view(), self.home.new_slot(), self.app.stakes());
        let of = match stakes {
            Stakes::Run => None,
            Stakes::Tutorial => Some(TUTORIAL.to_owned()),
            Stakes::Level | Stakes::Chain => self.of.clone(),
        };
        let label = Label {
            of,
            seed: view.seed,
            first_depth: view.depth,
            assets: self.assets.clone(),
            place: String::new(),
            turn: 0,
        };
        self.follow(slot.place.id.clone(), label.clone(), SaveWriter::new(self.home.clone(), slot, None));
        self.drop_earlier_tries(&label, matches!(stakes, Stakes::Level | Stakes::Tutorial));
    }

    /// Ends a game that is over. A player who dies in a chain may restart the level, so that save stays.
    fn end_if_over(&mut self) {
        if self
            .app
            .game()
            .view()
            .outcome
            .as_ref()
            .is_some_and(|end| end.is_win() || !self.app.gives_another_chance())
        {
            self.end();
        }
    }

    /// Goes on with the saved game that is `wanted`, or else starts a new one.
    #[cfg(target_family = "wasm")]
    pub fn resume_or_start(&mut self, wanted: &Wanted) -> Result<(), String> {
        self.resume_latest(wanted, false).or_else(|_| self.start(Start::Next))
    }

    /// Restarting a level of a chain is the same game, so its new save takes the place of the old in one step.
    fn start(&mut self, start: Start) -> Result<(), String> {
        if start == Start::Checkpoint && self.in_play.is_some() {
            self.app.start(start)?;
            self.save_as(Job::Restart);
            self.hear_from_the_disk(true);
            return Ok(());
        } else if self.app.game().view().outcome.is_some() {
            self.end();
        }
        self.secure();
        self.app.start(start)?;
        self.begin();
        Ok(())
    }

    fn act(&mut self, request: Request, seconds: f64) -> Result<Flow, String> {
        let (in_play, mut has_arrived) = (&mut self.in_play, false);
        let flow = self.app.carry_out(request, seconds, &mut |action, events, game| {
            in_play.iter_mut().for_each(|in_play| in_play.recorder.note(action, events, game));
            has_arrived |= events.iter().any(|event| event.what.is_an_arrival());
        })?;
        // The end is saved too, so that being stopped before the score is written loses neither.
        if has_arrived || self.app.game().view().outcome.is_some() {
            self.save();
        }
        self.hear_from_the_disk(false);
        self.save_if_due(seconds);
        self.end_if_over();
        Ok(flow)
    }
}

impl Host for Session {
    fn title(&self) -> String {
        self.app.name().to_owned()
    }

    fn ui(&mut self) -> &mut Ui {
        self.app.ui_mut()
    }

    fn handle(&mut self, input: Input, screen: Screen, seconds: f64) -> Result<Flow, String> {
        if !matches!(input, Input::Hover(_) | Input::Drag(_)) {
            // What can follow an ending depends on the scores.
            self.hear_of_the_ending(true);
            self.in_play.iter_mut().for_each(|in_play| in_play.unsaved_since = Some(seconds));
        }
        match self.app.request_for(input, screen) {
            None => {}
            Some(Request::Quit) => return Ok(self.close()),
            Some(Request::Resume(index)) => self.resume_or_ask(index),
            Some(Request::Start(start)) => self.start(start)?,
            Some(Request::Begin(outset)) => {
                self.app.choose(outset);
                self.start(Start::Next)?;
            }
            Some(Request::SavePicture) => self.save_the_postcard(),
            Some(Request::SavePlaytest) => self.save_the_playtest(),
            Some(Request::Abandon) => {
                self.end();
                self.start(Start::Next)?;
            }
            Some(request) => return self.act(request, seconds),
        }
        Ok(Flow::Continue)
    }

    fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame {
        self.app.frame(screen, moment)
    }

    fn listen(&mut self, seconds: f64) -> Soundscape {
        self.app.listen(seconds)
    }

    fn tick(&mut self, seconds: f64) -> bool {
        let has_heard = self.hear_from_the_disk(false) | self.hear_of_the_ending(false);
        self.save_if_due(seconds);
        self.tell_of_a_slow_disk(seconds) || has_heard
    }

    fn let_the_disk_catch_up(&mut self) {
        self.hear_of_the_ending(true);
        if self.is_far_ahead_of_the_disk() {
            self.secure();
        }
    }

    fn secure(&mut self) {
        self.hear_of_the_ending(true);
        if self.in_play.as_ref().is_some_and(|in_play| in_play.unsaved_since.is_some() || in_play.is_failing)
        {
            self.save();
        }
        self.hear_from_the_disk(true);
    }

    fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.warnings)
    }
}
