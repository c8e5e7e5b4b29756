//! The real window, recorded from a sound server of the test's own.

use std::io::Read;
use std::process::Stdio;

use crate::display::{Display, Process, wait_for};
use crate::sound::loudness;
use crate::support::RUSHLIGHT;

#[test]
fn the_window_plays_a_flame_on_its_own_side_and_is_silent_without_the_focus() {
    let display = Display::start();
    display.folder.write("level.toml", "map = 'r.....@'\n[legend]\nr = { brazier = 'red' }");
    display.folder.write("own/sounds/recipes.toml", "[air]\nlayers = []");
    let command = |program, arguments| {
        let mut command = display.command(program, arguments);
        command.env("HOME", display.folder.path(""));
        command
    };
    let modules =
        "-n --exit-idle-time=-1 --log-level=error -L module-null-sink -L module-native-protocol-unix";
    let _server = Process(
        command("pulseaudio", modules).stderr(Stdio::null()).spawn().expect("PulseAudio is installed"),
    );
    wait_for("the sound server", || display.folder.path("pulse/native").exists().then_some(()));
    let _game = display.open_with(&mut command(RUSHLIGHT, "play level.toml --assets own"));
    let recording = "-d null.monitor --format=s16le --channels=2 --rate=44100 --latency-msec=100";
    let mut recorder = Process(command("parec", recording).stdout(Stdio::piped()).spawn().unwrap());
    let mut next_second = || {
        let mut bytes = vec![0; 4 * 44_100];
        recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
        let samples = bytes.as_chunks().0.iter().map(|&pair| f64::from(i16::from_le_bytes(pair)));
        [0, 1].map(|channel| loudness(&Vec::from_iter(samples.clone().skip(channel).step_by(2))))
    };
    let [left, right] = wait_for("a sound", || Some(next_second()).filter(|&[left, _]| left > 50.0));
    assert!(left > 2.0 * right, "{left} {right}");
    display.take_the_focus_away();
    wait_for("silence", || (next_second() == [0.0; 2]).then_some(()));
}
