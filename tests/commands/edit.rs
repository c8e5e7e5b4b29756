//! `rushlight edit`, worked as text.

use crate::support::{Conversation, Folder, assert_shows, in_project};

const LEVEL: &str = "# Mine\r\nmap = '''\r\n########\r\n#@.....#\r\n#.....>#\r\n########\r\n'''  # rows\r\n";

/// The workbench, left running while files change under it.
struct Bench {
    program: Conversation,
    folder: Folder,
    /// The column and row of tile 0,0.
    origin: (usize, usize),
}

impl Bench {
    /// The level must start on tile 1,1.
    fn open(folder: Folder, arguments: &str) -> Self {
        let mut program = folder.converse(&format!("edit {arguments}"));
        let (column, row) = player_on(&program.screen());
        Self { program, folder, origin: (column - 1, row - 1) }
    }

    fn press(&mut self, keys: &str) -> String {
        self.program.press(keys)
    }

    fn mouse(&mut self, gesture: &str, x: usize, y: usize) -> String {
        self.press(&format!("<{gesture}:{},{}>", self.origin.0 + x, self.origin.1 + y))
    }

    fn player(&mut self, keys: &str) -> (usize, usize) {
        let (column, row) = player_on(&self.press(keys));
        (column - self.origin.0, row - self.origin.1)
    }
}

fn player_on(screen: &str) -> (usize, usize) {
    let found = screen
        .lines()
        .enumerate()
        .filter_map(|(row, line)| Some((line.chars().position(|symbol| symbol == '@')?, row)));
    found.last().unwrap()
}

#[test]
fn a_missing_level_is_made_from_a_starter_with_no_faults() {
    let folder = Folder::new();
    assert_shows(&folder.screens("edit new.toml", "")[0], &["No faults found", "3 paint", "g freeze"]);
    folder.run("check new.toml").expect(0, &["new.toml: ok"]);
    folder.run("edit new.tmx --stdio").expect(2, &["no such file", ".toml"]);
}

#[test]
fn a_reload_keeps_the_players_place_even_through_a_broken_or_walled_up_version() {
    let mut bench = Bench::open(Folder::with_level(LEVEL), "level.toml");
    assert_eq!(bench.player("ll"), (3, 1));
    bench.folder.write("level.toml", format!("ambeint = 1\n{LEVEL}"));
    assert_shows(&bench.press(""), &["level.toml:1:1", "did you mean `ambient`"]);
    assert_eq!(bench.player("l"), (4, 1));
    bench.folder.write("level.toml", LEVEL.replace("@.....", "@..###"));
    assert_eq!(bench.player(""), (3, 1));
    bench.folder.write("level.toml", format!("name = 'Mended'\n{LEVEL}"));
    assert!(bench.player("") == (4, 1) && bench.press("").contains("Mended"));
}

#[test]
fn a_change_to_a_tileset_or_to_the_assets_is_followed() {
    let folder = Folder::new();
    for name in ["cellar-csv.tmx", "dungeon.tsx", "red lamp.tx"] {
        folder.write(name, std::fs::read(in_project("tests/maps").join(name)).unwrap());
    }
    folder.write("mods/empty.toml", "");
    let mut bench = Bench::open(folder, "cellar-csv.tmx --assets mods");
    bench.folder.write("dungeon.tsx", bench.folder.read("dungeon.tsx").replace("Water", "lava"));
    assert_shows(&bench.mouse("hover", 7, 2), &["7,2 lava"]);
    bench.folder.write("mods/new.toml", "[creature.murk-rat]\nglyph = 'Ω'");
    assert_shows(&bench.press("<hover:0,0>"), &["Ω Murk rat"]);
}

#[test]
fn a_drag_is_one_edit_and_saving_keeps_comments_and_line_ends() {
    let mut bench = Bench::open(Folder::with_level(LEVEL), "level.toml");
    bench.press("3");
    bench.mouse("click", 3, 1);
    assert_shows(&bench.mouse("drag", 3, 2), &["save*", "no way leads from the start"]);
    assert_shows(&bench.press("<ctrl-z>"), &["No faults found"]);
    assert_shows(&bench.mouse("click", 1, 1), &["Not done", "cannot be walked on"]);
    bench.press("<ctrl-y><ctrl-s>");
    assert_eq!(
        bench.folder.read("level.toml"),
        LEVEL.replace("@.....", "@.#...").replace(".....>", "..#..>")
    );
}

#[test]
fn a_light_is_added_dragged_and_tuned_over_a_change_made_outside() {
    let mut bench = Bench::open(Folder::with_level(LEVEL), "level.toml");
    bench.press("s5");
    bench.mouse("click", 3, 1);
    bench.mouse("drag", 4, 2);
    bench.press("ddwwdddq");
    assert_shows(&bench.mouse("hover", 4, 2), &["Light at 4,2", "intensity  1.2", "4,2 light    1.2"]);
    let outside = format!("ambient = 0.01 # theirs\r\n{LEVEL}");
    bench.folder.write("level.toml", &outside);
    bench.press("<ctrl-s>");
    let light =
        "\n[[light]]\nat = [4, 2]\ncolor = \"#ffd8a0\"\nflicker = \"torch\"\nradius = 6.0\nintensity = 1.2\n";
    assert_eq!(bench.folder.read("level.toml"), outside + &light.replace('\n', "\r\n"));
}

#[test]
fn another_editors_map_is_never_written() {
    let folder = Folder::new();
    folder.write("map.txt", "#####\n#@.>#\n#####");
    let mut bench = Bench::open(folder, "map.txt");
    bench.press("4");
    bench.mouse("click", 2, 0);
    assert_shows(&bench.press("<esc>4"), &["unsaved edits"]);
    assert_shows(&bench.press("<ctrl-s>"), &["Saved map.txt.toml"]);
    assert_eq!(bench.folder.read("map.txt"), "#####\n#@.>#\n#####");
    assert_shows(&bench.folder.read("map.txt.toml"), &["source = \"map.txt\"", "sconce = \"white\""]);
}

#[test]
fn turns_are_undone_and_only_an_unaided_win_is_a_solution() {
    let mut bench = Bench::open(Folder::with_level(LEVEL), "level.toml");
    assert_eq!(bench.player("llnz"), (3, 1));
    bench.press("2");
    bench.mouse("click", 6, 2);
    assert_shows(&bench.press(">"), &["You win", "would not win without the tools"]);
    assert_shows(&bench.press("Rall>><ctrl-s>"), &["You win", "Saved"]);
    assert_shows(&bench.folder.read("level.toml"), &["solution = \"al<enter>"]);
    bench.folder.run("check level.toml").expect(0, &["ok"]);
}

#[test]
fn frozen_creatures_stay_and_the_hour_and_overlays_change_the_screen() {
    let level = format!("{}[legend]\nh = {{ creature = 'watchman' }}", LEVEL.replace("@.....", "@,,,,h"));
    let mut bench = Bench::open(Folder::with_level(&level), "level.toml");
    assert_shows(&bench.press("g.........]]"), &["12/12", "13:00", "[freeze]"]);
    let overlays = ["bands", "faces", "reach", "sight"].map(|_| bench.press("<tab>"));
    assert_shows(&overlays[1], &["[faces]", "☼☼☼☼"]);
    assert_shows(&overlays[3], &["[sight]", "@▪▪▪▪W"]);
    assert!(!bench.press("g.........").contains("12/12"));
}

#[test]
fn unsaved_edits_outlast_a_spell_in_which_the_file_is_broken() {
    let mut bench = Bench::open(Folder::with_level(LEVEL), "level.toml");
    bench.press("3");
    bench.mouse("click", 3, 1);
    bench.folder.write("level.toml", format!("name = 'open\n{LEVEL}"));
    assert_shows(&bench.press("<esc>4"), &["save*", "unsaved edits"]);
    bench.folder.write("level.toml", format!("name = 'shut'\r\n{LEVEL}"));
    bench.press("<ctrl-s>");
    assert_shows(&bench.folder.read("level.toml"), &["'shut'", "#@.#...#"]);
}

#[test]
fn unsaved_edits_come_back_after_a_crash_even_on_top_of_a_change_made_since() {
    let mut bench = Bench::open(Folder::with_level(LEVEL), "level.toml");
    bench.press("3");
    bench.mouse("click", 3, 1);
    bench.program.process.kill().unwrap();
    let Bench { folder, program, .. } = bench;
    drop(program);
    assert_eq!(folder.read("level.toml"), LEVEL);
    assert_shows(
        &folder.screens("edit level.toml", "")[0],
        &["unsaved edits from last time", "save*", "#@✦#"],
    );

    folder.write("level.toml", format!("name = 'Since'\r\n{LEVEL}"));
    folder.screens("edit level.toml", "<ctrl-s>\n");
    assert_eq!(folder.read("level.toml"), format!("name = 'Since'\r\n{}", LEVEL.replace("@.....", "@.#...")));
    assert!(folder.files(".", "unsaved").is_empty());
}

#[test]
fn edits_that_are_given_up_on_purpose_stay_gone() {
    let mut bench = Bench::open(Folder::with_level(LEVEL), "level.toml");
    bench.press("3");
    bench.mouse("click", 3, 1);
    assert_eq!(bench.folder.files(".", "unsaved").len(), 1);
    bench.press("<esc>4<esc>4");
    assert!(!bench.folder.screens("edit level.toml", "")[0].contains("save*"));
}

#[test]
fn check_convert_and_the_workbench_say_how_a_doubtful_map_was_read() {
    let folder = Folder::new();
    folder.copy("tests/faults/import/door-key.tmx", "map.tmx");
    let account = ["some of the map was guessed or ignored", "`Door key` ignored (1)"];
    folder.run("check map.tmx").expect(0, &account);
    folder.run("convert map.tmx -o out.toml").expect(0, &account);
    assert!(!folder.run("probe map.tmx").stderr.contains(account[0]));

    let mut bench = folder.converse("edit map.tmx");
    assert_shows(&bench.screen(), &account);
    assert!(!bench.press(".").contains(account[0]));
}

#[test]
fn any_key_of_a_tile_can_be_typed_and_a_patrol_clicked_out() {
    let mut bench = Bench::open(Folder::with_level(LEVEL), "level.toml");
    bench.press("7");
    assert_shows(&bench.mouse("click", 4, 1), &["Keys of tile 4,1", "tile = \"floor\""]);
    assert_shows(&bench.press(", creatur = 'watchman'<enter>"), &["did you mean `creature`", "Keys of tile"]);
    bench.press(&format!("{}e<end>, patrol = [x<backspace>", "<left>".repeat(13)));
    bench.mouse("click", 6, 1);
    bench.mouse("click", 3, 2);
    assert_shows(&bench.press("]<enter><ctrl-s>"), &["Saved"]);
    assert_shows(
        &bench.folder.read("level.toml"),
        &["# Mine", "{ creature = \"watchman\", patrol = [[6, 1], [3, 2]] }"],
    );
}

#[test]
fn the_wires_of_a_game_are_shown_and_its_levels_are_gone_between() {
    let folder = Folder::new();
    folder.write("game.toml", "format = 2");
    let wired = "[legend]\nV = { tile = 'lever', bump = { toggle = 'gate' } }\nG = { tile = 'bars', if = 'not gate' }";
    folder.write("a.toml", format!("map = '''\n########\nV@....G>\n########'''\n{wired}"));
    folder.write("b.toml", LEVEL);
    let mut bench = Bench::open(folder, "a.toml");
    assert_shows(&bench.press(&"<tab>".repeat(5)), &["@••••", "0 gate"]);
    assert_shows(&bench.press("h"), &["1 gate"]);
    assert_shows(&bench.press("}"), &["This is b.toml"]);
}
