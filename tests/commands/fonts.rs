//! Text in scripts that the bundled fonts lack.

use std::io::Read;

use crate::display::{Display, wait_for};
use crate::support::{Folder, STAND_IN_PROGRAM};

const FONT: &str = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

fn level(name: &str, glyph: char) -> String {
    format!(
        "name = '{name}'\nlantern = 'shut'\nambient = 1\nmap = '@x'\n[legend]\nx = {{ tile = 'x' }}\n[tile.x]\nglyph = '{glyph}'"
    )
}

fn with_the_font(level: &str) -> Folder {
    let folder = Folder::with_level(level);
    folder.write("own/fonts/hei.ttc", std::fs::read(FONT).expect("the font is installed"));
    folder
}

#[test]
fn a_shot_draws_each_letter_from_a_games_own_font_and_never_from_the_systems() {
    let folders =
        [level("灯台", '火'), level("灯한", '火'), level("灯台", '水')].map(|level| with_the_font(&level));
    let [one, renamed, reglyphed] =
        folders.each_ref().map(|folder| folder.picture("level.toml --assets own"));
    assert!(one != renamed && one != reglyphed);
    assert!(folders[0].picture("level.toml") == folders[2].picture("level.toml"));
}

#[test]
fn the_window_draws_them_from_the_systems_fonts() {
    let display = Display::start();
    display.folder.write("level.toml", level("Hall", '火'));
    let (boxed, _game) = (display.folder.picture("level.toml"), display.open("play level.toml"));
    let differing = || {
        display
            .screen()
            .pixels()
            .zip(boxed.pixels())
            .filter(|(shown, shot)| shown.0[0].abs_diff(shot.0[0]) > 8)
            .count()
    };
    wait_for("the same screen, but for one glyph", || (30..1500).contains(&differing()).then_some(()));
}

#[test]
fn a_wide_letter_takes_two_columns_of_a_text_screen() {
    let screen = Folder::with_level(&level(&"灯".repeat(30), 'x')).text("level.toml");
    assert!(screen.contains(&format!("  {}…\n", "灯".repeat(12))), "{screen}");
}

#[test]
fn a_packed_game_has_its_fonts_and_sounds_and_a_broken_font_is_refused() {
    let folder = with_the_font(&level("Hall", 'x'));
    folder.write("own/sounds/credits.txt", "by me");
    folder.write("program", STAND_IN_PROGRAM);
    let pack = "pack level.toml --assets own --title Hall --binary program -o game.zip";
    folder.run(pack).expect(0, &[]);
    let mut archive = zip::ZipArchive::new(std::fs::File::open(folder.path("game.zip")).unwrap()).unwrap();
    assert!(archive.by_name("Hall/game-data/fonts/hei.ttc").is_ok());
    let mut credits = String::new();
    archive.by_name("Hall/game-data/sounds/credits.txt").unwrap().read_to_string(&mut credits).unwrap();
    assert_eq!(credits, "by me");

    folder.write("own/fonts/empty.otf", "");
    folder.run(pack).expect(2, &["empty.otf", "not a TrueType"]);
}

#[test]
fn text_with_no_spaces_fills_its_lines_and_none_starts_with_a_full_stop() {
    let sign = format!("按 s {}", "关上灯。".repeat(20));
    let screen = Folder::with_level(&format!("map = '@s'\n[legend]\ns = {{ sign = '{sign}' }}"))
        .text("level.toml --keys l");
    assert!(screen.contains("按 s 关上灯。") && !screen.contains(" 。"), "{screen}");
}
