//! A platform with no files and a clock that stands still. It shows that the game needs nothing else.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use super::{Lock, Platform};
use crate::source::Diagnostic;

#[derive(Default)]
pub struct Memory {
    /// In the order in which they were last written.
    files: Mutex<Vec<(PathBuf, Vec<u8>)>>,
    numbers_given: AtomicU64,
}

impl Memory {
    /// While this is held, storage does not answer.
    pub fn files(&self) -> MutexGuard<'_, Vec<(PathBuf, Vec<u8>)>> {
        self.files.lock().unwrap()
    }
}

impl Platform for Memory {
    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
    }

    fn random_number(&self) -> u64 {
        self.numbers_given.fetch_add(1, Ordering::Relaxed)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files()
            .iter()
            .rev()
            .map(|(name, _)| name.clone())
            .filter(|name| name.parent() == Some(folder))
            .collect()
    }

    fn exists(&self, file: &Path) -> bool {
        self.read(file).is_ok()
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>, Diagnostic> {
        let found = self.files().iter().find(|(name, _)| name == file).map(|(_, bytes)| bytes.clone());
        found.ok_or_else(|| Diagnostic::new("there is no such file"))
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.remove(file)?;
        self.files().push((file.to_owned(), bytes.to_vec()));
        Ok(())
    }

    fn write_after(&self, file: &Path, kept: u64, bytes: &[u8]) -> Result<(), Diagnostic> {
        let before = self.read(file).unwrap_or_default();
        let start = before.get(..kept as usize).ok_or_else(|| Diagnostic::new("it is too short"))?;
        self.replace(file, &[start, bytes].concat())
    }

    fn rename(&self, file: &Path, to: &Path) -> Result<(), Diagnostic> {
        self.replace(to, &self.read(file)?)?;
        self.remove(file)
    }

    fn remove(&self, file: &Path) -> Result<(), Diagnostic> {
        self.files().retain(|(name, _)| name != file);
        Ok(())
    }

    fn lock(&self, _: &Path) -> Lock {
        Lock::Unavailable
    }
}
