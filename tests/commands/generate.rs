//! `gen`, and definitions laid over the built-in ones.

use crate::stdio::screens;
use crate::support::Folder;

#[test]
fn playing_a_written_level_equals_playing_that_depth() {
    let folder = Folder::new();
    let walk = "hhhhhhkkkk\nfllllllllllljjj\nsjjjjjjhhhhhhhhhhhhhh\nal..........\nkkkkkkkkkkkllllllll\n";
    for (seed, depth) in [(1, 1), (2, 2), (3, 3), (u64::MAX, 1)] {
        let run = format!("--seed {seed} --depth {depth}");
        assert_eq!(folder.run(&format!("gen {run} -o level.toml")).expect(0, &[]).stderr, "");
        // The log and the ending speak of a run or of a level, so the map and sidebar are compared.
        let above_log = |screens: Vec<String>| -> Vec<Vec<String>> {
            let playing = screens.iter().take_while(|screen| !screen.contains("You die"));
            playing.map(|screen| screen.lines().take(35).map(str::to_owned).collect()).collect()
        };
        assert_eq!(above_log(screens(&folder, "level.toml", walk)), above_log(screens(&folder, &run, walk)));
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
    folder.write("mod/maps/depth-4.json", r#"{ "name": "THE_PIT", "map_type": "DUNGEON" }"#);
    assert_eq!(folder.text("level.toml --map --assets mod"), "@X\n");
    assert!(folder.text("--depth 4 --assets mod").contains("The pit"));
    folder.write("mod/grid.wgsl", "fn broken(");
    folder.run("shot --assets mod -o shot.png").expect(2, &["grid.wgsl", "the shader does not compile"]);
}
