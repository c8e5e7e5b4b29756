//! Asks which way to aim the beam, and shows the light that would result.

use super::mode::{Mode, Reply};
use crate::game::{Action, LightPreview, Player, View};
use crate::grid::{Direction, Point};
use crate::level::Shutter;
use crate::ui::hud::log::Log;
use crate::ui::hud::play_screen;
use crate::ui::input::command::Command;
use crate::ui::input::control::Control;
use crate::ui::widgets::canvas::Canvas;
use crate::ui::{Key, Settings};

pub struct Aim {
    direction: Direction,
    /// Whether a key chose `direction`, so that the same key again means yes.
    is_chosen: bool,
}

impl Aim {
    /// Starts on the nearest creature or sound, or else as the beam last was.
    pub fn new(view: &View) -> Self {
        let nearest = view.creatures.first().map(|seen| seen.at).or(view.heard.first().copied());
        let direction = nearest.and_then(|at| Direction::towards(at - view.player.at));
        Self { direction: direction.unwrap_or(view.player.aim), is_chosen: false }
    }

    fn commit(&self) -> Reply {
        Reply::CloseAnd(Command::act(Action::Aim(self.direction)))
    }
}

impl Mode for Aim {
    fn draw(&self, canvas: &mut Canvas, _: &View, _: &Log) {
        let question = format!("Aim {}?", self.direction.name());
        play_screen::ask(
            canvas,
            &question,
            "A direction tries it; twice, or a click, aims.",
            &[(Key::Enter, "aim")],
        );
    }

    fn foresee(&self, view: &View) -> Option<LightPreview> {
        Some(view.lantern_light(&Player {
            shutter: Shutter::Beam,
            aim: self.direction,
            ..view.player.clone()
        }))
    }

    fn take(&mut self, control: Control, _: &Settings) -> Reply {
        match control {
            Control::Move(direction) if self.is_chosen && direction == self.direction => {
                return self.commit();
            }
            Control::Move(direction) => *self = Self { direction, is_chosen: true },
            Control::Confirm | Control::Command(Command::Aim) => return self.commit(),
            Control::Cancel => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }

    fn hover(&mut self, tile: Point, view: &View) {
        self.direction = Direction::towards(tile - view.player.at).unwrap_or(self.direction);
    }

    fn click(&mut self, tile: Point, view: &View) -> Reply {
        self.hover(tile, view);
        self.commit()
    }
}
