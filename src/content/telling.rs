//! How a game presents itself: its name, its words, its sounds and its player's looks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Glyph, Passage, Sound, Sprite, Srgb};
use crate::source::{Assets, Name, unknown};

static BUILT_IN_TEXT: LazyLock<BTreeMap<Name, String>> = LazyLock::new(|| {
    let source = Assets::text();
    let read = source.toml_table().and_then(|table| source.toml_as(table, &[]));
    read.unwrap_or_else(|fault| panic!("the built-in text is wrong: {fault}"))
});

/// Rushlight's own is the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Telling {
    pub title: Option<Passage>,
    pub author: Option<Passage>,
    /// The game's own intro, which is shown where play begins.
    pub prologue: Option<Passage>,
    pub ending: Option<Passage>,
    pub music: Option<PathBuf>,
    /// Lines in place of the built-in ones.
    pub text: BTreeMap<Name, Passage>,
    /// Files in place of built-in sounds, and for sounds of the game's own.
    pub sounds: BTreeMap<Name, PathBuf>,
    /// Those that its levels so far read or change.
    pub counters: BTreeSet<Name>,
    pub glyph: Option<Glyph>,
    pub color: Option<Srgb>,
    pub image: Option<Sprite>,
}

impl Telling {
    pub fn is_the_usual(&self) -> bool {
        *self == Self::default()
    }

    pub fn built_in_text() -> &'static BTreeMap<Name, String> {
        &BUILT_IN_TEXT
    }

    pub fn check_line(name: &Name) -> Result<(), String> {
        let known = BUILT_IN_TEXT.keys().map(Name::as_str);
        BUILT_IN_TEXT.get(name).map(drop).ok_or_else(|| unknown("line of text", name.as_str(), known))
    }

    pub fn check_sound(&self, name: &Name) -> Result<(), String> {
        let known =
            || self.sounds.keys().map(Name::as_str).chain(Sound::ALL.iter().map(|sound| sound.word()));
        if known().any(|sound| sound == name.as_str()) {
            return Ok(());
        }
        Err(format!(
            "{} (a sound of your own is named under [sounds])",
            unknown("sound", name.as_str(), known())
        ))
    }

    /// The line of this name, with each of `values` in place of its name in braces.
    pub fn line(&self, name: &str, values: &[(&str, String)]) -> String {
        let pattern = self.text.get(name).map_or(BUILT_IN_TEXT[name].as_str(), |own| own);
        let value_of =
            |blank: &str| values.iter().find(|(name, _)| *name == blank).map(|(_, value)| value.clone());
        Self::filled(pattern, value_of).trim_end().to_owned()
    }

    /// What is in braces and has no value is left as it is.
    pub fn filled(pattern: &str, value_of: impl Fn(&str) -> Option<String>) -> String {
        let filled = |piece: &str| {
            let (before, blank) = piece.strip_suffix('}')?.rsplit_once('{')?;
            Some(format!("{before}{}", value_of(blank)?))
        };
        pattern.split_inclusive('}').map(|piece| filled(piece).unwrap_or_else(|| piece.to_owned())).collect()
    }

    /// What the game calls a thing on screen that is `usual`ly called so. The `sort` is `label` or `hint`.
    pub fn word_for<'a>(&'a self, sort: &str, usual: &'a str) -> &'a str {
        if self.text.is_empty() {
            return usual;
        }
        self.text.get(&Name::new(&format!("{sort} {usual}"))).map_or(usual, |own| own)
    }

    /// A game hides a gauge by giving it an empty label.
    pub fn shows_gauge(&self, label: &str) -> bool {
        !self.word_for("label", label).is_empty()
    }

    /// Every file of sound that it names.
    pub fn sound_files(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        self.sounds.values_mut().chain(&mut self.music)
    }
}
