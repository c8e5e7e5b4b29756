use super::layout::Role;
use super::*;
use crate::grid::{DistanceMap, Point};
use crate::source::Source;

fn lamphouse() -> Lamphouse {
    Lamphouse::load(&Assets::default()).unwrap()
}

fn define(json: &str) -> Result<MapDefinition, String> {
    MapDefinition::read(&Source::new("map.json", json), &lamphouse().content)
        .map_err(|error| error.to_string())
}

fn floors(tiles: &str) -> Result<MapDefinition, String> {
    define(&format!(
        "{{ \"map_type\": \"DUNGEON\", \"tile_maps\": [\n{{ \"map_to\": \"FLOOR\", \"tiles\": [\n{tiles} ] }} ] }}"
    ))
}

#[test]
fn on_every_depth_everything_can_be_reached_and_the_start_is_safe() {
    let lamphouse = lamphouse();
    for (seed, depth) in (0..60).flat_map(|seed| (1..=lamphouse.deepest()).map(move |depth| (seed, depth))) {
        let level = lamphouse.level(seed, depth).unwrap();
        let walk =
            DistanceMap::flood(level.start, u32::MAX, level.tiles.bounds(), |at| level.is_walkable(at));
        let exits = level.tiles.bounds().points().filter(|&at| level.tile(at).unwrap().exit.is_some());
        let exits = Vec::from_iter(exits.map(|at| walk.steps_to(at)));
        assert!(matches!(exits[..], [Some(15..)]), "seed {seed}, depth {depth}: {exits:?}");
        assert!(
            level.holders.iter().all(|holder| walk.steps_to(holder.shines_from()).is_some()),
            "seed {seed}"
        );
        assert!(level.spawns.len() >= 3, "seed {seed}, depth {depth}");
        assert!(level.spawns.iter().all(|spawn| walk.steps_to(spawn.at) >= Some(14)), "seed {seed}");
    }
}

#[test]
fn the_digger_walls_in_one_connected_space_at_any_size() {
    for seed in 0..200 {
        let size = Point::new(7 + seed % 50, 7 + seed / 5);
        let roles = digger::dig(size, &mut Stream::Layout.start(seed as u64, 1)).roles;
        let open = Vec::from_iter(roles.iter().filter(|(_, role)| role.is_open()).map(|(at, _)| at));
        let walk = DistanceMap::flood(open[0], u32::MAX, roles.bounds(), |at| roles[at].is_open());
        assert_eq!(walk.nearest_first().len(), open.len(), "seed {seed}");
        let is_walled =
            |at: &Point| at.neighbours().all(|next| roles[next].is_open() || roles[next] == Role::Wall);
        assert!(open.iter().all(is_walled), "seed {seed}");
        let inside = roles.bounds().grown(-1);
        assert!(
            roles.iter().all(|(at, &role)| (role == Role::Bedrock) != inside.contains(at)),
            "seed {seed}"
        );
    }
}

#[test]
fn a_seed_and_a_depth_fix_the_level() {
    let lamphouse = lamphouse();
    let tiles = |seed, depth| {
        lamphouse.definition(1).unwrap().generate(&lamphouse.content, seed, depth).unwrap().tiles
    };
    assert_eq!(tiles(7, 1), tiles(7, 1));
    assert_ne!(tiles(7, 1), tiles(8, 1));
    assert_ne!(tiles(7, 1), tiles(7, 2));
}

#[test]
fn tiles_fill_a_role_in_proportion_to_their_weights() {
    let weights = r#"{ "name": "DUNGEON_FLOOR", "prob": 8 }, { name: "Fronds", prob: 2, }, // loose JSON
                     { "name": "water", "prob": 0 },"#;
    let content = lamphouse().content;
    let level =
        floors(weights).unwrap().resized(Point::new(200, 200)).unwrap().generate(&content, 1, 1).unwrap();
    let count =
        |name| level.tiles.iter().filter(|&(_, &id)| id == content.tiles.built_in(name)).count() as f64;
    assert!((count("fronds") / count("dungeon floor") - 0.25).abs() < 0.015);
    assert_eq!(count("water"), 0.0);
    assert!(count("dungeon corridor") > 0.0);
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
        (define(r#"{ "map_type": "CAVE" }"#), "map.json:1:15: unknown map type"),
        (floors(r#"{ "name": "floor", "porb": 1 }"#), "did you mean `prob`?"),
        (
            define(r#"{ "map_type": "DUNGEON", "tile_maps": [{ "map_to": "FLOR", "tiles": [] }] }"#),
            "1:53: unknown role",
        ),
        (define(r#"{ "map_type": "DUNGEON", "size": [6, 40] }"#), "too small for DUNGEON, which needs 7x7"),
        (define(r#"{ "map_type": "DUNGEON", "size": [2049, 40] }"#), "2048"),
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
    assert!(definition.generate(&lamphouse().content, 1, 1).unwrap_err().contains("no open, walkable floor"));
}

#[test]
fn counts_scale_with_area_but_never_past_the_limits() {
    let definition = lamphouse().definition(3).unwrap().clone();
    let scaled = |size: Point, count| definition.resized(size).unwrap().scaled(count);
    assert_eq!(scaled(Point::new(2 * definition.size.x, definition.size.y), 3), 6);
    let creatures = definition.creatures.iter().map(|group| scaled(Point::new(2048, 2048), group.count));
    assert!((3000..=4096).contains(&creatures.sum::<usize>()));
}

#[test]
fn what_does_not_fit_or_cannot_be_reached_is_told() {
    let lamphouse = lamphouse();
    let shortfalls = |definition: &MapDefinition| {
        definition.shortfalls(&definition.generate(&lamphouse.content, 1, 1).unwrap()).join("; ")
    };
    assert_eq!(shortfalls(lamphouse.definition(1).unwrap()), "");
    let cramped =
        define(r#"{ map_type: "DUNGEON", size: [12, 12], creatures: [{ name: "watchman", count: 4.0 }] }"#);
    assert_eq!(shortfalls(&cramped.unwrap()), "only 0 of 4 creatures found room away from the start");
    let doorless = define(
        r#"{ map_type: "DUNGEON", tile_maps: [{ map_to: "DOOR", tiles: [{ name: "wall", prob: 1 }] }] }"#,
    );
    assert!(shortfalls(&doorless.unwrap()).ends_with("walkable tiles can be reached"));
}
