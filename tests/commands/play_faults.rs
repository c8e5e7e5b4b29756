//! Exploring, travel, throwing and words, on the small levels in `tests/faults/play`.

use crate::support::{Folder, assert_shows, turn_on};

fn play(level: &str, keys: &str) -> Vec<String> {
    let folder = Folder::new();
    folder.copy(&format!("tests/faults/play/{level}.toml"), "level.toml");
    folder.screens("play level.toml", keys)
}

fn play_text(level: &str, keys: &str) -> Vec<String> {
    Folder::with_level(level).screens("play level.toml", keys)
}

#[test]
fn exploring_never_goes_out_and_back_for_ever() {
    let screens = play("explore-loop", &"o\n".repeat(12));
    assert_eq!(turn_on(&screens[6]), turn_on(&screens[12]));
    assert_shows(&screens[12], &["ember hound would see you", ">"]);
}

#[test]
fn exploring_never_takes_the_beam_off_a_frozen_caryatid() {
    let level = "lantern = 'beam'\nmap = '''\n############\n#@x.......+.\n############\n'''\n[legend]\nx = { creature = 'caryatid' }";
    let screens = play_text(level, "ooooo\n");
    assert_shows(&screens[1], &["turn 0", "would take the light off the caryatid"]);
}

/// The save is of seed 36, one `o` before exploring let a caryatid kill the player.
#[test]
fn the_last_key_of_a_run_that_exploring_once_ended_does_no_harm() {
    let folder = Folder::new();
    folder.copy("tests/faults/play/caryatid-seed-36.save", "home/saves/run.save");
    let screens = folder.screens("play --continue", "o\n");
    assert_shows(&screens[1], &["would take the light off the caryatid"]);
    assert_eq!(turn_on(&screens[1]), turn_on(&screens[0]));
}

#[test]
fn running_stops_before_the_beam_makes_a_silhouette_of_you() {
    assert_shows(
        &play("own-silhouette", "H\n")[1],
        &["turn 0", "one more step, and the statue would see you"],
    );
}

#[test]
fn travel_does_not_crawl_for_a_creature_that_cannot_get_at_you() {
    assert_shows(&play("caged-hound", ">>\n")[1], &["turn 17", "You reach the stairs down"]);
}

#[test]
fn a_throw_hits_what_is_in_sight_and_the_mark_starts_on_one_that_can_be_hit() {
    // The crab has run from the fire, which is where it stood.
    assert_shows(&play("throw-past-pillar", "t<enter>\n")[1], &["#✦✦✦✦^"]);
    assert_shows(&play("target-behind-glass", "t<enter>\n")[1], &["Prism crab 5/6 alight", "c^#"]);
    let mural = "ambient = 0.3\nmap = '''\n####x#\n@.....\n'''\n[legend]\nx = { creature = 'mural' }\n[player]\nspares = ['red']";
    assert_shows(&play_text(mural, "t<enter>\n")[1], &["Mural 3/4 alight"]);
}

#[test]
fn a_petard_is_called_a_petard() {
    let screen = play("petard", "tllll<enter>\n").remove(1);
    assert!(screen.contains("The petard explodes.") && !screen.contains("gas"), "{screen}");
}

#[test]
fn a_long_sign_is_shown_whole_in_its_paragraphs_and_takes_no_key() {
    let screens = play("long-sign", "l\n");
    let lines = Vec::from_iter(screens[0].lines().map(str::trim));
    let first = lines.iter().position(|&line| line == "FIRST LINE: take all three letters.").unwrap();
    assert!(lines[first + 1].is_empty() && lines[first + 2].starts_with("The Hotel Meridian"));
    assert_shows(&screens[0], &["LAST LINE.", "@"]);
    assert_shows(&screens[1], &["turn 1"]);
}

#[test]
fn stairs_show_under_a_sign_and_a_later_levels_first_sign_is_read() {
    let screens = play("sign-on-stairs", "ll\n");
    assert_shows(&screens[0], &["#@✦>#"]);
    assert_shows(&screens[1], &["The End"]);

    let folder = Folder::with_level("next = 'next.toml'\nmap = '@>'");
    folder.write("next.toml", "map = '@>'\n[legend]\n'@' = { sign = 'Welcome down.' }");
    assert_shows(&folder.screens("play level.toml", "l>\n")[1], &["Welcome down."]);
}

#[test]
fn advice_is_possible_to_follow() {
    let bearer =
        "map = '@....x.>'\n[player]\nfirst_flame = true\nhealth = 1\n[legend]\nx = { creature = 'archer' }";
    let gas = "map = '@..g>'\n[player]\nfirst_flame = true\nhealth = 1\n[legend]\ng = { cloud = 'gas' }";
    for (level, keys) in [(bearer, "x\n<esc>..\n..\n"), (gas, "x\n<esc>l\nl2l2\n")] {
        let screens = play_text(level, keys)
            .concat()
            .replace("cannot be shut", "")
            .replace("shutter", "")
            .to_lowercase();
        assert!(screens.contains("you die"), "{screens}");
        assert!(
            !["shut", "beam", "out of bright light"].iter().any(|advice| screens.contains(advice)),
            "{screens}"
        );
    }
    assert_shows(&play_text("map = '@.>'\n[player]\nfuel = 1", ".\n")[1], &["goes out; f takes a spare"]);
}

#[test]
fn exploring_stops_for_a_hunter_that_has_gone_out_of_sight() {
    let level = "map = '''\n########################\n#@............x........#\n######################.#\n'''\n\
        [legend]\nx = { creature = 'imp' }\n[creature.imp]\nlight = { radius = 1 }\n\
        reactions = [{ on = 'hunt', do = [{ spill = { tile = 'fronds', steps = 4 } }] }]";
    let screens = play_text(level, "o\no\no\n");
    assert_shows(&screens[3], &["The imp is out of sight, and may be close by.", "12/12"]);
}
