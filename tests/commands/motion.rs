//! What moves after a key, as `shot --time` shows it.

use image::RgbImage;

use crate::support::Folder;

const CELL: u32 = 20;

fn picture(level: &Folder, keys_and_time: &str) -> RgbImage {
    level.picture(&format!("level.toml --map --reveal --cell {CELL} --keys {keys_and_time}"))
}

/// In tiles: the mean place, across the picture, of the pixels that are the player's white.
fn players_place(picture: &RgbImage) -> f64 {
    let white = picture.enumerate_pixels().filter(|(.., pixel)| pixel.0.iter().all(|&channel| channel > 220));
    let places = Vec::from_iter(white.map(|(x, ..)| f64::from(x)));
    places.iter().sum::<f64>() / places.len() as f64 / f64::from(CELL)
}

fn hall(map: &str) -> Folder {
    Folder::with_level(&format!(
        "lantern = 'shut'\nambient = 0.3\nmap = '''\n.....\n{map}'''\n[legend]\nx = {{ creature = 'post' }}\n\
         [creature.post]\nglyph = 'x'\ncolor = '#0c0'\nhealth = 1\npace = 0"
    ))
}

#[test]
fn a_step_slides_and_is_over_unless_a_time_is_asked_for() {
    let level = hall("@....");
    let [start, halfway, end, unasked] =
        ["l --time 0", "l --time 0.035", "l --time 2", "l"].map(|keys| players_place(&picture(&level, keys)));
    assert!(
        (end - start - 1.0).abs() < 0.05 && (halfway - start - 0.5).abs() < 0.1,
        "{start} {halfway} {end}"
    );
    assert_eq!(unasked, end);
}

#[test]
fn a_blow_lunges_and_its_number_floats_up_but_not_in_a_flat_picture() {
    let level = hall("@x...");
    let [lunging, floating, over] = ["l --time 0.14", "l --time 0.4", "l"].map(|keys| picture(&level, keys));
    assert!(players_place(&lunging) > players_place(&over) + 0.3);
    let above_the_victim =
        |picture: &RgbImage| image::imageops::crop_imm(picture, CELL, 0, CELL, CELL).to_image();
    assert!(above_the_victim(&floating) != above_the_victim(&over));
    assert!(picture(&level, "l --flat --time 0.14") == picture(&level, "l --flat"));
}

#[test]
fn a_kindled_hearths_light_sweeps_out_across_its_room() {
    let level = Folder::with_level(
        "format = 2\nlantern = 'shut'\nmap = '@H.......'\n[legend]\nH = { hearth = { answer = [] } }\n[player]\nflame = 'blue'",
    );
    let blue = |time: f64| {
        let picture = picture(&level, &format!("f<enter> --time {time}"));
        [2, 7].map(|x| picture[(x * CELL + CELL / 2, CELL / 4)].0[2] > 60)
    };
    assert_eq!([0.0, 0.12, 2.0].map(blue), [[false, false], [true, false], [true, true]]);
}

#[test]
fn a_walk_is_seen_being_walked_and_any_key_ends_it() {
    let level = hall("@...........");
    let place = |keys: &str| players_place(&picture(&level, keys));
    let [early, later, over] = ["L --time 0.05", "L --time 0.2", "L --time 1.1"].map(place);
    assert!(early < 1.6 && early + 1.0 < later && later + 1.0 < over, "{early} {later} {over}");
    assert_eq!([place("L"), place("L<enter> --time 0")], [over; 2]);
}

#[test]
fn the_lanterns_pool_slides_with_the_player() {
    let level = Folder::with_level("map = '....@......'");
    let behind = |time: f64| picture(&level, &format!("l --time {time}"))[(2 * CELL + 3, 3)].0[0];
    assert!(behind(0.0) > behind(0.04) && behind(0.04) > behind(0.11));
}

#[test]
fn the_plain_quality_still_has_figures_that_slide() {
    let level = hall("@....");
    let to_plain = "<esc>5<up><up><up><up><up><left><esc>";
    assert!(picture(&level, to_plain) != picture(&level, "<enter>"));
    let [start, end] =
        ["l --time 0", "l"].map(|keys| players_place(&picture(&level, &format!("{to_plain}{keys}"))));
    assert!((end - start - 1.0).abs() < 0.05, "{start} {end}");
}
