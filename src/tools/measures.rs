//! Positions and sizes, as flags and the keys of a scene give them.

use serde::{Deserialize, Deserializer};

use crate::grid::{Point, Rect};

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
    whole_numbers(text, &['x', 'X', '×', ','], "80x50").map(|[width, height]| Point::new(width, height))
}

pub fn rectangle(text: &str) -> Result<Rect, String> {
    whole_numbers(text, &[','], "2,1,10,8").map(|[x, y, width, height]| Rect::new(x, y, width, height))
}

/// Reads a key that is written either as its flag is, in quotes, or as a list of numbers.
fn key<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    parse: fn(&str) -> Result<T, String>,
) -> Result<Option<T>, D::Error> {
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => text,
        list => list.to_string().replace(['[', ']'], ""),
    };
    parse(&text).map(Some).map_err(serde::de::Error::custom)
}

pub fn point_key<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Point>, D::Error> {
    key(deserializer, point)
}

pub fn size_key<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Point>, D::Error> {
    key(deserializer, size)
}

pub fn rectangle_key<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Rect>, D::Error> {
    key(deserializer, rectangle)
}
