//! Keeps recordings within the room that the player's settings give them.
//!
//! Only a game that is listed here can lose its recording. A game is listed as it begins and struck off
//! when it is won, so wins are safe, and so is whatever an earlier release or the player put in the folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::recording::game_recorded_in;
use super::{Home, SettingsFile};
use crate::source::{Diagnostic, file_name};

const BYTES_A_MEGABYTE: u64 = 1_000_000;

impl Home {
    /// It has an empty file for each game, named by its id.
    fn expendables(&self) -> PathBuf {
        self.data.join("expendable")
    }

    /// If this cannot be written, the recording is only kept for longer.
    pub(super) fn list_as_expendable(&self, id: &str) {
        self.platform.replace(&self.expendables().join(id), &[]).ok();
    }

    pub(super) fn keep_the_recording(&self, id: &str) -> Result<(), Diagnostic> {
        let entry = self.expendables().join(id);
        if self.platform.exists(&entry) { self.platform.remove(&entry) } else { Ok(()) }
    }

    /// Removes the recordings of the earliest listed games, until the rest fit. A game that has a save is not counted.
    pub(super) fn trim_recordings(&self) {
        // Settings that cannot be read may well ask for more room than the usual.
        let Ok(settings) = SettingsFile::of(self).read() else { return };
        let saved = BTreeSet::from_iter(self.saves().into_iter().map(|save| save.id));
        let mut recordings: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
        for file in self.platform.list(&self.replays()) {
            recordings.entry(game_recorded_in(&file)).or_default().push(file);
        }
        let mut total = 0;
        for entry in self.platform.list(&self.expendables()) {
            let id = file_name(&entry);
            if saved.contains(&id) {
                continue;
            }
            let files = recordings.remove(&id).unwrap_or_default();
            total += files.iter().map(|file| self.platform.size(file)).sum::<u64>();
            if total > u64::from(settings.recordings_mb) * BYTES_A_MEGABYTE {
                files.iter().chain([&entry]).try_for_each(|file| self.platform.remove(file)).ok();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::sync::Arc;

    use super::*;
    use crate::platform::Memory;

    fn left_with(settings: &str) -> Vec<String> {
        let home = Home::on(Arc::new(Memory::default()), "home".into());
        let write =
            |file: &str, bytes: &[u8]| home.platform.replace(&Path::new("home").join(file), bytes).unwrap();
        write("settings.toml", settings.as_bytes());
        write("saves/saved.save", &[]);
        for name in ["earlier-release", "saved", "won", "oldest", "oldest.2", "older", "latest"] {
            write(&format!("replays/{name}.replay"), &[0; 400_000]);
        }
        ["saved", "won", "oldest", "older", "latest"].into_iter().for_each(|id| home.list_as_expendable(id));
        home.keep_the_recording("won").unwrap();
        home.trim_recordings();
        home.platform
            .list(&home.replays())
            .iter()
            .rev()
            .map(|file| file_name(file).replace(".replay", ""))
            .collect()
    }

    #[test]
    fn only_the_earliest_lost_games_are_removed_and_only_by_settings_that_can_be_read() {
        assert_eq!(left_with("recordings_mb = 1"), ["earlier-release", "saved", "won", "older", "latest"]);
        assert_eq!(left_with("recordings_mb = 2").len(), 7);
        assert_eq!(left_with("recordings_mb = 1\ngama = 2").len(), 7);
    }
}
