//! The frame round the map during play: the sidebar, the latest messages and the hints.

use super::log::Log;
use super::sidebar;
use crate::frame::Screen;
use crate::game::View;
use crate::grid::Rect;
use crate::ui::input::keymap;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme;
use crate::ui::widgets::theme::Ink;
use crate::ui::{Key, Overlay};

const SIDEBAR_COLUMNS: i32 = 29;
const MESSAGE_ROWS: i32 = 3;
const LONG_MESSAGE_COLUMNS: i32 = 76;
/// A narrower screen has two rows of hints, if it is tall enough.
const COLUMNS_FOR_ALL_HINTS: i32 = 144;
const LEAST_ROWS_FOR_TWO: i32 = 24;

pub struct Layout {
    /// In pixels.
    pub map: Rect,
    /// The rest are in text cells.
    pub over_map: Rect,
    pub sidebar: Rect,
    pub messages: Rect,
    pub hints: Rect,
}

impl Layout {
    pub fn of(screen: Screen) -> Self {
        let size = screen.text_size();
        let side = SIDEBAR_COLUMNS.min(size.x / 2);
        let hint_rows = if size.x < COLUMNS_FOR_ALL_HINTS && size.y >= LEAST_ROWS_FOR_TWO { 2 } else { 1 };
        let messages = Rect::new(2, size.y - MESSAGE_ROWS - hint_rows, size.x - 3, MESSAGE_ROWS);
        let (left, top_of_messages) = (side * screen.text_cell.x, messages.y * screen.text_cell.y);
        Self {
            map: Rect::new(left, 0, screen.size.x - left, top_of_messages - (screen.text_cell.y + 1) / 2),
            over_map: Rect::new(side, 0, size.x - side, messages.y),
            sidebar: Rect::new(2, 1, side - 3, messages.y - 2),
            messages,
            hints: Rect::new(2, messages.bottom(), size.x - 3, hint_rows),
        }
    }
}

pub fn draw(canvas: &mut Canvas, view: &View, log: &Log, overlay: Option<Overlay>) {
    let (layout, size) = (Layout::of(canvas.screen), canvas.screen.size);
    canvas.fill(Rect::of_size(layout.map.x, size.y), theme::PANEL, u8::MAX);
    canvas.fill(Rect::new(0, layout.map.bottom(), size.x, size.y), theme::PANEL, u8::MAX);
    sidebar::draw(canvas, layout.sidebar, view, overlay);
    canvas.write_all(layout.messages, &log.latest(layout.messages.size(), &canvas.settings.keys));

    // On a narrow screen the later hints are cut, and help is the one to keep.
    let mut hints =
        Vec::from_iter(keymap::offered(view.rules()).filter_map(|(key, hint, _)| Some((key, hint?))));
    hints.sort_by_key(|&(_, hint)| (hint != "help", !matches!(hint, "follow" | "shove")));
    canvas.hints(layout.hints, hints);
}

/// Shows a message that is too long for the log's rows, such as a sign, in a box over the map. The
/// box takes no key, so it never changes what keys do.
pub fn draw_long_message(canvas: &mut Canvas, log: &Log) {
    let (Layout { over_map, messages, .. }, keys) = (Layout::of(canvas.screen), &canvas.settings.keys);
    if !log.overflows(messages.size(), keys) {
        return;
    }
    let (width, room) =
        ((over_map.width - 6).min(LONG_MESSAGE_COLUMNS), (over_map.height - 2).max(1) as usize);
    let mut lines = log.newest(width, keys);
    if lines.len() > room {
        lines.truncate(room - 1);
        lines.push(Line::of(keys.named_in("… {log} reads the rest."), Ink::KEY));
    }
    let height = lines.len() as i32;
    let text = Rect::new(over_map.centre().x - width / 2, over_map.bottom() - height - 1, width, height);
    canvas.cover(Rect::new(text.x - 2, text.y - 1, width + 4, height + 2));
    canvas.write_all(text, &lines);
}

/// Puts a question, and how to answer it, in place of the hints.
pub fn ask(canvas: &mut Canvas, question: &str, how: &str, keys: &[(Key, &str)]) {
    let row = Layout::of(canvas.screen).hints;
    let line = Line::of(question, Ink::KEY).and(format!(" {how}  "), Ink::TEXT);
    canvas.cover(Rect::new(0, row.y, canvas.bounds().width, row.height));
    canvas.write(row, 0, &line);
    let rest = Rect::new(row.x + line.width(), row.y, row.width - line.width(), 1);
    canvas.hints(rest, keys.iter().copied().chain([(Key::Escape, "cancel")]));
}
