//! Puts the map, the play screen and the top mode together as a frame, and finds what is under a pixel.

use super::hud::log::Log;
use super::hud::{message_box, play_screen};
use super::map::camera::Camera;
use super::map::{figures, marks};
use super::screens::look;
use super::widgets::canvas::Canvas;
use super::widgets::layout::{Arrangement, Layout};
use super::{Key, KeyMeanings, Quality, Route, Trip, Ui, map};
use crate::frame::{Frame, MapLayer, Screen};
use crate::game::{Forecast, Outcome, View};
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
        let forecast = Forecast::of(view);
        let mut map = self.draw_map(self.blank_map(view, screen), view, forecast.as_ref());
        marks(&mut map);
        self.draw(view, forecast.as_ref(), screen, self.layout(view, screen), panels).into_frame(map)
    }

    pub(super) fn blank_map(&self, view: &View, screen: Screen) -> MapLayer {
        let (viewport, origin, tile) = self.place_map(view, screen, self.layout(view, screen));
        let size = view.map_size() * tile;
        MapLayer {
            scrolls: [size.x > viewport.width, size.y > viewport.height],
            ..MapLayer::covering(viewport, origin, tile)
        }
    }

    /// Only the map: these `tiles` of it, each `tile` pixels a side.
    pub fn map_frame(&self, view: &View, tiles: Rect, tile: i32) -> Frame {
        let viewport = Rect::of_size(tiles.width * tile, tiles.height * tile);
        let layer = MapLayer::covering(viewport, tiles.corner() * -tile, tile);
        Frame::of_map_alone(self.draw_map(layer, view, Forecast::of(view).as_ref()), tiles.size())
    }

    fn draw_map(&self, mut layer: MapLayer, view: &View, forecast: Option<&Forecast>) -> MapLayer {
        let foreseen = self.modes.last().and_then(|mode| mode.foresee(view));
        let preview = foreseen.as_ref().map(|lights| view.light_of(lights.iter().copied()));
        map::draw_terrain(&mut layer, view, self.overlay, preview.as_ref());
        if self.settings.quality == Quality::Full
            || self.settings.quality == Quality::Auto && !self.is_too_slow
        {
            map::shape_light(&mut layer, view, foreseen.unwrap_or_else(|| view.lights_of(&view.player)));
        }
        if let Some(tile) = self.hovered.filter(|&tile| view.memory(tile).is_some()) {
            marks::draw_way(&mut layer, view, &Route::preview(Trip::Travel(tile), view));
            layer.cursor = Some(tile);
        }
        if !self.on_title {
            if view.outcome.is_none() {
                marks::draw_warnings(&mut layer, view, forecast, self.overlay.is_some());
            }
            figures::draw(&mut layer, view);
        }
        if let Some(way) = self.grip.and_then(|grip| grip.pointing) {
            marks::draw_cursor(&mut layer, view.player.at.step(way));
        }
        self.modes.last().into_iter().for_each(|mode| mode.mark_map(&mut layer, view));
        layer
    }

    fn layout(&self, view: &View, screen: Screen) -> Layout {
        let has_ended = view.outcome.is_some() && self.is_asking() && self.top_rows == 0;
        if has_ended && !screen.is_characters() { Layout::of_an_ending(screen) } else { Layout::of(screen) }
    }

    /// A click that is stored in a file finds what was under it when its format was new.
    fn as_clicked(&self, view: &View, screen: Screen) -> (Screen, Layout) {
        match self.key_meanings {
            KeyMeanings::Today => (screen, self.layout(view, screen)),
            KeyMeanings::Format1 => (screen.in_format_1(), Layout::of_format_1(screen.in_format_1())),
        }
    }

    /// The pixels that the map fills, where its first tile starts, and a tile's side.
    fn place_map(&self, view: &View, screen: Screen, layout: Layout) -> (Rect, Point, i32) {
        if self.on_title {
            let viewport = Rect::of_size(screen.size.x, screen.size.y);
            let (origin, tile) = Camera::fill(viewport, view.map_size(), screen);
            return (viewport, origin, tile);
        }
        let top = if self.top_rows > 0 {
            (layout.over_map.y + self.top_rows) * screen.text_cell.y
        } else {
            layout.map.y
        };
        let viewport = Rect { y: top, height: layout.map.bottom() - top, ..layout.map };
        if layout.arrangement == Arrangement::Ending {
            // The dawn is over everything, so it is seen from farther off.
            let tile = screen.tile * if view.outcome == Some(Outcome::Dawn) { 5 } else { 7 } / 4;
            return (viewport, Camera::close_in(viewport, view.map_size(), view.player.at, tile), tile);
        }
        let is_fitted = layout.arrangement != Arrangement::Format1;
        let screen = if is_fitted { self.camera.fitted(viewport, view.map_size(), screen) } else { screen };
        let (origin, tile) =
            self.camera.follow(viewport, view.map_size(), view.player.at, screen, self.settings.zoom);
        (viewport, origin, tile)
    }

    /// `map` is the pixel at which the map starts, and a tile's side.
    pub fn canvas(&self, screen: Screen, layout: Layout, map: (Point, i32)) -> Canvas {
        Canvas::new(screen, layout, map, &self.settings, self.key_names())
    }

    pub(super) fn draw(
        &self,
        view: &View,
        forecast: Option<&Forecast>,
        screen: Screen,
        layout: Layout,
        more: impl FnOnce(&mut Canvas),
    ) -> Canvas {
        let (_, origin, tile) = self.place_map(view, screen, layout);
        let mut canvas = self.canvas(screen, layout, (origin, tile));
        // A text screen stays in its reader's transcript, so there a sign need not stay up.
        let sign =
            self.sign.as_ref().filter(|_| layout.arrangement == Arrangement::Cards || self.is_a_page_up);
        let log = if sign.is_some_and(|sign| {
            self.log.has_just_said(sign)
                || self.is_a_page_up && self.log.overflows(layout.messages.size(), &canvas.names)
        }) {
            &Log::default()
        } else {
            &self.log
        };
        if !self.on_title {
            play_screen::draw(&mut canvas, view, forecast, log, self.overlay);
        }
        more(&mut canvas);
        if let Some(mode) = self.modes.last() {
            canvas.forget_buttons();
            mode.draw(&mut canvas, view, &self.log);
        } else if log.overflows(layout.messages.size(), &canvas.names) {
            message_box::draw_long_message(&mut canvas, log);
        } else if let Some(banner) = &self.banner
            && layout.arrangement == Arrangement::Cards
        {
            banner.draw(&mut canvas, view);
        } else if let Some(sign) = sign {
            message_box::draw_sign(&mut canvas, sign, view);
        }
        if let Some(tile) = self.hovered.filter(|&tile| look::is_worth_a_box(tile, view)) {
            look::draw_box(&mut canvas, tile, view);
        }
        canvas
    }

    pub(super) fn button_under(&self, pixel: Point, view: &View, screen: Screen) -> Option<Key> {
        let (screen, layout) = self.as_clicked(view, screen);
        self.draw(view, None, screen, layout, |_| {}).button_under(pixel)
    }

    pub fn tile_under(&self, pixel: Point, view: &View, screen: Screen) -> Option<Point> {
        let (screen, layout) = self.as_clicked(view, screen);
        let (viewport, origin, tile) = self.place_map(view, screen, layout);
        viewport.contains(pixel).then(|| MapLayer::covering(Rect::default(), origin, tile).tile_under(pixel))
    }
}
