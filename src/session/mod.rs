//! The game as one player has it: saved and recorded as it goes, with their settings.

#[cfg(test)]
mod pad_tests;
mod playtest;
mod postcard;
mod save_list;
mod viewer;
mod with_settings;

use std::sync::Arc;

use postcard::Painter;
pub use save_list::Wanted;
pub use viewer::Viewer;
pub use with_settings::HostWithSettings;

use crate::app::{App, Flow, Host, SavedPlay};
use crate::frame::{Frame, Moment, Screen};
use crate::mapgen::Lamphouse;
use crate::sound::Soundscape;
use crate::source::Diagnostic;
use crate::store::{Home, Job, Label, Recorder, SaveFiles, SaveWriter, Score, Written};
use crate::ui::kit::Ink;
use crate::ui::{Input, Message, Request, Stakes, Start, Ui};

const TURNS_BETWEEN_SAVES: u32 = 5;
/// A frame waits for the disk rather than be more turns than this ahead of it.
const MOST_TURNS_AT_RISK: u32 = 15;
const IDLE_SECONDS: f64 = 2.0;
const TUTORIAL: &str = "the tutorial";

pub struct Session {
    app: App,
    home: Home,
    lamphouse: Arc<Lamphouse>,
    /// What a new game's [`Label`] takes its `of` and its `assets` from.
    of: Option<String>,
    assets: Option<String>,
    in_play: Option<InPlay>,
    /// The saves that the interface lists.
    others: Vec<SaveFiles>,
    warnings: Vec<Diagnostic>,
    painter: Option<Painter>,
}

/// The files of a game that has not ended.
struct InPlay {
    id: String,
    label: Label,
    writer: SaveWriter,
    recorder: Recorder,
    /// The turn of the last save that is known to have been tried.
    settled_turn: u32,
    /// When there was last an input that no save has yet.
    unsaved_since: Option<f64>,
    is_failing: bool,
    /// Whether the player has been told that the game is not being recorded.
    is_unrecorded: bool,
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

    fn follow(&mut self, id: String, label: Label, writer: SaveWriter) {
        self.app.packed_title().into_iter().for_each(|title| self.home.note_a_game_of(title, &id));
        let (recorder, settled_turn) = (Recorder::of(self.app.game()), self.app.game().view().turn);
        self.in_play = Some(InPlay {
            id,
            label,
            writer,
            recorder,
            settled_turn,
            unsaved_since: None,
            is_failing: false,
            is_unrecorded: false,
        });
        self.list_saves();
        self.save();
    }

    fn save(&mut self) {
        self.save_as(Job::Save);
    }

    fn save_as(&mut self, job: fn(Label, Box<SavedPlay>) -> Job) {
        let Some(InPlay { label, writer, recorder, unsaved_since, .. }) = &mut self.in_play else { return };
        let view = self.app.game().view();
        (label.place, label.turn, *unsaved_since) = (view.place.clone(), view.turn, None);
        writer.give(std::mem::take(&mut recorder.steps), job(label.clone(), Box::new(self.app.to_save())));
    }

    /// Tells the player when saving or recording starts to fail, and when saving works again. Says
    /// whether there was anything to tell.
    fn hear_from_the_disk(&mut self, waits: bool) -> bool {
        let Some(in_play) = &mut self.in_play else { return false };
        let written = in_play.writer.collect(waits);
        if in_play.writer.is_idle() {
            in_play.settled_turn = in_play.label.turn;
        }
        let Some(Written { save, recording }) = written else { return false };
        let was_failing = std::mem::replace(&mut in_play.is_failing, save.is_err());
        self.app.ui_mut().save_list.is_saving = save.is_ok();
        let message = match (save, recording) {
            (Err(_), _) if was_failing => return false,
            (Err(fault), _) => {
                let text = format!("The game could not be saved. You can play on. {}", fault.headline());
                self.warnings
                    .push(fault.with_help("play goes on, and saving is tried again every few turns"));
                Message { text, ink: Ink::DANGER }
            }
            (Ok(()), _) if was_failing => {
                Message { text: "The game is being saved again.".to_owned(), ink: Ink::GOOD }
            }
            (Ok(()), Err(fault)) if !in_play.is_unrecorded => {
                in_play.is_unrecorded = true;
                let text = format!("The game is saved, but it cannot be recorded: {}.", fault.cause());
                self.warnings.push(fault.with_help("the game is saved, but not recorded"));
                Message { text, ink: Ink::WARM }
            }
            (Ok(()), _) => return false,
        };
        self.app.ui_mut().say([message]);
        true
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
            if let Some(in_play) = &mut self.in_play {
                in_play.recorder = Recorder::of(self.app.game());
            }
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

    /// The game is over, or given up.
    fn end(&mut self) {
        let Some(InPlay { label, mut writer, recorder, .. }) = self.in_play.take() else { return };
        let score = Score::of(self.app.game().view(), &label, &self.home).map(|score| {
            let screen = self.app.frame(Screen::of_characters(Screen::DEFAULT_CHARACTERS), None).to_text();
            let summary = format!(
                "{}\n\n{screen}",
                String::from_iter(score.line().chars().map(crate::source::printable))
            );
            (score, summary)
        });
        writer.give(recorder.steps, Job::End(score));
        if let Some(Written { save: Err(fault), .. }) = writer.collect(true) {
            self.app.ui_mut().say([Message { text: fault.headline(), ink: Ink::DANGER }]);
            self.warnings.push(fault);
        }
        self.list_saves();
    }

    fn act(&mut self, request: Request, seconds: f64) -> Result<Flow, String> {
        let (in_play, mut has_arrived) = (&mut self.in_play, false);
        let flow = self.app.carry_out(request, seconds, &mut |action, events, game| {
            in_play.iter_mut().for_each(|in_play| in_play.recorder.note(action, events, game));
            has_arrived |= events.iter().any(|event| event.what.is_an_arrival());
        })?;
        let view = self.app.game().view();
        let is_due = self
            .in_play
            .as_ref()
            .is_some_and(|in_play| view.turn >= in_play.label.turn + TURNS_BETWEEN_SAVES);
        // The end is saved too, so that being stopped before the score is written loses neither.
        if is_due || has_arrived || view.outcome.is_some() {
            self.save();
        }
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
        let Some(InPlay { settled_turn, unsaved_since, .. }) = self.in_play else { return false };
        if unsaved_since.is_some_and(|since| seconds - since > IDLE_SECONDS) {
            self.save();
        }
        self.hear_from_the_disk(self.app.game().view().turn > settled_turn + MOST_TURNS_AT_RISK)
    }

    fn secure(&mut self) {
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
