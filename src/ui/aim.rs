//! Asks which way to aim the beam.

use super::canvas::Canvas;
use super::keymap::{Command, direction_for};
use super::log::Log;
use super::{Key, Mode, Reply, play_screen};
use crate::game::{Action, View};
use crate::grid::{Direction, Point};

pub struct Aim;

fn aim(direction: Option<Direction>) -> Reply {
    direction.map_or(Reply::Close, |direction| Reply::CloseAnd(Command::act(Action::Aim(direction))))
}

impl Mode for Aim {
    fn draw(&self, canvas: &mut Canvas, _: &View, _: &Log) {
        play_screen::ask(canvas, "Aim the beam which way?", "Press a direction, or click the map.", &[]);
    }

    fn press(&mut self, key: Key) -> Reply {
        aim(direction_for(key))
    }

    fn click(&mut self, tile: Point, view: &View) -> Reply {
        aim(Direction::towards(tile - view.player.at))
    }
}
