//! Where references and failures are kept, and what their files are called.

use std::fmt;
use std::path::{Path, PathBuf};

use super::text_form;
use crate::source::{Diagnostic, Source, extension, files_in, remove_file, write_file};

pub const PAGE: &str = "index.html";
/// How the names of a failure's files end. Nothing else in `failures/` is ours to clear.
pub const FAILURE_SUFFIXES: [&str; 4] = [".expected.png", ".actual.png", ".diff.png", ".actual.txt"];

/// A reference's file name without its extension: `SCENE` or `SCENE.SHOT`.
///
/// Each part keeps letters, digits, spaces, `-` and `_`, and spells all else as `%XX`. So no name
/// can hold a path, and no two names give one stem.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stem(String);

impl Stem {
    pub fn of_scene(scene: &str) -> Self {
        Self(spelled_safely(scene))
    }

    pub fn with_shot(self, shot: &str) -> Self {
        Self(format!("{self}.{}", spelled_safely(shot)))
    }

    /// As a file system that ignores letter case sees it.
    pub fn folded(&self) -> String {
        self.0.to_lowercase()
    }

    pub fn is_of(&self, scene: &Self) -> bool {
        self.folded().split('.').next() == Some(&scene.folded())
    }
}

impl fmt::Display for Stem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

fn spelled_safely(name: &str) -> String {
    let spell = |character: char| match character.is_alphanumeric() || matches!(character, ' ' | '-' | '_') {
        true => character.to_string(),
        false => character.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    name.chars().map(spell).collect()
}

pub struct References {
    snapshots: PathBuf,
    failures: PathBuf,
}

impl References {
    pub fn in_folder(folder: &Path) -> Self {
        Self { snapshots: folder.join("snapshots"), failures: folder.join("failures") }
    }

    pub fn path(&self, stem: &Stem, extension: &str) -> Result<PathBuf, Diagnostic> {
        // File systems allow 255 bytes, and a failure's suffix needs some of them.
        if stem.0.len() > 200 {
            return Err(Diagnostic::new(
                "the scene's and the shot's names are past the limit of 200 bytes together",
            ));
        }
        Ok(self.snapshots.join(format!("{stem}.{extension}")))
    }

    /// The references whose stems `is_wanted` refuses. A text file that is not a snapshot, such
    /// as a note on the folder, is no reference.
    pub fn orphans(&self, is_wanted: impl Fn(&Stem) -> bool) -> Result<Vec<PathBuf>, Diagnostic> {
        let is_reference = |path: &Path| match extension(path).as_str() {
            "png" => true,
            "txt" => {
                path.with_extension("png").exists()
                    || Source::read(path).is_ok_and(|source| text_form::format_of(&source.text).is_some())
            }
            _ => false,
        };
        let mut paths = existing_files_in(&self.snapshots)?;
        paths.retain(|path| {
            !is_wanted(&Stem(path.file_stem().unwrap_or_default().to_string_lossy().into()))
                && is_reference(path)
        });
        Ok(paths)
    }

    pub fn clear_failures(&self) -> Result<(), Diagnostic> {
        let is_ours = |path: &&PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name == PAGE || FAILURE_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
        };
        existing_files_in(&self.failures)?.iter().filter(is_ours).try_for_each(|path| remove_file(path))?;
        // This fails, as it should, if the user keeps anything else there.
        let _ = std::fs::remove_dir(&self.failures);
        Ok(())
    }

    pub fn write_failure(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, Diagnostic> {
        let path = self.failures.join(name);
        replace(&path, bytes).map(|()| path)
    }
}

fn existing_files_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    if folder.exists() { files_in(folder) } else { Ok(Vec::new()) }
}

/// Writes a file and its folder. A link in its place is replaced, not followed out of the folder.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).map_err(|error| Diagnostic::io("create", folder, &error))?;
    if path.is_symlink() {
        remove_file(path)?;
    }
    write_file(path, bytes)
}
