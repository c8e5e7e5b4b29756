//! The program that goes into an archive.

use std::path::Path;

use super::target::Target;
use crate::source::Diagnostic;

/// How an executable starts. A Mach-O is for one processor or for several.
const MAGIC: [(&[u8], Target); 4] = [
    (b"\x7fELF", Target::Linux),
    (b"MZ", Target::Windows),
    (b"\xcf\xfa\xed\xfe", Target::MacOs),
    (b"\xca\xfe\xba\xbe", Target::MacOs),
];
/// Every build of Rushlight, for every system, holds this text.
const SIGNATURE: &str = "RUSHLIGHT_HOME";
/// Ubuntu 22.04 has glibc 2.35, and Debian 12 has 2.36.
const OLDEST_GLIBC: u32 = 35;

pub struct Program {
    pub bytes: Vec<u8>,
    pub system: Target,
    /// The newest version of glibc 2 whose symbols it names.
    glibc: u32,
}

impl Program {
    /// With no `wanted`, one for any system will do.
    pub fn read(path: &Path, wanted: Option<Target>) -> Result<Self, Diagnostic> {
        let refusal = |cause: &str| {
            let fault = Diagnostic::new(cause).in_file(path.display());
            match wanted {
                Some(target) => target.with_where_to_get_it(fault),
                None => fault.with_help(
                    "--binary takes the `rushlight` or `rushlight.exe` of another system, unzipped",
                ),
            }
        };
        if let Some(target) = wanted.filter(|_| !path.exists()) {
            return Err(refusal(&format!("the {target} build of Rushlight is missing")));
        } else if path.exists() && !path.is_file() {
            return Err(refusal("this is not a file"));
        }
        let bytes = std::fs::read(path).map_err(|error| Diagnostic::io("read", path, &error))?;
        let Some(&(_, system)) = MAGIC.iter().find(|(magic, _)| bytes.starts_with(magic)) else {
            return Err(refusal("this is not a program for Linux, Windows or macOS"));
        };
        let text = String::from_utf8_lossy(&bytes);
        if !text.contains(SIGNATURE) {
            return Err(refusal("this program is not Rushlight"));
        } else if let Some(target) = wanted.filter(|&target| target != system) {
            return Err(refusal(&format!("this program is for {system}, and the target is {target}")));
        }
        let versions = text.split('\0').filter_map(|name| name.strip_prefix("GLIBC_2.")?.parse().ok());
        Ok(Self { glibc: versions.max().unwrap_or(0), bytes, system })
    }

    pub fn warning(&self) -> Option<Diagnostic> {
        let cause =
            format!("this program needs glibc 2.{}, so it will not start on Ubuntu 22.04", self.glibc);
        (self.glibc > OLDEST_GLIBC).then(|| Target::Linux.with_where_to_get_it(Diagnostic::new(cause)))
    }
}
