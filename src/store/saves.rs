//! One game's save, the save before it, and the lock that keeps a second copy of the program out.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Home;
use super::recording::RecordingEnd;
use super::sealed::{Kind, LIMIT, Unreadable};
use crate::app::SavedPlay;
use crate::platform::{Lock, Platform};
use crate::source::{Diagnostic, extension, stem};

pub const SAVE: Kind = Kind { name: "save" };
const CURRENT: &str = "save";
const PREVIOUS: &str = "previous";
const UNFINISHED: &str = "unfinished";
const LOCK: &str = "lock";

/// What a list of saves needs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Label {
    /// The level's file, or the packed game's title. A run has none.
    pub of: Option<String>,
    pub seed: Option<u64>,
    pub first_depth: Option<u32>,
    /// The `--assets` that it is played with.
    pub assets: Option<String>,
    pub place: String,
    pub turn: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub label: Label,
    /// How far its recording had got.
    pub recorded: Option<RecordingEnd>,
    pub play: SavedPlay,
}

/// One game's files in the folder of saves.
#[derive(Clone)]
pub struct SaveFiles {
    platform: Arc<dyn Platform>,
    folder: PathBuf,
    pub id: String,
}

/// The same, locked against other copies of the program.
pub struct Slot {
    pub place: SaveFiles,
    lock: Lock,
}

impl Home {
    fn save_files(&self, id: String) -> SaveFiles {
        SaveFiles { platform: Arc::clone(&self.platform), folder: self.data.join("saves"), id }
    }

    /// Latest first.
    pub fn saves(&self) -> Vec<SaveFiles> {
        let mut files = self.platform.list(&self.data.join("saves"));
        files.retain(|file| [CURRENT, PREVIOUS].contains(&&*extension(file)));
        let mut seen = BTreeSet::new();
        let ids = files.iter().map(|file| stem(file)).filter(|id| seen.insert(id.clone()));
        ids.map(|id| self.save_files(id)).collect()
    }

    /// Its id is the time, and a random number that tells it from any other of the same moment.
    pub fn new_slot(&self) -> Slot {
        let time = humantime::format_rfc3339_micros(self.platform.now()).to_string().replace([':', '.'], "-");
        let id = format!("{}-{:08x}", time.trim_end_matches('Z'), self.platform.random_number() as u32);
        Slot { place: self.save_files(id), lock: Lock::Unavailable }
    }
}

impl SaveFiles {
    fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.id))
    }

    fn has(&self, extension: &str) -> bool {
        self.platform.exists(&self.file(extension))
    }

    fn read<T: DeserializeOwned>(&self, file: &Path) -> Result<T, Unreadable> {
        let bytes =
            self.platform.read(file).map_err(|fault| Unreadable::Withheld(fault.cause().to_owned()))?;
        SAVE.unseal(&mut &bytes[..], &mut { LIMIT })
    }

    /// The file that continuing would read. There is no current one for an instant in each save.
    pub fn latest(&self) -> PathBuf {
        self.file(if self.has(CURRENT) { CURRENT } else { PREVIOUS })
    }

    /// From the previous save, if the latest is damaged.
    pub fn label(&self) -> Result<Label, Unreadable> {
        #[derive(Deserialize)]
        struct LabelAlone {
            label: Label,
        }
        let latest = match self.read(&self.latest()) {
            Err(fault @ Unreadable::Damaged(_)) => self.read(&self.file(PREVIOUS)).or(Err(fault)),
            read => read,
        };
        latest.map(|LabelAlone { label }| label)
    }

    /// Nothing if another copy of the program is playing it.
    pub fn claim(&self) -> Option<Slot> {
        match self.platform.lock(&self.file(LOCK)) {
            Lock::HeldByAnother => None,
            lock => Some(Slot { place: self.clone(), lock }),
        }
    }
}

impl Slot {
    pub fn exists(&self) -> bool {
        self.place.has(CURRENT) || self.place.has(PREVIOUS)
    }

    pub fn read(&self) -> Result<Save, Unreadable> {
        self.place.read(&self.place.latest())
    }

    /// Gives the latest save a name that is never read, written or removed again.
    pub fn set_aside(&self) -> Result<PathBuf, Diagnostic> {
        let mut extensions = (1..).map(|count| format!("{count}.damaged"));
        let free =
            extensions.find(|extension| !self.place.has(extension)).expect("there is always another number");
        let aside = self.place.file(&free);
        self.place.platform.rename(&self.place.latest(), &aside).map(|()| aside)
    }

    /// Stopping after any of these, or within one, leaves this save or the one before it whole.
    pub(super) fn steps<'a>(&'a self, bytes: &'a [u8]) -> [Box<dyn Fn() -> Result<(), Diagnostic> + 'a>; 3] {
        let (place, platform) = (&self.place, &self.place.platform);
        let rename = move |from, to| platform.rename(&place.file(from), &place.file(to));
        [
            Box::new(move || platform.write_after(&place.file(UNFINISHED), 0, bytes)),
            Box::new(move || if place.has(CURRENT) { rename(CURRENT, PREVIOUS) } else { Ok(()) }),
            Box::new(move || rename(UNFINISHED, CURRENT)),
        ]
    }

    pub fn write(&mut self, save: &Save) -> Result<(), Diagnostic> {
        let file = self.place.file(CURRENT);
        let fault = |cause: &str| Diagnostic::new(cause).in_file(file.display());
        let (bytes, _) = SAVE.seal(save).map_err(|cause| fault(&cause))?;
        if !matches!(self.lock, Lock::Held(_)) {
            self.lock = self.place.claim().ok_or_else(|| fault("another copy of the game has it"))?.lock;
        }
        self.steps(&bytes).iter().try_for_each(|step| step())?;
        self.place.platform.flush(&self.place.folder);
        Ok(())
    }

    /// The previous goes first, or a stop between the two would bring back an earlier turn.
    pub fn remove(&mut self) -> Result<(), Diagnostic> {
        let mut present =
            [PREVIOUS, CURRENT, UNFINISHED, LOCK].into_iter().filter(|extension| self.place.has(extension));
        present.try_for_each(|extension| self.place.platform.remove(&self.place.file(extension)))
    }
}
