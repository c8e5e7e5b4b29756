//! Drawing a whole depth with all of it in view, which is the most that play asks for.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod table;

use std::sync::Arc;

use rushlight::grid::Point;
use rushlight::internals::{App, Assets, Lamphouse, Moment, OffscreenRenderer, Screen};
use table::Target::AtMost;
use table::{percentile, row};

/// Each size, with its target in milliseconds. The first is for a software adapter, and the second for a GPU.
const SIZES: [(Point, f64); 2] = [(Screen::DEFAULT_PIXELS, 50.0), (Point::new(3840, 2160), 2.0)];

fn main() {
    let lamphouse = Arc::new(Lamphouse::load(&Assets::default()).expect("the built-in data loads"));
    let mut offscreen = OffscreenRenderer::open(None, Assets::SHADER).expect("there is an adapter");
    println!("{}", offscreen.adapter());
    for (size, target) in SIZES {
        let times = Vec::from_iter((0..18).map(|seed| {
            let level = lamphouse.level(seed, seed as u32 % 9).expect("the depth generates");
            let mut app = App::playing(level, None);
            app.reveal();
            let frame = app.frame(Screen::of_pixels(size, 1.0), Some(Moment::at(0.0)));
            offscreen.seconds_to_draw(&frame).expect("it is drawn")
        }));
        for (index, what) in ["a new frame", "the same frame later"].into_iter().enumerate() {
            let times = Vec::from_iter(times.iter().map(|pair| pair[index] * 1e3));
            let slowest =
                format!("the slowest of {} took {:.2} ms", times.len(), percentile(times.clone(), 99));
            row(
                &format!("{what}, at {}x{}", size.x, size.y),
                percentile(times, 50),
                " ms",
                AtMost(target),
                &slowest,
            );
        }
    }
}
