//! How long a key takes to become a frame, and a frame to become pixels, at 1280x720.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use rushlight::internals::{App, Assets, Darkroom, Exposure, Lamphouse, Moment, Screen, parse_keys};

const SEEDS: u64 = 20;
/// A loop of the first room, and out of whichever doors are in its way.
const WALK: &str = "kkkkllllljjjjjhhhhhhhhhkkkkkkllll";

fn timed<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = black_box(work());
    milliseconds.push(started.elapsed().as_secs_f64() * 1000.0);
    result
}

fn report(name: &str, mut milliseconds: Vec<f64>) {
    milliseconds.sort_by(f64::total_cmp);
    let percentile = |percent: usize| milliseconds[milliseconds.len() * percent / 100];
    println!("{name:<32} median {:6.2} ms, 99th percentile {:6.2} ms", percentile(50), percentile(99));
}

fn main() {
    let lamphouse = Arc::new(Lamphouse::load(&Assets::default()).expect("the built-in data loads"));
    let mut darkroom = Darkroom::open(None, Assets::SHADER).expect("there is an adapter");
    let screen = Screen::of_pixels(Screen::DEFAULT_PIXELS, 1.0);
    let (mut keys, mut draws) = (Vec::new(), Vec::new());
    for seed in 0..SEEDS {
        let level = lamphouse.level(seed, 2).expect("the depth generates");
        let mut app = App::playing(level, Some(Arc::clone(&lamphouse)));
        for input in parse_keys(WALK).expect("the walk is keys") {
            let frame = timed(&mut keys, || {
                app.handle(input, screen, 0.0).map(|_| app.frame(screen, Some(Moment::at(0.0))))
            })
            .expect("the key is played");
            timed(&mut draws, || darkroom.develop(&frame, Exposure::default())).expect("the frame is drawn");
        }
    }
    println!("Adapter: {}", darkroom.adapter());
    report("key to frame", keys);
    report("frame to pixels, with read-back", draws);
}
