//! `game.toml`, which gives each level in its folder what a level may also say for itself.

use std::collections::BTreeMap;
use std::mem::take;
use std::path::PathBuf;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::legend::{Entry, Legend, checked_legend};
use super::{Kit, parse_outline};
use crate::content::{Content, Edition, OwnRules, Passage, PlayerRules, SpriteReader, Telling};
use crate::source::{Diagnostic, Name, Source, exists, is_a_sound, whole_path};

pub const GAME_FILE: &str = "game.toml";
const MOST_SOUNDS: usize = 256;

/// The keys of a game that must come before its first table.
const TOP_LEVEL: &[&str] = &["format", "title", "author", "intro", "ending", "music", "art", "first"];
const DEFINITIONS: [&str; 6] = ["flicker", "light_kind", "tile", "creature", "item", "daylight"];
/// The other keys that a game and a level both have, apart from `intro`.
const SHARED: [&str; 8] = ["title", "author", "ending", "music", "art", "player", "text", "sounds"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct SharedKeys {
    title: Option<Passage>,
    author: Option<Passage>,
    ending: Option<Passage>,
    music: Option<Spanned<String>>,
    art: Option<bool>,
    player: Option<Spanned<Kit>>,
    text: BTreeMap<Name, Spanned<Passage>>,
    sounds: BTreeMap<Name, Spanned<String>>,
}

/// Most of its keys are read by [`Setting::take_from`]. They are named here so that a slip in one is corrected.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct GameFile {
    format: IgnoredAny,
    intro: Option<Passage>,
    /// Only its type is checked here. `Folder::first` reads it.
    first: Option<String>,
    legend: BTreeMap<String, Spanned<Entry>>,
    title: IgnoredAny,
    author: IgnoredAny,
    ending: IgnoredAny,
    music: IgnoredAny,
    art: IgnoredAny,
    player: IgnoredAny,
    rules: IgnoredAny,
    text: IgnoredAny,
    sounds: IgnoredAny,
    flicker: IgnoredAny,
    light_kind: IgnoredAny,
    tile: IgnoredAny,
    creature: IgnoredAny,
    item: IgnoredAny,
    daylight: IgnoredAny,
}

/// All that a level is built on.
pub(super) struct Setting {
    pub content: Content,
    pub player: Kit,
    /// For a `map` of symbols, under the level's own.
    pub legend: Legend,
    /// Whether another editor's map is drawn with its own tilesets.
    pub uses_art: bool,
}

impl Setting {
    /// What the game that `level` is part of gives it. `edition` is the level's own, if it names one.
    pub fn round(level: &Source, edition: Option<Edition>, content: &Content) -> Result<Self, Diagnostic> {
        let bare = |edition| Self {
            content: content.of_edition(edition).clone(),
            player: Kit::default(),
            legend: Legend::new(),
            uses_art: false,
        };
        let Some(source) = level.neighbour(GAME_FILE).map(|path| Source::read(&path)).transpose()? else {
            return Ok(bare(edition.unwrap_or_default()));
        };
        // A level may be called `game.toml`. If it is broken, that is told when it is read itself.
        let mut table = match parse_outline(&source) {
            Ok(table) if !is_a_scene(table.get_ref()) => table,
            Err(fault) if !source.text.lines().any(|line| line.starts_with("map")) => return Err(fault),
            _ => return Ok(bare(edition.unwrap_or_default())),
        };
        let written_for = Edition::asked_for(&source, table.get_ref())?;
        let mut setting = bare(edition.unwrap_or(written_for));
        let rest: GameFile = source.toml_as(table.clone(), TOP_LEVEL)?;
        setting.take_from(table.get_mut(), &source, written_for)?;
        setting.content.telling.prologue = rest.intro;
        setting.legend = checked_legend(rest.legend, &source, &setting.content)?;
        Ok(setting)
    }

    /// Takes the keys that a game and a level both have out of `table`, and lays them over what it has so far.
    pub fn take_from(
        &mut self,
        table: &mut DeTable,
        source: &Source,
        written_for: Edition,
    ) -> Result<(), Diagnostic> {
        let mut part = |keys: &[&str]| {
            Spanned::new(0..0, DeTable::from_iter(keys.iter().filter_map(|&key| table.remove_entry(key))))
        };
        let (rules, shared, definitions) = (part(&["rules"]), part(&SHARED), part(&DEFINITIONS));
        rules.into_inner().into_iter().try_for_each(|(_, rules)| self.change_rules(rules, source))?;
        let mut shared: SharedKeys = source.toml_as(shared, super::TOP_LEVEL)?;
        let player = shared.player.take();
        self.uses_art = shared.art.unwrap_or(self.uses_art);
        tell(&mut self.content.telling, shared, source)?;
        self.content.declare(source.toml_as(definitions, super::TOP_LEVEL)?, source, written_for)?;
        player.into_iter().try_for_each(|kit| {
            let offset = kit.span().start;
            self.equip(kit.into_inner(), source).map_err(|cause| source.error_at(offset, cause))
        })
    }

    fn change_rules(&mut self, rules: Spanned<DeValue>, source: &Source) -> Result<(), Diagnostic> {
        let (edition, start) = (self.content.edition, rules.span().start);
        let mut changes = self.content.own_rules.map(|own| own.changes().clone()).unwrap_or_default();
        let mut unread = vec![(String::new(), rules)];
        while let Some((key, value)) = unread.pop() {
            let offset = value.span().start;
            let fault = |cause: String| source.error_at(offset, cause);
            if let Some(keys) = value.get_ref().as_table() {
                let whole = |inner: &str| format!("{key}.{inner}").trim_start_matches('.').to_owned();
                unread.extend(keys.iter().map(|(inner, value)| (whole(inner.get_ref()), value.clone())));
            } else if value.get_ref().as_str().is_some_and(|word| is_for_the_top_level(&key, word)) {
                return Err(source.misplaced_key(offset, &key));
            } else {
                let value = toml::Value::deserialize(ValueDeserializer::from(value))
                    .map_err(|error| fault(error.message().to_owned()))?;
                changes.insert(OwnRules::name_of(edition, &key, &value).map_err(fault)?, value);
            }
        }
        self.content.own_rules =
            Some(OwnRules::new(edition, changes).map_err(|cause| source.error_at(start, cause))?);
        Ok(())
    }

    /// A level's `[player]` takes the place of the game's, but keeps the looks that it does not give.
    fn equip(&mut self, mut kit: Kit, source: &Source) -> Result<(), String> {
        let content = &mut self.content;
        kit.items.iter().try_for_each(|item| content.check_item(item))?;
        let tools = kit.items.iter().filter(|&item| content.items[item].is_a_tool());
        let PlayerRules { health, spares, tools: most_tools, .. } = content.rules().player;
        if kit.spares.len() > spares as usize || tools.count() > most_tools as usize {
            return Err(format!("the player carries {spares} spares and {most_tools} tools at most"));
        } else if kit.health > Some(health) {
            return Err(format!("health must be from 1 to {health}; `player.health` in [rules] raises that"));
        }
        SpriteReader::new(source).load(&mut kit.image)?;
        let telling = &mut content.telling;
        telling.glyph = kit.glyph.take().or(telling.glyph);
        telling.color = kit.color.take().or(telling.color);
        telling.image = kit.image.take().or(take(&mut telling.image));
        self.player = kit;
        Ok(())
    }
}

pub(super) fn has_a_map(table: &DeTable) -> bool {
    table.contains_key("map") || table.contains_key("source")
}

/// A level, or a screenshot scene of a generated depth or of the title.
pub(super) fn is_a_scene(table: &DeTable) -> bool {
    let is_of_the_title = table.get("title").is_some_and(|title| title.get_ref().as_bool().is_some());
    has_a_map(table)
        || is_of_the_title
        || ["seed", "depth", "shot"].iter().any(|&key| table.contains_key(key))
}

fn tell(telling: &mut Telling, keys: SharedKeys, source: &Source) -> Result<(), Diagnostic> {
    telling.title = keys.title.or(take(&mut telling.title));
    telling.author = keys.author.or(take(&mut telling.author));
    telling.ending = keys.ending.or(take(&mut telling.ending));
    if let Some(music) = keys.music {
        telling.music = if music.get_ref().is_empty() { None } else { Some(sound_file(&music, source)?) };
    }
    for (name, line) in keys.text {
        Telling::check_line(&name).map_err(|cause| source.error_at(line.span().start, cause))?;
        telling.text.insert(name, line.into_inner());
    }
    for (name, file) in keys.sounds {
        telling.sounds.insert(name, sound_file(&file, source)?);
        if telling.sounds.len() > MOST_SOUNDS {
            return Err(
                source.error_at(file.span().start, format!("a game has at most {MOST_SOUNDS} sounds"))
            );
        }
    }
    Ok(())
}

/// `lantern` is a rule's name too, so there the word tells which was meant.
fn is_for_the_top_level(key: &str, word: &str) -> bool {
    super::TOP_LEVEL.contains(&key) && (key != "lantern" || word.parse::<super::Shutter>().is_ok())
}

/// Its whole path, so that a saved game finds it from any folder.
fn sound_file(name: &Spanned<String>, source: &Source) -> Result<PathBuf, Diagnostic> {
    let (path, fault) = (source.path_to(name.get_ref()), |cause| source.error_at(name.span().start, cause));
    if !is_a_sound(&path) {
        return Err(fault("a sound is a .wav or an .ogg file".to_owned()));
    } else if !exists(&path) {
        return Err(fault(crate::source::no_such_file(&path)));
    }
    whole_path(&path)
}
