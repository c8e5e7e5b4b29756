//! The settings, as a file that the player may also edit.

use std::path::PathBuf;
use std::sync::Arc;

use super::Home;
use crate::platform::Platform;
use crate::source::{Diagnostic, Source, TypedToml};
use crate::ui::Settings;

const FORMAT: i64 = 1;
const TEMPLATE: &str = include_str!("../../assets/settings.toml");
const TOP_LEVEL: &[&str] = &[
    "gamma",
    "zoom",
    "text_size",
    "steady_light",
    "palette",
    "full_screen",
    "frames_a_second",
    "quality",
    "motion",
    "volume",
    "ambience",
    "recordings_mb",
];

pub struct SettingsFile {
    platform: Arc<dyn Platform>,
    path: PathBuf,
}

impl SettingsFile {
    pub fn of(home: &Home) -> Self {
        Self { platform: Arc::clone(&home.platform), path: home.settings.join("settings.toml") }
    }

    fn source(&self) -> Result<Source, Diagnostic> {
        if self.platform.exists(&self.path) {
            Source::decode(&self.path, &self.platform.read(&self.path)?)
        } else {
            Ok(Source::new("settings.toml", TEMPLATE))
        }
    }

    pub fn parse(source: &Source) -> Result<Settings, Diagnostic> {
        let mut table = source.toml_table()?;
        if let Some(format) = table.get_mut().remove("format") {
            let fault = |cause: &str| source.error_at(format.span().start, cause);
            let number = source.whole_number(&format)?;
            if number > FORMAT {
                return Err(fault(&format!(
                    "this version reads format {FORMAT}, and a newer Rushlight wrote this"
                )));
            } else if number < FORMAT {
                return Err(fault(&format!("there is no format {number}; write `format = {FORMAT}`")));
            }
        }
        source.toml_as(table, TOP_LEVEL)
    }

    pub fn read(&self) -> Result<Settings, Diagnostic> {
        Self::parse(&self.source()?)
    }

    /// Writes only what differs from `before`, so that edits by hand or by another copy stay. A file
    /// with a mistake in it is never written.
    pub fn change(&self, before: &Settings, now: &Settings) -> Result<(), Diagnostic> {
        let source = self.source()?;
        Self::parse(&source)?;
        let mut file = TypedToml::parse(&source.text).map_err(|cause| source.error(cause))?;
        let [before, now] =
            [before, now].map(|settings| toml::Table::try_from(settings).expect("settings are plain data"));
        for (key, value) in now.iter().filter(|&(key, value)| before[key] != *value) {
            match value.as_table() {
                // Another copy may have moved other keys, and two on one key would be a mistake.
                Some(keys) => {
                    TypedToml::set_keys(file.table(key).map_err(|cause| source.error(cause))?, keys)
                }
                None => file.set(key, TypedToml::value(value)),
            }
        }
        self.platform.replace(&self.path, file.to_string().as_bytes())
    }
}
