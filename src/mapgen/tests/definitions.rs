use std::collections::BTreeSet;

use super::{LAMPHOUSE, define, generate};
use crate::grid::Point;
use crate::mapgen::{MapDefinition, MapType};

fn floors(tiles: &str) -> Result<MapDefinition, String> {
    define(&format!(
        "{{ \"map_type\": \"DUNGEON\", \"tile_maps\": [\n{{ \"map_to\": \"FLOOR\", \"tiles\": [\n{tiles} ] }} ] }}"
    ))
}

#[test]
fn tiles_fill_a_role_in_proportion_to_their_weights() {
    for map_type in MapType::ALL {
        let level = generate(&format!(
            r#"{{ map_type: "{map_type}", size: [200, 200], tile_maps: [{{ map_to: "floor", tiles: [ // loose JSON
            {{ "name": "DUNGEON_FLOOR", "prob": 8 }}, {{ name: "Fronds", prob: 2, }}, {{ name: "water", prob: 0 }}, ] }}] }}"#
        )).level;
        let count = |name| {
            level.tiles.iter().filter(|&(_, &id)| id == level.content.tiles.built_in(name)).count() as f64
        };
        assert!((count("fronds") / count("dungeon floor") - 0.25).abs() < 0.015, "{map_type}");
        assert_eq!((count("water"), count("dungeon corridor") > 0.0), (0.0, true), "{map_type}");
    }
}

#[test]
fn a_bad_definition_gets_its_line_and_column() {
    let faults = [
        (
            floors(r#"{ "name": "frnods", "prob": 1 }"#),
            "map.json:3:12: unknown tile `frnods`; did you mean `fronds`?",
        ),
        (
            floors(r#"{ "name": "floor", "prob": 0 }"#),
            "map.json:2:14: FLOOR has no tile with a `prob` above 0",
        ),
        (floors(r#"{ "name": "floor" "prob": 1 }"#), "map.json:3:19: expected comma"),
        (floors(r#"{ "name": "floor", "prob": -1 }"#), "map.json:3:28: prob must be"),
        (
            define(r#"{ "map_type": "CAVE" }"#),
            "map.json:1:16: unknown map type `CAVE`; did you mean `CAVES`?",
        ),
        (floors(r#"{ "name": "floor", "porb": 1 }"#), "did you mean `prob`?"),
        (
            define(r#"{ "map_type": "DUNGEON", "tile_maps": [{ "map_to": "FLOR", "tiles": [] }] }"#),
            "1:53: unknown role",
        ),
        (define(r#"{ "map_type": "DUNGEON", "size": [6, 40] }"#), "too small for DUNGEON, which needs 7x7"),
        (define(r#"{ "map_type": "HALLS", "size": [40, 10] }"#), "1:16: 40x10 is too small for HALLS"),
        (
            define(r#"{ "map_type": "RUINS", "lights": [{ "name": "fier", "count": 1 }] }"#),
            "1:46: unknown light kind",
        ),
        (
            define(r#"{ "map_type": "RUINS", "items": [{ "name": "oil", "count": 1 }] }"#),
            "1:45: unknown item",
        ),
        (define(r#"{ "map_type": "DUNGEON", "size": [2049, 40] }"#), "2048"),
        (define(r#"{ "format": 99, "map_type": "DUNGEON" }"#), "format 99 is not known"),
        (define(&format!("{{ \"ambient\": {}", "[".repeat(100_000))), "a number or a colour"),
    ];
    for (result, expected) in faults {
        let message = result.unwrap_err();
        assert!(message.contains(expected), "wanted {expected} in:\n{message}");
    }
}

#[test]
fn a_floor_that_cannot_be_stood_on_is_refused() {
    let definition = floors(r#"{ "name": "wall", "prob": 1 }"#).unwrap();
    assert!(
        LAMPHOUSE.generate(&definition, 1, 1).is_err_and(|cause| cause.contains("no open, walkable floor"))
    );
}

#[test]
fn counts_scale_with_area_but_never_past_the_limits() {
    let definition = LAMPHOUSE.definition(3, Default::default()).unwrap();
    let scaled = |size: Point, count| definition.resized(size).unwrap().scaled(count);
    assert_eq!(scaled(Point::new(2 * definition.size.x, definition.size.y), 3), 6);
    let creatures = definition
        .creatures
        .iter()
        .map(|group| scaled(Point::new(2048, 2048), group.count) * (1 + group.with.len()));
    assert!((3000..=4096).contains(&creatures.sum::<usize>()));
    assert_eq!(
        define(r#"{ map_type: "CAVES" }"#).unwrap().resized(Point::new(300, 300)).unwrap().scaled(3),
        3
    );
}

#[test]
fn lights_are_scattered_on_distinct_open_tiles() {
    let level = generate(
        r#"{ map_type: "DUNGEON", lights: [{ count: 300 }, { name: "red flame", count: 200, radius: 3 }] }"#,
    )
    .level;
    assert_eq!(BTreeSet::from_iter(level.lamps.iter().map(|lamp| lamp.at)).len(), 500);
    assert!(level.lamps.iter().all(|lamp| !level.is_opaque(lamp.at)));
    let colors = BTreeSet::from_iter(level.lamps[..300].iter().map(|lamp| lamp.light.color.unwrap().0));
    assert!(colors.len() > 200);
    assert!(level.lamps[300..].iter().all(|lamp| (lamp.light.color, lamp.light.radius) == (None, Some(3.0))));
}

#[test]
fn what_does_not_fit_or_cannot_be_reached_is_told() {
    let shortfalls =
        |keys: &str| generate(&format!("{{ map_type: 'DUNGEON', {keys} }}")).shortfalls.join("; ");
    assert_eq!(shortfalls("vaults: 2, items: [{ name: 'oil flask', count: 9 }]"), "");
    assert_eq!(
        shortfalls("size: [12, 12], creatures: [{ name: 'watchman', count: 4.0 }]"),
        "only 0 of 4 creatures found room away from the start"
    );
    assert_eq!(
        shortfalls("size: [7, 7], lights: [{ count: 8 }]"),
        "only 7 of 8 lights found an open tile of their own"
    );
    assert_eq!(shortfalls("size: [7, 7], vaults: 1"), "only 0 of 1 vaults for this depth found room");
    let doorless = "tile_maps: [{ map_to: 'DOOR', tiles: [{ name: 'wall', prob: 1 }] }]";
    assert!(shortfalls(doorless).ends_with("walkable tiles can be reached"));
}
