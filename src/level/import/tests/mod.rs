mod faults;
mod ldtk;
mod names;
mod places;
mod reading;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use image::{ImageFormat, Rgba, RgbaImage};
use tempfile::TempDir;

use crate::content::{Content, Srgb};
use crate::grid::{Grid, Point};
use crate::level::{Level, Loaded};
use crate::source::{Assets, extension, files_in};

const CELLARS: usize = 10;

/// A scratch folder with a copy of the test maps.
struct Maps(TempDir, Content);

impl Maps {
    fn new() -> Self {
        let maps = Self(TempDir::with_prefix("forêt ").unwrap(), Content::load(&Assets::default()).unwrap());
        for file in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/maps")).unwrap() {
            std::fs::copy(&file, maps.0.path().join(file.file_name().unwrap())).unwrap();
        }
        maps
    }

    fn cellars(&self) -> Vec<PathBuf> {
        let mut files = files_in(self.0.path()).unwrap();
        files.retain(|file| file.file_name().unwrap().to_string_lossy().starts_with("cellar"));
        assert_eq!(files.len(), CELLARS);
        files
    }

    fn text(&self, name: impl AsRef<Path>) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn read(&self, name: impl AsRef<Path>, pick: Option<&str>) -> Result<Loaded, String> {
        Level::read(&self.0.path().join(name), pick, &self.1).map_err(|fault| fault.to_string())
    }

    fn load(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<Loaded, String> {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
        self.read(name, None)
    }

    /// A Tiled map, which must load.
    #[track_caller]
    fn tiled(&self, width: usize, height: usize, body: &str) -> Loaded {
        self.load("map.tmx", tmx(width, height, body)).unwrap()
    }

    /// The last map from [`Self::tiled`], under a legend.
    #[track_caller]
    fn with_legend(&self, legend: &str) -> Loaded {
        self.load("over.toml", format!("source = 'map.tmx'\n[legend]\n{legend}")).unwrap()
    }

    /// All that there is to a level, but its name.
    fn whole(&self, loaded: Result<Loaded, String>) -> String {
        let Loaded { level, warnings, .. } = loaded.unwrap();
        assert_eq!(warnings, []);
        Level { name: String::new(), ..level }.to_toml(&self.1)
    }
}

fn rows(level: &Level) -> String {
    let glyphs = level
        .tiles
        .rows()
        .map(|row| String::from_iter(row.iter().map(|&id| level.content.tiles[id].glyph.0)));
    Vec::from_iter(glyphs).join("|")
}

/// [`rows`], with `@` on the start, `*` on each light and `r` on each creature.
fn sketch(level: &Level) -> String {
    let symbol = |at: Point| match at {
        _ if at == level.start => '@',
        _ if level.lamps.iter().any(|lamp| lamp.at == at) => '*',
        _ if level.spawns.iter().any(|spawn| spawn.at == at) => 'r',
        _ => level.tile(at).unwrap().glyph.0,
    };
    let symbols = Grid::from_fn(level.tiles.size(), symbol);
    Vec::from_iter(symbols.rows().map(String::from_iter)).join("|")
}

fn warnings(loaded: &Loaded) -> String {
    Vec::from_iter(loaded.warnings.iter().map(ToString::to_string)).join("\n")
}

/// A Tiled map with cells of 16 pixels.
fn tmx(width: usize, height: usize, body: &str) -> String {
    format!("<map width='{width}' height='{height}' tilewidth='16' tileheight='16'>{body}</map>")
}

/// A layer of tiles, given as rows of digits with `|` between.
fn layer(attributes: &str, rows: &str) -> String {
    let (width, height) = (rows.split('|').next().unwrap().len(), rows.split('|').count());
    let gids = Vec::from_iter(rows.matches(|symbol| symbol != '|')).join(",");
    format!(
        "<layer {attributes} width='{width}' height='{height}'><data encoding='csv'>{gids}</data></layer>"
    )
}

/// A start in the top left cell.
const START: &str = "<objectgroup name='Things'><object name='player' x='8' y='8'/></objectgroup>";

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "wanted {parts:?} in:\n{message}");
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Layers of 3 by 2, each given by column. `_` is transparent, and every glyph is drawn in red.
fn xp(head: &[i32], layers: &[&[u8; 6]]) -> Vec<u8> {
    let mut bytes = Vec::from_iter(head.iter().flat_map(|number| number.to_le_bytes()));
    for layer in layers {
        bytes.extend([3, 0, 0, 0, 2, 0, 0, 0]);
        let background = |code| if code == b'_' { 255 } else { 0 };
        bytes.extend(
            layer.iter().flat_map(|&code| [code, 0, 0, 0, 200, 0, 0, background(code), 0, background(code)]),
        );
    }
    gzip(&bytes)
}

fn png(width: u32, pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let picture = RgbaImage::from_fn(width, 1, |x, _| Rgba(pixels[x as usize % pixels.len()]));
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn every_format_and_encoding_gives_the_same_cellar_with_no_set_up() {
    let maps = Maps::new();
    let expected = maps.whole(maps.read("cellar.toml", None));
    maps.cellars()
        .iter()
        .for_each(|file| assert_eq!(maps.whole(maps.read(file, None)), expected, "{file:?}"));
    let with_classes = maps.text("cellar-csv.tmx").replace("type=\"murk_rat", "class=\"MurkRatSpawn");
    assert_eq!(maps.whole(maps.load("class.tmx", with_classes)), expected);
}

#[test]
fn files_as_people_save_them_give_the_same_level() {
    let maps = Maps::new();
    let expected = maps.whole(maps.read("cellar.toml", None));
    for file in maps.cellars() {
        let text = maps.text(&file);
        let marked = format!("\u{feff}{text}");
        let variants = [
            text.replace('\n', "\r\n").into_bytes(),
            format!("\n\n{}\n\n", text.replace('\n', " \n")).into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ];
        let name = format!("Été 2.{}", extension(&file).to_uppercase());
        variants
            .iter()
            .for_each(|bytes| assert_eq!(maps.whole(maps.load(&name, bytes)), expected, "{file:?}"));
    }
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    let maps = Maps::new();
    let texts = maps.cellars().into_iter().filter(|file| extension(file) != "toml");
    let mut files =
        Vec::from_iter(texts.map(|file| (extension(&file), maps.text(file).trim_end().as_bytes().to_vec())));
    files.push(("xp".to_owned(), xp(&[-1, 1], &[b"#@#.#."])));
    // A PNG's last 16 bytes are a checksum and a mark of its end, and hold no pixels.
    files.push(("png".to_owned(), png(9, &[[255; 4]]).into_iter().rev().skip(20).rev().collect()));
    for (extension, bytes) in files {
        for length in (0..bytes.len()).rev().step_by(1 + bytes.len() / 40) {
            assert_says(
                &maps.load(&format!("cut.{extension}"), &bytes[..length]).map(drop).unwrap_err(),
                &["cut."],
            );
        }
    }
}

#[test]
fn what_is_too_large_is_refused_by_its_limit() {
    let maps = Maps::new();
    let refusal = |name, bytes: &[u8]| maps.load(name, bytes).map(drop).unwrap_err();
    let huge_xp = gzip(&Vec::from_iter([-1, 1, 60_000, 60_000_i32].into_iter().flat_map(i32::to_le_bytes)));
    assert_says(&refusal("huge.xp", &huge_xp), &["2048"]);
    assert_says(&refusal("huge.png", &png(2049, &[[0; 4]])), &["2048"]);
    assert_says(
        &refusal(
            "huge.tmx",
            maps.text("cellar-gzip.tmx").replace("width=\"10\"", "width=\"900000\"").as_bytes(),
        ),
        &["2048"],
    );
    assert_says(
        &refusal(
            "huge.ldtk",
            maps.text("cellar.ldtk").replace("\"pxWid\": 160", "\"pxWid\": 4000000000").as_bytes(),
        ),
        &["2048"],
    );
    let deep =
        format!("<map tilewidth='1' tileheight='1'>{}{}</map>", "<group>".repeat(99), "</group>".repeat(99));
    assert_says(&refusal("deep.tmx", deep.as_bytes()), &["60 deep"]);
}

#[test]
fn other_grids_are_refused_by_name() {
    let maps = Maps::new();
    for (orientation, name) in
        [("hexagonal", "hexagonal"), ("isometric", "isometric"), ("staggered", "isometric")]
    {
        let map = maps.text("cellar-csv.tmj").replace("orthogonal", orientation);
        assert_says(&maps.load("other.tmj", map).map(drop).unwrap_err(), &[name, "only orthogonal"]);
    }
}

#[test]
fn with_no_walls_the_message_holds_a_level_file_that_gives_them() {
    let maps = Maps::new();
    let map = "<map width='3' height='1' tilewidth='8' tileheight='8'><layer name='Calque 1' width='3' height='1'>\
        <data encoding='csv'>7,4,4</data></layer></map>";
    let warning = maps.load("plain.tmx", map).unwrap().warnings[0].to_string();
    assert_says(&warning, &["\"Calque 1\" has tiles 4 (2 cells), 7 (1 cells)"]);
    let (_, lines) = warning.split_once("open that").unwrap();
    assert_eq!(rows(&maps.load("plain.toml", lines).unwrap().level), "#..");
}

#[test]
fn a_level_file_adds_a_legend_and_lights_over_its_source() {
    let file = "source = 'cellar-csv.tmx'\n[legend]\nwater = { tile = 'fronds' }\nstoen = { tile = 'glass' }\n[[light]]\nat = [2, 2]";
    let Loaded { level, warnings, .. } = Maps::new().load("over.toml", file).unwrap();
    assert_eq!((rows(&level).split('|').nth(2), level.lamps.len()), (Some("#...+..\".#"), 2));
    assert_says(&warnings[0].to_string(), &["`stoen`; did you mean `stone`?"]);
}

#[test]
fn a_level_of_an_ldtk_project_is_picked_by_name() {
    let maps = Maps::new();
    for pick in ["top floor", "Above/Top_floor"] {
        let level = maps.read("cellar.ldtk", Some(pick)).unwrap().level;
        assert_eq!((&*level.name, &rows(&level)[..11]), ("Top floor", "#.........|"));
    }
    assert_says(&maps.read("cellar.ldtk", Some("celar")).map(drop).unwrap_err(), &["did you mean `Cellar`?"]);
}

#[test]
fn rexpaint_layers_are_read_by_column_with_their_colours_with_or_without_a_version() {
    let maps = Maps::new();
    for head in [&[-1, 2][..], &[2]] {
        let level = maps.load("drawn.xp", xp(head, &[b"#.#.#.", b"___@\xb0_"])).unwrap().level;
        assert_eq!((rows(&level), level.start), ("##░|...".to_owned(), Point::new(1, 1)));
        let [wall, floor] = [0, 1].map(|y| level.tile(Point::new(0, y)).unwrap());
        assert_eq!([wall.bg, floor.fg], [Srgb([200, 0, 0]); 2]);
    }
    let level =
        maps.load("over.toml", "source = 'drawn.xp'\n[legend]\n'░' = { tile = 'water' }").unwrap().level;
    assert_eq!(rows(&level), "##≈|...");
}

#[test]
fn rexpaint_lines_are_walls_unless_a_legend_says_otherwise_or_they_leave_no_room() {
    let maps = Maps::new();
    let drawn = maps.load("drawn.xp", xp(&[-1, 1], &[b"\xc9@\xdb\xfa\xb2\xdc"])).unwrap();
    assert_eq!((sketch(&drawn.level), warnings(&drawn)), ("###|@.#".to_owned(), String::new()));
    assert_says(&drawn.reading.unwrap().to_string(), &["`╔▄█▓` guessed as wall", "`·` guessed as floor"]);
    let over = maps.load("over.toml", "source = 'drawn.xp'\n[legend]\n'█' = { tile = 'water' }").unwrap();
    assert_eq!(sketch(&over.level), "#≈#|@.#");
    let picture = maps.load("picture.xp", xp(&[-1, 1], &[&[0xdb; 6]])).unwrap();
    assert_eq!(rows(&picture.level), "███|███");
}

#[test]
fn in_a_picture_dark_is_wall_unless_a_legend_says_otherwise() {
    let maps = Maps::new();
    let picture = png(4, &[[40, 40, 40, 255], [255; 4], [0; 4], [0, 0, 255, 255]]);
    assert_eq!(rows(&maps.load("plan.png", picture).unwrap().level), "#..#");
    let level = maps
        .load("over.toml", "source = 'plan.png'\n[legend]\nblue = { tile = 'water', start = true }")
        .unwrap()
        .level;
    assert_eq!((rows(&level), level.start), ("#..≈".to_owned(), Point::new(3, 0)));
}
