//! What is round the map, read from the text form of a picture.

use crate::support::{Folder, assert_shows};

/// The `[text]` section of a scene's one shot.
fn interface(level: &str, shot: &str) -> String {
    let folder = Folder::new();
    folder.write("scenes/a.toml", format!("{level}\n[[shot]]\n{shot}"));
    folder.run("test scenes --update --text-only").expect(0, &[]);
    let text = folder.read("scenes/snapshots/a.txt");
    text.split("[text]").nth(1).unwrap().split("[light]").next().unwrap().to_owned()
}

#[test]
fn a_sign_stays_up_until_it_is_put_away_by_a_key_or_a_click() {
    let level = "format = 2\nambient = 0.5\nmap = '@s....'\n[legend]\ns = { sign = 'Mind the step.' }";
    let is_up = |keys: &str| interface(level, &format!("keys = '{keys}'")).contains("put away");
    assert_eq!(
        ["", "l", "lll.s", "lll<enter>", "lll<click:480,600>"].map(is_up),
        [false, true, true, false, false]
    );
}

#[test]
fn the_keys_take_one_row_at_any_size_and_offer_only_what_is_of_use() {
    let level = |map: &str| {
        format!("format = 2\nambient = 0.5\nmap = '{map}'\n[legend]\nh = {{ creature = 'ember hound' }}")
    };
    for size in ["640x360", "800x600", "1280x720", "3840x2160"] {
        let screen = interface(&level("@h"), &format!("size = '{size}'"));
        let rows = Vec::from_iter(
            screen
                .lines()
                .filter(|row| [". wait", "? help", "Esc menu"].iter().any(|hint| row.contains(hint))),
        );
        assert!(rows.len() == 1 && rows[0].contains("? help"), "{screen}");
    }
    assert_eq!(["@h", "@.h"].map(|map| interface(&level(map), "").contains("p shove")), [true, false]);
}

#[test]
fn cards_shrink_to_lines_when_crowded_and_things_say_what_they_are_for() {
    let level = |hounds: usize| {
        format!(
            "format = 2\nambient = 0.5\nmap = '''\n@....{}\n'''\n[legend]\nh = {{ creature = 'ember hound' }}\n[player]\nitems = ['pocket mirror']",
            "h".repeat(hounds)
        )
    };
    let [few, many, crowd] = [3, 12, 40].map(|hounds| interface(&level(hounds), ""));
    let count = |screen: &str, words: &str| screen.matches(words).count();
    assert_eq!(
        [count(&few, "Ember hound"), count(&few, "strike it in red"), count(&many, "Ember hound")],
        [3, 3, 12]
    );
    assert!((1..12).contains(&count(&many, "strike it in red")), "{many}");
    assert_shows(&many, &["Pocket mirror", "turns a beam"]);
    assert_shows(&crowd, &[&format!("and {} more", 40 - count(&crowd, "Ember hound"))]);
}

#[test]
fn an_arrow_points_to_a_threat_that_is_off_the_screen() {
    let level = |gap: usize| {
        format!(
            "format = 2\nambient = 0.5\nmap = '@{}W{}'\n[legend]\nW = {{ creature = 'watchman' }}",
            ".".repeat(gap),
            ".".repeat(90)
        )
    };
    assert_eq!([10, 30].map(|gap| interface(&level(gap), "keys = '.'").contains("→W")), [false, true]);
}

#[test]
fn a_click_stored_in_format_1_finds_the_button_that_was_there() {
    let has_help = |format: u32, pixel: &str| {
        interface(&format!("format = {format}\nmap = '@.'"), &format!("keys = '<click:{pixel}>'"))
            .contains("Help:")
    };
    assert_eq!([has_help(1, "40,670"), has_help(2, "40,670"), has_help(2, "1140,694")], [true, false, true]);
}

#[test]
fn a_bot_can_play_up_to_the_turn_that_is_shown() {
    assert_shows(&Folder::new().text("--seed 3 --bot hasty --turn 5"), &["turn 5"]);
}
