//! The level file in hand: what is on disk, and the strokes that have been made on it.

use std::path::{Path, PathBuf};

use super::recovery::{RecoveryFile, UnsavedEdits};
use crate::content::Content;
use crate::level::Stroke;
use crate::source::{Diagnostic, Name, Source, exists, extension, file_name, read_bytes, replace_file};

pub const STARTER: &str = include_str!("../../assets/levels/starter.toml");

pub struct Draft {
    pub path: PathBuf,
    /// As last read or written. Another editor's map has no level file until it is saved.
    on_disk: Option<Vec<u8>>,
    /// The text before any stroke, before the last, after them all, and as last read or written.
    base: Source,
    before_last: Source,
    pub file: Source,
    saved_text: String,
    strokes: Vec<Stroke>,
    /// How many of `strokes` are on disk, and how many were before any undoing.
    saved: usize,
    on_disk_strokes: usize,
    undone: Vec<Stroke>,
    /// Why a stroke could not be made on the file as it is now.
    pub misfit: Option<String>,
    recovery: RecoveryFile,
    /// Whether anything has changed since the recovery file was written.
    is_unsecured: bool,
}

impl Draft {
    /// Another editor's map gets a level file beside it, and a missing level file is made.
    pub fn open(level: &Path, pick: Option<&str>) -> Result<Self, Diagnostic> {
        let (path, text) = match (extension(level) == "toml", level.exists()) {
            (true, true) => (level.to_owned(), String::new()),
            (true, false) => {
                replace_file(level, STARTER.as_bytes()).map(|()| (level.to_owned(), String::new()))?
            }
            _ if level.is_dir() => {
                return Err(
                    Diagnostic::new("this is a folder; give one level's file").in_file(level.display())
                );
            }
            (false, true) => cover_for(level, pick),
            (false, false) => {
                let fault = Diagnostic::new("there is no such file").in_file(level.display());
                return Err(fault.with_help("to start a new level, give a name that ends in .toml"));
            }
        };
        let base = Source::decode(&path, text.as_bytes())?;
        let (before_last, file) = (base.clone(), base.clone());
        Ok(Self {
            recovery: RecoveryFile::beside(&path),
            is_unsecured: false,
            path,
            on_disk: None,
            base,
            before_last,
            file,
            saved_text: text,
            strokes: Vec::new(),
            saved: 0,
            on_disk_strokes: 0,
            undone: Vec::new(),
            misfit: None,
        })
    }

    /// Brings back the edits that were unsaved when the workbench last stopped, and says whether there
    /// were any. The next [`Self::refresh`] puts them on top of any change that was made since.
    pub fn recover(&mut self, content: &Content) -> Result<bool, Diagnostic> {
        let Some(UnsavedEdits { base, saved_text, strokes, saved, on_disk_strokes }) =
            self.recovery.read()?
        else {
            return Ok(false);
        };
        self.base = self.base.with_text(base);
        let text_now = std::mem::replace(&mut self.saved_text, saved_text);
        (self.saved, self.on_disk_strokes, self.strokes) =
            (saved.min(strokes.len()), on_disk_strokes, strokes);
        self.make_again(content);
        if self.file.text == text_now {
            // They were saved just before it stopped.
            self.saved = self.strokes.len();
        }
        if self.saved_text != text_now {
            self.on_disk = None;
        }
        Ok(true)
    }

    /// Makes the recovery file hold whatever is unsaved.
    pub fn secure(&mut self) -> Result<(), Diagnostic> {
        if !std::mem::take(&mut self.is_unsecured) {
            return Ok(());
        } else if !self.is_unsaved() {
            return self.recovery.remove();
        }
        self.recovery.write(&UnsavedEdits {
            base: self.base.text.clone(),
            saved_text: self.saved_text.clone(),
            strokes: self.strokes.clone(),
            saved: self.saved,
            on_disk_strokes: self.on_disk_strokes,
        })
    }

    /// The designer has chosen to lose what is unsaved.
    pub fn give_up(&mut self) -> Result<(), Diagnostic> {
        self.is_unsecured = false;
        self.recovery.remove()
    }

    pub fn is_unsaved(&self) -> bool {
        self.file.text != self.saved_text || self.misfit.is_some()
    }

    /// Whether a stroke that is on disk has been undone. Only saving keeps that.
    pub fn has_undone_a_save(&self) -> bool {
        self.saved < self.on_disk_strokes
    }

    pub fn has_a_source(&self) -> bool {
        self.file.toml_table().is_ok_and(|table| table.get_ref().contains_key("source"))
    }

    pub fn last_stroke(&self) -> Option<&Stroke> {
        self.strokes.last()
    }

    /// Takes in any change that was made outside, with the unsaved strokes made again on top of it,
    /// and says whether there was one.
    pub fn refresh(&mut self, content: &Content) -> Result<bool, Diagnostic> {
        let bytes = exists(&self.path).then(|| read_bytes(&self.path)).transpose()?;
        let Some(bytes) = bytes.filter(|bytes| self.on_disk.as_ref() != Some(bytes)) else {
            return Ok(false);
        };
        self.base = Source::decode(&self.path, &bytes)?;
        (self.on_disk, self.saved_text) = (Some(bytes), self.base.text.clone());
        self.on_disk_strokes = 0;
        self.is_unsecured |= !self.strokes.is_empty();
        self.strokes.drain(..std::mem::take(&mut self.saved));
        self.make_again(content);
        Ok(true)
    }

    /// A stroke that cannot be made is kept, since the file may only be broken for now.
    fn make_again(&mut self, content: &Content) {
        (self.file, self.misfit) = (self.base.clone(), None);
        for stroke in &self.strokes {
            let text = stroke.made_on(&self.file, content).unwrap_or_else(|cause| {
                self.misfit = Some(cause);
                self.file.text.clone()
            });
            self.before_last = std::mem::replace(&mut self.file, self.base.with_text(text));
        }
    }

    /// Makes `stroke`, in place of the last if it `amends` that, unless `read` refuses the result.
    /// Gives what was read, unless nothing changed.
    pub fn make<T>(
        &mut self,
        stroke: Stroke,
        amends: bool,
        content: &Content,
        read: impl FnOnce(&Source) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let before = if amends { &self.before_last } else { &self.file };
        let after = before.with_text(stroke.made_on(before, content)?);
        if after.text == self.file.text {
            return Ok(None);
        }
        let result = read(&after)?;
        let before = std::mem::replace(&mut self.file, after);
        match amends {
            true => drop(self.strokes.pop()),
            false => self.before_last = before,
        }
        self.saved = self.saved.min(self.strokes.len());
        self.strokes.push(stroke);
        self.undone.clear();
        self.is_unsecured = true;
        Ok(Some(result))
    }

    pub fn undo(&mut self, content: &Content) -> bool {
        let Some(stroke) = self.strokes.pop() else { return false };
        self.undone.push(stroke);
        self.is_unsecured = true;
        self.saved = self.saved.min(self.strokes.len());
        self.make_again(content);
        true
    }

    pub fn redo(&mut self, content: &Content) -> bool {
        let Some(stroke) = self.undone.pop() else { return false };
        self.strokes.push(stroke);
        self.is_unsecured = true;
        self.make_again(content);
        true
    }

    /// Call straight after a [`Self::refresh`] that found no change. The file keeps its line ends.
    pub fn save(&mut self) -> Result<(), Diagnostic> {
        let line_end =
            if self.on_disk.as_ref().is_some_and(|old| old.contains(&b'\r')) { "\r\n" } else { "\n" };
        let bytes = self.file.text.replace('\n', line_end).into_bytes();
        replace_file(&self.path, &bytes)?;
        (self.on_disk, self.saved_text, self.saved) =
            (Some(bytes), self.file.text.clone(), self.strokes.len());
        (self.on_disk_strokes, self.misfit) = (self.saved, None);
        self.is_unsecured = true;
        self.secure()
    }
}

/// The path and the first text of the level file that goes over `map`.
fn cover_for(map: &Path, pick: Option<&str>) -> (PathBuf, String) {
    let name = file_name(map);
    let pair = |key: &str, text: &str| format!("{key} = {}\n", toml::Value::from(text));
    let part = pick.map(|pick| {
        format!(".{}", Name::new(pick).as_str().replace(|letter: char| !letter.is_alphanumeric(), "-"))
    });
    let text = format!(
        "format = 1\n{}{}",
        pair("source", &name),
        pick.map(|pick| pair("level", pick)).unwrap_or_default()
    );
    (map.with_file_name(format!("{name}{}.toml", part.unwrap_or_default())), text)
}
