//! `rushlight test`: what it must catch, what it must leave alone, and the project's own scenes.

use std::collections::BTreeMap;

use crate::support::{Folder, Ran, in_project};

const ROOM: &str = "lantern = 'shut'
map = '''
#########
#@......#
#...#...#
#.......#
#########
'''
[[light]]
at = [2, 2]
intensity = 1.0
flicker = 'torch'
[[light]]
at = [6, 2]
color = 'blue'
[[shot]]
map = true
reveal = true
time = 1.0
gamma = 2.2
";
const ONLY_DRAWING: &str = "the light values are the same; only the drawing changed";

/// A folder whose `scenes/` holds these scenes and their references.
fn suite(scenes: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    scenes.iter().for_each(|(name, text)| folder.write(&format!("scenes/{name}.toml"), text));
    folder.run("test scenes --update").expect(0, &["0 failed"]);
    folder
}

/// The suite of one room, after an edit to its file.
fn edited(old: &str, new: &str) -> Folder {
    assert!(ROOM.contains(old));
    let folder = suite(&[("room", ROOM)]);
    folder.write("scenes/room.toml", ROOM.replacen(old, new, 1));
    folder
}

fn files(folder: &Folder, within: &str) -> BTreeMap<String, Vec<u8>> {
    let entries = std::fs::read_dir(folder.path(within)).into_iter().flatten().map(Result::unwrap);
    entries
        .map(|entry| (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap()))
        .collect()
}

fn names(folder: &Folder, within: &str) -> Vec<String> {
    files(folder, within).into_keys().collect()
}

#[test]
fn the_projects_own_scenes_match_their_references_on_each_backend() {
    let backends: &[&str] =
        if cfg!(target_os = "linux") { &["--backend vulkan", "--backend gl"] } else { &[""] };
    for backend in backends {
        let ran = Ran::of(
            Folder::new()
                .command(&format!("test tests/scenes --strict {backend}"))
                .current_dir(in_project("")),
        );
        assert!(!ran.expect(0, &[" 0 failed"]).stdout.contains("orphan"));
    }
}

#[test]
fn one_wall_face_in_the_wrong_colour_is_named() {
    // A thin beam from the tile below reaches the pillar's south face and nothing else.
    let beam = "[[light]]\nat = [4, 3]\ncolor = 'lime'\ncone = { angle = 10 }\n[[shot]]";
    let changed = ["the light changed on 1 tile: 4,2", "4,2 s: ", "allowed, on 1 tile: 4,2"];
    edited("[[shot]]", beam).run("test scenes").expect(1, &changed);
}

#[test]
fn a_shader_that_draws_one_pillar_wrongly_is_caught_by_the_pixels_alone() {
    let folder = suite(&[("room", ROOM)]);
    let shader = std::fs::read_to_string(in_project("shaders/grid.wgsl")).unwrap();
    // Only a round pillar is drawn in the wrong stone.
    let (right, wrong) = ("stone_color(tile.bg, sample) * mix(", "stone_color(0.5 * tile.bg, sample) * mix(");
    assert_eq!(shader.matches(right).count(), 1);
    folder.write("mod/grid.wgsl", shader.replace(right, wrong));
    folder.run("test scenes --assets mod").expect(1, &[ONLY_DRAWING, "on 1 tile: 4,2"]);
    folder.run("test scenes --assets mod --text-only").expect(0, &[]);
}

#[test]
fn a_light_that_is_five_percent_brighter_or_moved_by_a_tile_fails() {
    let brighter = edited("intensity = 1.0", "intensity = 1.05");
    brighter.run("test scenes").expect(
        1,
        &["FAILED   room", "the light changed on", "0,0 se: 0.333 0.333 0.424 became 0.350 0.350 0.441"],
    );
    brighter.run("test scenes --text-only").expect(1, &["the light changed on"]);
    edited("at = [6, 2]", "at = [6, 3]")
        .run("test scenes")
        .expect(1, &["the light changed on", "pixels changed"]);
}

#[test]
fn one_changed_glyph_fails() {
    edited("#.......#\n####", "#......>#\n####")
        .run("test scenes")
        .expect(1, &["what is placed changed", "the glyph changed on 1 tile: 7,3"]);
}

#[test]
fn a_changed_gamma_or_flicker_time_is_caught_by_the_pixels_alone() {
    for (old, new) in [("gamma = 2.2", "gamma = 2.3"), ("time = 1.0", "time = 1.2")] {
        let folder = edited(old, new);
        folder.run("test scenes").expect(1, &[ONLY_DRAWING, "pixels changed"]);
        folder.run("test scenes --text-only").expect(0, &["Adapter: none"]);
    }
}

#[test]
fn a_channel_may_differ_by_two_unless_the_shot_allows_more() {
    let folder = suite(&[("room", ROOM)]);
    let path = folder.path("scenes/snapshots/room.png");
    let nudge = |amount| {
        let mut picture = image::open(&path).unwrap().into_rgb8();
        picture[(50, 20)].0[1] += amount;
        picture.save(&path).unwrap();
    };
    nudge(2);
    folder.run("test scenes").expect(0, &[]);
    nudge(1);
    folder.run("test scenes").expect(1, &["1 pixel changed, by up to 3 where 2 is allowed, on 1 tile: 3,1"]);
    let diff = image::open(folder.path("scenes/failures/room.diff.png")).unwrap().into_rgb8();
    assert!(diff.enumerate_pixels().all(|(x, y, pixel)| (pixel[0] > pixel[1]) == ((x, y) == (50, 20))));
    folder.write("scenes/room.toml", format!("{ROOM}tolerance = 3"));
    folder.run("test scenes").expect(0, &[]);

    nudge(30);
    folder.run("test scenes").expect(1, &["by up to 33"]);
    let larger = image::open(folder.path("scenes/failures/room.diff.png")).unwrap().into_rgb8();
    assert!(larger[(50, 20)][0] > diff[(50, 20)][0] + 30);
}

#[test]
fn a_reference_holds_whatever_its_line_ends_and_version() {
    let folder = suite(&[("room", ROOM)]);
    let text = folder.read("scenes/snapshots/room.txt");
    let saved = format!(
        "\u{feff}{}",
        text.replace(env!("CARGO_PKG_VERSION"), "0.0.1").trim_end().replace('\n', "\r\n")
    );
    assert!(saved.contains("version: 0.0.1"));
    folder.write("scenes/snapshots/room.txt", &saved);
    folder.run("test scenes --update").expect(0, &["1 passed, 0 failed\n"]);
    assert_eq!(folder.read("scenes/snapshots/room.txt"), saved);

    folder.write("scenes/snapshots/room.txt", text.replace("snapshot 1", "snapshot 2"));
    folder.run("test scenes --update").expect(1, &["newer format"]);
    assert!(folder.read("scenes/snapshots/room.txt").starts_with("rushlight snapshot 2"));
}

#[test]
fn a_missing_or_damaged_reference_fails_until_it_is_updated() {
    let folder = Folder::new();
    folder.write("scenes/room.toml", "map = '@.*'");
    folder.run("test scenes").expect(1, &["there is no reference", "--update"]);
    assert_eq!(names(&folder, "scenes/failures"), ["index.html", "room.actual.png", "room.actual.txt"]);
    assert!(!folder.path("scenes/snapshots").exists());

    folder.run("test scenes --update").expect(0, &["new      room", "1 written"]);
    assert!(
        image::open(folder.path("scenes/snapshots/room.png")).unwrap().into_rgb8()
            == folder.picture("scenes/room.toml --map --reveal")
    );
    folder.write("scenes/snapshots/room.png", "version https://git-lfs.github.com/spec/v1");
    folder.run("test scenes --update").expect(1, &["Git LFS pointer", "git lfs pull"]);
    folder.write("scenes/snapshots/room.png", "damaged");
    folder.run("test scenes").expect(1, &["room.png: cannot decode it"]);
    folder.run("test scenes --update").expect(0, &["updated  room"]);
    folder.run("test scenes").expect(0, &["1 passed"]);
}

#[test]
fn update_writes_only_what_changed_and_old_failures_are_cleared() {
    let folder = edited("gamma = 2.2", "gamma = 3");
    folder.write("scenes/snapshots/room.txt", folder.read("scenes/snapshots/room.txt").replace('\n', "\r\n"));
    let before = files(&folder, "scenes/snapshots");
    folder.run("test scenes").expect(1, &[]);
    let left = ["index.html", "room.actual.png", "room.actual.txt", "room.diff.png", "room.expected.png"];
    assert_eq!(names(&folder, "scenes/failures"), left);
    assert_eq!(files(&folder, "scenes/snapshots"), before);

    folder.write("scenes/failures/notes.md", "mine");
    folder.write("scenes/failures/for-the-report.actual.png", "a copy of mine");
    folder.run("test scenes --update").expect(0, &["updated  room"]);
    let after = files(&folder, "scenes/snapshots");
    assert!(after["room.png"] != before["room.png"] && after["room.txt"] == before["room.txt"]);
    assert_eq!(names(&folder, "scenes/failures"), ["for-the-report.actual.png", "notes.md"]);
}

#[test]
fn prune_removes_orphans_but_not_the_references_of_a_broken_or_unpicked_scene() {
    let two_shots = "map = '@'\n[[shot]]\nname = 'a'\nmap = true\n[[shot]]\nname = 'b'\nmap = true";
    let folder = suite(&[("broken", two_shots), ("gone", "map = '@'"), ("kept", two_shots), ("room", ROOM)]);
    std::fs::remove_file(folder.path("scenes/gone.toml")).unwrap();
    folder.write("scenes/broken.toml", "map = '@'\nlantren = 'shut'");
    folder.write("scenes/kept.toml", two_shots.split_once("[[shot]]\nname = 'b'").unwrap().0);
    folder.write("scenes/snapshots/README.txt", "Look before you update.");
    folder.write(
        "scenes/snapshots/Sketch.png",
        std::fs::read(folder.path("scenes/snapshots/room.png")).unwrap(),
    );

    let ran = folder
        .run("test scenes")
        .expect(1, &["BROKEN   broken", "broken.toml:2:1", "ok       room", "2 passed, 1 failed"]);
    assert_eq!(ran.stdout.matches("orphan").count(), 4);
    assert!(
        !folder.run("test scenes --filter ROOM --prune").expect(0, &["1 passed"]).stdout.contains("pruned")
    );
    folder
        .run("test scenes --filter gone --filter kept --deny-orphans --junit out.xml")
        .expect(1, &["--deny-orphans"]);
    assert!(folder.read("out.xml").contains(r#"failures="4""#));
    folder
        .run("test scenes --filter gone --filter kept --prune --deny-orphans")
        .expect(0, &["1 passed", "pruned"]);
    let kept = ["broken.a", "broken.b", "kept.a", "room"]
        .map(|stem| [format!("{stem}.png"), format!("{stem}.txt")])
        .concat();
    assert_eq!(
        names(&folder, "scenes/snapshots"),
        [vec!["README.txt".to_owned(), "Sketch.png".to_owned()], kept].concat()
    );
}

#[test]
fn a_scene_can_be_a_seed_and_a_depth_or_the_title_screen() {
    let keyed =
        "seed = 3\n[[shot]]\ndepth = 2\nkeys = 'hh'\nsize = [400, 300]\nlantern = 'beam'\noverlay = true";
    let folder = suite(&[("depth", "seed = 3\ndepth = 2"), ("keyed", keyed), ("title", "title = true")]);
    let flags = [
        ("depth", "--seed 3 --depth 2 --map --reveal"),
        ("keyed", "--seed 3 --depth 2 --keys hh --size 400x300 --lantern beam --overlay"),
        ("title", "--title"),
    ];
    for (scene, flags) in flags {
        let reference =
            image::open(folder.path(&format!("scenes/snapshots/{scene}.png"))).unwrap().into_rgb8();
        assert!(reference == folder.picture(flags), "{scene}");
    }
}

#[test]
fn a_bad_shot_is_placed_and_stops_no_other() {
    let faults = [
        ("revael = true", ":5:1: unknown key `revael`; did you mean `reveal`?"),
        ("ambient = 1", ":5:1: `ambient` is a top-level key"),
        ("tolerance = 256", ":5:13: tolerance must be from 0 to 255"),
        ("at = [9, 9]", ":4:1: the player cannot be put there"),
        ("depth = 2", ":4:1: `depth` picks a generated level"),
        ("name = 'FIRST'", ":4:1: an earlier shot has this name"),
        (&format!("name = '{}'", "x".repeat(300)), "200 bytes"),
    ];
    for (keys, expected) in faults {
        let folder = Folder::new();
        folder.write("scenes/bad.toml", format!("map = '@'\n[[shot]]\nname = 'first'\n[[shot]]\n{keys}"));
        folder.write("scenes/good.toml", "map = '@'");
        folder.run("test scenes --text-only --update").expect(1, &[expected, "new      good", "1 failed"]);
    }
}

#[test]
fn no_scenes_is_an_error() {
    let folder = Folder::new();
    folder.write("scenes/nested/room.toml", ROOM);
    folder.run("test scenes").expect(2, &["no scenes"]);
    folder.run("test nowhere").expect(2, &["nowhere: cannot list it"]);
    folder.run("test scenes/nested --text-only --filter hall").expect(2, &["no scene's name holds `hall`"]);
}

#[test]
fn names_stay_text_and_stay_in_the_folder() {
    let folder = Folder::new();
    let names_given = ["../../out", "/tmp/out", "..\\\\out", "<script>\\\"&'\\u001b", "a.b", "a%2Eb"];
    let shots = names_given.map(|name| format!("[[shot]]\nname = \"{name}\"\nmap = true\n")).concat();
    folder.write("scenes/s.toml", format!("map = '@'\n{shots}"));
    let ran = folder.run("test scenes --junit junit.xml").expect(1, &["6 failed"]);
    let (page, junit) = (folder.read("scenes/failures/index.html"), folder.read("junit.xml"));
    assert!(page.contains("s/&#60;script&#62;&#34;&#38;&#39;\u{fffd}") && !page.contains("s/<script>"));
    assert!(junit.contains("s/&lt;script&gt;&quot;&amp;") && !junit.contains("s/<script>"));
    assert!(![&page, &junit, &ran.stdout].iter().any(|report| report.contains('\u{1b}')));
    assert!([r#"tests="6""#, r#"failures="6""#, r#"errors="0""#].iter().all(|total| junit.contains(total)));
    assert_eq!(page.matches("src=\"").count(), page.matches("src=\"data:image/png;base64,").count());

    folder.run("test scenes --update").expect(0, &["6 written"]);
    assert_eq!(names(&folder, "scenes/snapshots").len(), 12);
    assert_eq!([".", "scenes"].map(|within| std::fs::read_dir(folder.path(within)).unwrap().count()), [2, 2]);
}

#[cfg(target_os = "linux")]
#[test]
fn text_only_needs_no_adapter() {
    use crate::support::without_adapter;
    let folder = suite(&[("room", ROOM)]);
    Ran::of(without_adapter(&mut folder.command("test scenes --text-only"))).expect(0, &["1 passed"]);
    Ran::of(without_adapter(&mut folder.command("test scenes")))
        .expect(2, &["no graphics adapter", "--text-only"]);
}

#[test]
fn every_run_gives_the_same_bytes() {
    let made = || {
        files(&suite(&[("room", ROOM), ("run", "seed = 1\n[[shot]]\nsize = '400x300'")]), "scenes/snapshots")
    };
    assert!(made() == made());
}

#[test]
fn a_change_that_no_picture_shows_is_caught_unless_the_reference_is_older_than_that_check() {
    let scene = "next = 'a.toml'\nmap = '@.x.s'\n[legend]\nx = { creature = 'imp', patrol = [[1, 0]] }\n\
        s = { sign = 'Hello' }\n[creature.imp]\ndamage = 2\n[player]\nfuel = 50\n\
        [[light]]\nat = [1, 0]\nflicker = 'torch'";
    let changes = [
        ("damage = 2", "damage = 3", r#"creature imp, attacks: [{"blow":{"damage":2}}] became"#),
        ("[[1, 0]]", "[[3, 0]]", "2,0 patrol: [[1,0]] became [[3,0]]"),
        ("Hello", "Goodbye", r#"4,0 sign: "Hello" became "Goodbye""#),
        ("a.toml", "b.toml", r#"next: "a.toml" became "b.toml""#),
        ("torch", "candle", r#"1,0 flicker: "torch" became "candle""#),
        ("fuel = 50", "fuel = 60", "player fuel: 50 became 60"),
    ];
    let folder = suite(&[("room", scene)]);
    for (old, new, finding) in changes {
        folder.write("scenes/room.toml", scene.replace(old, new));
        folder.run("test scenes --text-only").expect(1, &[finding]);
    }
    let reference = folder.read("scenes/snapshots/room.txt");
    folder.write("scenes/snapshots/room.txt", reference.split_once("\n[placed]").unwrap().0);
    folder.run("test scenes").expect(0, &["1 passed"]);
    folder.run("test scenes --update").expect(0, &["updated"]);
    assert!(folder.read("scenes/snapshots/room.txt").contains("player fuel: 60"));
}

#[test]
fn a_renamed_scene_is_recognised_and_letter_case_makes_no_difference() {
    let folder = suite(&[("room", ROOM)]);
    let rename = |from: &str, to: &str| std::fs::rename(folder.path(from), folder.path(to)).unwrap();
    rename("scenes/room.toml", "scenes/Room.toml");
    folder.run("test scenes --deny-orphans").expect(0, &["1 passed"]);
    rename("scenes/Room.toml", "scenes/hall.toml");
    folder.run("test scenes").expect(1, &["renamed? hall shows the same as", "room.txt"]);
}

#[test]
fn files_that_test_never_made_are_kept() {
    let folder = Folder::new();
    folder.write("scenes/room.toml", "map = '@'");
    folder.write("scenes/snapshots/room.png", "my sketch");
    folder.write("scenes/failures/index.html", "my page");
    folder.run("test scenes").expect(1, &[]);
    folder.run("test scenes --update").expect(0, &["room.png.old"]);
    assert_eq!(
        [folder.read("scenes/snapshots/room.png.old"), folder.read("scenes/failures/index.html.old")],
        ["my sketch", "my page"]
    );
}

#[test]
fn a_reference_too_large_to_read_back_is_not_written() {
    let folder = Folder::new();
    let rows = format!("{}\n", ".".repeat(1600)).repeat(1600).replacen('.', "@", 1);
    folder.write("scenes/vast.toml", format!("ambient = 0.5\nmap = '''\n{rows}'''"));
    folder.run("test scenes --text-only --update").expect(1, &["past the limit of 64 MiB", "crop"]);
    assert!(!folder.path("scenes/snapshots/vast.txt").exists());
}

#[test]
fn a_change_to_a_timer_a_rule_or_a_games_words_fails_though_no_picture_shows_it() {
    const LEVEL: &str = "format = 2\nmap = '@.>'\nintro = 'Hello'\nending = 'Goodbye'\n\
                         [rules]\nundo = true\n[text]\ngoal = 'Leave'\n[[when]]\nafter = 12\ndo = { set = 'late' }";
    let folder = Folder::with_level(LEVEL);
    folder.run("test . --text-only --update").expect(0, &[]);
    for (old, new) in [("Hello", "Hi"), ("Goodbye", "Bye"), ("true", "false"), ("Leave", "Go"), ("12", "20")]
    {
        folder.write("level.toml", LEVEL.replace(old, new));
        folder.run("test . --text-only").expect(1, &[old, new]);
    }
}
