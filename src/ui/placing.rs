//! Puts the map, the play screen and the top mode together as a frame, and finds what is under a pixel.

use super::hud::play_screen;
use super::map::camera::Camera;
use super::map::{figures, marks};
use super::screens::look;
use super::widgets::canvas::Canvas;
use super::{KeyMeanings, Quality, Route, Trip, Ui, map};
use crate::frame::{Frame, MapLayer, Screen};
use crate::game::View;
use crate::grid::{Point, Rect};

impl Ui {
    pub fn frame(&self, view: &View, screen: Screen) -> Frame {
        self.frame_with(view, screen, |_| {}, |_| {})
    }

    /// `panels` are drawn over the play screen and under any mode, and `marks` over the map.
    pub fn frame_with(
        &self,
        view: &View,
        screen: Screen,
        panels: impl FnOnce(&mut Canvas),
        marks: impl FnOnce(&mut MapLayer),
    ) -> Frame {
        let mut map = self.draw_map(self.blank_map(view, screen), view);
        marks(&mut map);
        self.draw(view, screen, panels).into_frame(map)
    }

    pub(super) fn blank_map(&self, view: &View, screen: Screen) -> MapLayer {
        let (viewport, origin, tile) = self.place_map(view, screen, KeyMeanings::Today);
        MapLayer::covering(viewport, origin, tile)
    }

    /// Only the map: these `tiles` of it, each `tile` pixels a side.
    pub fn map_frame(&self, view: &View, tiles: Rect, tile: i32) -> Frame {
        let viewport = Rect::of_size(tiles.width * tile, tiles.height * tile);
        let layer = MapLayer::covering(viewport, tiles.corner() * -tile, tile);
        Frame::of_map_alone(self.draw_map(layer, view), tiles.size())
    }

    fn draw_map(&self, mut layer: MapLayer, view: &View) -> MapLayer {
        let foreseen = self.modes.last().and_then(|mode| mode.foresee(view));
        let preview = foreseen.as_ref().map(|lights| view.light_of(lights.iter().copied()));
        map::draw_terrain(&mut layer, view, self.overlay, preview.as_ref());
        if self.settings.quality != Quality::Plain {
            map::shape_light(&mut layer, view, foreseen.unwrap_or_else(|| view.lights_of(&view.player)));
        }
        if let Some(tile) = self.hovered.filter(|&tile| view.memory(tile).is_some()) {
            marks::draw_way(&mut layer, view, &Route::preview(Trip::Travel(tile), view));
            layer.cursor = Some(tile);
        }
        if !self.on_title {
            if view.outcome.is_none() {
                marks::draw_warnings(&mut layer, view, self.overlay.is_some());
            }
            figures::draw(&mut layer, view);
        }
        self.modes.last().into_iter().for_each(|mode| mode.mark_map(&mut layer, view));
        layer
    }

    /// The pixels that the map fills, where its first tile starts, and a tile's side.
    /// A click that is stored in a file finds the tile that was under it when its format was new.
    fn place_map(&self, view: &View, screen: Screen, meanings: KeyMeanings) -> (Rect, Point, i32) {
        if self.on_title {
            let viewport = Rect::of_size(screen.size.x, screen.size.y);
            let (origin, tile) = Camera::fill(viewport, view.map_size(), screen);
            return (viewport, origin, tile);
        }
        let (whole, top) = (play_screen::Layout::of(screen).map, self.top_rows * screen.text_cell.y);
        let viewport = Rect::new(whole.x, top, whole.width, whole.height - top);
        let screen = match meanings {
            KeyMeanings::Today => self.camera.fitted(viewport, view.map_size(), screen),
            KeyMeanings::Format1 => screen,
        };
        let (origin, tile) =
            self.camera.follow(viewport, view.map_size(), view.player.at, screen, self.settings.zoom);
        (viewport, origin, tile)
    }

    pub(super) fn draw(&self, view: &View, screen: Screen, more: impl FnOnce(&mut Canvas)) -> Canvas {
        let (_, origin, tile) = self.place_map(view, screen, KeyMeanings::Today);
        let mut canvas = Canvas::new(screen, (origin, tile), &self.settings);
        if !self.on_title {
            play_screen::draw(&mut canvas, view, &self.log, self.overlay);
        }
        more(&mut canvas);
        if let Some(tile) = self.hovered.filter(|&tile| look::is_worth_a_box(tile, view)) {
            look::draw_box(&mut canvas, tile, view);
        } else if let Some(mode) = self.modes.last() {
            canvas.forget_buttons();
            mode.draw(&mut canvas, view, &self.log);
        } else {
            play_screen::draw_long_message(&mut canvas, &self.log);
        }
        canvas
    }

    pub fn tile_under(&self, pixel: Point, view: &View, screen: Screen) -> Option<Point> {
        let (viewport, origin, tile) = self.place_map(view, screen, self.key_meanings);
        viewport.contains(pixel).then(|| MapLayer::covering(Rect::default(), origin, tile).tile_under(pixel))
    }
}
