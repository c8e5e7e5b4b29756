//! Where a player's files are, and the platform that holds them.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use directories::ProjectDirs;

use crate::platform::{Desktop, Platform};

const RANDOM_SEEDS: u64 = 1_000_000_000;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

#[derive(Clone)]
pub struct Home {
    pub(super) platform: Arc<dyn Platform>,
    pub(super) data: PathBuf,
    pub(super) settings: PathBuf,
}

impl Home {
    /// On the desktop.
    pub fn find() -> Self {
        let own = std::env::var_os("RUSHLIGHT_HOME").filter(|folder| !folder.is_empty());
        match (own, ProjectDirs::from("", "", "Rushlight")) {
            (None, Some(usual)) => {
                Self { settings: usual.config_dir().into(), ..Self::at(usual.data_local_dir().into()) }
            }
            (own, _) => Self::at(own.map_or("rushlight-home".into(), PathBuf::from)),
        }
    }

    pub fn at(folder: PathBuf) -> Self {
        Self::on(Arc::new(Desktop), folder)
    }

    pub(crate) fn on(platform: Arc<dyn Platform>, folder: PathBuf) -> Self {
        Self { platform, data: folder.clone(), settings: folder }
    }

    pub(super) fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// Short enough to read off the end screen and pass on.
    pub fn any_seed(&self) -> u64 {
        self.platform.random_number() % RANDOM_SEEDS
    }

    /// The number of the day, above every seed that is drawn at random.
    pub fn daily_seed(&self) -> u64 {
        RANDOM_SEEDS
            + self.platform.now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / SECONDS_A_DAY
    }
}
