//! Real files, and the system's clock.

use std::cmp::{Ordering, Reverse};
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Lock, Platform};
use crate::source::{Diagnostic, files_in, make_folder, read_bytes, remove_file, replace_file};

pub struct Desktop;

fn make_folder_for(file: &Path) -> Result<(), Diagnostic> {
    file.parent().map_or(Ok(()), make_folder)
}

impl Platform for Desktop {
    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn random_number(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut files = files_in(folder).unwrap_or_default();
        files.sort_by_cached_key(|file| {
            Reverse((file.metadata().and_then(|file| file.modified()).ok(), file.clone()))
        });
        files
    }

    fn exists(&self, file: &Path) -> bool {
        file.exists()
    }

    fn size(&self, file: &Path) -> u64 {
        file.metadata().map_or(0, |file| file.len())
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>, Diagnostic> {
        read_bytes(file)
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        make_folder_for(file)?;
        replace_file(file, bytes)
    }

    fn write_after(&self, file: &Path, kept: u64, bytes: &[u8]) -> Result<(), Diagnostic> {
        make_folder_for(file)?;
        let write = || -> io::Result<()> {
            let mut file = File::options().write(true).create(kept == 0).truncate(false).open(file)?;
            match file.metadata()?.len().cmp(&kept) {
                Ordering::Less => return Err(io::ErrorKind::UnexpectedEof.into()),
                Ordering::Equal => {}
                Ordering::Greater => file.set_len(kept)?,
            }
            file.seek(io::SeekFrom::End(0))?;
            file.write_all(bytes)?;
            file.sync_data()
        };
        write().map_err(|error| Diagnostic::io("write", file, &error))
    }

    fn rename(&self, file: &Path, to: &Path) -> Result<(), Diagnostic> {
        fs::rename(file, to).map_err(|error| Diagnostic::io("rename", file, &error))
    }

    fn remove(&self, file: &Path) -> Result<(), Diagnostic> {
        remove_file(file)
    }

    /// Windows cannot open a folder, and some file systems cannot sync one.
    fn flush(&self, folder: &Path) {
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
    }

    fn lock(&self, name: &Path) -> Lock {
        let open = || File::options().create(true).write(true).truncate(false).open(name).ok();
        let Some(file) = make_folder_for(name).ok().and_then(|()| open()) else { return Lock::Unavailable };
        match file.try_lock() {
            Ok(()) => Lock::Held(Box::new(file)),
            Err(TryLockError::WouldBlock) => Lock::HeldByAnother,
            Err(TryLockError::Error(_)) => Lock::Unavailable,
        }
    }
}
