//! A line on which any key of a tile can be typed: a sign's words, a patrol, a lock or an effect.

use super::{Workbench, wires};
use crate::frame::MapLayer;
use crate::grid::{Direction, Point};
use crate::level::{Entry, Level, Stroke};
use crate::ui::Key;
use crate::ui::kit::{Ink, Line};

const CARET: char = '▏';

pub struct Inspector {
    pub at: Point,
    line: Vec<char>,
    /// How many characters are before the caret.
    caret: usize,
}

impl Inspector {
    fn insert(&mut self, text: &str) {
        self.line.splice(self.caret..self.caret, text.chars());
        self.caret += text.chars().count();
    }

    fn edit(&mut self, key: Key) {
        match key {
            Key::Char(character) => self.insert(&character.to_string()),
            Key::Backspace if self.caret > 0 => {
                self.caret -= 1;
                self.line.remove(self.caret);
            }
            Key::Control('u') => (self.line, self.caret) = (Vec::new(), 0),
            Key::Arrow(Direction::West) => self.caret = self.caret.saturating_sub(1),
            Key::Arrow(Direction::East) => self.caret = self.line.len().min(self.caret + 1),
            Key::Arrow(Direction::NorthWest) => self.caret = 0,
            Key::Arrow(Direction::SouthWest) => self.caret = self.line.len(),
            _ => {}
        }
    }

    /// At most `rows` of them, with the caret among them.
    pub fn lines(&self, width: i32, rows: usize) -> Vec<Line> {
        let (mut shown, width) = (self.line.clone(), width.max(1) as usize);
        shown.insert(self.caret, CARET);
        let typed = shown.chunks(width).map(|row| Line::of(String::from_iter(row), Ink::TEXT.bold()));
        let how = format!(
            "Keys of tile {}. Enter sets them, Esc leaves them, and a click types a position.",
            self.at
        );
        [Line::of(how, Ink::KEY)]
            .into_iter()
            .chain(typed.skip((self.caret / width + 2).saturating_sub(rows)))
            .take(rows)
            .collect()
    }
}

pub fn draw_patrols(map: &mut MapLayer, level: &Level) {
    for spawn in &level.spawns {
        let stops = || [&spawn.at].into_iter().chain(&spawn.patrol).copied();
        stops().zip(stops().skip(1)).for_each(|(from, to)| wires::draw_one(map, from, to));
    }
}

impl Workbench {
    /// While a line is open, a click types its tile's position, so that a patrol can be clicked out.
    pub(super) fn inspect(&mut self, at: Point) {
        if let Some(inspector) = &mut self.inspector {
            let is_in_a_list = inspector.line[..inspector.caret].ends_with(&[']']);
            return inspector.insert(&format!(
                "{}[{}, {}]",
                if is_in_a_list { ", " } else { "" },
                at.x,
                at.y
            ));
        }
        match Entry::on(at, &self.draft.file, &self.level.content) {
            Ok(entry) => {
                let line = Vec::from_iter(entry.to_line().chars());
                self.set_inspector(Some(Inspector { at, caret: line.len(), line }));
            }
            Err(cause) => self.refuse(cause),
        }
    }

    fn set_inspector(&mut self, inspector: Option<Inspector>) {
        self.app.ui_mut().takes_text = inspector.is_some();
        self.inspector = inspector;
    }

    /// A line that is refused stays open, with the notice saying why.
    pub(super) fn type_key(&mut self, key: Key) {
        let Some(inspector) = &mut self.inspector else { return };
        match (key, inspector.at) {
            (Key::Escape, _) => self.set_inspector(None),
            (Key::Enter, at) => {
                match Entry::of_line(&String::from_iter(&inspector.line)) {
                    Ok(entry) => drop(self.make(Stroke::Rewrite(at, Box::new(entry)), false)),
                    Err(cause) => self.refuse(cause),
                }
                if self.notice.is_none() {
                    self.set_inspector(None);
                }
            }
            _ => inspector.edit(key),
        }
    }
}
