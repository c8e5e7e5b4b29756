//! Shift, Caps Lock and dead keys, as a real keyboard sends them.

use crate::display::Display;
use crate::support::Folder;

const HALL: &str = "lantern = 'shut'\nambient = 0.3\nmap = '''\n#########\n#@......#\n#.......#\n#.......#\n#.......#\n#########\n'''";

/// Presses each lot of keys in turn, which must then show what the written keys so far do in `shot`.
#[track_caller]
fn assert_keys_mean(layout: &str, steps: &[(&str, &str)]) {
    let display = Display::start();
    display.folder.write("level.toml", HALL);
    display.folder.write("home/settings.toml", "steady_light = true\nquality = 'full'");
    assert!(display.command("setxkbmap", layout).status().expect("setxkbmap is installed").success());
    // The mouse starts in the middle, where it would point at a tile.
    display.xdotool("mousemove 0 0").unwrap();
    let _game = display.open("play level.toml");
    let (mut shown, mut written) = (display.folder.picture("level.toml"), String::new());
    display.wait_to_show("the first picture", &shown);
    for (pressed, meant) in steps {
        written += meant;
        let expected = display.folder.picture(&format!("level.toml --keys {written}"));
        assert!(expected != shown, "`{meant}` changes nothing");
        display.xdotool(&format!("key {pressed}")).unwrap();
        display.wait_to_show(pressed, &expected);
        shown = expected;
    }
}

#[test]
fn shift_with_an_arrow_or_the_numpad_runs() {
    // By their codes, 50 is Shift, 77 is Num Lock, and 83 and 88 are the numpad's 4 and 2.
    assert_keys_mean("us", &[("shift+Right", "L"), ("50+83", "H"), ("77 50+88", "J")]);
}

#[test]
fn a_shifted_arrow_runs_with_any_own_keys_and_is_a_plain_arrow_in_a_menu() {
    let last = |settings: &str, keys: &str| {
        let folder = Folder::with_level(HALL);
        folder.write("home/settings.toml", settings);
        folder.screens("play level.toml", keys).pop().unwrap()
    };
    let own = "[keys]\neast = 'd'";
    assert_eq!(last(own, "<shift-right>"), last(own, "D"));
    assert_ne!(last(own, "<shift-right>"), last(own, "<right>"));
    assert_eq!(last("", "<esc><shift-down>"), last("", "<esc><down>"));
    assert_eq!(last("", "x<shift-right><enter>"), last("", "x<right><enter>"));
}

#[test]
fn caps_lock_changes_no_command() {
    // By their codes, 66 is Caps Lock, 46 is L, 44 is J, 50 is Shift, and 53 is X.
    for layout in ["us", "ru"] {
        assert_keys_mean(layout, &[("66 46", "l"), ("50+44", "J"), ("53", "x")]);
    }
}

#[test]
fn a_dead_key_or_compose_leaves_the_next_letter_alone() {
    // By their codes, 49 is ^, 21 is ´, and 135 is made Compose. ^ joins with J and not with L, and ´ with L.
    let steps = [("49 44", "j"), ("49 46", "l"), ("21 46", "l"), ("135 46", "l")];
    assert_keys_mean("de -option compose:menu", &steps);
}
