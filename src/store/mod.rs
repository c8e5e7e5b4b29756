//! What is kept for a player: saves, recordings, scores and settings.
//!
//! Every game has an id of its own, and so files of its own. Nothing that one game or one copy of the
//! program writes can replace another's.

mod budget;
mod home;
mod migration;
mod playtests;
mod recording;
mod saves;
mod scores;
mod sealed;
mod settings_file;
#[cfg(test)]
mod tests;
mod writer;

pub use home::Home;
pub use playtests::{PLAYTEST_EXTENSION, read_playtest};
pub use recording::{Recorder, Recording, Stretch};
pub use saves::{Label, Save, SaveFiles, Slot};
pub use scores::Score;
pub use sealed::Unreadable;
pub use settings_file::SettingsFile;
pub use writer::{Job, SaveWriter, Written};
#[cfg(any(test, feature = "unstable-internals"))]
pub use {migration::VERSION, recording::RECORDING, saves::SAVE, sealed::Kind};
