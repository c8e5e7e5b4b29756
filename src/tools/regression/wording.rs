//! Lists of tiles, in the words of a report.

use std::collections::BTreeSet;

use crate::grid::Point;
use crate::source::plural;

/// As in "3 tiles: 1,1 2,1 1,2", in reading order. Of many, the first few and the box round them all.
pub fn list_tiles(tiles: impl Iterator<Item = Point>) -> String {
    const LISTED: usize = 8;
    let tiles: BTreeSet<(i32, i32)> = tiles.map(|at| (at.y, at.x)).collect();
    let listed =
        Vec::from_iter(tiles.iter().take(LISTED).map(|&(y, x)| Point::new(x, y).to_string())).join(" ");
    let corner = |pick: fn(i32, i32) -> i32| {
        tiles
            .iter()
            .map(|&(y, x)| Point::new(x, y))
            .reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
            .unwrap_or_default()
    };
    let rest = if tiles.len() > LISTED {
        format!(" and more, from {} to {}", corner(i32::min), corner(i32::max))
    } else {
        String::new()
    };
    format!("{}: {listed}{rest}", plural(tiles.len(), "tile"))
}
