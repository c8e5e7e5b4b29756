//! `rushlight playtest`.

use serde_json::{Value, json};

use crate::support::Folder;

fn summary(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_str(&folder.run(&format!("playtest --json {arguments}")).expect(0, &[]).stdout).unwrap()
}

#[test]
fn a_level_is_summed_up_as_wins_deaths_and_turns() {
    let won = summary(&Folder::with_level("map = '@..>'"), "level.toml --seeds 3..7");
    assert_eq!(
        ["runs", "wins", "deaths", "stuck", "turns"].map(|key| won[key].as_u64().unwrap()),
        [4, 4, 0, 0, 16]
    );

    let ogre = "map = '@x>'\n[legend]\nx = { creature = 'ogre' }\n[creature.ogre]\nhealth = 99\ndamage = 12";
    let lost = summary(&Folder::with_level(ogre), "level.toml --seeds 0..2 --bot torch");
    assert_eq!(
        [&lost["deaths_by_cause"], &lost["deaths_by_depth"]],
        [&json!({ "ogre": 2 }), &json!({ "0": 2 })]
    );
}

#[test]
fn a_run_that_makes_no_progress_is_stuck_and_its_seed_is_printed() {
    let ran = Folder::with_level("map = '@.#>'").run("playtest level.toml --seeds 8..10").expect(0, &[]);
    assert!(ran.stdout.contains("2 stuck") && ran.stdout.contains("Stuck on seeds: 8, 9"), "{}", ran.stdout);
}

#[test]
fn whole_runs_give_the_same_figures_each_time() {
    let folder = Folder::new();
    let first = summary(&folder, "--seeds 0..2 --depth 7");
    assert_eq!(first, summary(&folder, "--seeds 0..2 --depth 7"));
    assert_eq!((&first["runs"], &first["stuck"]), (&json!(2), &json!(0)));
}

#[test]
fn wrong_seeds_and_bots_are_refused_with_their_mend() {
    let folder = Folder::new();
    folder.run("playtest --seeds 5..5").expect(2, &["7..8"]);
    folder.run("playtest --seeds 5").expect(2, &["0..100"]);
    folder.run("playtest --bot carful").expect(2, &["did you mean `careful`"]);
}

#[test]
fn each_fixed_hue_has_recordings_of_its_own() {
    let folder = Folder::with_level("format = 2\nmap = '@.#>'");
    folder.run("playtest level.toml --bot hasty --seeds 0..1 --without choice --record kept").expect(0, &[]);
    assert_eq!(folder.files("kept", "replay").len(), 4);
}
