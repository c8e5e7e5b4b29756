//! Levels that follow one another, and `convert`, `pack` and `playtest --report`.

use std::fs::File;

use crate::support::{Folder, Ran, assert_shows, in_project};

fn game() -> Folder {
    let folder = Folder::new();
    let first = "next = 'deep/cellar.toml'\nmap = '@!>'\n[legend]\n'!' = { item = 'charm' }\n\
        [player]\nhealth = 5\nspares = ['red']\n[item.charm]\nglyph = 'q'\nplaces = 'water'";
    folder.write("night-shift/z first.toml", first);
    folder.write(
        "night-shift/deep/cellar.toml",
        "name = 'The <b>cellar</b>'\nnext = '../last.txt'\nmap = '@..>'",
    );
    folder.write("night-shift/last.txt", "@>");
    folder
}

#[test]
fn the_stairs_lead_to_the_next_level_with_all_that_is_carried() {
    let screens = game().screens("play night-shift", "ll>\nll<esc>4\nlll>\nl>\n");
    let arrived = ["The <b>cellar</b>", "turn 3", "5/12", "▲ red", "q Charm"];
    // Restarting a level brings back what the player came with.
    screens[1..3].iter().for_each(|screen| assert_shows(screen, &arrived));
    assert!(!screens[3].contains("You win") && screens[4].contains("You win"), "{}", screens[4]);
}

#[test]
fn a_broken_chain_is_refused_before_play_and_found_by_check() {
    let folder = game();
    folder.write("night-shift/deep/cellar.toml", "next = '../z first.toml'\nmap = '@>'");
    folder.run("play night-shift --stdio").expect(2, &["cellar.toml", "would never end"]);
    folder.write("night-shift/deep/cellar.toml", "next = 'gone.toml'\nmap = '@>'");
    folder.run("check night-shift").expect(1, &["error at 2,0", "gone.toml, and there is no such file"]);
    folder.write("loose/a.txt", "@>");
    folder.write("loose/b.txt", "@>");
    folder.run("play loose --stdio").expect(2, &["could be the first", "a.txt", "b.txt"]);
}

#[test]
fn a_converted_map_probes_the_same_and_is_never_written_over_itself() {
    let folder = Folder::new();
    let probe =
        |level: &std::path::Path| Ran::of(folder.command("probe --json").arg(level)).expect(0, &[]).stdout;
    let map = in_project("tests/maps/cellar-zstd.tmx");
    Ran::of(folder.command("convert -o out.toml").arg(&map)).expect(0, &[]);
    assert_eq!(probe(&folder.path("out.toml")), probe(&map));
    folder.run("convert out.toml -o ./out.toml").expect(2, &["the level itself"]);
}

#[test]
fn a_packed_game_plays_its_own_levels_from_any_folder() {
    let folder = game();
    folder.pack("night-shift")("ll>lll>l>\n").expect(0, &["You win", "q Charm"]);
    let mut archive = zip::ZipArchive::new(File::open(folder.path("entry.zip")).unwrap()).unwrap();
    assert_eq!(archive.by_name("Night shift/Night shift").unwrap().unix_mode().unwrap() & 0o777, 0o755);
}

#[test]
fn the_report_is_one_page_with_every_bot_and_level_and_keeps_names_as_text() {
    let folder = game();
    folder
        .run("playtest night-shift --seeds 0..3 --report out")
        .expect(0, &["careful: 3 runs, 3 won", "random: 3 runs"]);
    let page = folder.read("out/index.html");
    assert_shows(&page, &["<th>miser<td>3", "The &#60;b&#62;cellar", "<title>3,0: 3</title>"]);
    assert_eq!(page.matches("<section>").count(), 3);
    assert!(page.split("href=\"").skip(1).all(|link| link.starts_with('#') || link.starts_with("data:")));
}

#[test]
fn the_report_shows_where_bots_were_seen_and_died() {
    let ogre = "map = '@x>'\n[legend]\nx = { creature = 'ogre' }\n[creature.ogre]\nhealth = 99\ndamage = 12";
    let folder = Folder::with_level(ogre);
    folder.run("playtest level.toml --seeds 0..2 --bot torch --report out").expect(0, &[]);
    assert_eq!(folder.read("out/index.html").matches("<title>0,0: 2</title>").count(), 3);
}

#[test]
fn a_released_game_of_format_1_still_has_five_sound_levels() {
    let ran =
        Ran::of(Folder::new().command("check").arg(in_project("tests/stored/1/last-ferry"))).expect(0, &[]);
    assert_eq!((ran.stdout.matches(": ok").count(), &*ran.stderr), (5, ""), "{}", ran.stdout);
}

#[test]
fn the_level_after_the_first_flame_begins_with_the_lantern_lit() {
    let folder =
        Folder::with_level("format = 2\nmap = '@>'\nnext = 'after.toml'\n[player]\nfirst_flame = true");
    folder.write("after.toml", "format = 2\nname = 'After'\nmap = '@..>'");
    let screen = folder.screens("play level.toml", "l>\n").pop().unwrap();
    assert!(screen.contains("After") && screen.contains("@✦✦"), "{screen}");
}
