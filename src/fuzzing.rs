//! Every reader, as something to feed any bytes to. Whatever it accepts is also put in play and drawn.
//! The property test here and the targets in `fuzz/` share these.

use std::io::Write;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use serde_json::Value;

use crate::app::{App, Host};
use crate::bots::BotKind;
use crate::content::Content;
use crate::frame::{Moment, Screen};
use crate::level::Level;
use crate::mapgen::{Lamphouse, MapDefinition};
use crate::session::Viewer;
use crate::sound::Library;
use crate::source::{Assets, Source, extension, files_in, keywords, read_bytes};
use crate::store::{Label, RECORDING, Recorder, Recording, SAVE, Save, SettingsFile};
use crate::tools::playtest::play;
use crate::ui::parse_keys;

const FORMATS: [&str; 6] = ["tmx", "json", "ldtk", "xp", "png", "txt"];
/// Larger levels are read, but are too slow to play thousands of times a second.
const MOST_TILES_PLAYED: usize = 5000;
const LEVEL: &str = include_str!("../tests/stored/1/last-ferry/4-glassworks.toml");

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

/// Drops the built-in definitions, which reading puts back, so that mutations fall on the game itself.
fn without_definitions(json: &[u8]) -> Vec<u8> {
    fn strip(value: &mut Value) {
        if let Some(content) = value.get_mut("content") {
            let bare = Content { daylight: LAMPHOUSE.content.daylight[..1].to_vec(), ..Content::default() };
            *content = serde_json::to_value(bare).expect("definitions are plain data");
        }
        match value {
            Value::Array(items) => items.iter_mut().for_each(strip),
            Value::Object(keys) => keys.values_mut().for_each(strip),
            _ => {}
        }
    }
    let mut value = serde_json::from_slice(json).expect("it was just written");
    strip(&mut value);
    value.to_string().into_bytes()
}

impl Reader {
    /// Saves and recordings are given as their JSON, and REXPaint's files unpacked, or checksums would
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
                let (save, mut app): (Save, _) = (serde_json::from_slice(bytes).ok()?, small_game());
                app.resume(save.play, &LAMPHOUSE).ok().map(|()| try_out(app, "<esc>l.x"))
            }
            Self::Recordings => {
                let file = Vec::from_iter(
                    bytes.split(|&byte| byte == b'\n').take(4).flat_map(|json| RECORDING.wrap(json)),
                );
                let recording = Recording::of_bytes(&file, content).ok()?;
                recording.verify(&LAMPHOUSE).ok();
                let (mut viewer, screen) =
                    (Viewer::new(recording, true), Screen::of_characters(Screen::DEFAULT_CHARACTERS));
                parse_keys("<end><left>x")
                    .ok()?
                    .into_iter()
                    .for_each(|input| drop(viewer.handle(input, screen, 0.0)));
                viewer.frame(screen, None);
                Some(())
            }
            Self::Keys => {
                let (source, mut app) = (source()?, small_game());
                app.ui_mut().settings = SettingsFile::parse(&source).unwrap_or_default();
                try_out(app, &source.text);
                parse_keys(&source.text).ok().map(drop)
            }
            Self::Sounds => Library::default().read_recipes(&source()?).ok(),
        };
        accepted().is_some()
    }

    /// Good inputs to start from.
    pub fn seeds(self) -> Vec<Vec<u8>> {
        let files = |folder: &str| {
            files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
                .expect("the project's own files are there")
        };
        let read = |folders: &[&str]| {
            Vec::from_iter(
                folders.iter().flat_map(|folder| files(folder)).filter_map(|file| read_bytes(&file).ok()),
            )
        };
        let unwrapped = |kind: crate::store::Kind, mut bytes: &[u8]| {
            Vec::from_iter(std::iter::from_fn(|| {
                kind.unwrap(&mut bytes, &mut { u64::from(u32::MAX) })
                    .ok()
                    .map(|(_, json)| without_definitions(&json))
            }))
        };
        match self {
            Self::Levels => {
                read(&["tests/stored/1/last-ferry", "assets/levels", "assets/vaults", "tests/plots"])
            }
            Self::Definitions => [
                read(&["assets/maps"]),
                vec![
                    include_bytes!("../assets/editions/1/items.toml").into(),
                    include_bytes!("../tests/stored/1/definitions/items.toml").into(),
                    include_bytes!("../tests/stored/1/definitions/creatures.toml").into(),
                    include_bytes!("../assets/editions/1/creatures.toml").into(),
                ],
            ]
            .concat(),
            Self::Keys => vec![
                include_bytes!("../assets/settings.toml").into(),
                b"sl<esc>5<down><right><esc>a<up><enter>t<click:60,20>x<hover:3,4><tab>?mi<lt>".into(),
            ],
            Self::Sounds => read(&["assets/sounds"]),
            Self::Imports => {
                let maps = files("tests/maps").into_iter().filter_map(|file| {
                    let format = FORMATS
                        .iter()
                        .position(|&format| format == extension(&file).replace("tmj", "json"))?;
                    Some([vec![format as u8], read_bytes(&file).ok()?].concat())
                });
                let xp = [
                    &[3, 255, 255, 255, 255, 1, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0][..],
                    b"@\0\0\0abcdef#\0\0\0ghijkl",
                ]
                .concat();
                let png = [
                    vec![4],
                    crate::render::encode_png(&image::RgbImage::from_fn(9, 4, |x, _| {
                        image::Rgb([x as u8 * 30; 3])
                    })),
                ]
                .concat();
                maps.chain([xp, png, b"\x05A cave\n#####\n#@ >#\n".into()]).collect()
            }
            Self::Saves => {
                let mut app = small_game();
                let keys = parse_keys("jllfjjjt<enter>..a").expect("these are keys");
                keys.into_iter().for_each(|input| {
                    drop(app.handle(input, Screen::of_characters(Screen::DEFAULT_CHARACTERS), 0.0))
                });
                let label = Label {
                    of: None,
                    seed: None,
                    first_depth: None,
                    assets: None,
                    place: String::new(),
                    turn: 0,
                };
                unwrapped(
                    SAVE,
                    &SAVE.seal(&Save { label, recorded: None, play: app.to_save() }).expect("it is small").0,
                )
            }
            Self::Recordings => {
                let start = small_game().game().clone();
                let mut recorder = Recorder::of(&start);
                play(start.clone(), BotKind::Careful, 0, |action, events, game| {
                    recorder.note(action, events, game)
                });
                recorder.steps.truncate(4);
                vec![unwrapped(RECORDING, &recorder.to_bytes(&start).expect("it is small")).join(&b'\n')]
            }
        }
    }
}

fn import(bytes: &[u8]) -> Option<Level> {
    let (&choice, bytes) = bytes.split_first()?;
    let format = FORMATS[usize::from(choice) % FORMATS.len()];
    let path = std::env::temp_dir().join(format!("rushlight-fuzz-{}.{format}", std::process::id()));
    let mut file = std::fs::File::create(&path).ok()?;
    match format {
        "xp" => flate2::write::GzEncoder::new(file, flate2::Compression::none()).write_all(bytes).ok()?,
        _ => file.write_all(bytes).ok()?,
    }
    let read = Level::read(&path, None, &LAMPHOUSE.content);
    std::fs::remove_file(&path).ok();
    read.ok().map(|loaded| loaded.level)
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
