//! What a game can be packed for, and the build of Rushlight that each needs.

use std::path::PathBuf;
use std::{fmt, io};

use clap::ValueEnum;

use crate::source::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "lower")]
pub enum Target {
    Web,
    Windows,
    Linux,
    MacOs,
}

/// As `--target` has it, which for a desktop is also Rust's name for the system.
impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.to_possible_value().expect("none is hidden").get_name())
    }
}

impl Target {
    /// It lies beside the program.
    fn template_name(self) -> &'static str {
        match self {
            Self::Web => "rushlight-web.html",
            Self::Windows => "rushlight-windows.exe",
            Self::Linux => "rushlight-linux",
            Self::MacOs => "rushlight-macos",
        }
    }

    /// Where its build should be. For the system that is running, this very program will do.
    pub fn template(self) -> io::Result<PathBuf> {
        let program = std::env::current_exe()?;
        let beside = program.with_file_name(self.template_name());
        Ok(if !beside.exists() && self.to_string() == std::env::consts::OS { program } else { beside })
    }

    pub fn with_where_to_get_it(self, fault: Diagnostic) -> Diagnostic {
        let place = if self == Self::MacOs { "on a Mac" } else { "in a copy of the project" };
        fault.with_help(format!(
            "take {} from the tools of a release of this version, or run `scripts/build-template {self}` {place}. \
             Put it beside this program, or give it as --binary",
            self.template_name()
        ))
    }
}
