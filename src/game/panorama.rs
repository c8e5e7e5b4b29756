//! The depths of a run side by side on one map, each lit as the player left it.

use std::sync::Arc;

use super::chronicle::Chapter;
use super::{Game, View};
use crate::content::{Ambient, Srgb};
use crate::grid::{Grid, Point, Rect};
use crate::level::{Climate, Hearth, Holder, Hour, Lamp, Level, Shutter};

/// The rock between two depths, which leaves room for a caption above each.
const GAP: Point = Point::new(1, 4);
/// Only a campaign of one's own has more depths, or larger ones. Those are left out.
const MOST_DEPTHS: usize = 16;
const LARGEST_SIDE: i32 = 128;

pub struct Panorama {
    /// With all of its map in view.
    pub view: View,
    /// The name of each place, and its tiles.
    pub places: Vec<(String, Rect)>,
}

impl Game {
    /// Only a run has one.
    pub fn panorama(&self) -> Option<Panorama> {
        let (lamphouse, seed) = (self.world.lamphouse.as_ref()?, self.level().seed);
        let rebuilt = |chapter: &'_ Chapter| lamphouse.level_on(seed, chapter.depth, chapter.branch).ok();
        let fits = |level: &Level| level.tiles.size().steps_to(Point::default()) <= LARGEST_SIDE as u32;
        let depths = self
            .chronicle
            .chapters
            .iter()
            .take(MOST_DEPTHS)
            .filter_map(|chapter| Some((chapter, rebuilt(chapter).filter(fits)?)));
        let depths = Vec::from_iter(depths);
        let cell = depths.iter().map(|(_, level)| level.tiles.bounds()).reduce(Rect::union)?.size() + GAP;
        let columns = (1..).find(|&columns| columns * columns >= depths.len() as i32)?;
        let size = Point::new(columns * cell.x, (depths.len() as i32 + columns - 1) / columns * cell.y);
        let rock = Grid::filled(size, lamphouse.content.tiles.built_in("rock"));
        let mut whole = Level {
            lantern: Shutter::Shut,
            climate: Climate { hour: Hour(0.0), ..Climate::default() },
            ambient: Ambient::Color(Srgb::hex(0x24222a)),
            ..Level::bare(Arc::clone(&lamphouse.content), rock)
        };
        let mut places = Vec::new();
        for (index, (chapter, level)) in (0..).zip(&depths) {
            let corner = Point::new(index % columns * cell.x, index / columns * cell.y + GAP.y);
            copy_onto(&mut whole, level, chapter, corner);
            places.push((level.name.clone(), Rect { x: corner.x, y: corner.y, ..level.tiles.bounds() }));
        }
        let mut game = Self::new(whole, None);
        game.reveal();
        Some(Panorama { view: game.view, places })
    }
}

/// A chapter may come from a save of another version, whose map was different, so each of its places is checked.
fn copy_onto(whole: &mut Level, level: &Level, chapter: &Chapter, corner: Point) {
    for (at, &tile) in level.tiles.iter() {
        whole.tiles[at + corner] = whole.content.tiles.named(level.content.tiles.name(tile));
    }
    for &at in level.hearths.keys() {
        let lit = chapter.hearths.iter().find(|&&(place, _)| place == at).map(|&(_, hue)| hue);
        whole.hearths.insert(at + corner, Hearth { lit, ..Hearth::default() });
    }
    for &holder in &level.holders {
        let flame = chapter.holders.iter().find(|left| left.at == holder.at).and_then(|left| left.flame);
        whole.holders.push(Holder { at: holder.at + corner, flame, ..holder });
    }
    whole.lamps.extend(level.lamps.iter().map(|lamp| Lamp { at: lamp.at + corner, ..lamp.clone() }));
    whole.start = level.start + corner;
}
