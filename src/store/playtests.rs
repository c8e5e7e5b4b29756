//! A playtest: all of one player's recordings of one packed game, in a zip archive.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::recording::game_recorded_in;
use super::sealed::LIMIT;
use super::{Home, Recording};
use crate::content::Content;
use crate::source::{Diagnostic, Source, extension, file_name, read_bytes};

pub const PLAYTEST_EXTENSION: &str = "playtest";
/// Where a page cannot give a download, it gives this and then the file in base64, to be copied.
const AS_TEXT: &str = "rushlight playtest";
const MOST_RECORDINGS: usize = 1000;

impl Home {
    /// It has an empty file for each game that was begun, named by its id.
    fn register_of(&self, title: &str) -> PathBuf {
        self.data.join("playtests").join(format!("{:08x}", crc32fast::hash(title.as_bytes())))
    }

    /// Where this cannot be written, neither can a save, and the player is told of that.
    pub fn note_a_game_of(&self, title: &str, id: &str) {
        self.platform.replace(&self.register_of(title).join(id), &[]).ok();
    }

    /// Gives its file. That is named after the first game, so a later playtest takes the place of an earlier.
    pub fn gather_the_playtest(&self, title: &str) -> Result<PathBuf, Diagnostic> {
        let ids = BTreeSet::from_iter(
            self.platform.list(&self.register_of(title)).iter().map(|file| file_name(file)),
        );
        let mut recordings = self.platform.list(&self.replays());
        recordings.retain(|file| ids.contains(&game_recorded_in(file)));
        let first = ids.first().filter(|_| !recordings.is_empty());
        let first = first.ok_or_else(|| Diagnostic::new("nothing has been played yet"))?;

        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let as_it_is = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for file in recordings.iter().take(MOST_RECORDINGS).rev() {
            let bytes = self.platform.read(file)?;
            zip.start_file(file_name(file), as_it_is).map_err(Diagnostic::new)?;
            zip.write_all(&bytes).map_err(Diagnostic::new)?;
        }
        let file = self.data.join("playtests").join(format!("{first}.{PLAYTEST_EXTENSION}"));
        self.platform.replace(&file, &zip.finish().map_err(Diagnostic::new)?.into_inner()).map(|()| file)
    }
}

/// Hands over each recording in a playtest, one at a time. A file that is a recording holds only itself.
pub fn read_playtest(
    path: &Path,
    current: &Content,
    mut take: impl FnMut(Recording),
) -> Result<(), Diagnostic> {
    if extension(path) != PLAYTEST_EXTENSION {
        return Recording::read(path, current).map(take);
    }
    let fault = |cause: String| Diagnostic::new(cause).in_file(path.display());
    let damaged = |error: io::Error| fault(format!("it is damaged: {error}"));
    let mut bytes = read_bytes(path)?;
    if let Ok(pasted) = Source::decode(path, &bytes)
        && let Some(text) = pasted.text.trim_start().strip_prefix(AS_TEXT)
    {
        let decoded = BASE64_STANDARD.decode(String::from_iter(text.split_whitespace()));
        bytes = decoded.map_err(|error| damaged(io::Error::other(error)))?;
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(error.into()))?;
    if archive.len() > MOST_RECORDINGS {
        return Err(fault(format!("it is past the limit of {MOST_RECORDINGS} recordings")));
    }
    for index in 0..archive.len() {
        let (entry, mut bytes) =
            (archive.by_index(index).map_err(|error| damaged(error.into()))?, Vec::new());
        entry.take(LIMIT).read_to_end(&mut bytes).map_err(damaged)?;
        take(Recording::of_bytes(&bytes, current).map_err(|cause| fault(cause.to_string()))?);
    }
    Ok(())
}
