//! A window that stays open: it must not grow, and it rests when it is not in use.

use std::time::Duration;

use crate::display::{Display, STILL_LEVEL, wait_for};

const FLICKERING_LEVEL: &str = "map = '@....'\n[[light]]\nat = [3, 0]\nflicker = 'fire'";

/// Waits until the screen has been seen to change so many times.
fn wait_for_frames(count: u32, display: &Display) {
    let mut last = display.screen();
    for _ in 0..count {
        last = wait_for("another frame", || Some(display.screen()).filter(|screen| *screen != last));
    }
}

fn wait_for_stillness(display: &Display) {
    wait_for("the flicker to stop", || {
        let before = display.screen();
        std::thread::sleep(Duration::from_secs(1));
        (display.screen() == before).then_some(())
    });
}

/// A shader that branches on a uniform costs a third of a megabyte a frame, on Mesa 22.
#[test]
fn drawing_on_vulkan_takes_no_more_memory_as_it_goes_on() {
    let display = Display::start();
    display.folder.write("level.toml", FLICKERING_LEVEL);
    let (game, _) = display.open("play level.toml --backend vulkan");
    let after = |tens_of_frames: u32| {
        for x in 0..tens_of_frames {
            display.xdotool(&format!("mousemove {x} 0")).unwrap();
            wait_for_frames(10, &display);
        }
        game.resident_megabytes()
    };
    let (warm, later) = (after(2), after(10));
    assert!(later < warm + 15.0, "it grew from {warm} MB to {later}");
}

#[test]
fn flicker_stops_when_left_alone_or_without_focus_and_starts_again_when_the_player_is_back() {
    let display = Display::start();
    display.folder.write("level.toml", FLICKERING_LEVEL);
    let (_game, window) = display.open("play level.toml");
    wait_for_frames(5, &display);
    wait_for_stillness(&display);
    display.xdotool("mousemove 5 5").unwrap();
    wait_for_frames(5, &display);

    display.take_the_focus_away();
    wait_for_stillness(&display);
    display.xdotool(&format!("windowfocus {window}")).unwrap();
    wait_for_frames(5, &display);
}

#[test]
fn a_resting_workbench_follows_its_file_and_shows_the_new_flicker() {
    let display = Display::start();
    display.folder.write("level.toml", FLICKERING_LEVEL);
    let _game = display.open("edit level.toml");
    wait_for_frames(5, &display);
    display.take_the_focus_away();
    wait_for_stillness(&display);
    display.folder.write("level.toml", FLICKERING_LEVEL.replace("[3, 0]", "[2, 0]"));
    wait_for_frames(5, &display);
}

#[test]
fn an_unmapped_window_goes_on_saving_and_is_drawn_when_it_is_back() {
    let display = Display::start();
    let folder = &display.folder;
    folder.write("level.toml", STILL_LEVEL);
    let (_game, window) = display.open("play level.toml");
    display.wait_to_show("the first picture", &folder.picture("level.toml"));
    let save = || std::fs::read(folder.files("home/saves", "save").pop()?).ok();
    let first = wait_for("the first save", save);
    display.xdotool(&format!("key l windowunmap --sync {window}")).unwrap();
    wait_for("the step to be saved", || save().filter(|now| *now != first));
    display.xdotool(&format!("windowmap {window}")).unwrap();
    display.wait_to_show("the step", &folder.picture("level.toml --keys l"));
}
