//! The files that a page carries, in place of a disk.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

static FILES: OnceLock<BTreeMap<PathBuf, Vec<u8>>> = OnceLock::new();

/// Only the first call counts.
pub fn carry(files: BTreeMap<PathBuf, Vec<u8>>) {
    FILES.get_or_init(|| files);
}

fn paths() -> impl Iterator<Item = &'static PathBuf> {
    FILES.get().into_iter().flat_map(BTreeMap::keys)
}

pub fn open(path: &Path) -> io::Result<&'static [u8]> {
    let path = whole(path)?;
    FILES.get().and_then(|files| files.get(&path)).map(Vec::as_slice).ok_or(io::ErrorKind::NotFound.into())
}

pub fn exists(path: &Path) -> bool {
    whole(path).is_ok_and(|path| paths().any(|file| file.starts_with(&path)))
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let folder = whole(folder)?;
    Ok(paths().filter(|file| file.parent() == Some(&folder)).cloned().collect())
}

pub fn whole(path: &Path) -> io::Result<PathBuf> {
    let mut whole = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(whole.pop()),
            Component::CurDir => {}
            part => whole.push(part),
        }
    }
    Ok(whole)
}
