//! Choosing by relative weight.

use rand::RngExt;

use super::Random;

/// Choices with the running total of their weights. There is at least one.
#[derive(Clone, Debug)]
pub struct Weighted<T>(Vec<(T, u64)>);

impl<T: Copy> Weighted<T> {
    /// Weights become whole numbers here, so that picking is the same on every platform.
    pub fn new(choices: &[(T, f64)]) -> Option<Self> {
        let heaviest = choices.iter().map(|&(_, weight)| weight).fold(0.0, f64::max);
        let running =
            choices.iter().filter(|&&(_, weight)| weight > 0.0).scan(0, |total, &(choice, weight)| {
                *total += (weight / heaviest * 1e6).ceil() as u64;
                Some((choice, *total))
            });
        (heaviest > 0.0).then(|| Self(running.collect()))
    }

    pub fn only(choice: T) -> Self {
        Self(vec![(choice, 1)])
    }

    pub fn pick(&self, random: &mut Random) -> T {
        if let [(only, _)] = self.0[..] {
            return only;
        }
        let roll = random.random_range(0..self.0[self.0.len() - 1].1);
        self.0[self.0.partition_point(|&(_, total)| total <= roll)].0
    }

    pub fn commonest(&self) -> T {
        let weight =
            |index: usize| self.0[index].1 - index.checked_sub(1).map_or(0, |before| self.0[before].1);
        self.0[(0..self.0.len()).rev().max_by_key(|&index| weight(index)).unwrap_or(0)].0
    }
}
