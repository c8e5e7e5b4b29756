//! The files in `tests/faults/import`, each of which was once misread.

use super::*;

const RING: &str = "##########|#@.......#|#........#|#........#|#........#|#........#|##########";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faults/import")
}

#[track_caller]
fn read(name: &str) -> Loaded {
    Maps::new().read(folder().join(name), None).unwrap()
}

/// [`RING`], with other rows from the `first` on.
fn ring_with(first: usize, others: &[&str]) -> String {
    let mut rows = Vec::from_iter(RING.split('|'));
    rows[first..first + others.len()].copy_from_slice(others);
    rows.join("|")
}

#[test]
fn each_gives_its_map_and_only_its_warning() {
    let no_start = "#........#";
    let cases = [
        ("water-in-collisions.ldtk", "#######|#@.≈.>#|#######".to_owned(), ""),
        ("ground-layer.tmx", "#######|#@.+.>#|#######".to_owned(), ""),
        ("spawns-layer.tmx", "#######|#@...>#|#######".to_owned(), "`goblin`"),
        ("shape-beats-layer.tmx", ring_with(3, &["#...+.*..#"]), ""),
        (
            "door-key.tmx",
            "#######|#@.*..#|#....>#|#######".to_owned(),
            "`Door key` is not read as closed door",
        ),
        ("untyped-true.tmx", "#######|#@.+.>#|#######".to_owned(), ""),
        ("layer-offset.tmx", "#######|#.@..>#|#######".to_owned(), "an offset moves"),
        ("thin-rectangle.tmx", ring_with(3, &["##########"]), ""),
        ("tall-tile-object.tmx", ring_with(1, &["#...@....#"]), ""),
        ("big-tile.tmx", ring_with(2, &["#...###..#"; 3]), "bigger than a cell"),
        ("class-defaults.tmx", ring_with(3, &["#...*....#"]), ""),
        ("value-groups.ldtk", RING.to_owned(), ""),
        ("tiles-layer.ldtk", RING.to_owned(), ""),
        ("true-field.ldtk", ring_with(3, &["#...#.r..#"]), ""),
        ("text-sign.tmx", RING.to_owned(), ""),
        ("json-1.1.json", ring_with(1, &[no_start, no_start, "#...@....#"]), "play starts in the largest"),
        ("ldtk-project.json", RING.to_owned(), ""),
        ("box-walls.xp", ring_with(1, &["#.@......#"]), ""),
        ("top-row-lost.toml", "############|#....@.....#|#.........>#|############".to_owned(), ""),
        ("commas.txt", "#####|#@.>#|#####".to_owned(), ""),
        (
            "indented.toml",
            "    ##########|    #@.*.....#|    #.......>#|    ##########".to_owned(),
            "indented.toml:2:5: every row has an indent of 4, which is part of the map and shifts every `at`",
        ),
    ];
    for (name, map, warning) in cases {
        let loaded = read(name);
        assert_eq!(sketch(&loaded.level), map, "{name}");
        assert_eq!(loaded.warnings.is_empty(), warning.is_empty(), "{name}: {}", warnings(&loaded));
        assert_says(&warnings(&loaded), &[warning]);
    }
}

#[test]
fn a_torch_whose_tile_has_a_collision_shape_stands_on_floor() {
    assert!(read("shape-beats-layer.tmx").level.is_walkable(Point::new(6, 3)));
}

#[test]
fn a_light_takes_the_defaults_of_its_class_from_the_project() {
    let light = &read("class-defaults.tmx").level.lamps[0].light;
    assert_eq!((light.color, light.radius), (Some(Srgb([255, 0, 0])), Some(2.0)));
}

#[test]
fn a_text_object_gives_a_sign_its_words() {
    let sign = &read("text-sign.tmx").level.signs[0];
    assert_eq!((sign.at, sign.text.as_str()), (Point::new(4, 3), "Hello"));
}

#[test]
fn a_bare_number_is_the_one_in_the_data_and_a_hash_gives_the_one_that_tiled_shows() {
    let bare = read("tile-id.toml");
    assert_says(&sketch(&bare.level), &["..........|.@#######.|.########."]);
    assert_says(&bare.reading.unwrap().to_string(), &["Tiled shows as ID 16", "write \"#17\""]);
    for key in ["#17", "t#17", "Tiles/#17"] {
        let source = folder().join("tile-id.tmx");
        let file = format!("source = '{}'\n[legend]\n'{key}' = {{ tile = 'wall' }}", source.display());
        let shown = Maps::new().load("over.toml", file).unwrap();
        assert_eq!((sketch(&shown.level), warnings(&shown)), (RING.to_owned(), String::new()));
    }
}
