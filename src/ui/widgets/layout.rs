//! Where the map and each part round it go.

use crate::frame::Screen;
use crate::grid::Rect;

const MESSAGE_ROWS: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// A picture: a bar above the map, cards to its right, and a line each of log and keys below.
    Cards,
    /// A picture of a game that is over: the last word beside the map.
    Ending,
    /// Text: a sidebar on the left. Scripts read and click this, so its map stays where it is.
    Lines,
    /// What every screen was in format 1. It is never shown, but stored clicks find their targets in it.
    Format1,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub arrangement: Arrangement,
    /// In pixels.
    pub map: Rect,
    /// The rest are in text cells.
    pub over_map: Rect,
    pub side: Rect,
    /// What is written on, within `side`.
    pub sidebar: Rect,
    /// With cards, all but its last row lie over the map.
    pub messages: Rect,
    pub hints: Rect,
}

impl Layout {
    pub fn of(screen: Screen) -> Self {
        const SIDE_COLUMNS: i32 = 34;
        if screen.is_characters() {
            let Self { messages, hints, .. } = Self::of_format_1(screen);
            let messages = Rect { height: messages.height + hints.height - 1, ..messages };
            let hints = Rect { y: messages.bottom(), height: 1, ..hints };
            return Self { arrangement: Arrangement::Lines, messages, hints, ..Self::of_format_1(screen) };
        }
        Self::beside(SIDE_COLUMNS.min(screen.text_size().x * 2 / 5), screen.text_cell.y * 5 / 2, screen)
    }

    pub fn of_an_ending(screen: Screen) -> Self {
        const SIDE_COLUMNS: i32 = 50;
        let layout = Self::beside(SIDE_COLUMNS.min(screen.text_size().x * 3 / 5), 0, screen);
        Self { arrangement: Arrangement::Ending, ..layout }
    }

    /// The map starts `top` pixels down, and has `columns` to its right.
    fn beside(columns: i32, top: i32, screen: Screen) -> Self {
        let (size, cell) = (screen.text_size(), screen.text_cell);
        let hints = Rect::new(2, size.y - 1, size.x - 4, 1);
        let side = Rect::new(size.x - columns, 0, columns, hints.y - 2);
        let first_row = (top + cell.y - 1) / cell.y;
        Self {
            arrangement: Arrangement::Cards,
            map: Rect::new(0, top, side.x * cell.x, side.height * cell.y + cell.y / 2 - top),
            over_map: Rect::new(0, first_row, side.x, side.height - first_row),
            side,
            sidebar: Rect::new(side.x + 2, 1, columns - 3, side.height - 1),
            messages: Rect { y: hints.y - MESSAGE_ROWS, height: MESSAGE_ROWS, ..hints },
            hints,
        }
    }

    pub fn of_format_1(screen: Screen) -> Self {
        const SIDE_COLUMNS: i32 = 29;
        let size = screen.text_size();
        let side = SIDE_COLUMNS.min(size.x / 2);
        let hint_rows = if size.x < 144 && size.y >= 24 { 2 } else { 1 };
        let messages = Rect::new(2, size.y - MESSAGE_ROWS - hint_rows, size.x - 3, MESSAGE_ROWS);
        let (left, top_of_messages) = (side * screen.text_cell.x, messages.y * screen.text_cell.y);
        Self {
            arrangement: Arrangement::Format1,
            map: Rect::new(left, 0, screen.size.x - left, top_of_messages - (screen.text_cell.y + 1) / 2),
            over_map: Rect::new(side, 0, size.x - side, messages.y),
            side: Rect::new(0, 0, side, messages.y),
            sidebar: Rect::new(2, 1, side - 3, messages.y - 2),
            messages,
            hints: Rect::new(2, messages.bottom(), size.x - 3, hint_rows),
        }
    }

    /// Whether it has captions, cards and centred menus.
    pub fn is_a_picture(&self) -> bool {
        matches!(self.arrangement, Arrangement::Cards | Arrangement::Ending)
    }
}
