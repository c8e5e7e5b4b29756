use super::*;
use crate::content::Hue;
use crate::source::Assets;

fn content() -> Content {
    Content::load(&Assets::default()).unwrap()
}

fn toml(text: &str) -> Result<Loaded, Diagnostic> {
    Level::from_toml(&Source::new("level.toml", text), &content())
}

fn text(text: &str) -> Result<Loaded, Diagnostic> {
    MapFile::Text(Source::new("level.txt", text)).to_level(content())
}

fn tile_name(level: &Level, x: i32, y: i32) -> &str {
    level.content.tiles.name(level.tiles[Point::new(x, y)]).as_str()
}

#[track_caller]
fn assert_refused(result: Result<Loaded, Diagnostic>, expected: &[&str]) {
    let message = result.map(|_| ()).unwrap_err().to_string();
    assert!(expected.iter().all(|part| message.contains(part)), "wanted {expected:?} in:\n{message}");
}

#[test]
fn the_built_in_legend_is_frozen() {
    let level = text("#.,+'@><~\"=*").unwrap().level;
    let names = Vec::from_iter((0..12).map(|x| tile_name(&level, x, 0)));
    let expected =
        "wall,floor,ground,closed door,open door,floor,stairs down,stairs up,water,fronds,glass,floor";
    assert_eq!(names.join(","), expected);
    assert_eq!(level.start, Point::new(5, 0));
    assert_eq!(
        level.holders,
        [Holder { at: Point::new(11, 0), mount: Mount::Brazier, flame: Some(Hue::White) }]
    );
    assert!(level.roofless.iter().all(|(at, &roofless)| roofless == (at.x == 2)));
}

#[test]
fn blank_lines_and_trailing_space_are_dropped_and_short_rows_padded() {
    let level = text("\r\n  \r\n####\t \r\n#@.\r\n\r\n ##\r\n\r\n").unwrap().level;
    assert_eq!(level.tiles.size(), Point::new(4, 4));
    assert_eq!([tile_name(&level, 3, 1), tile_name(&level, 0, 3)], ["rock", "rock"]);
}

#[test]
fn a_space_is_floor_in_a_map_with_no_dots() {
    assert_eq!(tile_name(&text("#@ #").unwrap().level, 2, 0), "floor");
}

#[test]
fn a_first_line_of_words_is_the_name() {
    let level = text("The Old Crypt 2\n\n#@#").unwrap().level;
    assert_eq!((level.name.as_str(), level.tiles.size()), ("The Old Crypt 2", Point::new(3, 1)));
    for map in ["XXXX\nX@.X", "Map #1\n#@#", "ab....\n.@"] {
        assert_eq!(text(map).unwrap().level.tiles.size().y, 2, "{map}");
    }
}

#[test]
fn each_unknown_glyph_is_scenery_with_one_warning() {
    let Loaded { level, warnings, .. } = text("@.%%\n.Aa%").unwrap();
    let places = Vec::from_iter(warnings.iter().map(|warning| warning.to_string()[..13].to_owned()));
    assert_eq!(places, ["level.txt:1:3", "level.txt:2:2", "level.txt:2:3"]);
    assert!(level.is_walkable(Point::new(2, 0)));
    assert_eq!([1, 2].map(|x| level.tile(Point::new(x, 1)).unwrap().glyph.0), ['A', 'a']);
}

#[test]
fn without_a_start_play_begins_in_the_largest_area() {
    let Loaded { level, warnings, .. } = text("..#.....#.").unwrap();
    assert_eq!(level.start, Point::new(5, 0));
    assert!(warnings[0].to_string().contains("no `@`"));
}

#[test]
fn names_keys_and_values_ignore_case_and_separators() {
    let file = "Lantern = 'SHUT'\nmap = '@hH'\n[Legend]\nh = { Creature = 'Ember_Hound' }\nH = { tile = 'my-tile' }\n\
                [tile.'My Tile']\nBG = 'Dark Red'\n[[light]]\nat = [0, 0]\nintensity = 2\nfalloff = 'Inverse-Square'";
    let level = toml(file).unwrap().level;
    assert_eq!((level.lantern, level.spawns[0].kind.as_str()), (Shutter::Shut, "ember hound"));
    assert_eq!(level.tile(Point::new(2, 0)).unwrap().bg.0, [0x8b, 0, 0]);
    assert_eq!(level.lamps[0].light.intensity, Some(2.0));
}

#[test]
fn each_slip_gets_its_place_and_its_mend() {
    let slips: &[(&str, &[&str])] = &[
        (
            "map = '@'\n[[light]]\nat = [0, 0]\nraduis = 3",
            &[":4:1:", "unknown key `raduis`; did you mean `radius`?"],
        ),
        ("map = '''\n#@#\n#\t#\n'''", &[":3:2:", "tab", "spaces"]),
        ("map = '''\n#@#\n#'''#\n'''", &[":3:2:", "''' in a map", "[legend]"]),
        ("map = '@'\n[legend]\n* = { tile = 'wall' }", &[":3:1:", "\"*\" = {"]),
        ("map = '@'\n[legend]\nambient = 0.1", &[":3:1:", "top-level key", "top of the file"]),
        ("[[light]]\nat = [0, 0]\nmap = '@'", &[":3:1:", "top-level key"]),
        ("map = '@'\nname = \"C:\\levels\"", &[":2:", "backslash", "single quotes"]),
        ("map = '@'\nambient = #102030", &[":2:", "put a colour in quotes"]),
        ("map = '@'\n[light]\nat = [0, 0]", &[":2:2:", "[[light]]"]),
        ("map = '@'\n[[light]]\nradius = 3", &[":2:1:", "needs `at`"]),
        ("map = '@'\n[[light]]\nat = [1, 0]", &["1,0 is off the map"]),
        ("map = '@'\n[[light]]\nat = [0, 0, 2]", &[":3:6:", "two whole numbers"]),
        ("map = '@'\n[[light]]\nat = [0, 0]\ncolor = 'bad'", &[":4:9:", "not a colour"]),
        ("map = '@'\n[[light]]\nat = [0, 0]\nflicker = 'tourch'", &["did you mean `torch`?"]),
        ("map = '@h'\n[legend]\nh = { creature = 'amber hound' }", &[":3:5:", "did you mean `ember hound`?"]),
        ("map = '@h'\n[legend]\nh = { creature = 'watchman', tile = 'wall' }", &["cannot be walked on"]),
        ("map = '@s.'\n[legend]\ns = { sconce = 'red' }", &["several open sides", "side = \"e\""]),
        ("map = '''\n@.\n.@\n'''", &[":3:2:", "a second `@`"]),
        ("map = '@'\nName = 'a'\nname = 'b'", &["given twice"]),
        ("format = 3\nwormholes = true\nmap = '@'", &[":1:10:", "format 3", "newer"]),
        ("map\u{a0}= '@'", &[":1:", "no-break space"]),
        ("map = \"\"\"\n@.\\\n...\"\"\"", &[":2:3:", "backslash", "''' instead"]),
        ("map = '''\n@..\n", &[":1:7:", "never closed"]),
        ("map = '@e\u{301}'", &["accent", "one character"]),
        ("map = '@'\nambient = .5", &[":2:", "as in 0.5"]),
        ("map = '@'\nambient = '0.2'", &["a number in quotes"]),
        ("map = '@'\nambient = 'ff0000'", &["did you mean `#ff0000`?"]),
        ("map = '@'\nlantern = false", &[":2:11:", r#"one of "open", "beam", "shut""#]),
        ("map = '@d'\n[legend]\nd = { tile = 'door' }", &["did you mean `closed door` or"]),
        ("map = '@s'\n[legend]\ns = { sconce = 'red', side = 'n' }", &["try side = \"w\""]),
        ("map = '@'\n[light_kind.lantern]\nintensity = 1001", &[":2:1:", "1000"]),
        ("map = '@'\nhour = 25", &[":2:8:", "from 0 to 24"]),
        ("map = '@'\nsky_curve = [0, 1]", &[":2:13:", "16 numbers"]),
        ("map = '@'\nlighting = 'ray'", &[":2:12:", "did you mean `rays`?"]),
        ("map = '@R'\n[legend]\nR = { rune = 'red' }", &["no `rune door`"]),
        ("map = '@R'\n[legend]\nR = { rune = 'red', opens = [0, 0] }", &["0,0, which is not a `rune door`"]),
        (
            "map = '@s'\n[legend]\ns = { sconce = 'red', tile = 'timber' }",
            &["cannot be walked through, burnt"],
        ),
        ("map = '@f'\n[legend]\nf = { fire = true }", &["`tile` that burns"]),
        ("map = '@i'\n[legend]\ni = { item = 'oil flsk' }", &[":3:5:", "did you mean `oil flask`?"]),
        ("map = '@'\n[tile.wick]\nburns = { into = 'asj' }", &[":2:1:", "did you mean `ash`?"]),
        ("map = '@'\n[tile.pool]\nmirror = 'flat'", &[":2:1:", "opaque = true"]),
        ("map = '@'\n[tile.face]\nimage = 'nowhere.png'", &[":2:1:", "nowhere.png", "cannot read"]),
        ("map = '@'\n[vault]\ndepths = [4, 1]", &[":3:10:", "the first depth and then the last"]),
        ("name = 'no map'", &["no `map`"]),
        ("map = '###'", &["no free tile"]),
    ];
    slips.iter().for_each(|(file, expected)| assert_refused(toml(file), expected));
}

#[test]
fn an_unquoted_hash_in_the_legend_is_warned_of() {
    let warnings = toml("map = '@#'\n[legend]\n# = { tile = 'glass' }").unwrap().warnings;
    assert!(warnings[0].to_string().starts_with("level.toml:3:1: this legend entry is a comment"));
    assert_eq!(toml("map = '@#'\n[legend]\n# = 'glass'").unwrap().warnings.len(), 1);
    assert_eq!(toml("map = '''\n#=#\n#@#\n'''\n# = a real comment").unwrap().warnings, []);
}

#[test]
fn each_limit_is_named() {
    let light = |keys: &str| toml(&format!("map = '@'\n[[light]]\nat = [0, 0]\n{keys}"));
    assert_refused(light("radius = 256"), &[":4:10:", "up to 255"]);
    assert_refused(light("radius = 0"), &["above 0"]);
    assert_refused(light("height = 0.001"), &["from 0.01 to 255"]);
    assert_refused(light("intensity = nan"), &["finite"]);
    assert_refused(light("focus = inf"), &["finite"]);
    assert!(light("radius = 255\nheight = 0.01\nintensity = -100000").is_ok());
    assert_refused(text(&"@".repeat(2049)), &["2048 by 2048"]);
    assert_refused(text(&".\n".repeat(2049)), &["2048 by 2048"]);

    let many = |rows: usize, keys: &str| {
        let map = format!("{}\n", "l".repeat(256)).repeat(rows);
        toml(&format!("map = '''\n@\n{map}'''\n[legend]\nl = {{ light = {{ {keys} }} }}"))
    };
    assert!(many(256, "").is_ok());
    assert_refused(toml(&"[[light]]\nnot even TOML\n".repeat(65_537)), &["65536 lights"]);
    assert_refused(many(257, ""), &["65536 lights"]);
    assert_refused(many(1, "intensity = -400"), &["100000"]);
    assert_refused(many(7, "radius = 255"), &["100000000"]);
}

#[test]
fn a_message_quotes_no_control_character() {
    let message = toml("map = '@'\nlantern = \"\\u001b[2J\" # \u{202e}").unwrap_err().to_string();
    assert!(message.contains("[2J") && !message.contains(['\u{1b}', '\u{202e}']), "{message:?}");
}

#[test]
fn a_written_level_reads_back_whole() {
    let file = r##"
name = "Quotes ''' \" and \\"
seed = 18446744073709551615
depth = 4
ambient = "#102030"
lantern = "beam"
hour = 6.5
turns_per_hour = 0
wind = "ne"
sky_curve = [0, 0, 0, 0, 0, 0, 0, 0, 0.5, 1, 1, 1, 1, 1, 1, 1]
map = """
#s###R#D#
#@'''r,h#
#\"\"\"%*\\w#
"""
[legend]
s = { sconce = "empty" }
r = { light = { color = "red", flicker = "slow", cone = { bearing = 90, angle = 30 } } }
h = { creature = "Owl", asleep = true, patrol = [[1, 1], [7, 1]] }
w = { tile = "chalk", sky = true, brazier = "blue" }
R = { rune = "green" }
D = { tile = "rune door" }
[[place]]
at = [2, 1]
tile = "oil"
item = "jar"
cloud = "gas"
fire = true
[vault]
depths = [2, 3]
[item.jar]
spills = "mud"
[[daylight]]
hour = 3
sky = "red"
sky_strength = 2
[player]
items = ["jar"]
health = 3
spares = ["red", "red"]
[[light]]
at = [2, 1]
kind = "red flame"
[flicker.slow]
depth = 0.5
speed = 0.1
[tile.chalk]
bg = "#fff"
[creature.owl]
traits = ["calls"]
"##;
    let summary = |level: &Level| {
        let tiles = Vec::from_iter(
            level.tiles.iter().map(|(at, &id)| (level.content.tiles.name(id), level.tile(at))),
        );
        let mut lamps = level.lamps.clone();
        lamps.sort_by_key(|lamp| lamp.at);
        let Level {
            name,
            depth,
            seed,
            roofless,
            ambient,
            start,
            lantern,
            player,
            holders,
            spawns,
            content,
            ..
        } = level;
        let definitions = (&content.flickers, &content.creatures, &content.items, &content.daylight);
        let ground = (level.climate, level.vault, &level.runes, &level.items, &level.clouds, &level.fires);
        format!(
            "{:?}",
            (
                (name, depth, seed, roofless, ambient, start, ground),
                (lantern, player, holders, spawns, lamps, tiles, definitions)
            )
        )
    };
    let original = toml(file).unwrap().level;
    let again = toml(&original.to_toml(&content())).unwrap();
    assert_eq!(again.warnings, []);
    assert_eq!(summary(&again.level), summary(&original));
}
