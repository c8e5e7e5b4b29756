//! How fast the `careful` bot plays, from the start of `rushlight playtest` to its end.

use std::process::Command;
use std::time::Instant;

const RUNS: usize = 5;
const LEVEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/last-ferry/3-cistern.toml");

/// The median seconds, and the turns that were played. With 0 `threads`, all cores are used.
fn playtest(arguments: &[&str], threads: u32) -> (f64, f64) {
    let mut runs = [(); RUNS].map(|()| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rushlight"));
        command.args(["playtest", "--json"]).args(arguments).env("RAYON_NUM_THREADS", threads.to_string());
        let started = Instant::now();
        let output = command.output().expect("the command runs");
        let summary: serde_json::Value = serde_json::from_slice(&output.stdout).expect("it prints a summary");
        (started.elapsed().as_secs_f64(), summary["turns"].as_f64().expect("it counts turns"))
    });
    runs.sort_by(|one, other| one.0.total_cmp(&other.0));
    runs[RUNS / 2]
}

fn main() {
    let (seconds, turns) = playtest(&[LEVEL, "--seeds", "0..100"], 0);
    println!("100 runs of a 40x25 level, {turns} turns, on all cores: {seconds:.2} s; the target is 2 s");
    let (seconds, turns) = playtest(&["--seeds", "0..4"], 1);
    println!("whole runs on one core: {:.0} turns a second; the target is 5,000", turns / seconds);
}
