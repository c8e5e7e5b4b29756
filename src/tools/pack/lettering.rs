//! A title scene with a game's own name built in stone, among flames.

use crate::content::{Content, Hue};
use crate::grid::{Grid, Point};
use crate::level::{Holder, Level, Mount};
use crate::source::{Assets, Diagnostic};

/// Blocks of six lines: some characters, and then the rows of their shapes, parted by spaces.
const FONT: &str = include_str!("../../../assets/lettering.txt");
const ROWS: usize = 5;
const MARGIN: i32 = 7;
const FLAME_SPACING: usize = 11;
/// Any wider, and a tile is only a few pixels.
const MOST_COLUMNS: usize = 120;

/// The rows of `title`, if the font has all of it and it fits.
fn spelt(title: &str) -> Option<[String; ROWS]> {
    let lines = Vec::from_iter(FONT.lines());
    let mut rows = [const { String::new() }; ROWS];
    for character in title.trim().to_uppercase().chars() {
        let (block, index) =
            lines.chunks(ROWS + 1).find_map(|block| Some((block, block[0].find(character)?)))?;
        for (row, shapes) in rows.iter_mut().zip(&block[1..]) {
            row.extend([shapes.split(' ').nth(index)?, "."]);
        }
    }
    (rows[0].len() <= MOST_COLUMNS).then_some(rows)
}

/// It takes its stone, flames and sky from the game's own title scene.
pub fn scene(title: &str, built_in: &Content) -> Result<Level, Diagnostic> {
    let model = Level::from_toml(&Assets::default().title_scene()?, built_in)?.level;
    let (rows, usual) = (spelt(title).unwrap_or_default(), model.tiles.size());
    let width = usual.x.max(rows[0].len() as i32 + 2 * MARGIN);
    let size = Point::new(width, width * usual.y / usual.x);
    let corner = Point::new((width + 1 - rows[0].len() as i32) / 2, size.y / 3 - 2);
    let is_stone =
        |Point { x, y }| rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#');
    let [stone, ground] = ["letter", "flagstone"].map(|name| model.content.tiles.built_in(name));

    let columns = || (MARGIN..width - MARGIN / 2).step_by(FLAME_SPACING);
    let above = columns().map(|x| Point::new(x, corner.y - 3));
    let below = columns().map(|x| Point::new(width - 1 - x, corner.y + ROWS as i32 + 2));
    let flames = above.chain(below).zip([Hue::Red, Hue::White, Hue::Green, Hue::Blue].into_iter().cycle());
    Ok(Level {
        tiles: Grid::from_fn(size, |at| if is_stone(at - corner) { stone } else { ground }),
        roofless: Grid::filled(size, true),
        holders: flames.map(|(at, hue)| Holder { at, mount: Mount::Brazier, flame: Some(hue) }).collect(),
        start: Point::new(width / 2, size.y - 1),
        ..model
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_spelt_only_if_the_font_has_all_of_it() {
        assert_eq!(
            spelt("t 1").unwrap(),
            ["###....#..", ".#....##..", ".#.....#..", ".#.....#..", ".#....###."]
        );
        assert_eq!([spelt("Été"), spelt(&"W".repeat(21))], [None, None]);
    }
}
