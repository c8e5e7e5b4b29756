//! `gen`, and definitions laid over the built-in ones.

use crate::support::{Folder, in_project};

#[test]
fn playing_a_written_level_equals_playing_that_depth() {
    let folder = Folder::new();
    let walk = "hhhhhhkkkk\nfllllllllllljjj\nsjjjjjjhhhhhhhhhhhhhh\nal..........\nkkkkkkkkkkkllllllll\n";
    for (seed, depth) in [(1, 0), (2, 2), (3, 4), (4, 6), (u64::MAX, 8)] {
        let run = format!("--seed {seed} --depth {depth}");
        assert_eq!(folder.run(&format!("gen {run} -o level.toml")).expect(0, &[]).stderr, "");
        // The log and the ending speak of a run or of a level, so the map and sidebar are compared.
        // Only a run knows where its stairs are from the start.
        let without_stairs = |line: &str| line.replace('>', " ").trim_end().to_owned();
        let above_log = |screens: Vec<String>| -> Vec<Vec<String>> {
            let playing = screens.iter().take_while(|screen| !screen.contains("You die"));
            playing.map(|screen| screen.lines().take(35).map(without_stairs).collect()).collect()
        };
        assert_eq!(
            above_log(folder.screens("play level.toml", walk)),
            above_log(folder.screens(&format!("play {run}"), walk))
        );
        let later = format!("--map --reveal --cell 6 --time 2 --keys s{}", ".".repeat(40));
        assert!(
            folder.picture(&format!("level.toml {later}")) == folder.picture(&format!("{run} {later}")),
            "{run}"
        );
    }
}

#[test]
fn a_written_level_carries_the_definitions_it_needs() {
    let folder = Folder::new();
    folder.write("mod/snow.toml", "[tile.snow]\nglyph = '❄'");
    folder.write("snow.json", r#"{ name: "SNOW", map_type: "dungeon", tile_maps: [{ map_to: "floor", tiles: [{ name: "snow", prob: 1 }] }] }"#);
    folder.run("gen --seed 1 --def snow.json --size 7x7 --assets mod -o level.toml").expect(0, &[]);
    // Three by three, less the start and the stairs.
    assert_eq!(folder.text("level.toml --map --reveal").matches('❄').count(), 7);
}

#[test]
fn an_overlay_replaces_definitions_adds_depths_and_has_its_shader_checked() {
    let folder = Folder::with_level("map = '@#'");
    folder.write("mod/walls.toml", "[tile.wall]\nglyph = 'X'\nopaque = true");
    folder.write("mod/maps/depth-9.json", r#"{ "name": "THE_PIT", "map_type": "DUNGEON" }"#);
    assert_eq!(folder.text("level.toml --map --assets mod"), "@X\n");
    assert!(folder.text("--depth 9 --assets mod").contains("The pit"));
    folder.write("mod/grid.wgsl", "// inputs: 2\nfn broken(");
    folder.run("shot --assets mod -o shot.png").expect(2, &["grid.wgsl", "the shader does not compile"]);
}

#[test]
fn an_overlay_adds_a_vault_with_a_tile_and_an_image_of_its_own() {
    let folder = Folder::new();
    folder.write("mod/vaults/art/owl.png", std::fs::read(in_project("tests/scenes/owl.png")).unwrap());
    let keys = "[vault]\nweight = 1e9\n[legend]\no = { tile = 'owl' }\n[tile.owl]\nglyph = '♞'\nimage = 'art\\owl.png'";
    folder.write("mod/vaults/roost.toml", format!("map = '''\n###\n#o#\n#@#'''\n{keys}"));
    folder.run("gen --seed 1 --depth 1 --assets mod -o level.toml").expect(0, &[]);
    assert_eq!(folder.text("level.toml --map --reveal").matches('♞').count(), 1);
    assert!(
        folder.picture("level.toml --map --reveal")
            == folder.picture("--seed 1 --depth 1 --assets mod --map --reveal")
    );
}

#[test]
fn a_random_tool_is_never_a_thing_to_keep() {
    let folder = Folder::new();
    folder.write("own/coins.toml", "format = 2\n[item.coin]\nkeep = true");
    folder.write("map.json", "{ format: 2, map_type: 'CAVES', items: [{ count: 200 }] }");
    folder.run("gen --seed 1 --def map.json --assets own -o level.toml").expect(0, &[]);
    let level = folder.read("level.toml");
    assert!(level.contains("item = \"bell\"") && !level.contains("item = \"coin\""));
}
