//! Sheets of sprites, and maps that are drawn with their own tilesets.

use image::{Rgba, RgbaImage};

use crate::support::Folder;

const SHOT: &str = "level.toml --map --reveal --flat --cell 8";
const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;

/// Two tiles of 8 pixels, inside a margin of 1 and 2 apart. The first is red on the left and blue on the right, and the second is green.
fn with_a_sheet(level: &str) -> Folder {
    let folder = Folder::with_level(&format!("format = 2\nambient = 1\nlantern = 'shut'\n{level}"));
    let sheet = RgbaImage::from_fn(20, 10, |x, _| match x {
        1..5 => Rgba([255, 0, 0, 255]),
        5..9 => Rgba([0, 0, 255, 255]),
        11..19 => Rgba([0, 255, 0, 255]),
        _ => Rgba([255; 4]),
    });
    sheet.save(folder.path("sheet.png")).unwrap();
    folder
}

/// The strongest channel in the left and the right half of each of the first tiles.
fn halves(folder: &Folder, tiles: u32) -> Vec<usize> {
    let picture = folder.picture(SHOT);
    let strongest = |half| (0..3).max_by_key(|&channel| picture[(4 * half + 2, 4)][channel]).unwrap();
    (0..2 * tiles).map(strongest).collect()
}

fn tiled_map() -> String {
    let flipped = 1u32 << 31 | 1;
    format!(
        r#"<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" margin="1" spacing="2"><image source="sheet.png"/></tileset>
        <layer name="floor" width="4" height="1"><data encoding="csv">1,{flipped},1,1</data></layer>
        <layer name="moss" width="4" height="1"><data encoding="csv">0,0,2,0</data></layer>
        <layer name="notes" visible="0" width="4" height="1"><data encoding="csv">2,2,2,2</data></layer>
        <objectgroup><object name="player" x="28" y="4"/></objectgroup></map>"#
    )
}

#[test]
fn a_tiled_map_is_drawn_with_its_visible_layers_and_keeps_its_rules_and_its_art_when_converted() {
    let folder = with_a_sheet("source = 'map.tmx'\nart = true");
    folder.write("map.tmx", tiled_map());
    assert_eq!(halves(&folder, 3), [RED, BLUE, BLUE, RED, GREEN, GREEN]);
    folder.run("probe level.toml --json").expect(0, &["moss"]);

    folder.run("convert level.toml -o whole.toml").expect(0, &[]);
    std::fs::remove_file(folder.path("sheet.png")).unwrap();
    assert_eq!(
        halves(&Folder::with_level(&folder.read("whole.toml")), 3),
        [RED, BLUE, BLUE, RED, GREEN, GREEN]
    );
    folder.run("check level.toml").expect(2, &["map.tmx", "sheet.png", "without art = true"]);
}

#[test]
fn an_ldtk_map_is_drawn_with_its_auto_layers() {
    let folder = with_a_sheet("source = 'map.ldtk'\nart = true\n[[place]]\nat = [2, 0]\nstart = true");
    let project = serde_json::json!({
        "defs": { "layers": [], "tilesets": [{ "uid": 1, "relPath": "sheet.png", "tileGridSize": 8 }] },
        "levels": [{ "identifier": "Yard", "pxWid": 24, "pxHei": 8, "layerInstances": [{
            "__identifier": "Looks", "__cWid": 3, "__cHei": 1, "__gridSize": 8, "__tilesetDefUid": 1, "layerDefUid": 2,
            "autoLayerTiles": [{ "px": [0, 0], "src": [11, 1] }, { "px": [8, 0], "src": [1, 1], "f": 1 }],
        }] }],
    });
    folder.write("map.ldtk", project.to_string());
    assert_eq!(halves(&folder, 2), [GREEN, GREEN, BLUE, RED]);
}

#[test]
fn an_image_may_be_one_cell_of_a_sheet() {
    let level = |cell| {
        format!(
            "map = 'x@'\n[legend]\nx = {{ tile = 'rug' }}\n[tile.rug]\nimage = {{ sheet = 'sheet.png', cell = {cell}, size = 10 }}"
        )
    };
    assert_eq!(halves(&with_a_sheet(&level("[1, 0]")), 1), [GREEN; 2]);
    with_a_sheet(&level("[2, 0]")).run("check level.toml").expect(2, &["2 by 1 cells"]);
}
