//! Files that earlier releases wrote, or were played with. They are never rewritten.

use std::fs;

use crate::support::{Folder, Ran, assert_shows, in_project};

/// A folder in which this save is the only one.
fn with_stored(save: &str) -> Folder {
    let folder = Folder::new();
    folder.copy(&format!("tests/stored/{save}.save"), "home/saves/old.save");
    folder
}

fn with_save(name: &str) -> Folder {
    with_stored(&format!("1/saves/{name}"))
}

#[test]
fn saves_and_a_recording_of_version_2_open_with_their_parts() {
    assert_shows(&with_stored("2/run").screens("play --continue", "")[0], &["The Court at Dusk", "turn 28"]);
    let folder = with_stored("2/parts");
    let screens = folder.screens("play --continue", ".\n");
    // The burning lens takes one health a turn.
    assert_shows(&screens[0], &["Risen warden 5/6", "◆ blue, 44", "Flash powder"]);
    assert_shows(&screens[1], &["Risen warden 4/6", "turn 4"]);
    folder.copy("tests/stored/2/parts.replay", "parts.replay");
    folder.run("replay --verify parts.replay").expect(0, &["3 actions verified"]);
}

#[test]
fn a_run_its_recording_and_its_settings_open() {
    let folder = with_save("run");
    folder.copy("tests/stored/1/settings.toml", "home/settings.toml");
    folder.copy("tests/stored/1/replays/run.replay", "run.replay");
    let watched = folder.screens("replay run.replay", "<end>\n").remove(1);
    let played = folder.screens("play --continue --seed 11", "<esc>.\n");
    assert_shows(&watched, &["The Oil Cellars", "turn 57", "Lamplighter 5/5"]);
    assert_shows(&played[0], &["The Oil Cellars", "turn 57", "Throw the glowstone where?"]);
    assert_shows(&played[1], &["turn 58", "z shutter"]);
}

#[test]
fn a_save_on_the_climb_goes_on_and_remembers_the_depth_above() {
    let keys = fs::read_to_string(in_project("tests/stored/1/saves/climb.keys")).unwrap();
    let screens = with_save("climb").screens("play --continue", &format!("{keys}>\n"));
    assert_shows(&screens[0], &["depth 1", "✹ the First"]);
    assert_shows(&screens[1], &["depth 0", "✹ the First"]);
    // The beacon is out of sight, so the way to it is known only from before.
    assert!(!screens[2].contains("You know of no safe way"), "{}", screens[2]);
}

#[test]
fn a_save_in_mid_chain_keeps_its_own_definitions_its_checkpoint_and_its_later_levels() {
    assert_shows(&with_save("chain").screens("play --continue", "")[0], &["The Customs House"]);
    let screens = with_save("mid-chain").screens("play --continue", "<esc>4\nlll2lllllllllllll>\n");
    assert_shows(&screens[0], &["Yard", "turn 9", "11/12", "▲ red", "q Charm", "i Imp 2/2"]);
    assert_shows(&screens[1], &["Yard", "turn 5", "12/12", "▲ red", "q Charm"]);
    assert_shows(&screens[2], &["Tower", "q Charm"]);
}

#[test]
fn a_save_with_a_question_open_asks_it_again() {
    let screens = with_save("question").screens("play --continue", "<enter>\n");
    assert_shows(&screens[0], &["Step into the embers?", "› 2 Yes"]);
    assert_shows(&screens[1], &["turn 8", "11/12"]);
    let screens = with_save("shrine").screens("play --continue", "2\n");
    assert_shows(&screens[0], &["Wide lens", "› 3 Not now"]);
    assert_shows(&screens[1], &["You fit the slow wick"]);
}

/// Each level's first line says how it ended in the release that it was made with.
#[test]
fn every_solution_wins_on_the_same_turn_with_the_same_health() {
    let (folder, mut expected) = (Folder::new(), Vec::new());
    folder.copy("tests/stored/1/solutions", "levels");
    for file in folder.files("levels", "toml") {
        let text = fs::read_to_string(&file).unwrap();
        let (ending, rest) =
            text.strip_prefix("# Wins on turn ").unwrap().split_once(".\nsolution = ").unwrap();
        let keys = rest.lines().next().unwrap();
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        folder.write(&format!("scenes/{name}.toml"), format!("{text}\n[[shot]]\nkeys = {keys}"));
        expected.push((
            name,
            ending
                .split_once(", with health ")
                .map(|(turn, health)| [turn, health].map(str::to_owned))
                .unwrap(),
        ));
    }
    assert_eq!(folder.run("check levels").expect(0, &[]).stdout.matches("solution").count(), 0);
    assert_eq!(expected.len(), 25 + 34 + 7);

    // A scene's clicks are in pixels, and a solution's are in characters.
    folder.run("test scenes --text-only --update").expect(0, &[]);
    for (name, [turn, health]) in expected.iter().filter(|(name, _)| !name.contains("clicks")) {
        let screen = folder.read(&format!("scenes/snapshots/{name}.txt"));
        assert_shows(&screen, &["You win", &format!("Turn {turn}."), &format!(" {health}")]);
    }
}

#[test]
fn recordings_on_fixed_levels_play_the_same_action_by_action() {
    let folder = Folder::new();
    folder.copy("tests/stored/1/replays", "replays");
    let recordings = folder.files("replays", "replay");
    assert!(recordings.len() > 10);
    for recording in recordings {
        Ran::of(folder.command("replay --verify").arg(recording)).expect(0, &["actions verified"]);
    }
}

#[test]
fn screenshot_references_pass_and_still_catch_a_change_in_the_light() {
    let folder = Folder::new();
    folder.copy("tests/stored/1/scenes", "scenes");
    folder.run("test scenes").expect(0, &[" 0 failed"]);
    folder.write("scenes/hall.toml", folder.read("scenes/hall.toml").replace("0.03", "0.04"));
    folder.run("test scenes").expect(1, &["the light changed", "4 failed"]);
}
