//! Public files from other editors, against the figures of an independent reader. They are not
//! ours to ship, so they are read from a folder beside the project, where there is one.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::MapFile;
use super::drawing::{Drawing, Layer};
use super::geometry::extent;
use crate::content::Content;
use crate::grid::{Grid, Point};
use crate::level::Level;
use crate::source::{Assets, Source, extension};

fn crc(values: impl IntoIterator<Item = u32>) -> String {
    format!("{:08x}", crc32fast::hash(&Vec::from_iter(values.into_iter().flat_map(u32::to_le_bytes))))
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

#[track_caller]
fn assert_has(expected: &Value, found: Value, name: &str) {
    found
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(value, &expected[key], "{key} of {name}"));
}

fn drawing(path: &Path, pick: Option<&str>) -> Drawing {
    let MapFile::Drawing(drawing) = MapFile::read(path, pick).unwrap() else {
        panic!("{path:?} has no layers")
    };
    drawing
}

fn layer<'a>(drawing: &'a Drawing, expected: &Value) -> &'a Layer {
    let name = expected["name"].as_str().unwrap().rsplit('/').next().unwrap();
    drawing.layers.iter().find(|layer| layer.name == name).unwrap()
}

/// A layer's cells, with the numbers that the map's data has.
fn cells(layer: &Layer) -> impl Iterator<Item = (Point, u32)> {
    layer.cells().map(|(at, value)| (at, layer.tiles[&value].number.bare.unwrap()))
}

fn counts(layer: &Layer) -> Vec<(u32, usize)> {
    layer.commonest().into_iter().map(|(number, count)| (number.bare.unwrap(), count)).collect()
}

fn check_glyphs(level: &Level, expected: &Value, name: &str) {
    let tiles = &level.content.tiles;
    let walls = level.tiles.iter().filter(|&(_, &id)| tiles.shown_name(id).as_str() == "wall").count();
    assert_has(
        expected,
        json!({ "width": level.tiles.size().x, "height": level.tiles.size().y, "walls": walls }),
        name,
    );
    list(&expected["start"]).for_each(|start| assert_eq!(*start, json!(level.start), "{name}"));
}

fn check_tiled(path: &Path, level: &Level, expected: &Value, name: &str) {
    let drawing = drawing(path, None);
    if expected["infinite"] == false {
        assert_has(expected, json!({ "width": level.tiles.size().x, "height": level.tiles.size().y }), name);
    }
    let objects: u64 = list(&expected["layers"]).filter_map(|layer| layer["objects"].as_u64()).sum();
    assert_eq!(drawing.layers.iter().map(|layer| layer.objects.len() as u64).sum::<u64>(), objects, "{name}");
    for wanted in list(&expected["layers"]).filter(|layer| layer["nonempty"].is_number()) {
        let layer = layer(&drawing, wanted);
        let cells = BTreeMap::from_iter(cells(layer).map(|(at, gid)| ((at.y, at.x), gid)));
        let bbox = extent(layer.cells().map(|(at, _)| at))
            .map(|all| [all.x, all.y, all.right() - 1, all.bottom() - 1]);
        assert_has(
            wanted,
            json!({ "nonempty": cells.len(), "crc": crc(cells.into_values()), "bbox": bbox }),
            name,
        );
        let counts = counts(layer);
        let as_common = counts.iter().take_while(|(_, count)| *count == counts[0].1);
        assert!(as_common.map(|top| json!(top)).any(|top| top == wanted["top_gid"]), "{name}");
    }
}

fn check_ldtk(path: &Path, expected: &Value, content: &Content) {
    let name = expected["level"].as_str().unwrap();
    let (drawing, level) = (drawing(path, Some(name)), Level::read(path, Some(name), content).unwrap().level);
    for wanted in list(&expected["layers"]) {
        if wanted["type"] == "IntGrid" {
            let (layer, size) = (layer(&drawing, wanted), level.tiles.size());
            let values = BTreeMap::from_iter(counts(layer));
            let mut cells = Grid::filled(size, 0);
            layer.cells().for_each(|(at, value)| cells[at] = value);
            let crc = crc(cells.iter().map(|(_, &value)| value));
            assert_has(
                wanted,
                json!({ "width": size.x, "height": size.y, "values": values, "crc": crc }),
                name,
            );
        } else if wanted["type"] == "Entities" {
            let mut entities = BTreeMap::new();
            let own = layer(&drawing, wanted).objects.iter();
            own.for_each(|object| *entities.entry(&object.description.names[0]).or_insert(0) += 1);
            assert_has(wanted, json!({ "entities": entities }), name);
            list(&wanted["player"]).for_each(|start| assert_eq!(*start, json!(level.start), "{name}"));
        }
    }
    let is_wall = |at: Point| level.content.tiles.name(level.tiles[at]).as_str() == "wall";
    assert!(level.tiles.bounds().points().any(is_wall), "{name} has no walls");
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn every_public_sample_gives_its_figures_or_says_why_it_holds_no_level() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples");
    if !folder.exists() {
        // The test harness hides what `eprintln!` says in a test that passes, but not this.
        let notice =
            format!("SKIPPED: the public samples were not tested, since {} is missing", folder.display());
        return writeln!(std::io::stderr(), "{notice}").unwrap();
    }
    let figures = Source::read(&folder.join("expected.json")).unwrap();
    let mut figures: BTreeMap<PathBuf, Value> = figures.written_json().unwrap();
    let content = Content::load(&Assets::default()).unwrap();
    for path in ["xp", "tiled", "ldtk", "ascii"].iter().flat_map(|sort| files_under(&folder.join(sort))) {
        let (name, read) = (&path.display().to_string(), Level::read(&path, None, &content));
        let expected = figures.remove(path.strip_prefix(&folder).unwrap()).unwrap_or_default();
        let refusal = match extension(&path).as_str() {
            "ldtkl" => Some("one part of an LDtk project"),
            _ if expected["orientation"] == "hexagonal" => Some("hexagonal"),
            _ if expected.is_null() || expected["layers"] == json!([]) => Some("holds no level"),
            _ => None,
        };
        if let Some(cause) = refusal {
            assert!(read.is_err_and(|message| message.to_string().contains(cause)), "{name}");
            continue;
        }
        let level = read.unwrap_or_else(|fault| panic!("{fault}")).level;
        match MapFile::read(&path, None).unwrap() {
            MapFile::Glyphs(image) => {
                assert_has(
                    &expected,
                    json!({ "crc": crc(image.cells.iter().map(|(_, cell)| cell.code)) }),
                    name,
                );
                check_glyphs(&level, &expected, name);
            }
            MapFile::Drawing(_) if extension(&path) == "ldtk" => {
                list(&expected["levels"]).for_each(|level| check_ldtk(&path, level, &content))
            }
            MapFile::Drawing(_) => check_tiled(&path, &level, &expected, name),
            _ => check_glyphs(&level, &expected, name),
        }
    }
    assert!(figures.is_empty(), "never read: {:?}", figures.keys());
}
