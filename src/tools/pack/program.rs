//! The program that goes into an archive.

use std::path::Path;

use crate::source::{Diagnostic, extension};

/// How an executable starts: ELF, Windows, and Mach-O for one processor or for several.
const MAGIC: [&[u8]; 4] = [b"\x7fELF", WINDOWS_MAGIC, b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
const WINDOWS_MAGIC: &[u8] = b"MZ";
/// Every build of Rushlight, for every system, holds this text.
const SIGNATURE: &str = "RUSHLIGHT_HOME";

pub struct Program {
    pub bytes: Vec<u8>,
    /// What its name must end in, for its system to start it.
    pub suffix: &'static str,
}

impl Program {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        let refusal = |cause: &str| {
            Diagnostic::new(cause)
                .in_file(path.display())
                .with_help("--binary takes the `rushlight` or `rushlight.exe` of another system, unzipped")
        };
        if path.exists() && !path.is_file() {
            return Err(refusal("this is not a file"));
        }
        let bytes = std::fs::read(path).map_err(|error| Diagnostic::io("read", path, &error))?;
        if !MAGIC.iter().any(|magic| bytes.starts_with(magic)) {
            return Err(refusal("this is not a program for Linux, Windows or macOS"));
        } else if !String::from_utf8_lossy(&bytes).contains(SIGNATURE) {
            return Err(refusal("this program is not Rushlight"));
        }
        let is_for_windows = bytes.starts_with(WINDOWS_MAGIC) || extension(path) == "exe";
        Ok(Self { bytes, suffix: if is_for_windows { ".exe" } else { "" } })
    }
}
