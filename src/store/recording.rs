//! A game from its start: each action with a checksum of the state, and what the player then saw.
//!
//! A file is a row of sealed parts, so it grows by appending, and all but a torn last part can be read.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Home;
use super::sealed::{Kind, LIMIT, Unreadable};
use crate::content::Content;
use crate::game::{Action, Change, Event, Game, Snapshot, View, Watched};
use crate::mapgen::Lamphouse;
use crate::platform::Platform;
use crate::source::{Diagnostic, read_bytes};
use crate::ui::{Message, messages_of};

pub const RECORDING: Kind = Kind { name: "recording" };
/// Unpacked. Past this a game goes on in another file, so that each stays within the limit on reading.
const FULL: u64 = LIMIT * 3 / 4;
/// About as many as one part can hold. With more, time and memory would be spent only to find that out.
const MOST_TILES_IN_VIEW: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
pub struct Step {
    action: Action,
    /// Version 1 has none that can be compared.
    fingerprint: Option<u32>,
    pub messages: Vec<Message>,
    pub change: Change,
}

/// The first part. Each later one is a list of steps.
#[derive(Serialize, Deserialize)]
struct Opening<G> {
    game: G,
    view: Change,
}

impl Opening<Snapshot> {
    fn of(game: &Game) -> Self {
        Self { game: game.snapshot(), view: Change::between(None, game.view()) }
    }
}

/// What has been played since it was last taken.
#[derive(Default)]
pub struct Stretch {
    pub steps: Vec<Step>,
    /// Too much came into view, so the steps stop short.
    pub is_cut_off: bool,
}

impl Stretch {
    fn from_now(view: &View) -> Self {
        Self { steps: Vec::new(), is_cut_off: is_too_much(view) }
    }
}

fn is_too_much(view: &View) -> bool {
    view.count_in_view() > MOST_TILES_IN_VIEW
}

/// Follows a game, and makes a step of each action.
pub struct Recorder {
    watched: Watched,
    pub stretch: Stretch,
}

impl Recorder {
    pub fn of(game: &Game) -> Self {
        Self { watched: Watched::of(game.view()), stretch: Stretch::from_now(game.view()) }
    }

    pub fn note(&mut self, action: &Action, events: &[Event], game: &Game) {
        let before = std::mem::replace(&mut self.watched, Watched::of(game.view()));
        self.stretch.is_cut_off |= is_too_much(game.view());
        if !self.stretch.is_cut_off {
            self.stretch.steps.push(Step {
                action: action.clone(),
                fingerprint: Some(game.fingerprint()),
                messages: messages_of(events, game.view()),
                change: Change::between(Some(&before), game.view()),
            });
        }
    }

    /// The next stretch starts from `game`, which may have jumped back to a checkpoint.
    pub fn take(&mut self, game: &Game) -> Stretch {
        std::mem::replace(self, Self::of(game)).stretch
    }

    /// The whole file, for a game that began as `start`.
    pub fn to_bytes(&self, start: &Game) -> Result<Vec<u8>, String> {
        if self.stretch.is_cut_off {
            return Err(too_much_in_view());
        }
        Ok([RECORDING.seal(&Opening::of(start))?.0, RECORDING.seal(&self.stretch.steps)?.0].concat())
    }
}

fn too_much_in_view() -> String {
    format!("more than {MOST_TILES_IN_VIEW} tiles are in view")
}

/// Where a game's recording ends. A save holds this, so that continuing drops whatever was recorded after it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RecordingEnd {
    /// Counts the game's files, from 1.
    file_number: u32,
    length: u64,
    unpacked: u64,
}

/// The id of the game that a file in the folder of recordings is of.
pub(super) fn game_recorded_in(file: &Path) -> String {
    file.file_prefix().unwrap_or_default().to_string_lossy().into_owned()
}

/// The recording of a game that is in play.
pub(super) struct RecordingWriter {
    platform: Arc<dyn Platform>,
    folder: PathBuf,
    id: String,
    pub end: Option<RecordingEnd>,
    /// The turn of arrival on a level that is too large to record, and the fault. It would be as large at each save.
    too_large: Option<(u32, Diagnostic)>,
}

impl RecordingWriter {
    pub fn new(home: &Home, id: &str, end: Option<RecordingEnd>) -> Self {
        Self {
            platform: Arc::clone(&home.platform),
            folder: home.replays(),
            id: id.to_owned(),
            end,
            too_large: None,
        }
    }

    fn file(&self, file_number: u32) -> PathBuf {
        self.folder.join(if file_number == 1 {
            format!("{}.replay", self.id)
        } else {
            format!("{}.{file_number}.replay", self.id)
        })
    }

    /// If that fails, or the file is missing or full, the recording has no end to go on from.
    pub fn append(&mut self, Stretch { steps, is_cut_off }: &Stretch) {
        let append = |end: RecordingEnd| {
            let (bytes, unpacked) =
                if steps.is_empty() { Default::default() } else { RECORDING.seal(&steps).ok()? };
            self.platform.write_after(&self.file(end.file_number), end.length, &bytes).ok()?;
            Some(RecordingEnd {
                length: end.length + bytes.len() as u64,
                unpacked: end.unpacked.saturating_add(unpacked),
                ..end
            })
        };
        self.end = self.end.and_then(append).filter(|end| end.unpacked < FULL && !is_cut_off);
    }

    /// Starts a file from `game`, unless there is one to go on with.
    pub fn begin_unless_running(&mut self, game: &Snapshot, is_cut_off: bool) -> Result<(), Diagnostic> {
        if self.end.is_some() {
            return Ok(());
        } else if let Some((arrived, fault)) = &self.too_large
            && *arrived == game.arrived()
        {
            return Err(fault.clone());
        }
        let file_number = (1..)
            .find(|&file_number| !self.platform.exists(&self.file(file_number)))
            .expect("there is always another number");
        if is_cut_off {
            return Err(Diagnostic::new(too_much_in_view()).in_file(self.file(file_number).display()));
        }
        let (bytes, unpacked) = RECORDING.seal(&Opening::of(&game.clone().into_game())).map_err(|cause| {
            let fault = Diagnostic::new(cause).in_file(self.file(file_number).display());
            self.too_large = Some((game.arrived(), fault.clone()));
            fault
        })?;
        self.platform.replace(&self.file(file_number), &bytes)?;
        self.end = Some(RecordingEnd { file_number, length: bytes.len() as u64, unpacked });
        Ok(())
    }
}

pub struct Recording {
    /// Its game stays plain data until it is verified, since watching needs only what was seen.
    opening: Opening<serde_json::Value>,
    pub steps: Vec<Step>,
    /// Why there are no more steps, if the file goes on.
    pub flaw: Option<Unreadable>,
}

impl Recording {
    pub fn read(path: &Path, current: &Content) -> Result<Self, Diagnostic> {
        Self::of_bytes(&read_bytes(path)?, current)
            .map_err(|fault| Diagnostic::new(fault).in_file(path.display()))
    }

    pub fn of_bytes(mut bytes: &[u8], current: &Content) -> Result<Self, Unreadable> {
        let mut budget = LIMIT;
        let mut recording =
            Self { opening: RECORDING.unseal(&mut bytes, &mut budget)?, steps: Vec::new(), flaw: None };
        while !bytes.is_empty() && recording.flaw.is_none() {
            match RECORDING.unseal::<Vec<Step>>(&mut bytes, &mut budget) {
                Ok(steps) => recording.steps.extend(steps),
                Err(flaw @ Unreadable::Damaged(_)) => recording.flaw = Some(flaw),
                Err(fault) => return Err(fault),
            }
        }
        let changes = [&mut recording.opening.view]
            .into_iter()
            .chain(recording.steps.iter_mut().map(|step| &mut step.change));
        Change::admit_all(changes, current).map_err(Unreadable::Damaged)?;
        Ok(recording)
    }

    /// What leads to the view after this many steps.
    pub fn change(&self, steps: usize) -> &Change {
        steps.checked_sub(1).map_or(&self.opening.view, |index| &self.steps[index].change)
    }

    /// Shows `see` what the player saw after each action.
    pub fn watch(&self, mut see: impl FnMut(&Action, &View)) {
        let mut view = self.opening.view.applied_to(None);
        for step in &self.steps {
            view = step.change.applied_to(view);
            view.iter().for_each(|view| see(&step.action, view));
        }
    }

    /// Plays it again by today's rules, and says where that first goes differently.
    pub fn verify(&self, lamphouse: &Arc<Lamphouse>) -> Result<(), String> {
        let start = Snapshot::deserialize(&self.opening.game).map_err(|error| error.to_string())?;
        let excuse = if start.is_of_another_campaign(lamphouse) {
            "; the rules or the depths have changed since it was recorded, and it can still be watched"
        } else {
            ""
        };
        self.play_from(start.restore(lamphouse)?).map_err(|difference| difference + excuse)
    }

    fn play_from(&self, mut game: Game) -> Result<(), String> {
        let mut recorded = self.opening.view.applied_to(None);
        for (number, Step { action, fingerprint, change, .. }) in (1..).zip(&self.steps) {
            let place = format!("action {number}, on turn {}", game.view().turn);
            game.act(action.clone()).map_err(|_| format!("{place}, is now refused"))?;
            recorded = change.applied_to(recorded);
            let seen = recorded.as_ref().and_then(|recorded| recorded.first_difference_from(game.view()));
            let is_otherwise_alike = fingerprint.is_none_or(|fingerprint| fingerprint == game.fingerprint());
            if let Some(what) = seen.or((!is_otherwise_alike).then_some("something out of sight")) {
                return Err(format!("{place}, now leads to another state: {what} differs"));
            }
        }
        Ok(())
    }
}
