//! How long `rushlight test` takes over fifty small scenes, from the start of its process to the end.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

const SCENES: u32 = 50;
const RUNS: usize = 7;
const TARGET_SECONDS: f64 = 5.0;

fn scene(number: u32) -> String {
    let row = |y: u32| {
        let symbol = |x: u32| match (x, y) {
            (1, 1) => '@',
            (0 | 23, _) | (_, 0 | 13) => '#',
            _ if (x * 7 + y * 13 + number).is_multiple_of(17) => '#',
            _ if (x * 5 + y * 11 + number).is_multiple_of(89) => '*',
            _ => '.',
        };
        (0..24).map(symbol).chain(['\n']).collect::<String>()
    };
    format!("map = '''\n{}'''", (0..14).map(row).collect::<String>())
}

/// Runs the suite, and returns the seconds that it took and what it printed.
fn run(folder: &Path, flags: &[&str], has_shader_cache: bool) -> (f64, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rushlight"));
    command
        .arg("test")
        .arg(folder)
        .args(flags)
        .env("MESA_SHADER_CACHE_DISABLE", (!has_shader_cache).to_string());
    let started = Instant::now();
    let output = command.output().expect("the command runs");
    assert!(output.status.success(), "{output:?}");
    (started.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stdout).into_owned())
}

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    for number in 0..SCENES {
        std::fs::write(folder.path().join(format!("{number}.toml")), scene(number))
            .expect("the scene is written");
    }
    let (_, printed) = run(folder.path(), &["--update"], true);
    printed.lines().filter(|line| line.starts_with("Adapter")).for_each(|line| println!("{line}"));
    println!("{SCENES} scenes of 24x14 tiles, median of {RUNS} runs; the target is {TARGET_SECONDS} s");
    for (name, flags, cache) in [
        ("shaders cached", &[][..], true),
        ("as on a fresh machine", &[], false),
        ("--text-only", &["--text-only"], true),
    ] {
        let mut seconds = [(); RUNS].map(|()| run(folder.path(), flags, cache).0);
        seconds.sort_by(f64::total_cmp);
        println!("{name:<22} {:.2} s", seconds[RUNS / 2]);
    }
}
