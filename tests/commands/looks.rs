//! Screenshot references from an earlier look or campaign: an upgrade fails nothing, and hides nothing promised.

use crate::support::Folder;

const ROOM: &str =
    "map = '''\n#######\n#@...>#\n#######\n'''\n[[light]]\nat = [3, 1]\nintensity = 1.0\n[[shot]]\n";

/// A folder with one scene, whose reference names `old` in place of the line that starts with `key`.
fn aged(scene: &str, key: &str, old: u32) -> Folder {
    let folder = Folder::new();
    folder.write("scenes/room.toml", scene);
    folder.run("test scenes --update").expect(0, &["1 written"]);
    let reference = folder.read("scenes/snapshots/room.txt");
    let line = reference.lines().find(|line| line.starts_with(key)).unwrap();
    folder.write("scenes/snapshots/room.txt", reference.replace(line, &format!("{key}: {old}")));
    folder
}

#[test]
fn an_earlier_look_is_outdated_if_only_the_drawing_or_the_framing_differs() {
    for change in ["gamma = 1.5", "size = [500, 400]", "keys = '?'"] {
        let folder = aged(ROOM, "look", 1);
        folder.run("test scenes --strict").expect(0, &["1 passed"]);
        folder.write("scenes/room.toml", format!("{ROOM}{change}"));
        folder.run("test scenes --junit out.xml").expect(0, &["0 failed, 1 outdated"]);
        assert!(folder.read("out.xml").contains("<skipped"));
        folder.run("test scenes --strict").expect(1, &["earlier look", "1 failed"]);
        folder.run("test scenes --update").expect(0, &["1 written"]);
        folder.run("test scenes --strict").expect(0, &["1 passed"]);
    }
}

#[test]
fn an_earlier_look_still_fails_on_all_that_is_promised() {
    let flat = format!("{ROOM}map = true\nflat = true\n");
    let changes = [
        (ROOM, ROOM.replace("1.0", "0.9") + "size = [500, 400]", "the light changed"),
        (ROOM, ROOM.replace(".>", ">."), "the glyph changed"),
        (&flat, format!("{flat}gamma = 1.5"), "pixels changed"),
    ];
    for (scene, changed, finding) in changes {
        let folder = aged(scene, "look", 1);
        folder.write("scenes/room.toml", changed);
        folder.run("test scenes").expect(1, &[finding, "1 failed"]);
    }
}

#[test]
fn a_depth_of_an_earlier_campaign_is_outdated_whole() {
    let folder = aged("seed = 1", "campaign", 0);
    folder.write("scenes/room.toml", "seed = 2");
    folder.run("test scenes").expect(0, &["1 outdated"]);
    folder.run("test scenes --strict").expect(1, &["the light changed"]);
}

#[test]
fn a_reference_of_a_later_look_is_left_alone() {
    let folder = aged(ROOM, "look", 99);
    folder.run("test scenes --update").expect(1, &["newer"]);
    assert!(folder.read("scenes/snapshots/room.txt").contains("look: 99"));
}

#[test]
fn a_shader_for_other_inputs_gets_a_message_that_says_so() {
    let folder = Folder::new();
    folder.write("mod/grid.wgsl", "// inputs: 0");
    folder.run("shot --assets mod -o shot.png").expect(2, &["grid.wgsl", "outdated"]);
}
