//! Asks which way to aim the beam.

use super::canvas::{Canvas, Line};
use super::keymap::{Command, direction_for};
use super::log::Log;
use super::play_screen::Layout;
use super::theme::Ink;
use super::{Key, Mode, Reply};
use crate::game::{Action, View};
use crate::grid::Rect;

pub struct Aim;

impl Mode for Aim {
    fn draw(&self, canvas: &mut Canvas, _: &View, _: &Log) {
        let row = Layout::of(canvas.screen).hints;
        let question = Line::of("Aim the beam which way? ", Ink::KEY)
            .and("Press a direction, or click the map.  ", Ink::TEXT);
        canvas.cover(Rect::new(0, row.y, canvas.bounds().width, 1));
        canvas.write(row, 0, &question);
        canvas.hints(
            Rect::new(row.x + question.width(), row.y, row.width - question.width(), 1),
            [(Key::Escape, "cancel")],
        );
    }

    fn press(&mut self, key: Key) -> Reply {
        direction_for(key)
            .map_or(Reply::Close, |direction| Reply::CloseAnd(Command::act(Action::Aim(direction))))
    }

    fn takes_directions(&self) -> bool {
        true
    }
}
