//! Draws the depths of a run side by side: on its end screen, and as a picture to share.

use super::text::story;
use super::widgets::canvas::{Canvas, Line};
use super::widgets::layout::Layout;
use super::widgets::theme::Ink;
use super::{Ui, map};
use crate::frame::{Frame, MapLayer, Screen};
use crate::game::{Panorama, View};
use crate::grid::{Point, Rect};

const POSTCARD: Point = Point::new(2048, 1440);
/// In pixels, above and below its maps.
const HEAD: i32 = 110;
const FOOT: i32 = 70;

impl Ui {
    pub fn has_room_for_a_panorama(&self, screen: Screen) -> bool {
        !self.shows_the_last_scene && !screen.is_characters() && self.is_asking() && self.top_rows == 0
    }

    pub fn frame_with_a_panorama(&self, view: &View, panorama: &Panorama, screen: Screen) -> Frame {
        let layout = Layout::of_an_ending(screen);
        let layer = map_of(panorama, layout.map);
        self.draw(view, None, screen, layout, |canvas| name_the_places(canvas, panorama, &layer))
            .into_frame(layer)
    }

    pub fn postcard(&self, view: &View, panorama: &Panorama) -> Frame {
        let screen = Screen::of_pixels(POSTCARD, 1.0);
        let layer = map_of(panorama, Rect::new(0, HEAD, POSTCARD.x, POSTCARD.y - HEAD - FOOT));
        let mut canvas = self.canvas(screen, Layout::of(screen), (layer.origin, layer.tile));
        name_the_places(&mut canvas, panorama, &layer);
        let title =
            format!("Rushlight, seed {}{}", view.seed.unwrap_or_default(), view.outset().unusual_words());
        canvas.caption(Rect::new(0, HEAD / 4, POSTCARD.x, HEAD * 3 / 4), &Line::of(title, Ink::WARM), true);
        canvas.caption(
            Rect::new(0, POSTCARD.y - FOOT, POSTCARD.x, FOOT * 2 / 3),
            &Line::of(story::in_a_line(view), Ink::TEXT),
            true,
        );
        canvas.into_frame(layer)
    }
}

fn map_of(Panorama { view, .. }: &Panorama, viewport: Rect) -> MapLayer {
    let size = view.map_size();
    let tile = (viewport.width / size.x).min(viewport.height / size.y).max(2);
    let spare = viewport.size() - size * tile;
    let origin = viewport.corner() + Point::new(spare.x / 2, spare.y / 2);
    let mut layer = MapLayer::covering(viewport, origin, tile);
    map::draw_terrain(&mut layer, view, None, None);
    layer
}

fn name_the_places(canvas: &mut Canvas, panorama: &Panorama, layer: &MapLayer) {
    let height = (3 * layer.tile).min(2 * canvas.screen.text_cell.y);
    for (name, tiles) in &panorama.places {
        let corner = layer.origin + tiles.corner() * layer.tile;
        canvas.caption(
            Rect::new(corner.x, corner.y - height, tiles.width * layer.tile, height),
            &Line::of(name, Ink::WARM),
            true,
        );
    }
}
