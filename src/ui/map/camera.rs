//! Which part of the map is on screen, and how large.

use crate::frame::Screen;
use crate::grid::{Point, Rect};
use crate::ui::settings::USUAL_ZOOM;

/// A tile's size at each zoom, in eighths of the usual.
const ZOOMS: [i32; 7] = [4, 5, 6, 8, 10, 12, 16];
/// The least and the most that the usual size becomes, to fit a whole map.
const FITTED: [i32; 2] = [5, 12];
/// In pixels.
const LEAST_READABLE: i32 = 14;
/// A screen with fewer rows of text is a phone's, or like one. Its pixels may be tiny, so there tiles are measured against letters.
const FEW_ROWS: i32 = 30;

#[derive(Default)]
pub struct Camera {
    /// Whether the usual zoom gives way to the nearest that shows the whole map.
    pub fits_the_map: bool,
}

impl Camera {
    /// The screen, with its tiles as large as will show the whole map, unless that is too small to read.
    pub fn fitted(&self, viewport: Rect, map: Point, screen: Screen) -> Screen {
        let fitting = (viewport.width / map.x).min(viewport.height / map.y);
        let [least, most] = FITTED.map(|eighths| screen.tile * eighths / 8);
        let least = if screen.text_size().y < FEW_ROWS { least.max(2 * screen.text_cell.x) } else { least };
        let is_fitted = fitting >= least.max(LEAST_READABLE) && !screen.is_characters() && !self.fits_the_map;
        Screen { tile: if is_fitted { fitting.min(most) } else { screen.tile }, ..screen }
    }

    /// The pixel where the map starts and a tile's side, keeping `focus` in the middle. Along an
    /// axis on which the whole map fits, it stays still.
    pub fn follow(
        &self,
        viewport: Rect,
        map: Point,
        focus: Point,
        screen: Screen,
        zoom: u32,
    ) -> (Point, i32) {
        let side = |zoom: u32| (screen.tile * ZOOMS[(zoom as usize).clamp(1, ZOOMS.len()) - 1] / 8).max(1);
        let fits =
            |&zoom: &u32| map.x * side(zoom) <= viewport.width && map.y * side(zoom) <= viewport.height;
        let usual = if self.fits_the_map { (1..=USUAL_ZOOM).rfind(fits).unwrap_or(1) } else { USUAL_ZOOM };
        let tile = if screen.is_characters() { 1 } else { side((usual + zoom).saturating_sub(USUAL_ZOOM)) };
        let offset = |room: i32, tiles: i32, focus: i32| match room - tiles * tile {
            spare @ 0.. => spare / 2,
            _ => room / 2 - focus * tile - tile / 2,
        };
        let offset =
            Point::new(offset(viewport.width, map.x, focus.x), offset(viewport.height, map.y, focus.y));
        (viewport.corner() + offset, tile)
    }

    /// The pixel where the map starts, with `focus` as near to the middle as keeps the viewport full.
    pub fn close_in(viewport: Rect, map: Point, focus: Point, tile: i32) -> Point {
        let offset = |room: i32, tiles: i32, focus: i32| match room - tiles * tile {
            spare @ 0.. => spare / 2,
            lacking => (room / 2 - focus * tile - tile / 2).clamp(lacking, 0),
        };
        viewport.corner()
            + Point::new(offset(viewport.width, map.x, focus.x), offset(viewport.height, map.y, focus.y))
    }

    /// Where the map starts and a tile's side for a backdrop, which fills the viewport but loses no more than a fifth of its width.
    pub fn fill(viewport: Rect, map: Point, screen: Screen) -> (Point, i32) {
        let covering = 1 + (viewport.width / map.x).max(viewport.height / map.y);
        let tile =
            if screen.is_characters() { 1 } else { covering.min(viewport.width * 5 / 4 / map.x).max(1) };
        let spare = viewport.size() - map * tile;
        (viewport.corner() + Point::new(spare.x / 2, spare.y / 2), tile)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phones_tiles_are_not_shrunk_because_its_pixels_are_small() {
        for scale in [1, 2, 3] {
            let screen = Screen::of_pixels(Point::new(844, 390) * scale, scale.into());
            let viewport = Rect::of_size(600 * scale, 300 * scale);
            assert_eq!(Camera::default().fitted(viewport, Point::new(48, 26), screen).tile, screen.tile);
        }
    }
}
