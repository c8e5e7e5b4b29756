//! How long each depth takes to generate at 80x50, and at ten times that area.

use std::hint::black_box;
use std::time::Instant;

use rushlight::grid::Point;
use rushlight::internals::{Assets, Lamphouse};

const SEEDS: u64 = 41;
const SIZES: [Point; 2] = [Point::new(80, 50), Point::new(250, 160)];

fn main() {
    let lamphouse = Lamphouse::load(&Assets::default()).expect("the built-in data loads");
    for depth in 0..=lamphouse.deepest() {
        let definition = lamphouse.definition(depth, Default::default()).expect("the depth exists");
        let [[median, slowest], [large, _]] = SIZES.map(|size| {
            let definition = definition.resized(size).expect("the size is allowed");
            let mut milliseconds = Vec::from_iter((0..SEEDS).map(|seed| {
                let started = Instant::now();
                black_box(lamphouse.generate(&definition, seed, depth).expect("the depth generates"));
                started.elapsed().as_secs_f64() * 1000.0
            }));
            milliseconds.sort_by(f64::total_cmp);
            [milliseconds[milliseconds.len() / 2], milliseconds[milliseconds.len() - 1]]
        });
        print!("depth {depth}: 80x50 median {median:5.2} ms, slowest {slowest:5.2} ms; ");
        println!("ten times the area {large:6.2} ms, {:4.1} times as long", large / median);
    }
}
