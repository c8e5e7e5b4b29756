//! A screen or a question that takes the input while it is on top.
//!
//! To add one, implement [`Mode`] in a file beside this one, and push it from `Ui::open`.

use crate::frame::MapLayer;
use crate::game::View;
use crate::grid::Point;
use crate::light::Light;
use crate::ui::hud::log::Log;
use crate::ui::input::command::Command;
use crate::ui::input::control::Control;
use crate::ui::widgets::canvas::Canvas;
use crate::ui::{Settings, StickUse};

pub trait Mode {
    fn draw(&self, canvas: &mut Canvas, view: &View, log: &Log);

    fn take(&mut self, control: Control, settings: &Settings) -> Reply;

    /// Whether it is waiting for a key to bind, and so wants the very key that is pressed.
    fn is_binding(&self) -> bool {
        false
    }

    fn stick_use(&self) -> StickUse {
        StickUse::Moves
    }

    /// Takes a click on a tile of the map.
    fn click(&mut self, _tile: Point, _view: &View) -> Reply {
        Reply::Stay
    }

    fn hover(&mut self, _tile: Point, _view: &View) {}

    fn mark_map(&self, _layer: &mut MapLayer, _view: &View) {}

    /// Lights to show in place of the lantern's.
    fn foresee(&self, _view: &View) -> Option<Vec<Light>> {
        None
    }
}

pub enum Reply {
    Stay,
    Close,
    /// Obey with the mode still there, underneath whatever opens.
    Obey(Command),
    CloseAnd(Command),
    /// Stay, with these in place of the settings.
    Set(Settings),
}
