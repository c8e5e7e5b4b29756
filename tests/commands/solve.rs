//! `rushlight solve`, and bots that are led past puzzles.

use crate::support::Folder;

const GATE: &str = "# Mine\r\nformat = 2\r\nmap = 'V.@G>'\r\n[legend]\r\nV = { tile = 'lever', bump = { toggle = 'on' } }\r\nG = { tile = 'bars', if = 'not on' }\r\n";

#[test]
fn a_shortest_win_is_printed_last_and_can_be_stored_with_the_file_otherwise_as_it_was() {
    let folder = Folder::with_level(GATE);
    assert_eq!(folder.run("solve level.toml --write").expect(0, &[]).stdout.lines().last(), Some("hhlll>"));
    assert_eq!(folder.read("level.toml").replace("solution = \"hhlll>\"\r\n", ""), GATE);
    folder.run("check level.toml").expect(0, &["ok"]);
}

#[test]
fn a_sealed_level_and_a_hopeless_puzzle_are_proved_impossible_and_a_limit_is_owned_up_to() {
    Folder::with_level("map = '@#>'").run("solve level.toml").expect(1, &["cannot be won"]);
    Folder::with_level(&GATE.replace("V.@", "V#@"))
        .run("solve level.toml")
        .expect(1, &["every action was tried"]);
    Folder::with_level(GATE).run("solve level.toml --limit 2").expect(3, &["Gave up"]);
}

#[test]
fn bots_get_past_a_puzzle_with_a_solution_or_without() {
    for solution in ["", "solution = 'hhlll>'\n"] {
        let folder = Folder::with_level(&format!("{solution}{GATE}"));
        folder.run("playtest level.toml --bot hasty --seeds 0..3").expect(0, &["3 won"]);
    }
}

#[test]
fn a_search_that_gives_up_still_offers_a_win_on_foot() {
    let folder = Folder::with_level(&format!("{GATE}[player]\nitems = ['bell', 'oil flask']"));
    let ran = folder.run("solve level.toml --limit 12").expect(3, &["Gave up", "may not be the shortest"]);
    assert_eq!(ran.stdout.lines().last(), Some("hhlll>"));
}
