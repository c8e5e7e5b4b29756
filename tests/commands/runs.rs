//! Kits, nights, guardians and the end of a run, through the real program.

use serde_json::Value;

use crate::support::{Folder, assert_shows};

#[test]
fn a_kit_and_a_night_are_named_at_the_start_and_wrong_ones_are_refused_with_their_mend() {
    let folder = Folder::new();
    let screen = folder.run("play --stdio --seed 1 --kit Firefly --night 3").expect(0, &[]).stdout;
    assert!(screen.contains("the firefly.") && screen.contains("night 3"), "{screen}");
    folder.run("play --stdio --kit bulseye").expect(2, &["did you mean `bullseye`"]);
    folder.run("playtest --night 11").expect(2, &["from 1 to 10"]);
    folder.run("playtest --guardian peacok").expect(2, &["did you mean `peacock`"]);
    folder.run("gen --seed 1 --depth 7 --branch b -o level.toml").expect(2, &["depth 7 has no branch b"]);
    Folder::with_level("map = '@.>'").run("play level.toml --stdio --kit firefly").expect(2, &["format 2"]);
}

#[test]
fn a_guardian_can_be_played_alone_and_a_brawler_loses_to_it() {
    let beaten = |bot: &str| {
        let ran = Folder::new()
            .run(&format!("playtest --json --guardian idol --seeds 0..2 --bot {bot}"))
            .expect(0, &[]);
        serde_json::from_str::<Value>(&ran.stdout).unwrap()["guardians"]["idol"].clone()
    };
    let [careful, brawler] = ["careful", "brawler"].map(beaten);
    assert_eq!([&careful["count"], &brawler["count"], &brawler["of"]], [2, 0, 2]);
}

#[test]
fn aiming_says_which_way_lays_a_guardian_open() {
    let prompt = |map: &str| {
        let level = format!("format = 2\nmap = '{map}'\n[legend]\nW = {{ creature = 'drowned abbot' }}");
        Folder::with_level(&level).text("level.toml --keys a")
    };
    assert_shows(&prompt("@.W#"), &["Aim east, and lay the guardian open?"]);
    assert_shows(&prompt("@.W.."), &["Aim east?"]);
}

#[test]
fn the_stairs_tell_who_is_below_and_are_asked_for_once() {
    let folder = Folder::new();
    let hearth = r#"{ "gives": "stairs", "answer": [{ "any_of": ["snuffer"], "turns": [1] }] }"#;
    let depth = format!(r#"{{ "format": 2, "map_type": "HALLS", "size": [40, 24], "hearths": [{hearth}] }}"#);
    folder.write("assets/maps/depth-0.json", depth);
    let onward = ">".repeat(12);
    let screen =
        |keys: &str| folder.text(&format!("--assets assets --seed 1 --keys {onward}f1<enter>{keys}"));
    assert_shows(&screen(">"), &["Go to which stairs?", "Expect the"]);
    // A step by hand interrupts the walk.
    assert_shows(&screen(">2k>>"), &["The Glass Gardens", "depth 1"]);
}
