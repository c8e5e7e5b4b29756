//! Which name decides, and what it means.

use super::*;
use crate::level::import::words::{Sense, sense_of};

fn property(name: &str, value: &str) -> String {
    format!("<properties><property name='{name}' value='{value}'/></properties>")
}

#[test]
fn the_last_word_that_names_a_thing_decides() {
    let content = Content::load(&Assets::default()).unwrap();
    let cases = [
        ("wall", "wall|Collisions|solid|Obstacles|blocked|Collision Layer 2|wall_top_left|Top of wall|WallB"),
        ("light", "red wall torch|Torches|lamp post|LightRed|torch on wall|exit light"),
        ("closed door", "Doors|door_wooden|Door to the stairs|start door"),
        ("stairs down", "exit|Stairs|goal|Exit door|ExitToLevel2|exit_north|level exit"),
        ("stairs up", "StairsUp|up stairs"),
        ("start", "PlayerStart|spawn|Spawns|player 1|start point|Hero"),
        ("murk rat", "murk_rat|MurkRatSpawn|murk rats"),
        ("water", "Water|pool of water|water_edge"),
        ("sign", "exit sign|Signs"),
        ("near miss", "Door key|light switch|Key to door|wall clock|Exit button|water bottle"),
        ("nothing", "wall decor|Shadows|no collision|enemy spawn|Tile Layer 1|17"),
    ];
    for (expected, names) in cases {
        for name in names.split('|') {
            let found = match sense_of(name, &content) {
                Sense::Means(entry) | Sense::Suggests(entry) => entry.summary(),
                Sense::NearMiss(_) => "near miss".to_owned(),
                Sense::Nothing => "nothing".to_owned(),
            };
            assert_eq!(found, expected, "{name}");
        }
    }
}

#[test]
fn a_tile_beats_its_layer_which_beats_its_group_and_a_legend_beats_all() {
    let maps = Maps::new();
    let tileset = "<tileset firstgid='1'><tile id='1' class='lava'/></tileset>";
    let layers = layer("name='Water'", "01200") + &layer("name='stone'", "00011");
    let loaded = maps.tiled(5, 1, &format!("{tileset}<group name='Walls'>{layers}</group>{START}"));
    let name_at = |level: &Level, x| level.content.tiles.name(level.tiles[Point::new(x, 0)]).to_string();
    assert_eq!([1, 2, 3].map(|x| name_at(&loaded.level, x)), ["water", "lava", "wall"]);
    let over = maps.with_legend("Walls = { tile = 'glass' }\n'stone/1' = { tile = 'fronds' }");
    assert_eq!(sketch(&over.level), "@==\"\"");
}

#[test]
fn being_solid_makes_a_wall_of_floor_and_of_nothing_else() {
    let maps = Maps::new();
    let shape = "<objectgroup><object width='16' height='16'/></objectgroup>".to_owned();
    for mark in [shape, property("collides", "true"), property("isSolid", "1")] {
        for (name, expected) in
            [("Tiles", "@#"), ("Ground", "@#"), ("Doors", "@+"), ("Water", "@≈"), ("Lamps", "@*")]
        {
            let tileset = format!("<tileset firstgid='1'><tile id='0'>{mark}</tile></tileset>");
            let body = tileset + &layer(&format!("name='{name}'"), "01") + START;
            assert_eq!(sketch(&maps.tiled(2, 1, &body).level), expected, "{name} {mark}");
        }
    }
    let marked = layer("name='Ground'", "01").replace("<data", &(property("collides", "true") + "<data"));
    assert_eq!(sketch(&maps.tiled(2, 1, &(marked + START)).level), "@#");
}

#[test]
fn a_property_is_a_name_only_if_it_is_true_and_says_what_the_thing_is() {
    let maps = Maps::new();
    let cases = [
        ("door", "True", "@+"),
        ("door", "false", "@."),
        ("door", "1", "@."),
        ("canOpenDoors", "true", "@."),
    ];
    for (name, value, expected) in cases {
        let object =
            format!("<objectgroup><object x='24' y='8'>{}</object></objectgroup>", property(name, value));
        assert_eq!(sketch(&maps.tiled(2, 1, &(object + START)).level), expected, "{name} = {value}");
    }
}

#[test]
fn the_surest_start_is_taken_and_of_equals_the_first() {
    let maps = Maps::new();
    let cases = [
        ("Spawns", "name='goblin'", "", "..@", "`goblin`"),
        ("Spawns", "", "name='hero'", "..@", ""),
        ("Things", "type='spawn' name='goblin'", "type='spawn' name='player'", "..@", ""),
        ("Things", "type='spawn' name='murk rat'", "type='spawn'", "r.@", ""),
        ("Things", "name='spawn'", "name='player'", "@..", "several starts"),
        ("Spawns", "name='goblin'", "name='orc'", "@..", "only because it is on the layer `Spawns`"),
    ];
    for (name, first, second, expected, warning) in cases {
        let objects = format!("<object {first} x='8' y='8'/><object {second} x='40' y='8'/>");
        let loaded = maps.tiled(3, 1, &format!("<objectgroup name='{name}'>{objects}</objectgroup>"));
        assert_eq!(sketch(&loaded.level), expected, "{objects}");
        assert_says(&warnings(&loaded), &[warning]);
    }
}

#[test]
fn a_sign_takes_its_words_from_a_property_or_a_text_and_a_blank_one_is_warned_of() {
    let maps = Maps::new();
    let with = |name: &str, inner: &str| {
        maps.tiled(
            2,
            1,
            &format!("<objectgroup name='{name}'><object x='24' y='8'>{inner}</object></objectgroup>{START}"),
        )
    };
    for inner in [property("sign", "12"), property("text", "12"), "<text>12</text>".to_owned()] {
        assert_eq!(with("Signs", &inner).level.signs[0].text, "12");
    }
    assert_says(&warnings(&with("Signs", "")), &["is blank"]);
    assert_eq!(sketch(&with("Walls", "<text>To do</text>").level), "@.");
}

#[test]
fn a_tile_on_a_layer_gives_its_light_the_properties_that_fit() {
    let properties =
        "<properties><property name='radius' value='3'/><property name='height' value='900'/></properties>";
    let tileset = format!("<tileset firstgid='1'><tile id='0' type='lamp'>{properties}</tile></tileset>");
    let loaded = Maps::new().tiled(2, 1, &(tileset + &layer("", "01") + START));
    let light = &loaded.level.lamps[0].light;
    assert_eq!((light.radius, light.height), (Some(3.0), None));
    assert_says(&warnings(&loaded), &["the property `height` is ignored", "255"]);
}

#[test]
fn class_defaults_come_from_a_project_above_that_holds_the_map() {
    let maps = Maps::new();
    std::fs::create_dir(maps.0.path().join("maps")).unwrap();
    let object = format!("<object type='Lamp' x='24' y='8'>{}</object>", property("intensity", "2"));
    let map = tmx(2, 1, &format!("<objectgroup>{object}</objectgroup>{START}"));
    let with_project = |text: &str| {
        std::fs::write(maps.0.path().join("game.tiled-project"), text).unwrap();
        maps.load("maps/one.tmx", &map).unwrap()
    };
    let project = r#"{"folders": ["maps"], "propertyTypes": [{"name": "Lamp", "members":
        [{"name": "radius", "value": 3}, {"name": "intensity", "value": 9}]}]}"#;
    let light = &with_project(project).level.lamps[0].light;
    assert_eq!((light.radius, light.intensity), (Some(3.0), Some(2.0)));
    assert_eq!(with_project(&project.replace("maps", "art")).level.lamps[0].light.radius, None);
    assert_says(
        &warnings(&with_project("{")),
        &["defaults of its classes are not known", "game.tiled-project"],
    );
}

#[test]
fn old_json_has_tables_for_tiles_and_properties() {
    let map = r#"{"orientation": "orthogonal", "width": 5, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "tiles": {"1": {"type": "water"}}, "tileproperties": {"0": {"solid": "true"}}}],
        "layers": [{"name": "Tiles", "width": 5, "height": 1, "data": [0, 1, 2, 0, 0], "properties": {}},
            {"objects": [{"name": "player"}, {"type": "lamp", "x": 56, "y": 8, "properties": {"radius": "3"}},
                {"type": "sign", "x": 72, "y": 8, "text": {"text": "Hello"}}]}]}"#;
    let level = Maps::new().load("old.json", map).unwrap().level;
    assert_eq!(sketch(&level), "@#≈*.");
    assert_eq!((level.lamps[0].light.radius, level.signs[0].text.as_str()), (Some(3.0), "Hello"));
}

#[test]
fn an_object_that_does_not_fit_its_tile_is_left_out_with_a_warning() {
    let rat = "<objectgroup><object type='murk rat' x='24' y='8'/></objectgroup>";
    let loaded = Maps::new().tiled(2, 1, &(layer("name='Walls'", "01") + rat + START));
    assert_eq!(sketch(&loaded.level), "@#");
    assert_says(&warnings(&loaded), &["at tile 1,0: an object is left out: the murk rat cannot be here"]);
}
