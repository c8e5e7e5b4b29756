//! All that a player's game asks of the system that it runs on: storage, the clock and a seed.
//!
//! A path here is only a name, so a platform needs no file system.

mod desktop;
#[cfg(test)]
mod memory;

use std::any::Any;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use desktop::Desktop;
#[cfg(test)]
pub use memory::Memory;

use crate::source::Diagnostic;

pub trait Platform: Send + Sync {
    fn now(&self) -> SystemTime;
    /// A different one at each call, and in each copy of the program.
    fn random_number(&self) -> u64;

    /// The files directly in `folder`, with the one that changed last first. A folder that cannot be listed has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    fn exists(&self, file: &Path) -> bool;
    /// In bytes. A file that cannot be got at has none.
    fn size(&self, file: &Path) -> u64 {
        self.read(file).map_or(0, |bytes| bytes.len() as u64)
    }
    fn read(&self, file: &Path) -> Result<Vec<u8>, Diagnostic>;
    /// Whenever the program stops, the file is wholly old or wholly new.
    fn replace(&self, file: &Path, bytes: &[u8]) -> Result<(), Diagnostic>;
    /// Keeps the first `kept` bytes of the file, and puts `bytes` after them. It is an error if there are fewer.
    fn write_after(&self, file: &Path, kept: u64, bytes: &[u8]) -> Result<(), Diagnostic>;
    fn rename(&self, file: &Path, to: &Path) -> Result<(), Diagnostic>;
    fn remove(&self, file: &Path) -> Result<(), Diagnostic>;
    /// Makes the renames in `folder` outlast a loss of power, where that can be done.
    fn flush(&self, _folder: &Path) {}
    /// Keeps other copies of the program from locking the same name.
    fn lock(&self, name: &Path) -> Lock;
}

pub enum Lock {
    /// It is let go when this is dropped.
    Held(#[expect(dead_code, reason = "it is only dropped")] Box<dyn Any + Send + Sync>),
    HeldByAnother,
    /// Nothing can be locked where nothing can be written, and nothing can be spoilt there either.
    Unavailable,
}
