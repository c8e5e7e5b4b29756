//! A hidden file beside the level that holds its unsaved edits, so that no way of stopping loses them.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::level::Stroke;
use crate::source::{Diagnostic, Source, file_name, remove_file, replace_file};
use crate::tools::output::free_name_beside;

/// All that a [`Draft`](super::Draft) needs to go on where it was.
#[derive(Serialize, Deserialize)]
pub struct UnsavedEdits {
    /// The text before any stroke, and as it was last read or saved.
    pub base: String,
    pub saved_text: String,
    pub strokes: Vec<Stroke>,
    /// How many of `strokes` are on disk, and how many were before any undoing.
    pub saved: usize,
    pub on_disk_strokes: usize,
}

pub struct RecoveryFile(PathBuf);

impl RecoveryFile {
    pub fn beside(level: &Path) -> Self {
        Self(level.with_file_name(format!(".{}.unsaved", file_name(level))))
    }

    /// A file that cannot be read is renamed, so that later edits do not replace it.
    pub fn read(&self) -> Result<Option<UnsavedEdits>, Diagnostic> {
        if !self.0.exists() {
            return Ok(None);
        }
        Source::read(&self.0).and_then(|source| source.written_json()).map_err(|fault| {
            let aside = free_name_beside(&self.0);
            match std::fs::rename(&self.0, &aside) {
                Ok(()) => fault.with_help(format!("these unsaved edits are kept as {}", aside.display())),
                Err(_) => fault,
            }
        })
    }

    pub fn write(&self, edits: &UnsavedEdits) -> Result<(), Diagnostic> {
        replace_file(&self.0, &serde_json::to_vec(edits).expect("edits are plain data"))
    }

    pub fn remove(&self) -> Result<(), Diagnostic> {
        if self.0.exists() { remove_file(&self.0) } else { Ok(()) }
    }
}
