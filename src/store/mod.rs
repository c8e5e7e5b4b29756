//! What is kept for a player: saves, recordings, scores and settings.
//!
//! Every game has an id of its own, and so files of its own. Nothing that one game or one copy of the
//! program writes can replace another's.

mod keeper;
mod recording;
mod saves;
mod scores;
mod sealed;
mod settings_file;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use directories::ProjectDirs;

pub use keeper::{Job, Keeper, Written};
pub use recording::{Recorder, Recording, Step};
pub use saves::{Label, Save, Shelved, Slot};
pub use scores::Score;
pub use sealed::Unreadable;
pub use settings_file::SettingsFile;
#[cfg(any(test, feature = "unstable-internals"))]
pub use {recording::RECORDING, saves::SAVE, sealed::Kind};

/// The folders that a player's files are in.
#[derive(Clone)]
pub struct Home {
    data: PathBuf,
    settings: PathBuf,
}

impl Home {
    pub fn find() -> Self {
        let own = std::env::var_os("RUSHLIGHT_HOME").filter(|folder| !folder.is_empty());
        match (own, ProjectDirs::from("", "", "Rushlight")) {
            (None, Some(usual)) => {
                Self { data: usual.data_local_dir().into(), settings: usual.config_dir().into() }
            }
            (own, _) => Self::at(own.map_or("rushlight-home".into(), PathBuf::from)),
        }
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { data: folder.clone(), settings: folder }
    }
}
