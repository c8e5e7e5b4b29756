//! Asks which way to shove. The sidebar says what each shove would do.

use super::mode::{Mode, Reply};
use crate::game::{Action, View};
use crate::grid::{Direction, Point};
use crate::ui::hud::key_bar;
use crate::ui::hud::log::Log;
use crate::ui::input::command::Command;
use crate::ui::input::control::Control;
use crate::ui::widgets::canvas::Canvas;
use crate::ui::{Key, Settings, StickUse};

pub struct Shove {
    /// Towards the nearest creature.
    direction: Direction,
}

impl Shove {
    pub fn new(view: &View) -> Self {
        let nearest = view.creatures.first().and_then(|seen| Direction::towards(seen.at - view.player.at));
        Self { direction: nearest.unwrap_or(view.player.aim) }
    }
}

fn shove(direction: Direction) -> Reply {
    Reply::CloseAnd(Command::act(Action::Shove(direction)))
}

impl Mode for Shove {
    fn draw(&self, canvas: &mut Canvas, _: &View, _: &Log) {
        key_bar::ask(
            canvas,
            "Shove which way?",
            ["A direction, or a click.", "The stick points."],
            &[(Key::Enter, self.direction.name())],
        );
    }

    fn take(&mut self, control: Control, _: &Settings) -> Reply {
        match control {
            Control::Move(direction) => shove(direction),
            Control::Confirm | Control::Command(Command::Shove) => shove(self.direction),
            Control::Choice(way) => {
                self.direction = Direction::ALL[way];
                Reply::Stay
            }
            Control::Cancel => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn stick_use(&self) -> StickUse {
        StickUse::Picks
    }

    fn click(&mut self, tile: Point, view: &View) -> Reply {
        Direction::towards(tile - view.player.at).map_or(Reply::Close, shove)
    }
}
