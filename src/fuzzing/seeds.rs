//! Good inputs for each reader, to be mutated.

use std::io::Cursor;
use std::path::Path;

use serde_json::Value;

use super::{FORMATS, LAMPHOUSE, Reader, small_game};
use crate::bots::BotKind;
use crate::content::Content;
use crate::frame::Screen;
use crate::source::{extension, files_in, read_bytes};
use crate::store::{Kind, Label, RECORDING, Recorder, SAVE, Save};
use crate::tools::playtest::play;
use crate::ui::parse_keys;

const CONDITIONS: [&str; 3] = [
    "coin >= 3\n['lit', { within = 4 }, { every = 2 }]",
    "not alarm\n[{ hues = 2 }, { health_at_most = 3 }]",
    "coin != 10\n[{ has = 'alight' }, { after = 40 }, 'in the beam']",
];
const EFFECTS: [&str; 4] = [
    "[{ harm = { amount = 1, by = 'light' } }, { heal = 2 }, { refuel = 20 }, { stoke = 2 }]",
    "[{ summon = { creature = 'moth', count = 2 } }, { call = 14 }, { flash = { reach = 4, turns = 4 } }]",
    "[{ spill = { tile = 'oil', steps = 2 } }, 'ignite', { give = { status = 'alight', turns = 2 } }, { let_out = 'gas' }]",
    "{ if = 'coin < 3', add = { coin = 2, debt = -1 }, say = 'You have {coin}.', else = { clear = 'coin' } }",
];

fn short_wav() -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut bytes, spec).and_then(|mut wav| {
        (0..40).try_for_each(|sample: i16| wav.write_sample(700 * sample)).and_then(|()| wav.finalize())
    });
    written.expect("memory can be written to");
    bytes.into_inner()
}

/// The JSON of each.
fn parts_of(kind: Kind, mut bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    std::iter::from_fn(move || kind.unwrap(&mut bytes, &mut u64::from(u32::MAX)).ok().map(|(_, json)| json))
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
    /// Good inputs to start from.
    pub fn seeds(self) -> Vec<Vec<u8>> {
        let project = Path::new(env!("CARGO_MANIFEST_DIR"));
        let files =
            |folder: &str| files_in(&project.join(folder)).expect("the project's own files are there");
        let read = |folders: &[&str]| {
            Vec::from_iter(
                folders.iter().flat_map(|folder| files(folder)).filter_map(|file| read_bytes(&file).ok()),
            )
        };
        let stored = |file: &str| read_bytes(&project.join(file)).expect("the project's own files are there");
        let unwrapped =
            |kind, bytes: &[u8]| Vec::from_iter(parts_of(kind, bytes).map(|json| without_definitions(&json)));
        match self {
            Self::Levels => {
                read(&["tests/stored/1/last-ferry", "assets/levels", "assets/vaults", "tests/plots"])
            }
            Self::Definitions => [
                read(&["assets/maps"]),
                vec![
                    include_bytes!("../../assets/editions/1/items.toml").into(),
                    include_bytes!("../../tests/stored/1/definitions/items.toml").into(),
                    include_bytes!("../../tests/stored/1/definitions/creatures.toml").into(),
                    include_bytes!("../../assets/editions/1/creatures.toml").into(),
                ],
            ]
            .concat(),
            Self::Keys => vec![
                include_bytes!("../../assets/settings.toml").into(),
                b"sl<esc>5<down><right><esc>a<up><enter>t<click:60,20>x<hover:3,4><tab>?mi<lt>".into(),
            ],
            Self::Games => ["low-tide", "the-widows-eye", "twelve-lights"]
                .map(|game| stored(&format!("examples/{game}/game.toml")))
                .into(),
            Self::Conditions => CONDITIONS.map(Vec::from).into(),
            Self::Effects => EFFECTS.map(Vec::from).into(),
            Self::Sounds => [read(&["assets/sounds"]), vec![short_wav()]].concat(),
            Self::Migrations => {
                let parts = |kind: Kind, file: &str| {
                    let bytes = stored(&format!("tests/stored/1/{file}"));
                    unwrapped(kind, &bytes).join(&b'\n')
                };
                vec![
                    parts(SAVE, "saves/shrine.save"),
                    parts(SAVE, "saves/run.save"),
                    parts(RECORDING, "replays/keys-a-throw-that-falls-short.replay"),
                ]
            }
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
                recorder.stretch.steps.truncate(4);
                vec![unwrapped(RECORDING, &recorder.to_bytes(&start).expect("it is small")).join(&b'\n')]
            }
        }
    }
}
