//! The list of keys, or of a pad's buttons, in which any can be changed. Its last row puts back the usual ones.

use super::mode::{Mode, Reply};
use super::options::{moved, row_line};
use crate::game::View;
use crate::grid::{Point, Rect};
use crate::ui::hud::log::Log;
use crate::ui::input::control::Control;
use crate::ui::input::key_names::KeyNames;
use crate::ui::input::keymap::{key_of, offered};
use crate::ui::input::own_keys::{can_be_bound, commands};
use crate::ui::input::pad::own_buttons::USUAL;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::Ink;
use crate::ui::{Grip, Key, Settings};

pub struct Rebind {
    is_for_a_pad: bool,
    selected: usize,
    is_listening: bool,
}

impl Rebind {
    pub fn new(is_for_a_pad: bool) -> Self {
        Self { is_for_a_pad, selected: 0, is_listening: false }
    }

    /// Each with its usual key.
    fn commands(&self) -> Vec<(&'static str, Key)> {
        if self.is_for_a_pad {
            USUAL.map(|(name, _)| (name, key_of(name))).into()
        } else {
            commands().collect()
        }
    }

    /// Of each of the two columns.
    fn height(&self) -> i32 {
        self.commands().len() as i32 / 2 + 1
    }
}

impl Mode for Rebind {
    fn draw(&self, canvas: &mut Canvas, view: &View, _: &Log) {
        let (title, request, names) = match self.is_for_a_pad {
            true => (
                "Buttons",
                "Press its new button, alone or with LT.",
                KeyNames::Pad {
                    buttons: canvas.settings.pad.clone(),
                    grip: Grip::default(),
                    is_asking: false,
                },
            ),
            false => (
                "Keys",
                "Press its new key, which is not a digit.",
                KeyNames::Keyboard(canvas.settings.keys.clone()),
            ),
        };
        let height = self.height();
        let area = canvas.open_box(canvas.bounds(), &Line::of(title, Ink::KEY), Point::new(60, height + 2));
        let hint_for =
            |usual| offered(view.rules()).find(|&(key, ..)| key == usual).and_then(|(_, hint, _)| hint);
        let rows = self
            .commands()
            .into_iter()
            .map(|(name, usual)| (hint_for(usual).unwrap_or(name).replace('_', " "), names.in_play(usual)));
        let last = (format!("the usual {}", title.to_lowercase()), String::new());
        for (index, (name, key)) in rows.chain([last]).enumerate() {
            let (column, row) = (index as i32 / height, index as i32 % height);
            let cells = Rect::new(area.x + column * area.width / 2, area.y + row, area.width / 2, 1)
                .intersection(area);
            let key = if self.is_listening && index == self.selected { "…".to_owned() } else { key };
            canvas.write(cells, 0, &row_line(&name, index == self.selected).and(key, Ink::KEY));
            canvas.button(cells, Key::Choice(index));
        }
        let foot = Rect::new(area.x, area.bottom() - 1, area.width, 1);
        if self.is_listening {
            let line = format!("{request} {} cancels.", canvas.names.in_play(Key::Escape));
            canvas.write(foot, 0, &Line::of(line, Ink::WARM));
        } else {
            canvas.hints(foot, [(Key::Enter, "change"), (Key::Escape, "close")]);
        }
    }

    fn is_binding(&self) -> bool {
        self.is_listening
    }

    fn take(&mut self, control: Control, settings: &Settings) -> Reply {
        let (count, mut changed) = (self.commands().len(), settings.clone());
        match control {
            Control::Cancel => return Reply::Close,
            Control::Confirm => self.is_listening = true,
            Control::Choice(row) | Control::Bind(Key::Choice(row)) => {
                (self.selected, self.is_listening) = (row, true)
            }
            Control::Move(direction) => {
                let way = direction.offset();
                self.selected = moved(self.selected, way.y + self.height() * way.x, count + 1);
            }
            Control::Bind(Key::Escape) => self.is_listening = false,
            Control::Bind(Key::Pad(chord)) if self.is_for_a_pad => {
                changed.pad.rebind(self.selected, chord);
                self.is_listening = false;
            }
            Control::Bind(key) if !self.is_for_a_pad && can_be_bound(key) => {
                changed.keys.rebind(self.selected, key);
                self.is_listening = false;
            }
            _ => {}
        }
        if self.is_listening && self.selected == count {
            self.is_listening = false;
            match self.is_for_a_pad {
                true => changed.pad = Default::default(),
                false => changed.keys = Default::default(),
            }
        }
        Reply::Set(changed)
    }
}
