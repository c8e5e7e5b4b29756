//! The frame round the map during play.

use super::log::Log;
use super::{edge_arrows, key_bar, sidebar, top_bar};
use crate::game::{Forecast, View};
use crate::grid::Rect;
use crate::ui::Overlay;
use crate::ui::widgets::canvas::Canvas;
use crate::ui::widgets::layout::Arrangement;
use crate::ui::widgets::theme;

pub fn draw(
    canvas: &mut Canvas,
    view: &View,
    forecast: Option<&Forecast>,
    log: &Log,
    overlay: Option<Overlay>,
) {
    let (map, size) = (canvas.layout.map, canvas.screen.size);
    let margins = [
        Rect::of_size(size.x, map.y),
        Rect::of_size(map.x, size.y),
        Rect::new(map.right(), 0, size.x - map.right(), size.y),
        Rect::new(0, map.bottom(), size.x, size.y),
    ];
    margins.into_iter().for_each(|margin| canvas.fill(margin, theme::PANEL, u8::MAX));
    match canvas.layout.arrangement {
        Arrangement::Format1 => return key_bar::draw_as_in_format_1(canvas, view),
        Arrangement::Ending => return draw_log(canvas, log),
        Arrangement::Lines => sidebar::draw_lines(canvas, view, forecast, overlay),
        Arrangement::Cards => {
            canvas.fill(Rect::new(map.right(), 0, 1, map.bottom()), theme::TRACK, u8::MAX);
            top_bar::draw(canvas, view);
            sidebar::draw_cards(canvas, view, forecast, overlay);
        }
    }
    edge_arrows::draw(canvas, view);
    draw_log(canvas, log);
    key_bar::draw(canvas, view);
}

/// A picture has one line of it, unless the last turn needs more.
fn draw_log(canvas: &mut Canvas, log: &Log) {
    let (area, keys) = (canvas.layout.messages, canvas.names.clone());
    if !canvas.layout.is_a_picture() {
        return canvas.write_all(area, &log.latest(area.size(), &keys));
    }
    let lines = log.fresh(area.size(), &keys).unwrap_or_else(|| vec![log.last_in_brief(&keys)]);
    let used = Rect { y: area.bottom() - lines.len() as i32, height: lines.len() as i32, ..area };
    if lines.len() > 1 {
        let pixels = canvas.screen.pixels_of(used);
        canvas.erase(used);
        canvas.fill(
            Rect::new(0, pixels.y - canvas.screen.text_cell.y / 4, canvas.screen.size.x, pixels.height),
            theme::PANEL,
            235,
        );
    }
    canvas.write_all(used, &lines);
}
