//! A graphics device that fails, by way of `tests/faults/gpu/failing_driver.c`.

use std::fs::File;
use std::process::Command;

use crate::display::{Display, Process, STILL_LEVEL, wait_for};
use crate::support::{Folder, RUSHLIGHT, Ran, assert_shows, in_project};

/// The driver fails once this file is there, and deletes it.
const TRIGGER: &str = "trigger";
const ERRORS: &str = "errors.txt";

fn build_the_driver(folder: &Folder) {
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-Wl,-z,nodelete", "-o"]).arg(folder.path("driver.so"));
    let built = compiler.arg(in_project("tests/faults/gpu/failing_driver.c")).status();
    assert!(built.expect("a C compiler is installed").success(), "the driver needs libvulkan-dev");
    folder.write(
        "driver.json",
        r#"{"file_format_version": "1.0.0", "ICD": {"library_path": "./driver.so", "api_version": "1.3.230"}}"#,
    );
}

fn use_the_driver(command: &mut Command, folder: &Folder, mode: &str) {
    command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, folder.path("driver.json"))));
    command.env("MOCK_MODE", mode).env("MOCK_TRIGGER", folder.path(TRIGGER));
}

/// A display with the still level, and a command for it that has the driver and writes its errors to a file.
fn failing(mode: &str, arguments: &str) -> (Display, Command) {
    let display = Display::start();
    display.folder.write("level.toml", STILL_LEVEL);
    build_the_driver(&display.folder);
    let mut command = display.command(RUSHLIGHT, arguments);
    use_the_driver(&mut command, &display.folder, mode);
    command.stderr(File::create(display.folder.path(ERRORS)).unwrap());
    (display, command)
}

/// Presses `key`, whose frame the driver then fails in.
fn fail_at(key: &str, display: &Display) {
    display.folder.write(TRIGGER, "");
    display.xdotool(&format!("key {key}")).unwrap();
    wait_for("the driver to fail", || (!display.folder.path(TRIGGER).exists()).then_some(()));
}

#[track_caller]
fn wait_to_show(keys: &str, display: &Display) {
    display.wait_to_show(keys, &display.folder.picture(&format!("level.toml --keys={keys}")));
}

/// Plays the level, and has the driver fail at the first step east.
fn play_into_a_fault(mode: &str, flags: &str) -> (Display, Process) {
    let (display, mut command) = failing(mode, &format!("play level.toml {flags}"));
    let (game, _) = display.open_with(&mut command);
    wait_to_show("", &display);
    fail_at("l", &display);
    (display, game)
}

#[track_caller]
fn assert_saved_after(keys: &str, folder: &Folder) {
    assert_eq!(folder.screens("play --continue", "")[0], folder.text(&format!("level.toml --keys {keys}")));
}

#[test]
fn the_window_goes_on_with_the_same_adapter_after_each_fault_and_after_another() {
    for mode in ["submit", "acquire", "present", "wait", "buffer", "oom", "surface", "reset"] {
        let (display, mut game) = play_into_a_fault(mode, "");
        wait_to_show("l", &display);
        fail_at("question", &display);
        wait_to_show("l?", &display);
        display.xdotool("key Escape Escape 4").unwrap();
        let (status, errors) = (game.exit_code(), display.folder.read(ERRORS));
        assert_eq!(status, Some(0), "{mode}: {errors}");
        assert!(!errors.contains("panicked"), "{mode}: {errors}");
        // A surface is replaced with no new device and no word.
        let faults = if mode == "surface" { 0 } else { 2 };
        let counts = ["the graphics device failed", "[mock] device"].map(|line| errors.matches(line).count());
        assert_eq!(counts, [faults, 1 + faults], "{mode}: {errors}");
    }
}

#[test]
fn on_wayland_the_window_goes_on_after_a_frame_that_was_never_shown() {
    let (display, mut command) = failing("present", "play level.toml");
    let _running = display.open_on_wayland(&mut command);
    display.wait_to_show_on_wayland("level.toml");
    fail_at("l", &display);
    display.wait_to_show_on_wayland("level.toml --keys l");
    display.xdotool("key l").unwrap();
    display.wait_to_show_on_wayland("level.toml --keys ll");
}

#[test]
fn the_game_is_saved_before_the_device_is_opened_again() {
    let (display, game) = play_into_a_fault("gone", "");
    wait_for("the warning", || display.folder.read(ERRORS).contains("being opened again").then_some(()));
    drop(game);
    assert_saved_after("l", &display.folder);
}

#[test]
fn an_adapter_that_never_comes_back_gives_way_to_another() {
    let (display, _game) = play_into_a_fault("gone", "");
    wait_to_show("l", &display);
    wait_for("word of the change", || {
        display.folder.read(ERRORS).contains("on gl draws instead").then_some(())
    });
}

#[test]
fn with_no_other_adapter_the_game_is_saved_and_the_error_says_why_it_ended() {
    let (display, mut game) = play_into_a_fault("gone", "--backend vulkan");
    display.xdotool("key l").unwrap();
    assert_eq!(game.exit_code(), Some(2));
    assert_shows(
        &display.folder.read(ERRORS),
        &["error: the graphics device failed: it was lost", "--backend"],
    );
    assert_saved_after("ll", &display.folder);
}

#[test]
fn a_gpu_that_has_only_gl_is_preferred_to_software_vulkan() {
    for (gl_renderer, uses_vulkan) in [("AMD CEDAR", false), ("llvmpipe", true)] {
        let (display, mut command) = failing("submit", "play level.toml");
        // Mesa's GL then gives this as its name, which is all that tells a GPU from software.
        let _game = display.open_with(command.env("force_gl_renderer", gl_renderer));
        wait_to_show("", &display);
        assert_eq!(display.folder.read(ERRORS).contains("[mock] device"), uses_vulkan, "{gl_renderer}");
    }
}

/// Runs a command in which the driver lets `skip` calls pass. Gives nothing if there were no more than that.
fn run_failing(folder: &Folder, arguments: &str, mode: &str, skip: u32) -> Option<Ran> {
    folder.write(TRIGGER, "");
    let mut command = folder.process(&format!("{arguments} --backend vulkan"));
    use_the_driver(command.env("MOCK_SKIP", skip.to_string()), folder, mode);
    let ran = Ran::of(&mut assert_cmd::Command::from_std(command));
    assert!(!ran.stderr.contains("panicked"), "{mode} after {skip}: {}", ran.stderr);
    (!folder.path(TRIGGER).exists()).then_some(ran)
}

#[test]
fn a_shot_gives_an_error_and_no_picture_whichever_call_fails() {
    for mode in ["submit", "wait", "buffer", "oom"] {
        let folder = Folder::with_level(STILL_LEVEL);
        build_the_driver(&folder);
        let mut faults = 0;
        // A small picture has few glyphs to upload, but enough that glyphon must grow its buffer.
        while let Some(ran) = run_failing(&folder, "shot level.toml --size 480x270 -o out.png", mode, faults)
        {
            ran.expect(2, &["the graphics device failed"]);
            assert!(!folder.path("out.png").exists());
            faults += 1;
        }
        assert!(faults >= 2, "{mode}");
    }
}

#[test]
fn screenshot_tests_blame_the_device_for_every_scene_after_it_fails() {
    let folder = Folder::new();
    build_the_driver(&folder);
    folder.write("scenes/first.toml", STILL_LEVEL);
    folder.write("scenes/second.toml", STILL_LEVEL);
    let ran = run_failing(&folder, "test scenes --update", "submit", 0).unwrap().expect(1, &[]);
    let printed = ran.stdout + &ran.stderr;
    assert_eq!(printed.matches("the graphics device failed").count(), 2, "{printed}");
    assert!(folder.files("scenes/snapshots", "png").is_empty());
}
