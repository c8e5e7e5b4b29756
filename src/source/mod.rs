//! Reading files within limits, and errors that say where in a file they are.

mod assets;
mod diagnostic;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(target_family = "wasm")]
#[path = "carried.rs"]
mod disk;
mod files;
mod json_file;
mod name;
mod one_or_many;
mod shader_inputs;
mod toml_file;
mod typed_toml;
mod watch;
mod word_or_table;
mod wording;
mod xml_file;

use std::path::{Path, PathBuf};

pub use assets::Assets;
pub use diagnostic::{Diagnostic, printable, printable_json, printable_text};
#[cfg(target_family = "wasm")]
pub use disk::carry;
pub use files::{
    FILE_LIMIT, FILE_LIMIT_MIB, beside, exists, extension, file_name, files_in, is_a_sound, is_input,
    is_same_file, make_folder, no_such_file, note_input, read_bytes, remove_file, replace_file, stem,
    toml_files_in, whole_path,
};
pub(crate) use name::keywords;
pub use name::{Name, OneOf, capitalised, nearest, plural, unknown};
pub use one_or_many::OneOrMany;
pub use typed_toml::TypedToml;
pub use watch::Watch;
pub use word_or_table::WordOrTable;
pub(crate) use word_or_table::word_or_table;
pub use wording::reword;

/// A file's text with `\n` line ends, and what to call the file in messages.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// The file that the paths which it gives start beside.
    path: PathBuf,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self { name: name.into(), text: text.replace("\r\n", "\n").replace('\r', "\n"), path: PathBuf::new() }
    }

    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::decode(path, &read_bytes(path)?)
    }

    /// The text of `bytes`, as if they had been read from `path`.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);

        let source = Self { path: path.to_owned(), ..Self::new(path.display().to_string(), &text) };
        let replaced = if malformed { source.text.find(char::REPLACEMENT_CHARACTER) } else { None };
        match replaced.or(source.text.find('\0')) {
            Some(offset) => Err(source
                .error_at(offset, "these bytes are not Unicode text")
                .with_help("save the file as UTF-8")),
            None => Ok(source),
        }
    }

    /// The same file, as it would be with other text.
    pub fn with_text(&self, text: String) -> Self {
        Self { name: self.name.clone(), text, path: self.path.clone() }
    }

    /// A file beside this one, if this one came from a folder and that one exists.
    pub fn neighbour(&self, name: &str) -> Option<PathBuf> {
        Some(self.path_to(name)).filter(|path| self.path.file_name().is_some() && exists(path))
    }

    /// A file that this one names.
    pub fn path_to(&self, name: &str) -> PathBuf {
        beside(&self.path, name)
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

    /// A fault at a line and a column that both count from zero.
    fn error_on(&self, line: usize, column: usize, cause: impl ToString) -> Diagnostic {
        self.error(cause).at(line, column, self.text.lines().nth(line).unwrap_or(""))
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..self.text.floor_char_boundary(offset)].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_at(&self, offset: usize) -> &str {
        self.text[self.line_start(offset)..].lines().next().unwrap_or("")
    }
}
