//! Playing as text.

use crate::support::{Folder, Ran, assert_shows};

#[test]
fn there_is_a_screen_for_each_line_and_it_is_what_shot_writes() {
    let folder = Folder::new();
    let screens = folder.screens("play --seed 5", "kk\r\n\n<left>s");
    assert_eq!(screens.len(), 4);
    assert_shows(&screens[0], &["The Court at Dusk", "turn 0", "@", "? help"]);
    assert_eq!(screens[3], folder.text("--seed 5 --keys kk<left>s"));
}

#[test]
fn a_level_is_played_to_a_win_and_restarted() {
    let screens = Folder::with_level("map = '@*>'").screens("play level.toml", "f\nll>\n<enter>\n");
    assert_shows(&screens[1], &["You take the white flame from the brazier.", "Spare   ☼ white"]);
    assert_shows(&screens[2], &["You win"]);
    assert_eq!(screens[3], screens[0]);
}

#[test]
fn the_death_screen_names_the_killer_and_what_might_have_been_done() {
    let folder = Folder::with_level("map = '@.h'\n[legend]\nh = { creature = 'ember hound' }");
    let screens = folder.screens("play level.toml", "..\n............\n");
    assert_shows(&screens[1], &["h Ember hound 4/4", "hunting", "sees only red", "11/12"]);
    assert_shows(&screens[2], &["You die", "The ember hound killed you.", "By a blue or green"]);
}

#[test]
fn several_flames_are_chosen_between_and_one_is_not() {
    let folder =
        Folder::with_level("map = 'r@b'\n[legend]\nr = { brazier = 'red' }\nb = { brazier = 'blue' }");
    let screens = folder.screens("play level.toml", "f\n<esc>\nf2\nr\n");
    assert_shows(&screens[1], &["1 Take ◆ blue from the brazier to the east", "2 Take ▲ red"]);
    assert_eq!(screens[2], screens[0]);
    assert_shows(&screens[4], &["You load the red flame", "▲ red, 119"]);
}

#[test]
fn help_the_log_and_the_overlay_open_and_close() {
    let folder = Folder::with_level("map = '@..........'");
    let screens = folder.screens("play level.toml", "?\n<tab>\n<tab>\n<esc>\n<tab>\n<tab>sm\n");
    assert_shows(&screens[0], &["@✦✦··"]);
    assert_shows(&screens[1], &["f       take a flame"]);
    assert_shows(&screens[2], &["Seen from within four tiles"]);
    assert_shows(&screens[3], &["You have met 0 kinds"]);
    assert_eq!(screens[4], screens[0]);
    assert_shows(&screens[5], &["@☼☼··"]);
    assert_shows(&screens[6], &["Log", "You shut the lantern."]);
}

#[test]
fn a_click_presses_a_hint_or_steps_towards_a_tile() {
    let folder = Folder::with_level("map = '@..........'");
    let first = folder.text("level.toml");
    let (row, line) = first.lines().enumerate().find(|(_, line)| line.contains("s shutter")).unwrap();
    let on_hint = format!("<click:{},{row}>", line.find("shutter").unwrap());
    assert_eq!(
        folder.text(&format!("level.toml --keys <click:99,17>{on_hint}")),
        folder.text("level.toml --keys ls")
    );
}

#[test]
fn a_mistyped_line_is_not_played() {
    let folder = Folder::with_level("map = '@..'");
    let ran = Ran::of(folder.command("play level.toml --stdio").write_stdin("l<rihgt>\n"))
        .expect(0, &["did you mean `right`?"]);
    assert_eq!(ran.stdout.matches("turn 0").count(), 2);
}

#[test]
fn a_name_from_a_file_cannot_command_the_terminal() {
    let screen = Folder::with_level("name = \"a\\u001b[2J\\nb\"\nmap = '@'").text("level.toml");
    assert_shows(&screen, &["a\u{fffd}[2J\u{fffd}b"]);
}

#[test]
fn the_title_screen_starts_the_seeds_run() {
    let folder = Folder::new();
    assert_shows(&folder.text("--title"), &["Rushlight", "New game"]);
    assert_eq!(folder.text("--title --seed 9 --keys <enter>"), folder.text("--seed 9"));
}
