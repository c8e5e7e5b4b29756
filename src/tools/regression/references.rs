//! Where references and failures are kept, and what their files are called.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use super::text_form;
use crate::source::{
    Diagnostic, Source, extension, file_name, files_in, make_folder, read_bytes, remove_file, replace_file,
};
use crate::tools::output::{Format, Output};

const PAGE: &str = "index.html";
pub const PAGE_TITLE: &str = "failed screenshots";
/// How the file starts that Git leaves in place of one that it keeps in LFS.
const LFS_POINTER: &[u8] = b"version https://git-lfs";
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

    pub fn of_file(path: &Path) -> Self {
        Self(crate::source::stem(path))
    }

    /// `SCENE` or `SCENE/SHOT`.
    pub fn shot_name(&self) -> String {
        self.0.replacen('.', "/", 1)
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
    /// The files that were in `snapshots` at the start, by their names in lower case.
    found: BTreeMap<String, Vec<PathBuf>>,
}

impl References {
    pub fn in_folder(folder: &Path) -> Result<Self, Diagnostic> {
        let (snapshots, mut found) = (folder.join("snapshots"), BTreeMap::<_, Vec<_>>::new());
        for path in existing_files_in(&snapshots)? {
            found.entry(file_name(&path).to_lowercase()).or_default().push(path);
        }
        Ok(Self { snapshots, failures: folder.join("failures"), found })
    }

    /// Letter case is ignored, as Windows and macOS ignore it, so that every system gives one verdict.
    pub fn path(&self, stem: &Stem, extension: &str) -> Result<PathBuf, Diagnostic> {
        // File systems allow 255 bytes, and a failure's suffix needs some of them.
        if stem.0.len() > 200 {
            return Err(Diagnostic::new(
                "the scene's and the shot's names are past the limit of 200 bytes together",
            ));
        }
        let name = format!("{stem}.{extension}");
        match self.found.get(&name.to_lowercase()).map_or(&[][..], Vec::as_slice) {
            [] => Ok(self.snapshots.join(name)),
            [path] if read_bytes(path).is_ok_and(|bytes| bytes.starts_with(LFS_POINTER)) => {
                Err(Diagnostic::new("this is a Git LFS pointer, and not the reference itself")
                    .in_file(path.display())
                    .with_help("run `git lfs pull`; in GitHub Actions, check out with `lfs: true`"))
            }
            [path] => Ok(path.clone()),
            [one, other, ..] => Err(Diagnostic::new(format!(
                "its name differs from {} only in letter case",
                file_name(other)
            ))
            .in_file(one.display())
            .with_help("Windows and macOS can hold only one of them; remove the other")),
        }
    }

    /// The references whose stems `is_wanted` refuses. A picture counts only beside a text form, since
    /// `test` never writes one alone.
    pub fn orphans(&self, is_wanted: impl Fn(&Stem) -> bool) -> Vec<PathBuf> {
        let is_a_text_form =
            |path: &Path| Source::read(path).is_ok_and(|source| text_form::format_of(&source.text).is_some());
        let is_reference = |path: &Path| {
            matches!(extension(path).as_str(), "png" | "txt") && is_a_text_form(&path.with_extension("txt"))
        };
        let unwanted = self.found.values().flatten().filter(|path| !is_wanted(&Stem::of_file(path)));
        unwanted.filter(|path| is_reference(path)).cloned().collect()
    }

    /// Clears the page, and the files of each shot that `was_taken` or has a reference.
    pub fn clear_failures(&self, was_taken: impl Fn(&Stem) -> bool) -> Result<(), Diagnostic> {
        let is_a_shot =
            |stem: Stem| was_taken(&stem) || self.found.contains_key(&format!("{}.txt", stem.folded()));
        let is_ours = |path: &&PathBuf| match file_name(path) {
            name if name == PAGE => std::fs::read_to_string(path).is_ok_and(|page| page.contains(PAGE_TITLE)),
            name => FAILURE_SUFFIXES
                .iter()
                .filter_map(|suffix| name.strip_suffix(suffix))
                .any(|stem| is_a_shot(Stem(stem.to_owned()))),
        };
        existing_files_in(&self.failures)?.iter().filter(is_ours).try_for_each(|path| remove_file(path))?;
        // This fails, as it should, if the user keeps anything else there.
        let _ = std::fs::remove_dir(&self.failures);
        Ok(())
    }

    pub fn write_failure(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        replace(&self.failures.join(name), bytes)
    }

    /// Gives the page's file, and any warning.
    pub fn write_page(&self, page: &str) -> Result<(PathBuf, Option<Diagnostic>), Diagnostic> {
        let path = self.failures.join(PAGE);
        make_way_for(&path)?;
        let warning =
            Output { command: "test", path: &path, format: Format::Markup }.write(page.as_bytes())?;
        Ok((path, warning))
    }
}

fn existing_files_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    if folder.exists() { files_in(folder) } else { Ok(Vec::new()) }
}

/// Makes a file's folder. A link in the file's place is removed, so that nothing is written outside the folder.
fn make_way_for(path: &Path) -> Result<(), Diagnostic> {
    make_folder(path.parent().unwrap_or(path))?;
    if path.is_symlink() { remove_file(path) } else { Ok(()) }
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    make_way_for(path)?;
    replace_file(path, bytes)
}
