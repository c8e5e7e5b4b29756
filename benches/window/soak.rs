//! One window, played in and then left.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::display::{Display, Process};
use crate::table::Target::AtMost;
use crate::table::row;

const WARMING_SECONDS: u32 = 8;
/// Unless `RUSHLIGHT_SOAK_SECONDS` gives another length.
const SOAKING_SECONDS: u32 = 30;
/// Help opens and closes, the player steps and runs out and back, and the lantern shuts and opens.
const KEYS: [&str; 8] = ["question", "Escape", "l", "h", "L", "H", "s", "s"];

/// Of all its threads. Linux counts in hundredths.
fn processor_seconds(process: &Process) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", process.0.id())).expect("it is running");
    let (_, after_the_name) = stat.rsplit_once(')').expect("it has a name");
    let in_user_and_kernel = after_the_name.split_whitespace().skip(11).take(2);
    in_user_and_kernel.map(|ticks| ticks.parse::<f64>().expect("it is a number")).sum::<f64>() / 100.0
}

/// The percentage of a core that `process` takes during `work`.
fn load(process: &Process, work: impl FnOnce()) -> f64 {
    let (started, before) = (Instant::now(), processor_seconds(process));
    work();
    100.0 * (processor_seconds(process) - before) / started.elapsed().as_secs_f64()
}

fn wait(seconds: u64) {
    sleep(Duration::from_secs(seconds));
}

pub fn run(backend: &str) {
    let display = Display::start();
    let (game, window) = display.open(&format!("play --seed 1 --backend {backend}"));
    let xdotool = |arguments: &str| display.xdotool(arguments).expect("the window is there");
    let play = |seconds: u32| {
        for key in KEYS.iter().cycle().take(2 * seconds as usize) {
            xdotool(&format!("key {key} sleep 0.5"));
        }
    };

    let seconds = std::env::var("RUSHLIGHT_SOAK_SECONDS")
        .map_or(SOAKING_SECONDS, |text| text.parse().expect("it is a number"));
    play(WARMING_SECONDS);
    let before = game.resident_megabytes();
    let in_play = load(&game, || play(seconds));
    let after = game.resident_megabytes();
    let detail = format!("in {seconds} s of play, at {in_play:.0}% of a core");
    row(&format!("{backend} window, growth"), after - before, " MB", AtMost(5.0), &detail);
    row(&format!("{backend} window, resident memory"), after, " MB", AtMost(250.0), "after that");

    let idle = |state: &str, after_seconds: u64| {
        wait(after_seconds);
        let detail = format!("of a core, for 5 s from {after_seconds} s on");
        row(&format!("{backend} window, {state}"), load(&game, || wait(5)), "%", AtMost(10.0), &detail);
    };
    idle("left alone", 25);
    play(2);
    display.take_the_focus_away();
    idle("without focus", 5);
    xdotool(&format!("windowfocus --sync {window}"));
    play(2);
    xdotool(&format!("windowunmap --sync {window}"));
    idle("unmapped", 5);
}
