//! Asks where to throw, and shows where the throw would land.

use super::mode::{Mode, Reply};
use crate::content::Measure;
use crate::frame::MapLayer;
use crate::game::{Action, Missile, View};
use crate::grid::{Point, Rect};
use crate::light::Light;
use crate::ui::hud::key_bar;
use crate::ui::hud::log::Log;
use crate::ui::input::command::Command;
use crate::ui::input::control::Control;
use crate::ui::input::format_1_keys;
use crate::ui::text::messages;
use crate::ui::widgets::canvas::Canvas;
use crate::ui::widgets::theme;
use crate::ui::{Key, KeyMeanings, Settings};

const PATH: char = '•';
const LANDING: char = '×';
/// Where the cursor is, if the throw would not get there.
const OUT_OF_REACH: char = '⌀';

pub struct Target {
    missile: Missile,
    range: Rect,
    pub cursor: Point,
    meanings: KeyMeanings,
}

impl Target {
    /// Starts on the nearest creature that can be hit, or else on the player.
    pub fn new(missile: Missile, view: &View, meanings: KeyMeanings) -> Self {
        let range = Rect::around(view.player.at, view.player.measure(Measure::ThrowRange) as i32);
        let mut in_range = view.creatures.iter().map(|creature| creature.at).filter(|&at| range.contains(at));
        let first = match meanings {
            KeyMeanings::Today => in_range.find(|at| view.flight(&missile, *at).last() == Some(at)),
            KeyMeanings::Format1 => format_1_keys::first_target(view),
        };
        Self { missile, range, cursor: first.unwrap_or(view.player.at), meanings }
    }

    fn throw_at(&self, tile: Point) -> Reply {
        let throw = match self.meanings {
            KeyMeanings::Today => Action::Throw,
            KeyMeanings::Format1 => format_1_keys::THROW,
        };
        Reply::CloseAnd(Command::act(throw(self.missile.clone(), tile)))
    }
}

impl Mode for Target {
    fn draw(&self, canvas: &mut Canvas, view: &View, _: &Log) {
        let question = format!("Throw the {} where?", messages::of_missile(&self.missile));
        let state = match view.flight(&self.missile, self.cursor).last() {
            _ if self.cursor == view.player.at => "The mark is on you. Move it",
            Some(&landing) if landing == self.cursor => "Move the mark",
            _ => "It would fall short. Move the mark",
        };
        key_bar::ask(
            canvas,
            &question,
            [&format!("{state}, or click."), &format!("{state}.")],
            &[(Key::Enter, "throw")],
        );
    }

    fn foresee(&self, view: &View) -> Option<Vec<Light>> {
        let Missile::Flame(hue) = self.missile else { return None };
        let landing = view.flight(&self.missile, self.cursor).pop()?;
        let landing = view.creature_on(landing).map_or(landing, |seen| seen.footing);
        let thrown = view.content.shine(&view.content.thrown_flame(hue), landing);
        Some([view.lights_of(&view.player), vec![thrown.light]].concat())
    }

    fn mark_map(&self, layer: &mut MapLayer, view: &View) {
        let color = theme::of_missile(&self.missile, &view.content);
        let flight = view.flight(&self.missile, self.cursor);
        let marks = flight.iter().map(|&at| (at, if flight.last() == Some(&at) { LANDING } else { PATH }));
        let stray = (self.cursor != view.player.at).then_some((self.cursor, OUT_OF_REACH));
        for (at, glyph) in stray.into_iter().chain(marks) {
            crate::ui::map::draw_mark(layer, at, glyph, color);
        }
    }

    fn take(&mut self, control: Control, _: &Settings) -> Reply {
        match control {
            Control::Move(way) if self.range.contains(self.cursor.step(way)) => {
                self.cursor = self.cursor.step(way)
            }
            Control::Confirm | Control::Command(Command::Throw) => return self.throw_at(self.cursor),
            Control::Cancel => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }

    fn hover(&mut self, tile: Point, _: &View) {
        self.cursor = tile;
    }

    fn click(&mut self, tile: Point, _: &View) -> Reply {
        self.throw_at(tile)
    }
}
