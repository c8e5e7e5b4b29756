//! When a game in play is saved, and what the player is told of how that goes.

use super::Session;
use crate::app::SavedPlay;
use crate::frame::Screen;
use crate::game::Outcome;
use crate::source::printable_text;
use crate::store::{Job, Label, Recorder, SaveWriter, Score, Written};
use crate::ui::Message;
use crate::ui::kit::Ink;

const TURNS_BETWEEN_SAVES: u32 = 5;
/// Play as text waits for the disk rather than be more turns than this ahead of it. A window never waits.
const MOST_TURNS_AT_RISK: u32 = 15;
const IDLE_SECONDS: f64 = 2.0;
/// The player is told of a save that has taken longer than this.
const SLOW_SECONDS: f64 = 10.0;

/// The files of a game that has not ended.
pub(super) struct InPlay {
    pub id: String,
    label: Label,
    writer: SaveWriter,
    pub recorder: Recorder,
    /// The turn of the last save that is known to have been tried.
    settled_turn: u32,
    /// When there was last an input that no save has yet.
    pub unsaved_since: Option<f64>,
    /// When the save that is being written was first seen to be.
    writing_since: Option<f64>,
    is_slow: bool,
    pub is_failing: bool,
    /// Whether the player has been told that the game is not being recorded.
    is_unrecorded: bool,
}

impl Session {
    pub(super) fn follow(&mut self, id: String, label: Label, writer: SaveWriter) {
        self.app.packed_title().into_iter().for_each(|title| self.home.note_a_game_of(title, &id));
        let (recorder, settled_turn) = (Recorder::of(self.app.game()), self.app.game().view().turn);
        self.in_play = Some(InPlay {
            id,
            label,
            writer,
            recorder,
            settled_turn,
            unsaved_since: None,
            writing_since: None,
            is_slow: false,
            is_failing: false,
            is_unrecorded: false,
        });
        self.list_saves();
        self.save();
    }

    pub(super) fn save(&mut self) {
        self.save_as(Job::Save);
    }

    pub(super) fn save_as(&mut self, job: fn(Label, Box<SavedPlay>) -> Job) {
        let Some(InPlay { label, writer, recorder, unsaved_since, .. }) = &mut self.in_play else { return };
        let view = self.app.game().view();
        (label.place, label.turn, *unsaved_since) = (view.place.clone(), view.turn, None);
        writer.give(recorder.take(self.app.game()), job(label.clone(), Box::new(self.app.to_save())));
    }

    /// Tells the player when saving or recording starts to fail, and when saving works again. Says
    /// whether there was anything to tell.
    pub(super) fn hear_from_the_disk(&mut self, waits: bool) -> bool {
        let Some(in_play) = &mut self.in_play else { return false };
        let written = in_play.writer.collect(waits);
        if in_play.writer.is_idle() {
            (in_play.settled_turn, in_play.writing_since) = (in_play.label.turn, None);
        }
        let Some(Written { save, recording }) = written else { return false };
        let was_failing = std::mem::replace(&mut in_play.is_failing, save.is_err());
        let was_slow = std::mem::take(&mut in_play.is_slow);
        self.app.ui_mut().save_list.is_saving = save.is_ok();
        let message = match (save, recording) {
            (Err(_), _) if was_failing => return false,
            (Err(fault), _) => {
                let text = format!("The game could not be saved. You can play on. {}", fault.headline());
                self.warnings
                    .push(fault.with_help("play goes on, and saving is tried again every few turns"));
                Message { text, ink: Ink::DANGER }
            }
            (Ok(()), _) if was_failing || was_slow => {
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

    /// While one save is being written the next is put off, so that a slow disk never has a queue.
    pub(super) fn save_if_due(&mut self, seconds: f64) {
        let Some(InPlay { writer, label, unsaved_since, .. }) = &self.in_play else { return };
        let is_due = self.app.game().view().turn >= label.turn + TURNS_BETWEEN_SAVES
            || unsaved_since.is_some_and(|since| seconds - since > IDLE_SECONDS);
        if is_due && writer.is_idle() {
            self.save();
        }
    }

    /// Says whether it has just told the player so.
    pub(super) fn tell_of_a_slow_disk(&mut self, seconds: f64) -> bool {
        let Some(in_play) = self.in_play.as_mut().filter(|in_play| !in_play.writer.is_idle()) else {
            return false;
        };
        let is_slow = seconds - *in_play.writing_since.get_or_insert(seconds) > SLOW_SECONDS;
        let is_news = is_slow && !std::mem::replace(&mut in_play.is_slow, true);
        if is_news {
            let text = "The disk is not answering, so your last turns are not saved yet. You can play on.";
            self.app.ui_mut().say([Message { text: text.to_owned(), ink: Ink::DANGER }]);
        }
        is_news
    }

    /// The game is over, or given up.
    pub(super) fn end(&mut self) {
        let Some(InPlay { label, mut writer, recorder, .. }) = self.in_play.take() else { return };
        let score = Score::of(self.app.game().view(), &label, &self.home).map(|score| {
            let screen = self.app.frame(Screen::of_characters(Screen::DEFAULT_CHARACTERS), None).to_text();
            let summary = format!("{}\n\n{screen}", printable_text(&score.line()));
            (score, summary)
        });
        let is_won = self.app.game().view().outcome.as_ref().is_some_and(Outcome::is_win);
        writer.give(recorder.stretch, Job::End { is_won, score });
        self.ending = Some(writer);
    }

    /// Lists the score of a game that has ended, once it is written. Says whether it just has been.
    pub(super) fn hear_of_the_ending(&mut self, waits: bool) -> bool {
        let Some(writer) = &mut self.ending else { return false };
        let written = writer.collect(waits);
        if !writer.is_idle() && !waits {
            return false;
        }
        self.ending = None;
        if let Some(Written { save: Err(fault), .. }) = written {
            self.app.ui_mut().say([Message { text: fault.headline(), ink: Ink::DANGER }]);
            self.warnings.push(fault);
        }
        self.list_saves();
        true
    }

    pub(super) fn is_far_ahead_of_the_disk(&self) -> bool {
        let turn = self.app.game().view().turn;
        self.in_play.as_ref().is_some_and(|in_play| turn > in_play.settled_turn + MOST_TURNS_AT_RISK)
    }
}
