//! Where Tiled's offsets, big tiles and shapes put things.

use super::*;
use crate::grid::Direction;

fn walls(objects: &str) -> String {
    format!("<objectgroup name='Walls'>{objects}</objectgroup>{START}")
}

/// Whether a walk from the start, diagonal steps included, can reach `goal`.
fn reaches(level: &Level, goal: Point) -> bool {
    let mut open = Grid::from_fn(level.tiles.size(), |at| level.is_walkable(at));
    assert!(open[goal], "{}", sketch(level));
    open.take_region(level.start, &Direction::ALL).contains(&goal)
}

#[test]
fn offsets_add_up_through_groups_in_xml_and_json_alike() {
    let maps = Maps::new();
    let inner = layer("name='Walls' offsetx='9'", "1000|0000")
        + "<objectgroup name='Lamps' offsetx='25'><object x='0' y='8'/></objectgroup>";
    let xml = maps.tiled(4, 2, &format!("<group offsetx='7' offsety='16'>{inner}</group>{START}"));
    let json = r#"{"orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [
        {"offsetx": 7, "offsety": 16, "layers": [
            {"name": "Walls", "offsetx": 9, "width": 4, "height": 2, "data": [1, 0, 0, 0, 0, 0, 0, 0]},
            {"name": "Lamps", "offsetx": 25, "objects": [{"x": 0, "y": 8}]}]},
        {"objects": [{"name": "player"}]}]}"#;
    for loaded in [xml, maps.load("map.tmj", json).unwrap()] {
        assert_eq!(sketch(&loaded.level), "@...|.#*.");
        assert_says(&warnings(&loaded), &["an offset moves", "`at`", "`Lamps`, `Walls`"]);
    }
}

#[test]
fn an_offset_is_warned_of_only_if_it_moves_something_and_so_is_what_it_pushes_off() {
    let maps = Maps::new();
    let cases = [
        ("offsetx='8'", "", "@.#.", ""),
        ("offsetx='-8' offsety='3'", "", "@.#.", ""),
        ("offsetx='-9'", "", "@#..", "an offset moves"),
        ("x='1'", "", "@..#", "an offset moves"),
        ("", "<tileoffset x='16'/>", "@..#", "an offset moves"),
        ("offsetx='6'", "<tileoffset x='6'/>", "@..#", "an offset moves"),
        ("offsetx='32'", "", "@...", "fall off the map"),
    ];
    for (attributes, inner, expected, warning) in cases {
        let tileset = format!("<tileset firstgid='1'>{inner}</tileset>");
        let loaded =
            maps.tiled(4, 1, &(tileset + &layer(&format!("name='Walls' {attributes}"), "0010") + START));
        assert_eq!((&*sketch(&loaded.level), loaded.warnings.is_empty()), (expected, warning.is_empty()));
        assert_says(&warnings(&loaded), &[warning]);
    }
    let nudged =
        walls("<object x='16' width='16' height='16'/>").replace("<objectgroup", "<objectgroup offsety='2'");
    assert_eq!(maps.tiled(2, 1, &nudged).warnings, []);
}

#[test]
fn an_offset_that_moves_the_corner_of_an_infinite_map_is_warned_of() {
    let maps = Maps::new();
    let map = maps.text("cellar-infinite.tmx").replace("name=\"Tile Layer 1\"", "name='Tiles' offsetx='-32'");
    let loaded = maps.load("moved.tmx", map).unwrap();
    assert_eq!(loaded.level.start, Point::new(3, 1));
    assert_says(&warnings(&loaded), &["top left corner by -2,0"]);
    let all = maps.text("cellar-infinite.tmx").replacen("<layer", "<group offsetx='-32'><layer", 1);
    let loaded = maps.load("moved.tmx", all.replace("</map>", "</group></map>")).unwrap();
    assert!(loaded.level.start == Point::new(1, 1) && !warnings(&loaded).contains("corner"));
}

#[test]
fn a_big_tile_covers_what_it_is_drawn_on_or_what_its_collision_shapes_do() {
    let maps = Maps::new();
    let trunk =
        "<tile id='0'><objectgroup><object x='18' y='20' width='12' height='12'/></objectgroup></tile>";
    let cases = [
        ("tilewidth='48' tileheight='32'", "", 1_u32, "@...|.###|.###"),
        ("tilewidth='48' tileheight='32' tilerendersize='grid'", "", 1, "@...|....|.#.."),
        ("tilewidth='16' tileheight='24'", "", 1, "@...|....|.#.."),
        (
            "tilewidth='48' tileheight='48'",
            "<tile id='0'><image width='32' height='16'/></tile>",
            1,
            "@...|....|.##.",
        ),
        ("tilewidth='32' tileheight='16'", "", 1 | 1 << 29, "@...|.#..|.#.."),
        ("tilewidth='32' tileheight='32'", trunk, 1, "@...|....|..#."),
        ("tilewidth='32' tileheight='32'", trunk, 1 | 3 << 30, "@...|.#..|...."),
    ];
    for (attributes, inner, gid, expected) in cases {
        let tiles = layer("name='Walls'", "0000|0000|0900").replace('9', &gid.to_string());
        let loaded =
            maps.tiled(4, 3, &format!("<tileset firstgid='1' {attributes}>{inner}</tileset>{tiles}{START}"));
        assert_eq!(sketch(&loaded.level), expected, "{attributes} {inner} {gid}");
    }
}

#[test]
fn a_tile_object_hangs_by_its_alignment_and_a_figure_stands_on_its_feet() {
    let maps = Maps::new();
    let cases = [
        ("", "", "type='murk rat' x='16' y='48'", "@..|...|.r."),
        ("", "", "type='lamp' x='16' y='48'", "@..|.*.|..."),
        ("", "", "type='wall' x='16' y='48'", "@#.|.#.|.#."),
        ("", "", "type='wall' x='0' y='16' rotation='90'", "@..|###|..."),
        ("objectalignment='topright'", "", "type='murk rat' x='48' y='0'", "@..|...|..r"),
        ("objectalignment='center'", "", "type='wall' x='24' y='24' width='16' height='16'", "@..|.#.|..."),
        ("", "<tileoffset x='16' y='-16'/>", "type='murk rat' x='16' y='48'", "@..|..r|..."),
    ];
    for (attributes, inner, object, expected) in cases {
        let tileset =
            format!("<tileset firstgid='1' tilewidth='16' tileheight='48' {attributes}>{inner}</tileset>");
        let loaded = maps.tiled(
            3,
            3,
            &format!("{tileset}<objectgroup><object gid='1' {object}/></objectgroup>{START}"),
        );
        assert_eq!(sketch(&loaded.level), expected, "{attributes} {inner} {object}");
    }
}

#[test]
fn a_thin_wall_or_a_line_at_any_angle_cannot_be_walked_through() {
    let maps = Maps::new();
    let shapes = [
        "width='900' height='2'>",
        "width='900' height='0'>",
        "width='900' height='14'>",
        "width='900' height='5'><ellipse/>",
        "><polygon points='0,0 900,0 900,3'/>",
        "><polyline points='0,0 450,0 9000000,0'/>",
    ];
    for degrees in (95..180).step_by(5) {
        // Each passes near the middle of the map, between the top left and the bottom right.
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let (x, y) = (83.0 - 450.0 * cos, 77.0 - 450.0 * sin);
        for shape in shapes {
            let level = maps
                .tiled(
                    10,
                    10,
                    &walls(&format!("<object x='{x}' y='{y}' rotation='{degrees}' {shape}</object>")),
                )
                .level;
            assert!(!reaches(&level, Point::new(9, 9)), "{degrees} {shape}: {}", sketch(&level));
        }
    }
}

#[test]
fn thin_walls_close_their_corner_and_leave_a_doorway_that_was_drawn_by_eye() {
    let maps = Maps::new();
    let corner = "<object x='32' y='0' width='4' height='36'/><object x='0' y='32' width='36' height='4'/>";
    assert_eq!(sketch(&maps.tiled(4, 4, &walls(corner)).level), "@.#.|..#.|###.|....");
    let doorway = "<object x='0' y='18' width='34' height='4'/><object x='46' y='18' width='34' height='4'/>";
    assert_eq!(sketch(&maps.tiled(5, 3, &walls(doorway)).level), "@....|##.##|.....");
    let thick = "<object x='14' y='14' width='36' height='21'/>";
    assert_eq!(sketch(&maps.tiled(4, 3, &walls(thick)).level), "@...|.##.|....");
}

#[test]
fn a_start_inside_a_filled_outline_is_warned_of() {
    let loaded = Maps::new().tiled(2, 2, &walls("<object><polygon points='0,0 32,0 32,32 0,32'/></object>"));
    assert_eq!(sketch(&loaded.level), "@#|##");
    assert_says(&warnings(&loaded), &["the start is inside a wall", "polyline"]);
}

#[test]
fn huge_tiles_cost_no_more_than_the_map_and_too_many_huge_shapes_are_refused() {
    let maps = Maps::new();
    // Painted one by one, these would cover a billion cells.
    let tileset = "<tileset firstgid='1' tilewidth='1e12' tileheight='1e6'/>";
    let tiles = layer("name='Water'", &vec!["1".repeat(256); 256].join("|"));
    assert!(!rows(&maps.tiled(256, 256, &format!("{tileset}{tiles}")).level).contains('.'));
    let shapes = walls(&"<object width='1e9' height='1e9'/>".repeat(17));
    assert_says(
        &maps.load("huge.tmx", tmx(2048, 2048, &shapes)).map(drop).unwrap_err(),
        &["limit of 67108864 cells"],
    );
    for odd in ["x='NaN' width='inf' height='9'>", "><polyline points='-inf,0 inf,NaN 1e300,-1e300'/>"] {
        assert_eq!(
            maps.tiled(3, 3, &walls(&format!("<object {odd}</object>"))).level.start,
            Point::new(0, 0)
        );
    }
}
