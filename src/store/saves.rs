//! One game's save, the save before it, and the lock that keeps a second copy of the program out.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Home;
use super::recording::TapeEnd;
use super::sealed::{Kind, LIMIT, Unreadable};
use crate::app::Kept;
use crate::source::{Diagnostic, extension, files_in, read_bytes, stem};

pub const SAVE: Kind = Kind { name: "save", version: 1 };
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
    pub tape: Option<TapeEnd>,
    pub kept: Kept,
}

/// One game's place in the folder of saves.
#[derive(Clone)]
pub struct Shelved {
    folder: PathBuf,
    pub id: String,
}

/// The same, held against other copies of the program.
pub struct Slot {
    pub place: Shelved,
    /// None can be had in a folder that is read-only, where nothing can be spoilt either.
    lock: Option<File>,
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Unreadable> {
    let bytes = read_bytes(path).map_err(|fault| Unreadable::Withheld(fault.cause().to_owned()))?;
    SAVE.unseal(&mut &bytes[..], &mut { LIMIT })
}

impl Home {
    /// Latest first. A folder that cannot be listed has none.
    pub fn saves(&self) -> Vec<Shelved> {
        let folder = self.data.join("saves");
        let mut files = files_in(&folder).unwrap_or_default();
        files.retain(|file| [CURRENT, PREVIOUS].contains(&&*extension(file)));
        files.sort_by_cached_key(|file| {
            std::cmp::Reverse((file.metadata().and_then(|file| file.modified()).ok(), file.clone()))
        });
        let mut seen = std::collections::BTreeSet::new();
        files
            .iter()
            .map(|file| stem(file))
            .filter(|id| seen.insert(id.clone()))
            .map(|id| Shelved { folder: folder.clone(), id })
            .collect()
    }

    /// Its id is the time, and what tells it from any other of the same second.
    pub fn new_slot(&self) -> Slot {
        static STARTED: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
        let count = STARTED.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        let time = humantime::format_rfc3339_micros(SystemTime::now()).to_string().replace([':', '.'], "-");
        let id = format!("{}-{}-{count}", time.trim_end_matches('Z'), std::process::id());
        Slot { place: Shelved { folder: self.data.join("saves"), id }, lock: None }
    }
}

impl Shelved {
    fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.id))
    }

    /// The file that continuing would read. There is no current one for an instant in each save.
    pub fn latest(&self) -> PathBuf {
        Some(self.file(CURRENT)).filter(|file| file.exists()).unwrap_or_else(|| self.file(PREVIOUS))
    }

    /// From the previous save, if the latest is damaged.
    pub fn label(&self) -> Result<Label, Unreadable> {
        #[derive(Deserialize)]
        struct LabelAlone {
            label: Label,
        }
        let latest = match read(&self.latest()) {
            Err(fault @ Unreadable::Damaged(_)) => read(&self.file(PREVIOUS)).or(Err(fault)),
            read => read,
        };
        latest.map(|LabelAlone { label }| label)
    }

    fn lock(&self) -> Result<File, TryLockError> {
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.file(LOCK))
            .map_err(TryLockError::Error)?;
        file.try_lock().map(|()| file)
    }

    /// Nothing if another copy of the program is playing it.
    pub fn claim(&self) -> Option<Slot> {
        match self.lock() {
            Err(TryLockError::WouldBlock) => None,
            lock => Some(Slot { place: self.clone(), lock: lock.ok() }),
        }
    }
}

impl Slot {
    pub fn exists(&self) -> bool {
        self.place.latest().exists()
    }

    pub fn read(&self) -> Result<Save, Unreadable> {
        read(&self.place.latest())
    }

    /// Gives the latest save a name that is never read, written or removed again.
    pub fn set_aside(&self) -> Result<PathBuf, Diagnostic> {
        let (file, mut names) =
            (self.place.latest(), (1..).map(|count| self.place.file(&format!("{count}.damaged"))));
        let aside = names.find(|name| !name.exists()).expect("there is always another number");
        fs::rename(&file, &aside).map(|()| aside).map_err(|error| Diagnostic::io("set aside", &file, &error))
    }

    /// Stopping after any of these, or within one, leaves this save or the one before it whole.
    pub(super) fn steps<'a>(&'a self, bytes: &'a [u8]) -> [Box<dyn Fn() -> io::Result<()> + 'a>; 5] {
        let file = |extension| self.place.file(extension);
        [
            Box::new(move || File::create(file(UNFINISHED))?.write_all(bytes)),
            Box::new(move || File::options().write(true).open(file(UNFINISHED))?.sync_all()),
            Box::new(
                move || {
                    if file(CURRENT).exists() { fs::rename(file(CURRENT), file(PREVIOUS)) } else { Ok(()) }
                },
            ),
            Box::new(move || fs::rename(file(UNFINISHED), file(CURRENT))),
            // This makes the renames last. Windows cannot open a folder, and some file systems cannot sync one.
            Box::new(move || File::open(&self.place.folder).and_then(|folder| folder.sync_all()).or(Ok(()))),
        ]
    }

    pub fn write(&mut self, save: &Save) -> Result<(), Diagnostic> {
        let file = self.place.file(CURRENT);
        let (bytes, _) = SAVE.seal(save).map_err(|cause| Diagnostic::new(cause).in_file(file.display()))?;
        fs::create_dir_all(&self.place.folder)
            .map_err(|error| Diagnostic::io("make", &self.place.folder, &error))?;
        if self.lock.is_none() {
            self.lock = match self.place.lock() {
                Err(TryLockError::WouldBlock) => {
                    return Err(Diagnostic::new("another copy of the game has it").in_file(file.display()));
                }
                lock => lock.ok(),
            };
        }
        self.steps(&bytes)
            .iter()
            .try_for_each(|step| step())
            .map_err(|error| Diagnostic::io("write", &file, &error))
    }

    /// The previous goes first, or a stop between the two would bring back an earlier turn.
    pub fn remove(&mut self) -> Result<(), Diagnostic> {
        let files = [PREVIOUS, CURRENT, UNFINISHED, LOCK].map(|extension| self.place.file(extension));
        files.iter().filter(|file| file.exists()).try_for_each(|file| crate::source::remove_file(file))
    }
}
