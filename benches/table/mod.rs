//! Timing contenders in turn, and a row for each workload.

use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 5;
const TIME_FOR_ROUNDS: Duration = Duration::from_millis(400);

/// Each contender's median seconds. They take turns, so that whatever slows the machine slows them alike.
/// Each is given the number of the round.
pub fn race(contenders: &mut [Box<dyn FnMut(usize) + '_>]) -> Vec<f64> {
    let (mut times, started) = (vec![Vec::new(); contenders.len()], Instant::now());
    for round in (0..).take_while(|&round| round < LEAST_ROUNDS || started.elapsed() < TIME_FOR_ROUNDS) {
        for (contender, times) in contenders.iter_mut().zip(&mut times) {
            times.push(seconds(|| contender(round)));
        }
    }
    times.into_iter().map(|times| percentile(times, 50)).collect()
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

pub fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn row(name: &str, value: f64, unit: &str, target: Target, detail: &str) {
    let (sign, bound, is_met) = match target {
        Target::AtLeast(bound) => (">=", bound, value >= bound),
        Target::AtMost(bound) => ("<=", bound, value <= bound),
    };
    let (value, target) =
        (format!("{value:.*}{unit}", if value < 100.0 { 2 } else { 0 }), format!("{sign} {bound}{unit}"));
    println!("{name:<44} {value:>9}  {target:<10} {:<6} {detail}", if is_met { "ok" } else { "short" });
}
