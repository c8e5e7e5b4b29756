//! Every reader, as something to feed any bytes to. Whatever it accepts is also put in play and drawn.
//! The property test here and the targets in `fuzz/` share these.

mod seeds;

use std::io::Write;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::app::{App, Host};
use crate::content::Content;
use crate::frame::{Moment, Screen};
use crate::level::{GAME_FILE, Level};
use crate::mapgen::{Lamphouse, MapDefinition};
use crate::session::Viewer;
use crate::sound::Library;
use crate::source::{Assets, Source, keywords};
use crate::store::{RECORDING, Recording, SAVE, Save, SettingsFile, VERSION};
use crate::ui::parse_keys;

const FORMATS: [&str; 6] = ["tmx", "json", "ldtk", "xp", "png", "txt"];
/// Larger levels are read, but are too slow to play thousands of times a second.
const MOST_TILES_PLAYED: usize = 5000;
const LEVEL: &str = include_str!("../../tests/stored/1/last-ferry/4-glassworks.toml");

static LAMPHOUSE: LazyLock<Arc<Lamphouse>> =
    LazyLock::new(|| Arc::new(Lamphouse::load(&Assets::default()).expect("the built-in data loads")));

keywords! {
    pub enum Reader as "reader" {
        Levels = "levels",
        Imports = "imports",
        Definitions = "definitions",
        Saves = "saves",
        Recordings = "recordings",
        Keys = "keys",
        Sounds = "sounds",
        Games = "games",
        Conditions = "conditions",
        Effects = "effects",
        Migrations = "migrations",
    }
}

fn small_game() -> App {
    App::playing(
        Level::from_toml(&Source::new("level", LEVEL), &LAMPHOUSE.content).expect("the example loads").level,
        None,
    )
}

fn try_out(mut app: App, keys: &str) {
    let screen = Screen::of_characters(Screen::DEFAULT_CHARACTERS);
    for input in parse_keys(keys).unwrap_or_default().into_iter().take(60) {
        app.handle(input, screen, 0.0).ok();
    }
    app.frame(screen, Some(Moment::at(0.1))).to_text();
}

fn try_level(level: Level) {
    if level.tiles.bounds().area() <= MOST_TILES_PLAYED {
        try_out(App::playing(level, None), "l.x");
    }
}

fn try_save(save: Save) -> Option<()> {
    let mut app = small_game();
    app.resume(save.play, &LAMPHOUSE).ok().map(|()| try_out(app, "<esc>l.x"))
}

/// Each line is the JSON of a part.
fn try_recording(lines: &[u8], version: u32) -> Option<()> {
    let parts = lines.split(|&byte| byte == b'\n').take(4);
    let file = Vec::from_iter(parts.flat_map(|json| RECORDING.wrap_as(version, json)));
    let recording = Recording::of_bytes(&file, &LAMPHOUSE.content).ok()?;
    recording.verify(&LAMPHOUSE).ok();
    let (mut viewer, screen) =
        (Viewer::new(recording, true), Screen::of_characters(Screen::DEFAULT_CHARACTERS));
    parse_keys("<end><left>x").ok()?.into_iter().for_each(|input| drop(viewer.handle(input, screen, 0.0)));
    viewer.frame(screen, None);
    Some(())
}

/// Plays a level that uses these TOML values in every turn.
fn try_plot(on_counters: &str, on_a_body: &str, effects: &str) -> Option<()> {
    let level = format!(
        "format = 2
        map = '#@s..c.b>#'
        legend.s = {{ step = {effects} }}
        legend.c = {{ creature = 'imp' }}
        legend.b = {{ tile = 'bars', if = {on_counters} }}
        creature.imp.reactions = [{{ on = 'turn', if = {on_a_body}, do = {effects} }}]"
    );
    let loaded = Level::from_toml(&Source::new("level", &level), &LAMPHOUSE.content).ok()?;
    try_out(App::playing(loaded.level, None), "l.hlll.x");
    Some(())
}

/// Writes `files` in a folder of their own, and reads the one called `name`.
fn read_from<T>(files: &[(&str, &[u8])], name: &str, read: impl FnOnce(&Path) -> Option<T>) -> Option<T> {
    let folder = tempfile::tempdir().ok()?;
    files.iter().try_for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes)).ok()?;
    read(&folder.path().join(name))
}

fn read_level(file: &Path) -> Option<Level> {
    Level::read(file, None, &LAMPHOUSE.content).ok().map(|loaded| loaded.level)
}

impl Reader {
    /// Saves and recordings, of any version, are given as their JSON, and REXPaint's files unpacked, or checksums would
    /// turn every mutation away. An import's first byte picks its format. Says whether it was accepted.
    pub fn feed(self, bytes: &[u8]) -> bool {
        let (content, source) =
            (&LAMPHOUSE.content, || Source::decode(Path::new("fuzzed/input"), bytes).ok());
        let accepted = || match self {
            Self::Levels => Level::from_toml(&source()?, content).ok().map(|loaded| try_level(loaded.level)),
            Self::Imports => import(bytes).map(try_level),
            Self::Definitions => {
                let source = source()?;
                let generate = |definition: MapDefinition| {
                    LAMPHOUSE.generate(&definition.resized(crate::grid::Point::new(48, 32)).ok()?, 1, 1).ok()
                };
                let map = MapDefinition::read(&source, content)
                    .ok()
                    .and_then(generate)
                    .map(|generated| try_level(generated.level));
                map.or_else(|| Content::clone(content).read(&source).ok())
            }
            Self::Saves => {
                SAVE.unwrap(&mut { bytes }, &mut 1_000_000).ok();
                try_save(serde_json::from_slice(bytes).ok()?)
            }
            Self::Recordings => try_recording(bytes, VERSION),
            Self::Migrations => match SAVE.unseal(&mut &SAVE.wrap_as(1, bytes)[..], &mut u64::from(u32::MAX))
            {
                Ok(save) => try_save(save),
                Err(_) => try_recording(bytes, 1),
            },
            Self::Games => {
                let files = [
                    (GAME_FILE, bytes),
                    ("level.toml", b"map = '#@..r.>#'\nlegend.r = { creature = 'murk rat' }"),
                ];
                read_from(&files, "level.toml", read_level).map(try_level)
            }
            Self::Conditions => {
                let source = source()?;
                let (on_counters, on_a_body) = source.text.split_once('\n')?;
                try_plot(&toml::Value::from(on_counters).to_string(), on_a_body, "{ add = { coin = 1 } }")
            }
            Self::Effects => try_plot("'not alarm'", "['lit']", &source()?.text),
            Self::Keys => {
                let (source, mut app) = (source()?, small_game());
                app.ui_mut().settings = SettingsFile::parse(&source).unwrap_or_default();
                try_out(app, &source.text);
                parse_keys(&source.text).ok().map(drop)
            }
            Self::Sounds if bytes.starts_with(b"RIFF") => {
                read_from(&[("own.wav", bytes)], "own.wav", |file| Library::check(file).ok())
            }
            Self::Sounds => Library::default().read_recipes(&source()?).ok(),
        };
        accepted().is_some()
    }
}

fn import(bytes: &[u8]) -> Option<Level> {
    let (&choice, bytes) = bytes.split_first()?;
    let format = FORMATS[usize::from(choice) % FORMATS.len()];
    let (name, mut packed) = (format!("map.{format}"), Vec::new());
    if format == "xp" {
        flate2::write::GzEncoder::new(&mut packed, flate2::Compression::none()).write_all(bytes).ok()?;
    }
    read_from(&[(&name, if format == "xp" { &packed } else { bytes })], &name, read_level)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::mapgen::{Random, Stream};

    /// Mostly changes a number, which leaves a file well formed, and so reaches past its parser.
    fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
        const NUMBERS: [&str; 10] =
            ["0", "1", "-1", "7", "99", "2049", "65535", "2147483647", "4294967295", "1e30"];
        let at = random.random_range(0..bytes.len());
        let end = bytes.len().min(at + random.random_range(1..30));
        match random.random_range(0..8) {
            0 => bytes[at] = random.random(),
            1 => drop(bytes.drain(at + 1..end)),
            2 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
            _ => {
                let start = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
                let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                bytes.splice(start..end, NUMBERS.choose(random).unwrap().bytes());
            }
        }
    }

    #[test]
    fn no_reader_panics_on_mutated_input() {
        for &reader in Reader::ALL {
            let (seeds, mut random) = (reader.seeds(), Stream::Bot.start(1, 0));
            assert!(seeds.iter().all(|seed| reader.feed(seed)), "a seed for {reader} is refused");
            let mut accepted = 0;
            for _ in 0..400 {
                let mut bytes = seeds.choose(&mut random).unwrap().clone();
                (0..random.random_range(1..3)).for_each(|_| mutate(&mut bytes, &mut random));
                accepted += u32::from(reader.feed(&bytes));
            }
            assert!(
                (20..400).contains(&accepted),
                "{reader} accepted {accepted}, so too little is being tried"
            );
        }
    }
}
