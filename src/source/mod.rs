//! Reading files within limits, and errors that say where in a file they are.

mod assets;
mod diagnostic;
mod files;
mod json_file;
mod name;
mod toml_file;
mod wording;

use std::path::{Path, PathBuf};

pub use assets::Assets;
pub use diagnostic::{Diagnostic, printable};
pub use files::{extension, files_in, read_bytes, remove_file, toml_files_in, write_file};
pub(crate) use name::keywords;
pub use name::{Name, OneOf, unknown};

/// A file's text with `\n` line ends, and what to call the file in messages.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// Where the paths that it gives start from.
    folder: PathBuf,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self {
            name: name.into(),
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            folder: PathBuf::new(),
        }
    }

    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        let bytes = read_bytes(path)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let folder = path.parent().unwrap_or(path).to_owned();
        let source = Self { folder, ..Self::new(path.display().to_string(), &text) };
        let replaced = source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed);
        match replaced.or(source.text.find('\0')) {
            Some(offset) => Err(source
                .error_at(offset, "these bytes are not Unicode text")
                .with_help("save the file as UTF-8")),
            None => Ok(source),
        }
    }

    /// A file that this one names. Either slash will do, so that a level from Windows opens anywhere.
    pub fn path_to(&self, name: &str) -> PathBuf {
        self.folder.join(name.replace('\\', "/"))
    }

    /// A fault of the file as a whole.
    pub fn error(&self, cause: impl ToString) -> Diagnostic {
        Diagnostic::new(cause).in_file(&self.name)
    }

    /// A fault at a byte offset into the text.
    pub fn error_at(&self, offset: usize, cause: impl ToString) -> Diagnostic {
        let offset = self.text.floor_char_boundary(offset);
        let start = self.line_start(offset);
        let line = self.text[..start].bytes().filter(|&byte| byte == b'\n').count();
        self.error(cause).at(line, self.text[start..offset].chars().count(), self.line_at(offset))
    }

    /// Where `part` lies in the text, if it is a slice of it.
    pub fn offset_of(&self, part: &str) -> Option<usize> {
        part.as_ptr().addr().checked_sub(self.text.as_ptr().addr()).filter(|&offset| offset < self.text.len())
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..self.text.floor_char_boundary(offset)].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_at(&self, offset: usize) -> &str {
        self.text[self.line_start(offset)..].lines().next().unwrap_or("")
    }
}
