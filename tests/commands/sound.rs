//! What is heard, as `shot -o FILE.wav` writes it.

use crate::support::Folder;

const RATE: usize = 44_100;
/// With no air, a level is silent but for what is in it.
const NO_AIR: &str = "[air]\nlayers = []";

fn level(map: &str) -> Folder {
    let folder = Folder::with_level(&format!(
        "format = 2\nambient = 0.5\nmap = '''\n{map}'''\n[legend]\nr = {{ brazier = 'red' }}"
    ));
    folder.write("own/sounds/recipes.toml", NO_AIR);
    folder
}

/// The left channel and the right.
fn heard(level: &Folder, arguments: &str) -> [Vec<f64>; 2] {
    level.run(&format!("shot level.toml --assets own --reveal {arguments} -o heard.wav")).expect(0, &[]);
    let file = hound::WavReader::open(level.path("heard.wav")).unwrap();
    assert_eq!(
        (file.spec().channels, file.spec().bits_per_sample, file.spec().sample_rate),
        (2, 16, RATE as u32)
    );
    let samples = Vec::from_iter(file.into_samples::<i16>().map(|sample| f64::from(sample.unwrap())));
    [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).copied().collect())
}

pub fn loudness(samples: &[f64]) -> f64 {
    (samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64).sqrt()
}

#[test]
fn a_flame_is_heard_on_its_own_side() {
    let [west, east] =
        ["r....@.....", ".....@....r"].map(|map| heard(&level(map), "").map(|channel| loudness(&channel)));
    assert!(west[0] > 2.0 * west[1] && east[1] > 2.0 * east[0], "{west:?} {east:?}");
}

#[test]
fn a_flame_is_quieter_farther_off_round_a_corner_and_behind_a_door_and_silent_behind_a_wall() {
    let maps = ["@...r", "@...........r", "@.#.r\n..#..\n..#..\n..#..\n.....", "@.+.r", "@.#.r"];
    let [near, far, round, door, wall] = maps.map(|map| heard(&level(map), "").concat());
    let levels = [&near, &far, &round, &door, &wall].map(|samples| loudness(samples));
    assert!(
        levels[1..4].iter().all(|&level| level > 1.0 && level < 0.8 * levels[0]) && levels[4] == 0.0,
        "{levels:?}"
    );
    let sharpness = |samples: &[f64]| {
        loudness(&Vec::from_iter(samples.windows(2).map(|pair| pair[1] - pair[0]))) / loudness(samples)
    };
    assert!(sharpness(&door) < 0.6 * sharpness(&near));
}

#[test]
fn a_flame_that_has_not_been_seen_is_not_heard() {
    let level = level("@.+.r");
    level.run("shot level.toml --assets own -o heard.wav").expect(0, &[]);
    let file = hound::WavReader::open(level.path("heard.wav")).unwrap();
    assert!(file.into_samples::<i16>().all(|sample| sample.unwrap() == 0));
}

#[test]
fn only_the_last_key_is_heard_and_nothing_at_volume_0() {
    let level = level("@....");
    let [still, step, earlier] =
        ["", "--keys l", "--keys l<tab>"].map(|keys| loudness(&heard(&level, keys)[0]));
    assert!(still == 0.0 && step > 1.0 && earlier == 0.0, "{still} {step} {earlier}");
    let muted = format!("--keys <esc>5<up><up><up>{}<esc>l --seconds 0.5", "<left>".repeat(8));
    assert_eq!(heard(&self::level("@..r"), &muted), [vec![0.0; RATE / 2], vec![0.0; RATE / 2]]);
}

#[test]
fn the_same_shot_gives_the_same_file_and_replaces_its_own_without_a_copy() {
    let level = level("@..r");
    assert_eq!(heard(&level, "--keys l"), heard(&level, "--keys l"));
    assert!(level.files("", "old").is_empty());
}

#[test]
fn a_games_own_file_takes_the_place_of_a_recipe() {
    let level = level("@....");
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 8,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = hound::WavWriter::create(level.path("own/sounds/Step.WAV"), spec).unwrap();
    (0..24_000).for_each(|index| file.write_sample(if index % 20 < 10 { 40i8 } else { -40 }).unwrap());
    file.finalize().unwrap();
    assert!(loudness(&heard(&level, "--keys l")[0][RATE..]) > 3000.0);
}

#[test]
fn a_sound_that_cannot_be_used_is_refused_by_name() {
    for (file, contents, cause) in [
        ("stpe.wav", "", "did you mean `step`"),
        ("step.ogg", "not a sound", "cannot be read"),
        ("step.mp3", "", "a .wav or an .ogg"),
        ("more.toml", "[step]\nlayers = [{ seconds = 1e9 }]", "more.toml:2"),
    ] {
        let level = level("@");
        level.write(&format!("own/sounds/{file}"), contents);
        level.run("shot level.toml --assets own -o heard.wav").expect(2, &[file, cause]);
    }
}
