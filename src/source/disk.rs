//! Where a game's files are read from. In a page, `carried.rs` takes its place.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub fn whole(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}
