//! Asks which flame to kindle a hearth with, and shows its room in that hue.

use super::mode::{Mode, Reply};
use crate::content::Hue;
use crate::game::{Action, View};
use crate::grid::Point;
use crate::light::Light;
use crate::ui::hud::key_bar;
use crate::ui::hud::log::Log;
use crate::ui::input::command::Command;
use crate::ui::input::control::{Control, shortcuts};
use crate::ui::text::hues;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};
use crate::ui::{Key, Settings};

pub struct Kindle {
    hearth: Point,
    /// Those that the player holds. Each hue has its own number, whichever of them these are.
    held: Vec<Hue>,
    hue: Hue,
    /// Whether a key chose `hue`, so that the same key again means yes.
    is_chosen: bool,
}

impl Kindle {
    pub fn new(hearth: Point, view: &View) -> Self {
        let held = Vec::from_iter(view.player.hues().iter());
        let in_the_lantern = view.player.flame.map(|flame| flame.hue);
        Self {
            hearth,
            hue: in_the_lantern.or(held.first().copied()).unwrap_or(Hue::White),
            held,
            is_chosen: false,
        }
    }

    pub fn key_for(hue: Hue) -> Key {
        shortcuts().nth(hue as usize).expect("there are more digits than hues")
    }

    fn commit(&self) -> Reply {
        Reply::CloseAnd(Command::act(Action::Kindle(self.hearth, self.hue)))
    }

    fn go_on(&mut self, by: i32) {
        self.is_chosen = false;
        let index = self.held.iter().position(|&hue| hue == self.hue).unwrap_or(0) as i32;
        self.hue = self
            .held
            .get((index + by).rem_euclid(self.held.len().max(1) as i32) as usize)
            .copied()
            .unwrap_or(self.hue);
    }
}

impl Mode for Kindle {
    fn draw(&self, canvas: &mut Canvas, view: &View, _: &Log) {
        let area = canvas.layout.messages;
        let mut words = hues::rule(self.hue, view.rules());
        if let Some(seen) = view.hearth_on(self.hearth) {
            words += &hues::effect_on_the_group(self.hue, seen, view);
        }
        canvas.cover_rows(area, theme::BOX);
        canvas.write_all(area, &Line::wrapped(&words, Ink::of(theme::of_hue(self.hue)), area.width));
        let choices = self.held.iter().map(|&hue| (Self::key_for(hue), hue.word()));
        let question = format!("Kindle it {} {}?", self.hue.symbol(), self.hue);
        key_bar::ask(
            canvas,
            &question,
            ["Try:", "Left and right try each hue."],
            &Vec::from_iter(choices.chain([(Key::Enter, "kindle")])),
        );
    }

    fn foresee(&self, view: &View) -> Option<Vec<Light>> {
        let hearth = view.content.shine(&view.content.in_hue("hearth", self.hue), self.hearth);
        Some(vec![hearth.light])
    }

    fn take(&mut self, control: Control, _: &Settings) -> Reply {
        match control {
            Control::Shortcut(index) => match Hue::ALL.get(index).filter(|hue| self.held.contains(hue)) {
                Some(&hue) if self.is_chosen && hue == self.hue => return self.commit(),
                Some(&hue) => (self.hue, self.is_chosen) = (hue, true),
                None => {}
            },
            Control::Move(way) => self.go_on((way.offset().x + way.offset().y).signum()),
            Control::Next | Control::Advance => self.go_on(1),
            Control::Confirm => return self.commit(),
            Control::Cancel => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }
}
