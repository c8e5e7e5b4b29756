//! The `.map` files of Moving AI's pathfinding benchmarks: a header, and then rows with a legend of their own.

use super::TextMap;
use crate::content::Content;
use crate::level::legend::{Entry, Legend};
use crate::level::plan::Plan;
use crate::source::{Diagnostic, Source};

/// `@` and `O` are out of bounds, `T` is trees, `S` is swamp and `W` is water.
const TILES: [(char, &str); 6] =
    [('@', "wall"), ('O', "wall"), ('T', "wall"), ('G', "floor"), ('S', "mud"), ('W', "deep water")];

pub struct Header<'a> {
    width: usize,
    height: usize,
    rows: &'a str,
}

impl<'a> Header<'a> {
    /// The lines are `type`, `height` and `width`, each with a value, and then `map`.
    pub fn of(text: &'a str) -> Option<Self> {
        let (mut width, mut height, mut rows) = (None, None, text);
        loop {
            let (line, rest) = rows.split_once('\n').unwrap_or((rows, ""));
            let (key, value) = line.trim().split_once([' ', '\t']).unwrap_or((line.trim(), ""));
            match key.to_ascii_lowercase().as_str() {
                "type" => {}
                "height" => height = value.trim().parse().ok(),
                "width" => width = value.trim().parse().ok(),
                "map" => return Some(Self { width: width?, height: height?, rows: rest }),
                _ => return None,
            }
            rows = rest;
        }
    }

    pub fn plan(
        self,
        source: &'a Source,
        legend: &Legend,
        content: &mut Content,
    ) -> Result<Plan<'a>, Diagnostic> {
        let Self { width, height, rows } = self;
        let map = TextMap::parse(rows, None, source, 0)?;
        if map.rows.len() != height || map.rows.iter().any(|row| row.chars().count() != width) {
            let cause = format!("the header says {height} rows of {width} tiles, and the rows are not so");
            return Err(source.error(cause).with_help("see whether the file was cut short"));
        }
        let (mut legend, mut read_as) = (legend.clone(), Vec::new());
        for (symbol, tile) in TILES.into_iter().filter(|&(symbol, _)| rows.contains(symbol)) {
            let entry = legend.entry(symbol.to_string()).or_insert_with(|| Entry::of_tile(tile));
            entry.start.get_or_insert(false);
            read_as.push(format!(", `{symbol}` as {}", entry.summary()));
        }
        let mut plan = map.plan(&legend, content)?;
        plan.reading.push(format!("by the header of Moving AI's format: `.` as floor{}", read_as.concat()));
        plan.shift = Some(source.error("the header's lines are not rows of the map, so check each `at`"));
        Ok(Plan { start_mark: "start", ..plan })
    }
}
