//! Positions, sizes and numbers as flags give them.

use crate::grid::{Point, Rect};
use crate::light::limits::Limit;

fn whole_numbers<const COUNT: usize>(
    text: &str,
    separators: &[char],
    form: &str,
) -> Result<[i32; COUNT], String> {
    // Held well below the largest integer, so that later sums and products cannot overflow.
    let number = |part: &str| part.trim().parse::<u64>().ok().map(|number| number.min(1 << 20) as i32);
    let numbers: Option<Vec<i32>> = text.split(separators).map(number).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("expected whole numbers, as in {form}"))
}

pub fn point(text: &str) -> Result<Point, String> {
    whole_numbers(text, &[','], "3,1").map(|[x, y]| Point::new(x, y))
}

pub fn size(text: &str) -> Result<Point, String> {
    whole_numbers(text, &['x', 'X', '×'], "80x50").map(|[width, height]| Point::new(width, height))
}

pub fn rectangle(text: &str) -> Result<Rect, String> {
    whole_numbers(text, &[','], "2,1,10,8").map(|[x, y, width, height]| Rect::new(x, y, width, height))
}

pub const TIME: Limit = Limit::between("time", -1e9, 1e9);
pub const GAMMA: Limit = Limit::between("gamma", 0.1, 10.0);
