//! What is particular to LDtk.

use serde_json::{Value, json};

use super::*;

/// A layer of 4 by 2 cells, with `keys` added.
fn instance(name: &str, keys: Value) -> Value {
    let mut layer =
        json!({ "__identifier": name, "__cWid": 4, "__cHei": 2, "__gridSize": 16, "layerDefUid": 1 });
    layer.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    layer
}

fn entity(name: &str, [x, y]: [i32; 2], height: i32) -> Value {
    json!({ "__identifier": name, "__grid": [x, y], "px": [16 * x, 16 * y], "width": 16, "height": height })
}

fn tiles(name: &str, placed: &[(i32, u32)]) -> Value {
    let placed = Vec::from_iter(placed.iter().map(|(x, id)| json!({ "px": [16 * x, 0], "t": id })));
    instance(name, json!({ "__tilesetDefUid": 7, "gridTiles": placed }))
}

fn player() -> Value {
    instance("Entities", json!({ "entityInstances": [entity("Player", [0, 0], 16)] }))
}

fn load(maps: &Maps, values: Value, layers: &[Value]) -> Loaded {
    let tileset =
        json!({ "uid": 7, "identifier": "Cave", "enumTags": [{ "enumValueId": "Water", "tileIds": [5] }] });
    let project = json!({
        "defs": { "layers": [{ "uid": 1, "intGridValues": values }], "tilesets": [tileset] },
        "levels": [{ "identifier": "One", "pxWid": 64, "pxHei": 32, "layerInstances": layers }],
    });
    maps.load("project.ldtk", project.to_string()).unwrap()
}

#[test]
fn offsets_move_values_and_entities() {
    let offset = |name, key: &str, content: Value| {
        instance(name, json!({ "__pxTotalOffsetX": 16, "__pxTotalOffsetY": 16, key: content }))
    };
    let layers = [
        offset("Entities", "entityInstances", json!([entity("Player", [0, 0], 16)])),
        offset("Walls", "intGridCsv", json!([0, 1, 1, 0, 0, 0, 0, 0])),
    ];
    let loaded = load(&Maps::new(), json!([]), &layers);
    assert_eq!(sketch(&loaded.level), "....|.@##");
    assert_says(&warnings(&loaded), &["an offset moves", "`Entities`, `Walls`"]);
}

#[test]
fn a_tall_entity_whose_pivot_is_in_a_wall_stands_on_its_feet() {
    let layers = [
        instance("Entities", json!({ "entityInstances": [entity("Player", [1, 0], 32)] })),
        instance("Walls", json!({ "intGridCsv": [1, 1, 1, 1, 0, 0, 0, 0] })),
    ];
    assert_eq!(sketch(&load(&Maps::new(), json!([]), &layers).level), "####|.@..");
}

#[test]
fn the_unnamed_value_of_the_only_int_grid_is_wall_unless_its_layer_says_otherwise() {
    let maps = Maps::new();
    for (name, expected) in [("IntGrid", "@#..|...."), ("Water", "@≈≈.|....")] {
        let grid = instance(name, json!({ "intGridCsv": [0, 1, 2, 0, 0, 0, 0, 0] }));
        assert_eq!(sketch(&load(&maps, json!([]), &[player(), grid]).level), expected);
    }
}

#[test]
fn an_int_grid_from_before_version_0_8_is_read() {
    let values = json!([{ "identifier": "walls" }, { "identifier": "water" }]);
    let grid =
        instance("Terrain", json!({ "intGrid": [{ "coordId": 1, "v": 0 }, { "coordId": 6, "v": 1 }] }));
    assert_eq!(sketch(&load(&Maps::new(), values, &[player(), grid]).level), "@#..|..≈.");
}

#[test]
fn beside_an_int_grid_of_walls_tiles_of_wall_and_floor_are_only_its_picture() {
    let maps = Maps::new();
    let grid = instance("Collisions", json!({ "intGridCsv": [0, 0, 0, 0, 1, 1, 1, 1] }));
    let layers = [player(), tiles("Wall_tops", &[(1, 1)]), tiles("Custom_floor", &[(2, 0), (3, 5)]), grid];
    assert_eq!(sketch(&load(&maps, json!([]), &layers).level), "@..≈|####");
    let legend = "source = 'project.ldtk'\n[legend]\n1 = { tile = 'glass' }\n'Cave#0' = { tile = 'fronds' }";
    assert_eq!(sketch(&maps.load("over.toml", legend).unwrap().level), "@.\"≈|====");
}

#[test]
fn a_level_is_picked_from_a_project_that_is_called_json() {
    let maps = Maps::new();
    let first = maps.load("project.json", maps.text("cellar.ldtk")).unwrap();
    assert_says(&first.reading.unwrap().to_string(), &["only the first level", "`Top_floor`"]);
    assert_eq!(maps.read("project.json", Some("top floor")).unwrap().level.name, "Top floor");
    assert_says(&maps.read("cellar-infinite.json", Some("a")).map(drop).unwrap_err(), &["no such project"]);
}
