//! The sidebar: the player's state, the hearths, the creatures in view, and what is carried.

use super::{card, carried, creature_list, hearth_list, player_state, top_bar};
use crate::content::{Band, Hue};
use crate::game::{Forecast, View};
use crate::grid::Rect;
use crate::ui::Overlay;
use crate::ui::map::band_glyph;
use crate::ui::map::marks::WATCHED;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};

/// So many creatures have whole cards before each lens and wick has a line.
const NEAREST: usize = 4;

pub fn draw_lines(canvas: &mut Canvas, view: &View, forecast: Option<&Forecast>, overlay: Option<Overlay>) {
    let area = canvas.layout.sidebar;
    let mut lines = vec![Line::of(&view.place, Ink::KEY), top_bar::depth_and_turn(view), top_bar::time(view)];
    lines.extend(player_state::gauges(view).iter().map(|gauge| gauge.line()));
    lines.extend(player_state::lines(view).chain(carried::lines(view)).chain(hearth_list::lines(view)));
    // The row is kept even when it is empty, so that the list below does not jump.
    lines.extend(forecast.map(|forecast| player_state::cost_of_staying(forecast, view).unwrap_or_default()));
    lines.extend(overlay.iter().flat_map(|_| overlay_key()));
    // A fight has more creatures to list, so there the gaps between them are left out.
    let (rows, has_gaps) =
        ((area.height as usize).saturating_sub(lines.len()), view.kindled_hearth().is_none());
    lines.extend(card::lines(&creature_list::cards(view, forecast), rows, has_gaps));
    canvas.write_all(area, &lines);
}

pub fn draw_cards(canvas: &mut Canvas, view: &View, forecast: Option<&Forecast>, overlay: Option<Overlay>) {
    let mut area = canvas.layout.sidebar;
    for gauge in player_state::gauges(view).into_iter().chain(player_state::embers(view)) {
        gauge.draw(canvas, take_rows(&mut area, 1));
    }
    let mut lines = Vec::from_iter(player_state::lines(view));
    lines.push(
        forecast.and_then(|forecast| player_state::cost_of_staying(forecast, view)).unwrap_or_default(),
    );
    lines.extend(overlay.iter().flat_map(|_| overlay_key()));
    canvas.write_all(take_rows(&mut area, lines.len() as i32), &lines);

    // Each creature has at least a line, before anything else is given room.
    let creatures = creature_list::cards(view, forecast);
    let hearths = hearth_list::cards(view);
    let spare_rows = area.height - 2 - card::rows_in_brief(&creatures) - card::rows_in_brief(&hearths);
    let beyond_the_nearest = spare_rows - card::rows_to_open(&creatures[..creatures.len().min(NEAREST)]);
    area.height -= carried::draw_at_the_foot(canvas, area, [spare_rows, beyond_the_nearest], view);
    let cards = if view.creatures.iter().any(|seen| seen.mood.is_roused()) {
        [creatures, hearths]
    } else {
        [hearths, creatures]
    };
    card::draw(canvas, area, &cards.concat());
}

fn take_rows(area: &mut Rect, rows: i32) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

fn overlay_key() -> [Line; 4] {
    let band =
        |line: Line, band: Band| line.and(band_glyph(band), Ink::TEXT).and(format!(" {band}  "), Ink::FAINT);
    let hue = |line: Line, &hue: &Hue| line.and(format!("{} ", hue.symbol()), Ink::of(theme::of_hue(hue)));
    [
        Line::default(),
        band(band(Line::default(), Band::Dark), Band::Dim),
        Hue::ALL.iter().fold(Line::default(), hue).and("bright, by hue", Ink::FAINT),
        Line::of(WATCHED, Ink::of(theme::WATCHED)).and(" you would be seen", Ink::FAINT),
    ]
}
