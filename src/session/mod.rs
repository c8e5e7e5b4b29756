//! The game as one player has it: saved and recorded as it goes, with their settings.

mod seat;
mod shelf;
mod viewer;

use std::sync::Arc;

pub use seat::Seat;
pub use shelf::Wanted;
pub use viewer::Viewer;

use crate::app::{App, Flow, Host};
use crate::frame::{Frame, Moment, Screen};
use crate::game::Event;
use crate::mapgen::Lamphouse;
use crate::source::Diagnostic;
use crate::store::{Home, Job, Keeper, Label, Recorder, Score, Shelved};
use crate::ui::kit::Ink;
use crate::ui::{Input, Message, Request, Stakes, Ui};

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
    /// The saves that the interface's shelf lists.
    others: Vec<Shelved>,
    warnings: Vec<Diagnostic>,
}

/// The files of a game that has not ended.
struct InPlay {
    id: String,
    label: Label,
    keeper: Keeper,
    recorder: Recorder,
    /// The turn of the last save that is known to have been tried.
    settled_turn: u32,
    /// When there was last an input that no save has yet.
    unsaved_since: Option<f64>,
    is_failing: bool,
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
        };
        if session.app.ui().is_on_title() {
            session.stock_the_shelf();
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
        self.drop_earlier_tries(&label, matches!(stakes, Stakes::Level | Stakes::Tutorial));
        self.follow(slot.place.id.clone(), label, Keeper::new(self.home.clone(), slot, None));
    }

    fn follow(&mut self, id: String, label: Label, keeper: Keeper) {
        let (recorder, settled_turn) = (Recorder::of(self.app.game()), self.app.game().view().turn);
        self.in_play = Some(InPlay {
            id,
            label,
            keeper,
            recorder,
            settled_turn,
            unsaved_since: None,
            is_failing: false,
        });
        self.stock_the_shelf();
        self.save();
    }

    fn save(&mut self) {
        let Some(InPlay { label, keeper, recorder, unsaved_since, .. }) = &mut self.in_play else { return };
        let view = self.app.game().view();
        (label.place, label.turn, *unsaved_since) = (view.place.clone(), view.turn, None);
        keeper.give(std::mem::take(&mut recorder.steps), Job::Save(label.clone(), Box::new(self.app.keep())));
    }

    /// Tells the player when saving starts to fail, and when it works again. Says whether it did.
    fn hear_from_the_disk(&mut self, waits: bool) -> bool {
        let Some(in_play) = &mut self.in_play else { return false };
        let written = in_play.keeper.collect(waits);
        if in_play.keeper.is_idle() {
            in_play.settled_turn = in_play.label.turn;
        }
        let Some(written) = written.filter(|written| written.is_err() != in_play.is_failing) else {
            return false;
        };
        in_play.is_failing = written.is_err();
        self.app.ui_mut().shelf.is_saving = written.is_ok();
        self.app.ui_mut().say([match &written {
            Ok(()) => Message { text: "The game is being saved again.".to_owned(), ink: Ink::GOOD },
            Err(fault) => Message {
                text: format!("The game could not be saved. You can play on. {}", fault.headline()),
                ink: Ink::DANGER,
            },
        }]);
        self.warnings.extend(
            written
                .err()
                .map(|fault| fault.with_help("play goes on, and saving is tried again every few turns")),
        );
        true
    }

    /// The game is over, or given up.
    fn end(&mut self) {
        let Some(InPlay { label, mut keeper, recorder, .. }) = self.in_play.take() else { return };
        let score = Score::of(self.app.game().view(), &label).map(|score| {
            let screen = self.app.frame(Screen::of_characters(Screen::DEFAULT_CHARACTERS), None).to_text();
            let summary = format!(
                "{}\n\n{screen}",
                String::from_iter(score.line().chars().map(crate::source::printable))
            );
            (score, summary)
        });
        keeper.give(recorder.steps, Job::End(score));
        if let Some(Err(fault)) = keeper.collect(true) {
            self.app.ui_mut().say([Message { text: fault.headline(), ink: Ink::DANGER }]);
            self.warnings.push(fault);
        }
        self.stock_the_shelf();
    }

    fn act(&mut self, request: Request, seconds: f64) -> Result<Flow, String> {
        let (in_play, mut has_arrived) = (&mut self.in_play, false);
        let flow = self.app.carry_out(request, seconds, &mut |action, events, game| {
            in_play.iter_mut().for_each(|in_play| in_play.recorder.note(action, events, game));
            has_arrived |=
                events.iter().any(|event| matches!(event, Event::Descended | Event::Ascended | Event::Fell));
        })?;
        let view = self.app.game().view();
        if view.outcome.is_some() {
            self.end();
        } else if has_arrived
            || self
                .in_play
                .as_ref()
                .is_some_and(|in_play| view.turn >= in_play.label.turn + TURNS_BETWEEN_SAVES)
        {
            self.save();
        }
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
            Some(request @ (Request::Start(_) | Request::Abandon)) => {
                // Restarting a level of a chain is the same game, so the try that is left is not kept.
                match request {
                    Request::Abandon | Request::Start(crate::ui::Start::Checkpoint) => self.end(),
                    _ => self.secure(),
                }
                self.app.carry_out(request, seconds, &mut |_, _, _| {})?;
                self.in_play = None;
                self.begin();
            }
            Some(request) => return self.act(request, seconds),
        }
        Ok(Flow::Continue)
    }

    fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame {
        self.app.frame(screen, moment)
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
