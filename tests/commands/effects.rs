//! What is drawn but is no rule: particles, a sky that runs in real time, images, and the falloff plot.

use image::{Rgba, RgbaImage};

use crate::support::Folder;

const CHALK: &str = "[legend]\n'.' = { tile = 'chalk' }\n[tile.chalk]\nbg = '#fff'";

#[test]
fn a_thrown_flame_carries_light_that_a_flat_shot_does_not_show() {
    let folder = Folder::with_level(&format!(
        "lantern = 'shut'\nmap = '''\n@.......~\n.........'''\n[player]\nspares = ['blue']\n{CHALK}"
    ));
    let blue_below = |flags| {
        folder
            .picture(&format!("level.toml --map --reveal --keys tllllllllt {flags}"))
            .get_pixel(16 * 4 + 8, 28)
            .0[2]
    };
    assert!(blue_below("--time 0.17") > 150 && blue_below("--time 2.5") < 40);
    assert_eq!(blue_below("--time 0.17 --flat"), 0);
}

#[test]
fn the_sky_runs_in_real_time_only_on_the_title_screen_and_after_a_win() {
    let folder = Folder::with_level("lantern = 'shut'\nmap = '@>,,'");
    let is_moving = |flags: &str| {
        let brightness = |time| {
            folder
                .picture(&format!("{flags} --time {time}"))
                .pixels()
                .map(|pixel| u64::from(pixel.0[2]))
                .sum::<u64>()
        };
        brightness(0).abs_diff(brightness(300)) * 20 > brightness(0)
    };
    assert_eq!(
        ["level.toml --map", "level.toml --map --keys l>", "--title --map --cell 4"].map(is_moving),
        [false, true, true]
    );
}

#[test]
fn ray_values_scale_the_displayed_colour() {
    let folder = Folder::with_level(&format!(
        "lantern = 'shut'\nlighting = 'rays'\nambient = 0.1\nmap = '@.'\n{CHALK}"
    ));
    for flags in ["", "--flat"] {
        let white = folder.picture(&format!("level.toml --map {flags}")).get_pixel(24, 8).0;
        assert!(white.iter().all(|channel| channel.abs_diff(26) <= 1), "{white:?}");
    }
}

fn with_image(image: &RgbaImage) -> Folder {
    let folder = Folder::with_level(
        "lantern = 'shut'\nambient = 0.5\nmap = '@f'\n[legend]\nf = { tile = 'face' }\n[tile.face]\nbg = '#00f'\nimage = 'face.png'",
    );
    image.save(folder.path("face.png")).unwrap();
    folder
}

#[test]
fn an_image_of_any_size_fills_its_cell_and_is_lit_like_a_glyph() {
    for side in [2, 16, 200] {
        let left_half = RgbaImage::from_fn(side, side, |x, _| {
            if 2 * x < side { Rgba([255, 255, 0, 255]) } else { Rgba([0, 255, 0, 0]) }
        });
        let picture = with_image(&left_half).picture("level.toml --map --flat");
        for (x, expected) in [(16, [188, 188, 0]), (21, [188, 188, 0]), (27, [0, 0, 188])] {
            let pixel = picture.get_pixel(x, 8).0;
            assert!(
                pixel.iter().zip(expected).all(|(channel, expected)| channel.abs_diff(expected) <= 1),
                "{side}: {pixel:?}"
            );
        }
    }
}

#[test]
fn an_image_on_the_ground_shows_round_whoever_stands_on_it() {
    let folder = with_image(&RgbaImage::from_pixel(4, 4, Rgba([0, 255, 0, 255])));
    let [r, g, b] = folder.picture("level.toml --map --cell 64 --keys l").get_pixel(64 + 6, 32).0;
    assert!(g > 150 && r < 60 && b < 60, "{r} {g} {b}");
}

#[test]
fn an_image_that_is_too_large_or_damaged_is_refused_with_its_place() {
    let folder = with_image(&RgbaImage::new(1025, 1));
    folder.run("probe level.toml").expect(2, &["level.toml:6:1", "face.png", "limit of 1024"]);
    folder.write("face.png", "GIF89a");
    folder.run("probe level.toml").expect(2, &["level.toml:6:1", "not a whole PNG"]);
}

#[test]
fn falloff_draws_a_panel_for_each_value_and_a_sharper_light_has_a_smaller_pool() {
    let folder = Folder::new();
    folder.run("falloff --focus 0,1 -o plot.png").expect(0, &[]);
    let plot = image::open(folder.path("plot.png")).unwrap().into_rgb8();
    let hot_pixels = |panel: u32| {
        let is_hot = |&(x, _, pixel): &(u32, u32, &image::Rgb<u8>)| {
            2 * x / plot.width() == panel && pixel.0[0] == 255 && pixel.0[2] == 0
        };
        plot.enumerate_pixels().filter(is_hot).count()
    };
    assert!(hot_pixels(0) > hot_pixels(1) && hot_pixels(1) > 1000);
    folder.run("falloff --height 1 2 --height 3 --radius 255 -o plot.png").expect(0, &[]);
    assert_eq!(image::open(folder.path("plot.png")).unwrap().width(), plot.width() / 2 * 3);
}
