//! Saves, recordings and scores.

use std::fs;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{Folder, Ran, assert_shows, turn_on};

fn verify(folder: &Folder, recording: &std::path::Path) -> Ran {
    Ran::of(folder.command("replay --verify").arg(recording))
}

#[test]
fn stopping_anywhere_shows_the_same_screen_and_ends_as_unbroken_play_does() {
    const KEYS: [&str; 16] =
        ["h", "j", "k", "l", "n", "o", "o", "s", "a", "x", "f", "t", "?", "<tab>", "<enter>", "m"];
    for seed in 0..3 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let lines = [(); 12].map(|()| {
            (0..random.random_range(1..9)).map(|_| *KEYS.choose(&mut random).unwrap()).collect::<String>()
                + "\n"
        });
        let (unbroken, broken) = (Folder::new(), Folder::new());
        let expected = unbroken.screens(&format!("play --seed {seed}"), &lines.concat());
        broken.screens(&format!("play --seed {seed}"), "");
        for (line, expected) in
            lines.iter().zip(expected.windows(2)).take_while(|(_, screens)| !screens[0].contains("You die"))
        {
            assert_eq!(broken.screens("play --continue", line), expected);
        }
        let [whole, pieced] = [unbroken, broken].map(|folder| {
            verify(&folder, &folder.files("home/replays", "replay")[0])
                .expect(0, &[])
                .stdout
                .rsplit_once(": ")
                .unwrap()
                .1
                .to_owned()
        });
        assert_eq!(whole, pieced);
    }
}

#[test]
fn two_hundred_kills_lose_no_game_and_never_more_than_twenty_turns() {
    let (folder, mut random) = (Folder::with_level("map = '@.>'"), ChaCha8Rng::seed_from_u64(0));
    folder.screens("play level.toml", "");
    let mut shown = 0;
    for kill in 0..200 {
        let mut game = folder.converse("play --continue");
        let resumed = turn_on(&game.screen()).unwrap_or_else(|| panic!("the game was lost at kill {kill}"));
        assert!(resumed + 20 >= shown, "turn {shown} was shown, and {resumed} came back");
        shown = resumed;
        for _ in 0..random.random_range(0..4) {
            shown = turn_on(&game.press(&".".repeat(random.random_range(1..30)))).unwrap();
        }
        game.send("......");
        std::thread::sleep(Duration::from_micros(random.random_range(0..12_000)));
        game.process.kill().unwrap();
        shown = turn_on(&game.screen()).unwrap_or(shown);
    }
    assert!(folder.files("home/saves", "damaged").is_empty());
    folder.screens("play --continue", "");
    verify(&folder, &folder.files("home/replays", "replay")[0]).expect(0, &["ok"]);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_one_is_taken() {
    let folder = Folder::new();
    folder.screens("play --seed 4", ".....\n..\n");
    let save = &folder.files("home/saves", "save")[0];
    let mut bytes = fs::read(save).unwrap();
    bytes[900] ^= 4;
    fs::write(save, &bytes).unwrap();
    let ran = folder.run("play --continue --stdio").expect(0, &["it is damaged", "previous save is taken"]);
    assert!(turn_on(&ran.stdout) < Some(7));
    assert_eq!(fs::read(&folder.files("home/saves", "damaged")[0]).unwrap(), bytes);
    verify(&folder, &folder.files("home/replays", "replay")[0]).expect(0, &["ok"]);
}

#[test]
fn a_save_from_a_newer_version_is_refused_and_left_alone() {
    let folder = Folder::new();
    let body = b"rushlight save 99 4\nsoon";
    let bytes = [&body[..], &crc32fast::hash(body).to_le_bytes()].concat();
    folder.write("home/saves/next.save", &bytes);
    folder.run("play --continue --stdio").expect(2, &["next.save", "newer Rushlight"]);
    folder.screens("play --seed 1", "..\n");
    assert_eq!(fs::read(folder.path("home/saves/next.save")).unwrap(), bytes);
}

#[test]
fn a_folder_that_cannot_be_written_is_told_and_play_goes_on() {
    let folder = Folder::with_level("map = '@.>'");
    folder.write("home", "a file, where the folder should be");
    let keys = "....................\n.\n";
    let ran = Ran::of(folder.command("play level.toml --stdio").write_stdin(keys)).expect(0, &["turn 21"]);
    assert_shows(&ran.stdout, &["The game could not be saved"]);
    assert_eq!(ran.stderr.matches("warning").count(), 1, "{}", ran.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_last_save_and_saving_comes_back_with_room() {
    let (folder, many) = (Folder::with_level("map = '@.>'"), ".".repeat(20));
    let mut game = folder.converse("play level.toml");
    game.screen();
    game.press(&many);
    let save = &folder.files("home/saves", "save")[0];
    let (before, unfinished) = (fs::read(save).unwrap(), save.with_extension("unfinished"));
    std::os::unix::fs::symlink("/dev/full", &unfinished).unwrap();
    assert_shows(&game.press(&many), &["could not be saved", "space", "turn 40"]);
    assert_eq!(fs::read(save).unwrap(), before);
    fs::remove_file(unfinished).unwrap();
    assert_shows(&game.press(&many), &["being saved again"]);
}

#[test]
fn no_level_new_run_or_second_copy_touches_a_run_in_progress() {
    let folder = Folder::with_level("map = '@.>'");
    let left = folder.screens("play --seed 1", "...\n").remove(1);
    let mut first = folder.converse("play --continue");
    assert_eq!(first.screen(), left);
    folder.run("play --continue --stdio").expect(2, &["open in another copy"]);
    folder.screens("play --seed 2", ".\n");
    drop(first);

    let in_the_menu = folder.screens("play level.toml", "l<esc><down>\n").remove(1);
    folder.run("play --seed 3 --stdio").expect(0, &["another game is in progress, and is kept"]);
    assert_eq!(folder.screens("play --continue --seed 1", "")[0], left);
    assert_eq!(folder.screens("play level.toml --continue", "")[0], in_the_menu);
    assert_shows(&folder.screens("play --continue", "<esc>6\n3\n")[1], &["turn 0, seed 3", "turn 1, seed 2"]);
}

#[test]
fn a_run_that_ends_leaves_a_score_a_summary_and_a_recording_but_no_save() {
    let folder = Folder::new();
    let screens = folder.screens("play --seed 5 --depth 5", &format!("{}\n3\n", "o.".repeat(600)));
    assert_shows(&screens[1], &["You die"]);
    assert_shows(&screens[2], &["Scores", "seed 5, from depth 5"]);
    assert_shows(
        &fs::read_to_string(&folder.files("home/scores", "txt")[0]).unwrap(),
        &["seed 5", "killed you"],
    );
    folder.run("play --continue --stdio").expect(2, &["no such saved game"]);
    verify(&folder, &folder.files("home/replays", "replay")[0]).expect(0, &["actions verified"]);
}

#[test]
fn the_bestiary_keeps_what_an_ended_run_met_but_only_for_other_runs() {
    let folder = Folder::with_level("map = '@.'");
    let tally = |screen: &str| {
        screen.split_once("You have met ").unwrap().1.split(' ').next().unwrap().parse::<usize>().unwrap()
    };
    let bestiary = |arguments: &str| folder.screens(arguments, "c\n").remove(1);
    let before = bestiary("play --seed 1");
    assert_shows(
        &folder.screens("play --seed 5 --depth 5", &format!("{}\n", "o.".repeat(600)))[1],
        &["You die"],
    );
    let after = bestiary("play --seed 1");
    assert!(tally(&after) > tally(&before), "{after}");
    assert_eq!([before, after].map(|screen| screen.contains("In earlier runs:")), [false, true]);
    assert_eq!(tally(&bestiary("play level.toml")), 0);
}

#[test]
fn the_viewer_steps_and_seeks_and_a_cut_recording_is_watched_as_far_as_it_goes() {
    let grue = "[legend]\ng = { creature = 'grue' }\n[creature.grue]\nhealth = 99\npace = 2";
    let folder = Folder::with_level(&format!("map = '@.........g>'\n{grue}"));
    folder.run("playtest --seeds 0..1 --bot hasty --record lost level.toml").expect(0, &["1 died"]);
    let screens = folder.screens(
        "replay lost/hasty-0.replay",
        "<right><right>\n<right><right><left><left>\n<end>\n<home>\n<up><space>\n",
    );
    assert_shows(&screens[0], &["Turn 0 of", "paused"]);
    assert_eq!((&screens[2], &screens[4]), (&screens[1], &screens[0]));
    assert_ne!(screens[1], screens[0]);
    assert_shows(&screens[3], &["You die.", " 0/12"]);
    assert_shows(&screens[5], &["15 a second"]);

    let bytes = fs::read(folder.path("lost/hasty-0.replay")).unwrap();
    folder.write("cut.replay", &bytes[..bytes.len() - 9]);
    folder.run("replay cut.replay --stdio").expect(0, &["after action 0", "cut short"]);
    folder.run("replay cut.replay --verify").expect(2, &["cut short"]);
}

/// A chain whose second level is deadly to the east, and has its stairs to the west.
fn in_mid_chain() -> Folder {
    let folder = Folder::new();
    folder.write("game/1.toml", "next = '2.toml'\nmap = '@>'\n[player]\nspares = ['red']");
    folder.write("game/2.toml", "name = 'Second'\nnext = '3.toml'\nmap = '>@p'\n[legend]\np = { tile = 'pit' }\n[tile.pit]\nharm = 99");
    folder.write("game/3.toml", "name = 'Third'\nmap = '@.>'");
    folder.screens("play game", "l>\n");
    folder
}

/// Kills the game at each millisecond after `keys`, and gives the folder to `check` each time.
fn kill_throughout(before: impl Fn() -> Folder, arguments: &str, keys: &str, check: impl Fn(&Folder)) {
    const MOST_MILLISECONDS: u64 = 60;
    let start = before();
    let saves = Vec::from_iter(
        start.files("home/saves", "save").into_iter().map(|file| (fs::read(&file).unwrap(), file)),
    );
    for milliseconds in 0..MOST_MILLISECONDS {
        fs::remove_dir_all(start.path("home")).unwrap();
        fs::create_dir_all(start.path("home/saves")).unwrap();
        saves.iter().for_each(|(bytes, file)| fs::write(file, bytes).unwrap());
        let mut game = start.converse(arguments);
        game.screen();
        game.send(keys);
        std::thread::sleep(Duration::from_millis(milliseconds));
        game.process.kill().unwrap();
        drop(game);
        check(&start);
    }
}

#[test]
fn no_kill_while_restarting_descending_or_dying_loses_a_chain() {
    for keys in ["<esc>4", "h>", "l2", "l21"] {
        kill_throughout(in_mid_chain, "play game --continue", keys, |folder| {
            let screen = folder.screens("play game --continue", "").remove(0);
            assert!(
                (screen.contains("Second") || screen.contains("Third")) && screen.contains("▲ red"),
                "{screen}"
            );
            assert_eq!(folder.files("home/saves", "save").len(), 1);
        });
    }
}

#[test]
fn no_kill_while_dying_loses_both_a_run_and_its_score() {
    const RUN: &str = "play --seed 5 --depth 5";
    let lines = "o\n.\n".repeat(300);
    let count =
        Folder::new().screens(RUN, &lines).iter().position(|screen| screen.contains("You die")).unwrap();
    let (earlier, last) = lines[..2 * count].split_at(2 * count - 2);
    let about_to_die = || {
        let folder = Folder::new();
        folder.screens(RUN, earlier);
        folder
    };
    kill_throughout(about_to_die, "play --continue", last.trim_end(), |folder| {
        Ran::of(folder.command("play --continue --stdio").write_stdin(last));
        assert_eq!(folder.files("home/scores", "json").len(), 1);
        assert_shows(&fs::read_to_string(&folder.files("home/scores", "txt")[0]).unwrap(), &["You die"]);
        folder.run("play --continue --stdio").expect(2, &["no such saved game"]);
    });
}

#[test]
fn a_player_who_dies_in_a_chain_can_quit_and_restart_the_level_later() {
    let folder = in_mid_chain();
    assert_shows(&folder.screens("play game --continue", "l2\n")[1], &["You die"]);
    let screens = folder.screens("play game --continue", "1\n.\n");
    assert_shows(&screens[0], &["You die", "› 1 Restart the level"]);
    assert_shows(&screens[1], &["Second", "12/12", "▲ red"]);
    let recordings = folder.files("home/replays", "replay");
    assert_eq!(recordings.len(), 2);
    recordings.iter().for_each(|recording| drop(verify(&folder, recording).expect(0, &[])));
}

#[cfg(target_os = "linux")]
#[test]
fn restarting_on_a_full_disk_keeps_the_chain() {
    let folder = in_mid_chain();
    let unfinished = folder.files("home/saves", "save")[0].with_extension("unfinished");
    std::os::unix::fs::symlink("/dev/full", &unfinished).unwrap();
    assert_shows(&folder.screens("play game --continue", ".<esc>4\n")[1], &["Second", "turn 2"]);
    fs::remove_file(unfinished).unwrap();
    assert_shows(&folder.screens("play game --continue", "")[0], &["Second", "▲ red"]);
}

#[test]
fn a_game_that_cannot_be_recorded_is_still_said_to_be_saved() {
    let folder = Folder::with_level("map = '@.>'");
    folder.write("home/replays", "a file, where the folder should be");
    let screens = folder.screens("play level.toml", &format!("{}\n", ".".repeat(20)).repeat(2)).concat();
    assert!(screens.contains("cannot be recorded") && !screens.contains("could not be saved"), "{screens}");
    assert_shows(&folder.screens("play --continue", "")[0], &["turn 40"]);
}

#[test]
fn a_tutorial_that_is_opened_from_a_run_restarts_as_the_tutorial() {
    let folder = Folder::new();
    folder.screens("play --tutorial", ".\n");
    let screens = folder.screens("play --seed 5", "<esc>61<esc>\n4\n");
    assert_shows(&screens[1], &["4 Restart the tutorial"]);
    assert_shows(&screens[2], &["The Lamplighters'", "turn 0"]);
}
