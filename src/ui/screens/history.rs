//! The whole log, to scroll through.

use super::mode::{Mode, Reply};
use crate::game::View;
use crate::grid::{Point, Rect};
use crate::ui::hud::log::Log;
use crate::ui::input::control::Control;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::scroll::Scroll;
use crate::ui::widgets::theme::Ink;
use crate::ui::{Key, Settings};

pub struct History(Scroll);

impl Default for History {
    fn default() -> Self {
        Self(Scroll::at_end())
    }
}

impl Mode for History {
    fn draw(&self, canvas: &mut Canvas, _: &View, log: &Log) {
        let area = canvas.open_box(canvas.bounds(), &Line::of("Log", Ink::KEY), Point::new(84, 24));
        let lines = log.all(area.width, &canvas.names);
        self.0.draw(canvas, area, &lines);
        canvas.hints(Rect::new(area.x, area.bottom() - 1, area.width, 1), [(Key::Escape, "close")]);
    }

    fn take(&mut self, control: Control, _: &Settings) -> Reply {
        if self.0.take(&control) { Reply::Stay } else { Reply::Close }
    }
}
