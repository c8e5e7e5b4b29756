//! Scrolling, for the modes that show more text than fits.

use std::cell::Cell;

use super::canvas::{Canvas, Line};
use crate::grid::{Direction, Point, Rect};
use crate::ui::Key;
use crate::ui::input::command::Command;
use crate::ui::input::control::Control;

/// A position in text that is taller than its box.
#[derive(Default)]
pub struct Scroll {
    /// Lines from the top. Drawing clamps it, because only drawing knows the height.
    offset: Cell<i32>,
}

fn page_in(area: Rect) -> Rect {
    Rect::new(area.x, area.y, area.width, area.height - 2)
}

impl Scroll {
    pub fn at_end() -> Self {
        Self { offset: Cell::new(i32::MAX) }
    }

    /// Moves by a line for up and down, and by ten for the diagonals, where Page Up and Page Down are.
    /// Says whether `control` was one that scrolls.
    pub fn take(&mut self, control: &Control) -> bool {
        let step = match *control {
            // The wheel zooms wherever there is nothing to scroll.
            Control::Command(Command::Zoom(steps)) => Point::new(0, -steps),
            Control::Move(direction) if direction.offset().y != 0 => direction.offset(),
            _ => return false,
        };
        let lines = if step.x == 0 { step.y } else { 10 * step.y };
        self.offset.update(|offset| offset.saturating_add(lines));
        true
    }

    /// The cells of a line that has been drawn in `area`. There are none if it is scrolled out of view.
    pub fn cells_of(&self, line: usize, area: Rect) -> Rect {
        Rect::new(area.x, area.y + line as i32 - self.offset.get(), area.width, 1).intersection(page_in(area))
    }

    /// Draws the lines in `area` above its last two rows, and says on the last if there are more.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, lines: &[Line]) {
        let page = page_in(area);
        let hidden = (lines.len() as i32 - page.height).max(0);
        self.offset.update(|offset| offset.clamp(0, hidden));
        canvas.write_all(page, &lines[self.offset.get() as usize..]);
        if hidden > 0 {
            let pages =
                [(Key::Arrow(Direction::NorthEast), "back"), (Key::Arrow(Direction::SouthEast), "more")];
            canvas.hints(Rect::new(area.right() - 26, area.bottom() - 1, 26, 1), pages);
        }
    }
}
