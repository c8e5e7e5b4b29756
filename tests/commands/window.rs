//! The real window, under Xvfb and Weston, with real key events.

use image::RgbImage;

use crate::display::{Display, PATIENCE, STILL_LEVEL, wait_for};
use crate::support::{Folder, RUSHLIGHT, Ran, assert_shows, without_adapter};

#[test]
fn the_window_follows_real_keys_and_survives_shrinking_to_one_pixel() {
    for backend in ["vulkan", "gl"] {
        let display = Display::start();
        display.folder.write("level.toml", STILL_LEVEL);
        let shot = |arguments: &str| display.folder.picture(&format!("level.toml {arguments}"));
        let (mut game, window) = display.open(&format!("play level.toml --backend {backend}"));
        display.wait_to_show("the first picture", &shot(""));

        let moved = shot("--keys ll<left><pagedown>");
        assert!(moved != shot(""));
        display.xdotool("key l Right KP_Left n").unwrap();
        display.wait_to_show("the player to move", &moved);

        for size in ["640 400", "1 1", "1280 720"] {
            display.xdotool(&format!("windowsize --sync {window} {size}")).unwrap();
            display.wait_to_show(
                size,
                &shot(&format!("--keys ll<left><pagedown> --size {}", size.replace(' ', "x"))),
            );
        }
        display.xdotool("key question").unwrap();
        display.wait_to_show("help", &shot("--keys ll<left><pagedown>?"));
        display.xdotool("key Escape mousemove 900 350 click 1").unwrap();
        display.wait_to_show("a click to move", &shot("--keys ll<left><pagedown><click:900,350>"));

        display.xdotool("key Escape 4").unwrap();
        assert_eq!(game.exit_code(), Some(0));
    }
}

#[test]
fn with_a_display_but_no_adapter_the_message_blames_the_adapter() {
    let display = Display::start();
    let mut command = assert_cmd::Command::from_std(display.command(RUSHLIGHT, ""));
    Ran::of(without_adapter(command.timeout(PATIENCE)))
        .expect(2, &["no graphics adapter", "mesa-vulkan-drivers", "--stdio"]);
}

#[test]
fn a_display_that_does_not_answer_is_named() {
    let folder = Folder::new();
    let mut command = folder.command("");
    command.env("WAYLAND_DISPLAY", "nobody").env("XDG_RUNTIME_DIR", folder.path(""));
    let ran = Ran::of(&mut command).expect(2, &["no display", "WAYLAND_DISPLAY is `nobody`"]);
    assert!(!ran.stderr.contains(".rs"), "{}", ran.stderr);
}

#[test]
fn the_workbench_follows_its_file_and_its_shader_and_shows_what_is_broken() {
    const MIDDLE: (u32, u32) = (490, 403);
    let display = Display::start();
    let lit = |color: &str| format!("lantern = 'shut'\nambient = '{color}'\nmap = '@.......>'");
    let shows = |what: &str, channel: usize| {
        wait_for(what, || {
            let pixel = display.screen()[MIDDLE].0;
            (0..3).all(|other| (pixel[other] > 40) == (other == channel)).then_some(())
        })
    };
    let shows_an_error = |wanted: bool| {
        let is_error_ink =
            |screen: RgbImage| screen.rows().take(200).flatten().any(|pixel| pixel.0 == [0xff, 0x88, 0x78]);
        wait_for("the error to come or go", || (is_error_ink(display.screen()) == wanted).then_some(()))
    };
    display.folder.write("level.toml", lit("#f00"));
    display.folder.write("mods/none.toml", "");
    let _game = display.open("edit level.toml --assets mods");
    shows("the first picture", 0);
    shows_an_error(false);

    display.folder.write("level.toml", lit("#0f0"));
    shows("a file written in place", 1);
    display.folder.write("level.new", lit("#00f"));
    std::fs::rename(display.folder.path("level.new"), display.folder.path("level.toml")).unwrap();
    shows("a file saved by rename", 2);

    display.folder.write("level.toml", lit("#ggg"));
    shows_an_error(true);
    shows("the last good level", 2);
    display.folder.write("level.toml", lit("#f00"));
    shows_an_error(false);
    display.folder.write("mods/grid.wgsl", "// inputs: 2\nfn broken(");
    shows_an_error(true);
    shows("the last good shader", 0);
}

#[test]
fn symbols_go_by_character_and_letters_by_place_where_they_are_not_latin() {
    // Keys by their codes: north-west, aim and its cancelling, the numpad's 6 with Num Lock off and on, stairs, and help.
    let layouts = [
        ("de", "52 38 9 85 77 85 50+94 50+20"),
        ("fr", "29 24 9 85 77 85 50+94 9 11"),
        ("ru", "29 38 9 85 77 85 50+60 50+16"),
    ];
    for (layout, codes) in layouts {
        let display = Display::start();
        display.folder.write("level.toml", STILL_LEVEL.replace("#@....#\n#..#..#", "#.....#\n#.@..>#"));
        assert!(display.command("setxkbmap", layout).status().expect("setxkbmap is installed").success());
        let _game = display.open("play level.toml");
        display.wait_to_show("the first picture", &display.folder.picture("level.toml"));
        // A single digit would be taken for its character.
        display.xdotool(&format!("key {}", codes.replace(" 9", " 09"))).unwrap();
        display.wait_to_show(layout, &display.folder.picture("level.toml --keys yll>?"));
    }
}

/// The middle of the player, who alone on the map is pure white. The sidebar has white glyphs too.
fn player_on(display: &Display) -> Option<(u32, u32)> {
    let screen = display.screen();
    let on_map = screen.enumerate_pixels().filter(|&(x, _, _)| x < screen.width() * 3 / 4);
    let white = Vec::from_iter(on_map.filter(|(_, _, pixel)| pixel.0 == [255; 3]));
    let mean = |sum: u32| sum.checked_div(white.len() as u32);
    mean(white.iter().map(|pixel| pixel.0).sum()).zip(mean(white.iter().map(|pixel| pixel.1).sum()))
}

#[test]
fn a_click_lands_on_the_tile_that_is_drawn_there_at_every_scale() {
    for (scale, tile) in [(1.25, 31), (1.5, 39), (2.0, 52)] {
        let display = Display::scaled(scale);
        display.folder.write("level.toml", "ambient = 0.3\nmap = '@..........'");
        let _game = display.open("play level.toml");
        let (x, y) = wait_for("the player", || player_on(&display));
        display.xdotool(&format!("mousemove {} {y} click 1", x + 9 * tile)).unwrap();
        wait_for("the player to be under the mouse", || {
            player_on(&display).filter(|now| now.0.abs_diff(x + 9 * tile) < 4)
        });
    }
}

#[test]
fn a_held_key_walks_on_until_danger_shows_and_quitting_saves() {
    let display = Display::start();
    let level = "map = '@................r'\n[legend]\nr = { creature = 'post' }\n[creature.post]\npace = 0\nhealth = 99\neyes = 'none'";
    display.folder.write("level.toml", level);
    let stopped = display.folder.text("level.toml --keys L");
    let (mut game, _) = display.open("play level.toml");
    let (start, _) = wait_for("the player", || player_on(&display));
    display.xdotool("keydown l").unwrap();
    wait_for("the player to walk", || player_on(&display).filter(|now| now.0 > start + 11 * 26));
    display.xdotool("sleep 1 keyup l key Escape 4").unwrap();
    game.exit_code();
    assert_shows(&stopped, &["Post"]);
    assert_eq!(display.folder.screens("play --continue", "")[0], stopped);
}

#[test]
fn a_palette_and_gamma_change_the_picture_and_steady_light_stills_it() {
    let display = Display::start();
    display.folder.write(
        "level.toml",
        "lantern = 'shut'\nmap = '@....'\n[[light]]\nat = [3, 0]\ncolor = 'red'\nflicker = 'fire'",
    );
    display.folder.write("still/level.toml", display.folder.read("level.toml").replace("'fire'", "'steady'"));
    display.folder.write("home/settings.toml", "steady_light = true\ngamma = 3\nquality = 'full'");
    let _game = display.open("play level.toml");
    display.wait_to_show("a still, bright picture", &display.folder.picture("still/level.toml --gamma 3"));
    display.xdotool("key Escape 5 Down Down Down Down Right Escape").unwrap();
    wait_for("red light to be shown as amber", || {
        let [red, green, blue] = display.screen()[(476, 340)].0;
        (red > green && green > blue + 30).then_some(())
    });
}

#[test]
fn on_wayland_the_window_follows_real_keys() {
    for backend in ["vulkan", "gl"] {
        let display = Display::start();
        display.folder.write("level.toml", STILL_LEVEL);
        let mut command = display.command(RUSHLIGHT, &format!("play level.toml --backend {backend}"));
        let _running = display.open_on_wayland(&mut command);
        display.wait_to_show_on_wayland("level.toml");
        display.xdotool("key l Right question").unwrap();
        display.wait_to_show_on_wayland("level.toml --keys ll?");
    }
}

#[test]
fn in_the_window_a_damaged_save_is_replaced_only_when_the_player_agrees() {
    let display = Display::start();
    let folder = &display.folder;
    folder.screens("play --seed 4", ".......\n");
    std::fs::write(&folder.files("home/saves", "save")[0], "torn").unwrap();
    let (mut game, _) = display.open("play --continue");
    assert!(folder.files("home/saves", "save").is_empty());
    display.xdotool("key 2 period Escape 4").unwrap();
    assert_eq!(game.exit_code(), Some(0));
    assert_eq!(["save", "damaged"].map(|sort| folder.files("home/saves", sort).len()), [1, 1]);
    assert_shows(&folder.screens("play --continue", "")[0], &["The Court at Dusk"]);
}

#[test]
fn a_window_that_is_destroyed_with_no_warning_has_saved_its_game() {
    let display = Display::start();
    let folder = &display.folder;
    folder.write("level.toml", STILL_LEVEL);
    let (moved, (mut game, window)) =
        (folder.picture("level.toml --keys l"), display.open("play level.toml"));
    display.wait_to_show("the first picture", &folder.picture("level.toml"));
    display.xdotool("key l").unwrap();
    display.wait_to_show("the step", &moved);
    display.xdotool(&format!("windowclose {window}")).unwrap();
    game.exit_code();
    assert_eq!(folder.screens("play --continue", "")[0], folder.text("level.toml --keys l"));
}
