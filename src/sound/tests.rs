use super::*;
use crate::source::Assets;

fn library() -> Library {
    Library::load(&Assets::default()).unwrap()
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_sound_has_a_recipe_that_can_be_heard_and_has_no_click_at_its_ends() {
    let mut library = library();
    let names = library.names();
    assert!(Sound::ALL.iter().all(|sound| names.contains(&Name::new(sound.word()))));
    for name in names {
        let samples = Vec::from_iter(library.sound(&name).unwrap().frames.iter().map(|frame| frame.left));
        assert!((0.01..1.0).contains(&peak(samples.iter().copied())), "{name}");
        let (join, steepest) =
            (samples[0] - samples[samples.len() - 1], peak(samples.windows(2).map(|pair| pair[1] - pair[0])));
        assert!(join.abs() <= steepest, "{name}");
    }
}

#[test]
fn a_hundred_blasts_at_once_do_not_clip() {
    let blast = Voice { sound: Sound::Blast, placing: Placing { side: -0.8, ..Placing::HERE }, speed: 1.0 };
    let mut mixer = OfflineMixer::new(library());
    mixer.listen(Soundscape { cues: vec![(0.0, blast); 100], ..Soundscape::default() }, 0.5);
    assert!((peak(mixer.samples) - limiter::CEILING).abs() < 1e-4);
}

#[test]
fn a_drone_lasts_until_a_soundscape_lacks_it() {
    let hum = (Origin::Number(0), Voice { sound: Sound::Hum, placing: Placing::HERE, speed: 1.0 });
    let mut mixer = OfflineMixer::new(library());
    let levels = [vec![hum.clone()], vec![hum], Vec::new()].map(|drones| {
        mixer.listen(Soundscape { drones, ..Soundscape::default() }, 3.0);
        peak(mixer.samples.iter().rev().take(SAMPLE_RATE as usize).copied())
    });
    assert!(levels[0] > 0.01 && levels[1] > 0.01 && levels[2] < 1e-4, "{levels:?}");
}

#[test]
fn a_level_has_the_air_that_its_name_suits() {
    let airs = ["The Oil Cellars", "The Mirror Halls, Put Out", "Marshalls"]
        .map(|place| library().air_of(&Name::new(place)));
    assert_eq!(airs, ["air of cellars", "air of halls", "air"].map(Name::new));
}

#[test]
fn a_loop_that_is_shorter_than_one_cycle_of_its_tone_is_still_made_of_numbers() {
    let recipe: recipe::Recipe = toml::from_str("loop = 0.005\nlayers = [{ hz = 20 }]").unwrap();
    assert!(recipe.samples().iter().all(|sample| sample.is_finite()));
}
