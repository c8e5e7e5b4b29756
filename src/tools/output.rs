//! Writes the files that commands make, so that no command destroys anyone's work.
//!
//! An output carries a checksum in a comment. That tells a later run whether the file is still as the
//! command left it, wherever it has been copied to.

use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::source::{Diagnostic, is_input, replace_file};

/// The chunk that ends every PNG.
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";
const WAV_LENGTH: Range<usize> = 4..8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Toml,
    /// HTML or XML.
    Markup,
    Png,
    Gif,
    Zip,
    Wav,
    /// A text screen and a recording have no room for a comment.
    TextScreen,
    Recording,
}

pub struct Output<'a> {
    pub command: &'static str,
    pub path: &'a Path,
    pub format: Format,
}

impl Output<'_> {
    /// Refuses to replace a file that was read. Any other file that is not the command's own is kept
    /// beside the new one, and the warning that is returned says so.
    pub fn write(&self, contents: &[u8]) -> Result<Option<Diagnostic>, Diagnostic> {
        let (path, new) = (self.path, self.with_checksum(contents));
        let about_it = |cause: String| Diagnostic::new(cause).in_file(path.display());
        if is_input(path) {
            let cause =
                format!("`{}` would overwrite the level itself, or another file that it reads", self.command);
            return Err(about_it(cause).with_help("it is left as it is; give the output another name"));
        } else if !path.exists() {
            return replace_file(path, &new).map(|()| None);
        } else if !path.is_file() {
            // A pipe or a device, such as /dev/stdout, holds nothing to lose and must not be replaced.
            return std::fs::write(path, new)
                .map(|()| None)
                .map_err(|error| Diagnostic::io("write", path, &error));
        }
        let old = std::fs::read(path).map_err(|error| Diagnostic::io("read", path, &error))?;
        if old.is_empty() || old == contents || self.is_own(&old, contents) {
            return replace_file(path, &new).map(|()| None);
        }
        let copy = free_name_beside(path);
        replace_file(&copy, &old)?;
        replace_file(path, &new)?;
        Ok(Some(about_it(format!(
            "the file that was here is not as `{}` wrote it, so it is kept as {}",
            self.command,
            copy.display()
        ))))
    }

    /// How a file of this format ends without a comment, and how it ends with one that gives `checksum`.
    fn endings(&self, checksum: u32) -> (&'static [u8], Vec<u8>) {
        let note = format!("Written by rushlight {}, checksum {checksum:08x}", self.command);
        match self.format {
            Format::Toml => (b"", format!("\n# {note}\n").into_bytes()),
            Format::Markup => (b"", format!("<!-- {note} -->\n").into_bytes()),
            Format::Png => {
                let chunk = format!("tEXtComment\0{note}").into_bytes();
                let [length, crc] = [chunk.len() as u32 - 4, crc32fast::hash(&chunk)].map(u32::to_be_bytes);
                (PNG_END, [&length[..], &chunk, &crc, PNG_END].concat())
            }
            Format::Gif => (b";", [&[0x21, 0xfe, note.len() as u8], note.as_bytes(), b"\0;"].concat()),
            Format::Zip => (&[0, 0], [&(note.len() as u16).to_le_bytes(), note.as_bytes()].concat()),
            Format::Wav => {
                // A chunk of a kind that players skip. Its length must be even.
                let note = format!("{note:<0$}", note.len().next_multiple_of(2));
                (b"", [b"JUNK", &(note.len() as u32).to_le_bytes(), note.as_bytes()].concat())
            }
            Format::TextScreen | Format::Recording => (b"", Vec::new()),
        }
    }

    fn with_checksum(&self, contents: &[u8]) -> Vec<u8> {
        // A WAV file's length is in its header, and counts the comment.
        let checked = if self.format == Format::Wav {
            contents.get(WAV_LENGTH.end..).unwrap_or_default()
        } else {
            contents
        };
        let (plain, commented) = self.endings(crc32fast::hash(checked));
        let mut file = [contents.strip_suffix(plain).unwrap_or(contents), &commented].concat();
        if self.format == Format::Wav {
            let length = (file.len() - WAV_LENGTH.end) as u32;
            file[WAV_LENGTH].copy_from_slice(&length.to_le_bytes());
        }
        file
    }

    /// Whether this command wrote `file`, and nobody has changed it since.
    fn is_own(&self, file: &[u8], successor: &[u8]) -> bool {
        match self.format {
            Format::TextScreen => {
                let [old, new] = [file, successor].map(String::from_utf8_lossy);
                old.lines().count() == new.lines().count()
                    && ["✦", "? help"].iter().any(|mark| old.contains(mark))
            }
            Format::Recording => file.starts_with(b"rushlight recording "),
            // Git changes line ends on Windows, which is no edit.
            Format::Toml | Format::Markup => {
                self.has_its_checksum(String::from_utf8_lossy(file).replace("\r\n", "\n").as_bytes())
            }
            Format::Png | Format::Gif | Format::Zip | Format::Wav => self.has_its_checksum(file),
        }
    }

    fn has_its_checksum(&self, file: &[u8]) -> bool {
        let (plain, commented) = self.endings(0);
        let body = &file[..file.len().saturating_sub(commented.len())];
        self.with_checksum(&[body, plain].concat()) == file
    }
}

/// `FILE.old`, `FILE.2.old` and so on. No command takes such a file for a level or a scene.
pub fn free_name_beside(path: &Path) -> PathBuf {
    let numbered = (2..).map(|number| format!("{number}.old"));
    let mut names = ["old".to_owned()].into_iter().chain(numbered).map(|end| path.with_added_extension(end));
    names.find(|name| name.symlink_metadata().is_err()).expect("there is always another number")
}
