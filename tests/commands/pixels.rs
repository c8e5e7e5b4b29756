//! What the shader really draws, read back from the GPU.

use image::RgbImage;

use crate::support::{Folder, in_project};

/// The side of a tile in `--map` pictures.
const CELL: u32 = 16;
const CHALK: &str = "[legend]\n'.' = { tile = 'chalk' }\n'#' = { tile = 'block' }\n\
                     [tile.chalk]\nbg = '#fff'\n[tile.block]\nbg = '#fff'\nopaque = true\n";

/// A level of pure white floors and walls, with the lantern shut.
fn white_level(map: &str, keys: &str, tables: &str) -> Folder {
    Folder::with_level(&format!("lantern = 'shut'\n{keys}\nmap = '''\n{map}'''\n{CHALK}{tables}"))
}

fn case(name: &str) -> Folder {
    Folder::with_level(&std::fs::read_to_string(in_project(&format!("tests/cases/{name}.toml"))).unwrap())
}

fn light(x: u32, keys: &str) -> String {
    format!("[[light]]\nat = [{x}, 0]\n{keys}\n")
}

/// A pixel of a tile, counted from the tile's top left.
fn pixel(picture: &RgbImage, tile: (u32, u32), within: (u32, u32)) -> [u8; 3] {
    picture.get_pixel(tile.0 * CELL + within.0, tile.1 * CELL + within.1).0
}

const MIDDLE: (u32, u32) = (8, 8);
const NORTH: (u32, u32) = (8, 1);
const SOUTH: (u32, u32) = (8, 14);
const WEST: (u32, u32) = (1, 8);
const EAST: (u32, u32) = (14, 8);

fn linear(channel: u8) -> f64 {
    let encoded = f64::from(channel) / 255.0;
    if encoded <= 0.04045 { encoded / 12.92 } else { ((encoded + 0.055) / 1.055).powf(2.4) }
}

fn luminance([r, g, b]: [u8; 3]) -> f64 {
    0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
}

#[test]
fn white_under_half_light_is_188_on_each_backend() {
    let backends: &[&str] =
        if cfg!(target_os = "linux") { &["--backend vulkan", "--backend gl"] } else { &[""] };
    for backend in backends {
        for (ambient, gamma, expected) in [(0.5, 2.2, 188), (1.0, 2.2, 255), (0.25, 4.4, 188)] {
            let level = white_level("@.", &format!("ambient = {ambient}"), "");
            let picture = level.picture(&format!("level.toml --map --flat --gamma {gamma} {backend}"));
            let white = pixel(&picture, (1, 0), MIDDLE);
            assert!(
                white.iter().all(|channel| channel.abs_diff(expected) <= 1),
                "{backend} {ambient}: {white:?}"
            );
        }
    }
}

#[test]
fn too_much_light_keeps_its_hue() {
    let picture = white_level("@.", "", &light(1, "color = '#ff8000'\nintensity = 9"))
        .picture("level.toml --map --flat");
    assert_eq!(pixel(&picture, (1, 0), MIDDLE), [255, 128, 0]);
}

#[test]
fn one_wall_is_white_from_one_room_and_red_from_the_other() {
    let wall = (5, 4);
    let from_white = case("wall-from-white-room").picture("level.toml --map");
    let [r, g, b] = pixel(&from_white, wall, NORTH);
    assert!(b > 100 && r - b < 30 && g > b, "{r} {g} {b}");
    let from_red = case("wall-from-red-room").picture("level.toml --map");
    let [r, g, b] = pixel(&from_red, wall, SOUTH);
    assert!(r > 100 && g < r / 2 && b < r / 2, "{r} {g} {b}");

    // The far face is not drawn at all: that part of the tile is the wall's plain top.
    assert_eq!(pixel(&from_white, wall, (1, 14)), pixel(&from_white, wall, (0, 8)));
    assert_eq!(pixel(&from_red, wall, (1, 1)), pixel(&from_red, wall, (0, 8)));
}

#[test]
fn a_pillar_shows_two_colours_at_once_mitred_round_a_darker_top() {
    let lights = light(1, "color = 'red'") + &light(5, "color = 'blue'");
    let picture = white_level("...#...\n...@...", "", &lights).picture("level.toml --map --flat --reveal");
    let pillar = |within| pixel(&picture, (3, 0), within);
    assert_eq!([pillar(WEST), pillar(EAST)], [[188, 0, 0], [0, 0, 188]]);
    assert!(luminance(pillar(MIDDLE)) < luminance(pillar(WEST)) / 2.0);
    // Either side of the diagonal at the south-west corner.
    assert_eq!([pillar((1, 13)), pillar((2, 14))], [pillar(WEST), pillar(SOUTH)]);
}

#[test]
fn the_face_that_holds_a_sconce_is_the_brightest_of_its_wall() {
    let level = white_level("##s##\n@....", "", "[legend.s]\ntile = 'block'\nsconce = 'green'");
    let picture = level.picture("level.toml --map");
    let [beside, under] = [1, 2].map(|x| luminance(pixel(&picture, (x, 0), (2, 14))));
    assert!(under >= beside, "{under} beside {beside}");
}

/// The linear colour of each tile of the first row, at moments a little over a second apart.
fn over_time(level: &Folder, moments: u32) -> Vec<Vec<[f64; 3]>> {
    let at = |moment| {
        let picture =
            level.picture(&format!("level.toml --map --flat --reveal --time {}", f64::from(moment) * 1.137));
        (0..picture.width() / CELL).map(|x| pixel(&picture, (x, 0), MIDDLE).map(linear)).collect()
    };
    (0..moments).map(at).collect()
}

#[test]
fn overlapping_torches_vary_independently_about_their_steady_light_and_a_steady_one_is_still() {
    let lights = light(0, "color = '#f00'\nflicker = 'torch'")
        + &light(4, "color = '#0f0'\nflicker = 'torch'")
        + &light(2, "color = '#00f'\nintensity = 0.5");
    let moments = over_time(&white_level(".....@", "", &lights), 24);
    // All three give exactly 0.5 to the tile between them, each in its own channel.
    let swings = |channel: usize| Vec::from_iter(moments.iter().map(|tiles| tiles[2][channel] / 0.5 - 1.0));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>() / a.len() as f64;
    let (red, green, blue) = (swings(0), swings(1), swings(2));

    for torch in [&red, &green] {
        assert!(dot(torch, torch).sqrt() > 0.04, "{torch:?}");
        assert!(dot(torch, &[1.0; 24]).abs() < 0.04, "{torch:?}");
    }
    let correlation = dot(&red, &green) / (dot(&red, &red) * dot(&green, &green)).sqrt();
    assert!(correlation.abs() < 0.5, "{correlation}");
    assert!(blue.iter().all(|&swing| swing == blue[0] && swing.abs() < 0.01), "{blue:?}");
}

#[test]
fn steady_light_and_memory_are_still_while_water_shimmers() {
    let level = Folder::with_level("lantern = 'shut'\nmap = '~*@+..~'\n[[light]]\nat = [5, 0]");
    let [early, late] =
        [1.1, 3.3].map(|time| level.picture(&format!("level.toml --map --keys ll --time {time}")));
    let is_still = |x| {
        (0..CELL * CELL).all(|at| {
            [&early, &late]
                .map(|picture| pixel(picture, (x, 0), (at % CELL, at / CELL)))
                .windows(2)
                .all(|pair| pair[0] == pair[1])
        })
    };
    assert_eq!([0, 1, 2, 4, 5, 6].map(is_still), [true, true, true, true, true, false]);
}

#[test]
fn in_view_remembered_and_unknown_are_distinct_even_in_the_dark() {
    let picture =
        Folder::with_level("lantern = 'shut'\nmap = '@.......'").picture("level.toml --map --keys llll");
    let [remembered, in_view, unknown] = [1, 2, 7].map(|x| pixel(&picture, (x, 0), (8, 4)));
    assert_eq!(unknown, [0, 0, 0]);
    assert!(remembered[2] > 2 * remembered[0] && in_view[2] <= in_view[0], "{remembered:?} {in_view:?}");
    assert!(luminance(in_view) >= luminance(remembered));
}

#[test]
fn light_is_never_blended_across_a_wall() {
    let level = |lights: &str| {
        white_level("..#..\n..#.@", "", lights).picture("level.toml --map --reveal --crop 3,0,2,2")
    };
    assert!(level("[[place]]\nat = [1, 0]\nlight = { intensity = 9 }") == level(""));
}

#[test]
fn figures_keep_a_contrast_of_three_under_any_light() {
    let figure = "[[place]]\nat = [1, 0]\ncreature = 'block'\n[creature.block]\nglyph = '▌'\ncolor = ";
    for (ambient, color) in
        [("0", "#003"), ("0.2", "#f00"), ("'#00f'", "#00f"), ("0.3", "#888"), ("50", "#fff")]
    {
        for style in ["", "--flat"] {
            let level = white_level("@..", &format!("ambient = {ambient}"), &format!("{figure}'{color}'"));
            let picture = level.picture(&format!("level.toml --map {style}"));
            let [ink, backdrop] =
                [WEST, EAST].map(|within| luminance(pixel(&picture, (1, 0), within)) + 0.05);
            assert!((ink / backdrop).max(backdrop / ink) >= 3.0, "{color} under {ambient} {style}");
        }
    }
}

#[test]
fn box_and_block_glyphs_join_without_seams() {
    let tiles = ["─", "│", "█"]
        .map(|glyph| format!("[tile.'{glyph}']\nglyph = '{glyph}'\nfg = '#fff'\nbg = '#000'\n"))
        .concat();
    let legend = "[legend]\nh = { tile = '─' }\nv = { tile = '│' }\nb = { tile = '█' }";
    let level = Folder::with_level(&format!(
        "lantern = 'shut'\nambient = 1\nmap = '''\nhhvb\n@.vb'''\n{legend}\n{tiles}"
    ));
    for cell in [9, 16, 31] {
        let picture = level.picture(&format!("level.toml --map --flat --reveal --cell {cell}"));
        let is_line = |pixels: Vec<(u32, u32)>| {
            pixels.iter().all(|&(x, y)| picture[(x, y)].0[0] > 180 && picture[(x, y)] == picture[pixels[0]])
        };
        assert!((0..cell).any(|y| is_line((0..2 * cell).map(|x| (x, y)).collect())), "─ at {cell}");
        assert!(
            (2 * cell..3 * cell).any(|x| is_line((0..2 * cell).map(|y| (x, y)).collect())),
            "│ at {cell}"
        );
        assert!(
            (3 * cell..4 * cell).all(|x| is_line((0..2 * cell).map(|y| (x, y)).collect())),
            "█ at {cell}"
        );
    }
}

#[test]
fn a_crop_is_the_same_pixels_as_that_part_of_the_whole() {
    let folder = Folder::new();
    let whole = folder.picture("--seed 2 --map --reveal --cell 10");
    let part = folder.picture("--seed 2 --map --reveal --cell 10 --crop 7,5,30,20");
    assert!(part == image::imageops::crop_imm(&whole, 70, 50, 300, 200).to_image());
}

#[test]
fn every_screen_draws_at_any_size() {
    let folder = Folder::new();
    for (width, height) in [(1, 1), (3, 900), (900, 3), (200, 120)] {
        for screen in ["--title", "--keys ?", "--keys <esc>", "--keys a", "--keys m", "--keys ++++<tab>"] {
            assert_eq!(
                folder.picture(&format!("{screen} --size {width}x{height}")).dimensions(),
                (width, height)
            );
        }
    }
}
