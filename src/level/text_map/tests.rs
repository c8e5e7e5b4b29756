use std::path::Path;

use crate::content::Content;
use crate::grid::Point;
use crate::level::{Entry, Level, Loaded, Stroke};
use crate::source::{Assets, Source};

fn content() -> Content {
    Content::load(&Assets::default()).unwrap()
}

/// Reads `text` as the file `name`; or as the `source` of a level file, if there are `keys` for one.
fn load(name: &str, text: &str, keys: &str) -> Result<Loaded, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    std::fs::write(folder.path().join("over.toml"), format!("source = '{name}'\n{keys}")).unwrap();
    let file = Path::new(if keys.is_empty() { name } else { "over.toml" });
    Level::read(&folder.path().join(file), None, &content()).map_err(|fault| fault.to_string())
}

#[track_caller]
fn text(text: &str) -> Loaded {
    load("map.txt", text, "").unwrap()
}

fn rows(loaded: &Loaded) -> String {
    let Level { tiles, content, .. } = &loaded.level;
    let rows = tiles.rows().map(|row| String::from_iter(row.iter().map(|&id| content.tiles[id].glyph.0)));
    Vec::from_iter(rows).join("|")
}

fn warns_of(loaded: &Loaded, part: &str) -> bool {
    loaded.warnings.iter().any(|warning| warning.to_string().contains(part))
}

const LIGHT: &str = "[[light]]\nat = [1, 1]";

#[test]
fn a_spreadsheet_opens_under_its_own_extension() {
    for (name, separator) in [("map.csv", ","), ("map.tsv", "\t")] {
        let cells = "#,#,#,#\r\n#,@,>,#\r\n#,#,#,#\r\n".replace(',', separator);
        assert_eq!(rows(&load(name, &cells, "").unwrap()), "####|#.>#|####");
    }
}

#[test]
fn a_spreadsheets_separators_are_dropped() {
    let maps = [
        "#,#,#,#\n#,@,\",#\n#,#,,#",
        "#;#;#;#;;\r\n#;@;\";#;;\r\n#;#; ;#;;\r\n",
        "#\t#\t#\t#\n#\t@\t\"\t#\n#\t#\t\t#",
        "#, #, #, #\n#, @, \", #\n#, #,  , #",
        "\"#\",\"#\",\"#\",\"#\"\n\"#\",\"@\",\"\"\"\",\"#\"\n\"#\",\"#\",\"\",\"#\"",
        "The cellar\n\n#,#,#,#\n#,@,\",#\n#,#,,#",
    ];
    for map in maps {
        let loaded = text(map);
        assert_eq!((&*rows(&loaded), loaded.level.start), ("####|#.\"#|##.#", Point::new(1, 1)), "{map}");
        assert!(loaded.warnings.is_empty() && loaded.reading.is_some(), "{map}");
    }
    assert!(warns_of(&load("map.txt", maps[0], LIGHT).unwrap(), "commas between tiles are not counted"));
    assert!(load("map.txt", "#,#,#\n#,@,@", "").unwrap_err().contains("map.txt:2:5:"));
}

#[test]
fn a_comma_in_quotes_is_one_cell_if_that_evens_the_rows() {
    let rows_of = |middle: &str| rows(&text(&format!("#,#,#,#,#\n{middle}\n#,#,#,#,#")));
    assert_eq!(rows_of(r##"#,@,"""",",",#"##), rows(&text("#####\n#@\",#\n#####")));
    assert_eq!(rows_of(r##"#,@,",",#"##), rows(&text("#####\n#@\"\"#\n#####")));
}

#[test]
fn commas_that_are_ground_stay() {
    for map in [",,,,,\n,,@,,\n,,,,,", "#,#\n,@,", "@,>", "#####\n#,@,#\n#####"] {
        let loaded = text(map);
        assert_eq!((rows(&loaded).chars().count(), &loaded.warnings[..]), (map.len(), &[][..]), "{map}");
    }
    let given = load("map.txt", "#,#,#\n#,@,#", "[legend]\n',' = { tile = 'water' }").unwrap();
    assert_eq!(rows(&given), "#≈#≈#|#≈.≈#");
}

#[test]
fn separators_that_cannot_be_dropped_are_named() {
    assert!(warns_of(&text("# # # #\n# @ . #\n# # # #"), "the spaces seem to stand between tiles"));
    assert!(warns_of(&text("12,12,12\n12,0,12"), "the commas seem"));
    assert!(warns_of(&text("#,#,#\n,,@,,\n#,#,#"), "the commas seem"));
    let in_a_level = load("level.toml", "map = '''\n#,#,#\n#,@,#\n'''", "").unwrap();
    assert!(warns_of(&in_a_level, "level.toml:2:2: the commas seem") && in_a_level.level.start.x == 2);
}

#[test]
fn an_indent_is_kept_and_is_warned_of_where_a_position_is_given() {
    let (map, patrol) = ("  ####\n\n   @h#", "[legend]\nh = { creature = 'watchman', patrol = [[4, 2]] }");
    for keys in [LIGHT, patrol, "[[place]]\nat = [0, 0]"] {
        assert!(warns_of(&load("map.txt", map, keys).unwrap(), "an indent of 2"), "{keys}");
    }
    let bare = text(map);
    assert!(bare.level.start == Point::new(3, 2) && !warns_of(&bare, "indent") && bare.reading.is_some());
    assert!(!warns_of(&load("map.txt", "  ##\n#@.#", LIGHT).unwrap(), "indent"));
}

#[test]
fn a_first_line_is_a_row_if_it_is_made_like_one() {
    let legend = "[legend]\nx = { tile = 'wall' }\nc = { tile = 'wall' }\n[[light]]\nat = [1, 1]";
    let given = load("map.txt", " xc\n#@..#", legend).unwrap();
    assert!(rows(&given) == " ##  |#...#" && warns_of(&given, "the first line is a row"));
    assert_eq!(text("xxDxx\nx.@.x").level.tiles.size().y, 2);
    for (map, is_guess) in [("Crypt\n#.@.#", true), ("xxDxx\n\nx.@.x", false)] {
        let named = text(map);
        assert_eq!((&*named.level.name, named.reading.is_some()), (&map[..5], is_guess));
    }
}

#[test]
fn a_header_is_dropped_if_it_gives_the_size_and_else_is_named() {
    for size in ["3 2", "2,3", "3x2"] {
        assert_eq!(rows(&text(&format!("{size}\n###\n#@#"))), "###|#.#");
    }
    assert_eq!(text("4 2\n###\n#@#").level.tiles.size().y, 3);
    assert!(warns_of(&text("Crypt\nby the river\n#@#"), "map.txt:2:1: these words are read as a row"));
}

#[test]
fn a_moving_ai_map_has_its_own_legend_and_must_match_its_header() {
    let map = "type octile\nheight 2\nwidth 5\nmap\n@@OT@\n.GSW.\n";
    for name in ["arena.map", "arena.txt"] {
        assert_eq!(rows(&load(name, map, "").unwrap()), "#####|..~≈.");
    }
    let given = load("arena.map", map, "[legend]\n'@' = { tile = 'glass' }").unwrap();
    assert_eq!(rows(&given), "==##=|..~≈.");
    assert!(load("arena.map", &map[..map.len() - 2], "").unwrap_err().contains("says 2 rows of 5 tiles"));
}

#[test]
fn several_at_signs_are_refused_with_a_mend_that_works_and_survives_editing() {
    let message = load("level.toml", "map = '@..@'", "").unwrap_err();
    let entry = &message[message.find('{').unwrap()..];
    let file = Source::new("level.toml", &format!("map = '@..@'\n[legend]\n'@' = {entry}\n"));
    let start =
        Stroke::Draw(vec![Point::new(2, 0)], Box::new(Entry { start: Some(true), ..Entry::default() }));
    let edited = load("level.toml", &start.made_on(&file, &content()).unwrap(), "").unwrap();
    assert_eq!((&*rows(&edited), edited.level.start), ("#..#", Point::new(2, 0)));
}

#[test]
fn lines_are_walls_only_in_a_text_file_that_has_no_other() {
    assert_eq!(rows(&text("┌─┐\n│@│")), "###|#.#");
    assert_eq!(rows(&text("#─@#")), "#─.#");
    assert_eq!(rows(&load("level.toml", "map = '│@│'", "").unwrap()), "│.│");
}
