//! Every sound by name: a recipe, which is made when it is first wanted, or a game's own file.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kira::sound::static_sound::StaticSoundData;
use toml::Spanned;

use super::recipe::{MOST_LAYERS, Recipe};
use super::{SAMPLE_RATE, Sound};
use crate::source::{Assets, Diagnostic, Name, Source, extension, read_bytes, stem};

/// A sound whose name starts so is the air of each level that has the rest in its name.
const AIR_OF: &str = "air of ";

enum Entry {
    Unmade(Recipe),
    Made(Box<StaticSoundData>),
}

#[derive(Default)]
pub struct Library {
    by_name: BTreeMap<Name, Entry>,
    /// A game's own, as they are first wanted. One that cannot be read is silent.
    files: BTreeMap<PathBuf, Option<StaticSoundData>>,
    pub(super) own_files: BTreeMap<Name, PathBuf>,
}

impl Library {
    pub fn load(assets: &Assets) -> Result<Self, Diagnostic> {
        let mut library = Self::default();
        library.read_recipes(&Assets::sound_recipes())?;
        let mut files = BTreeMap::new();
        for path in assets.own_files(Assets::SOUNDS)? {
            let fault = |cause: String| Diagnostic::new(cause).in_file(path.display());
            match extension(&path).as_str() {
                "toml" => library.read_recipes(&Source::read(&path)?)?,
                "wav" | "ogg" => {
                    let name = checked(&stem(&path)).map_err(fault)?;
                    if files.insert(name.clone(), Entry::Made(Box::new(decoded(&path)?))).is_some() {
                        return Err(fault(format!("another file in this folder is `{name}` too")));
                    }
                }
                "mp3" | "flac" | "opus" | "m4a" | "aiff" | "aif" => {
                    return Err(fault("a sound is a .wav or an .ogg file".to_owned()));
                }
                // Credits and the like.
                _ => {}
            }
        }
        library.by_name.extend(files);
        Ok(library)
    }

    pub fn read_recipes(&mut self, source: &Source) -> Result<(), Diagnostic> {
        let recipes: BTreeMap<Spanned<String>, Recipe> = source.toml_as(source.toml_table()?, &[])?;
        for (name, recipe) in recipes {
            let fault = |cause| source.error_at(name.span().start, cause);
            if recipe.layers.len() > MOST_LAYERS {
                return Err(fault(format!("a sound has at most {MOST_LAYERS} layers")));
            }
            self.by_name.insert(checked(name.get_ref()).map_err(fault)?, Entry::Unmade(recipe));
        }
        Ok(())
    }

    #[cfg(test)]
    pub(super) fn names(&self) -> Vec<Name> {
        self.by_name.keys().cloned().collect()
    }

    /// Of the airs that suit a level, the one with the longest name.
    pub(super) fn air_of(&self, place: &Name) -> Name {
        let words = format!(" {} ", place.as_str().replace(|letter: char| !letter.is_alphanumeric(), " "));
        let suits = |name: &&Name| {
            name.as_str()
                .strip_prefix(AIR_OF)
                .is_some_and(|part| part == place.as_str() || words.contains(&format!(" {part} ")))
        };
        let fittest = self.by_name.keys().filter(suits).max_by_key(|name| name.as_str().len());
        fittest.cloned().unwrap_or_else(|| Name::new(Sound::Air.word()))
    }

    /// Says why a file could not be played, if so.
    pub fn check(file: &Path) -> Result<(), Diagnostic> {
        decoded(file).map(drop)
    }

    pub(super) fn file(&mut self, file: &Path) -> Option<StaticSoundData> {
        self.files.entry(file.to_owned()).or_insert_with(|| decoded(file).ok()).clone()
    }

    /// Only a game's own sound may be missing, if its file is.
    pub(super) fn sound(&mut self, name: &Name) -> Option<StaticSoundData> {
        if let Some(own) = self.own_files.get(name).cloned().and_then(|file| self.file(&file)) {
            return Some(own);
        }
        let entry = self.by_name.get_mut(name)?;
        let data = match entry {
            Entry::Made(data) => return Some(StaticSoundData::clone(data)),
            Entry::Unmade(recipe) => StaticSoundData {
                sample_rate: SAMPLE_RATE,
                frames: recipe.samples().into_iter().map(kira::Frame::from_mono).collect(),
                settings: Default::default(),
                slice: None,
            },
        };
        *entry = Entry::Made(Box::new(data.clone()));
        Some(data)
    }
}

fn checked(typed: &str) -> Result<Name, String> {
    let name = Name::new(typed);
    if name.as_str().starts_with(AIR_OF) {
        Ok(name)
    } else {
        typed.parse::<Sound>().map(|sound| Name::new(sound.word()))
    }
}

fn decoded(path: &Path) -> Result<StaticSoundData, Diagnostic> {
    let fault = |cause: String| Diagnostic::new(cause).in_file(path.display());
    let unreadable = |error| {
        fault(format!("the sound cannot be read: {error}")).with_help(
            "save it as PCM WAV or Ogg Vorbis, and not through a pipe, which leaves out its length",
        )
    };
    let bytes: Arc<[u8]> = read_bytes(path)?.into();
    // The length is known before anything is decoded. A page cannot stream, but has only sounds that `pack` has checked.
    #[cfg(not(target_family = "wasm"))]
    {
        /// A file is held whole, at about 20 MB a minute.
        const LONGEST_SECONDS: u64 = 300;
        let stream = kira::sound::streaming::StreamingSoundData::from_cursor(Cursor::new(Arc::clone(&bytes)));
        if stream.map_err(unreadable)?.duration().as_secs() > LONGEST_SECONDS {
            return Err(fault(format!("the sound is past the limit of {LONGEST_SECONDS} seconds")));
        }
    }
    StaticSoundData::from_cursor(Cursor::new(bytes)).map_err(unreadable)
}
