//! The workbench's keys. Any other key goes to the game.

use super::overlays::Overlay;
use super::{Tool, Workbench};
use crate::content::HOURS_A_DAY;
use crate::game::EditorCommand;
use crate::source::file_name;
use crate::ui::{self, Key};

const HOURS_A_STEP: f64 = 0.5;

pub const REVEAL: Key = Key::Char('v');
pub const FREEZE: Key = Key::Char('g');
pub const UNDO_TURN: Key = Key::Char('z');
pub const RESTART: Key = Key::Char('R');
pub const EARLIER: Key = Key::Char('[');
pub const LATER: Key = Key::Char(']');
pub const EARLIER_LEVEL: Key = Key::Char('{');
pub const LATER_LEVEL: Key = Key::Char('}');
pub const OVERLAY: Key = Key::Tab;
pub const UNDO: Key = Key::Control('z');
pub const REDO: Key = Key::Control('y');
pub const SAVE: Key = Key::Control('s');
pub const LESS: Key = Key::Char('q');
pub const MORE: Key = Key::Char('w');
pub const NEXT_SLIDER: Key = Key::Char('d');

/// These go on while they are held.
pub const REPEATING: [Key; 7] = [UNDO_TURN, EARLIER, LATER, UNDO, REDO, LESS, MORE];

impl Tool {
    pub fn key(self) -> Key {
        Key::Char(char::from(b'1' + self as u8))
    }
}

impl Workbench {
    /// Says whether the key was one of the workbench's. An open menu keeps those that it may need.
    pub(super) fn press(&mut self, key: Key) -> bool {
        match key {
            UNDO_TURN => match self.trial.undo_turn(&self.level) {
                Some(game) => self.app.show(game),
                None => self.say("There is no turn to undo."),
            },
            RESTART => self.app.show(self.trial.restart(&self.level)),
            UNDO if self.draft.undo(&self.level.content) => self.reload(),
            REDO if self.draft.redo(&self.level.content) => self.reload(),
            UNDO | REDO => self.say("There is no such edit."),
            SAVE => self.save(),
            _ if self.app.ui().is_asking() => return false,
            REVEAL => {
                self.trial.is_hidden ^= true;
                self.app.show(self.trial.replay(&self.level));
            }
            FREEZE => self.edit(EditorCommand::Freeze(!self.trial.is_frozen)),
            EARLIER_LEVEL | LATER_LEVEL if !self.others.is_empty() => {
                self.turn_to_another_level(key == LATER_LEVEL)
            }
            EARLIER => self.scrub(-HOURS_A_STEP),
            LATER => self.scrub(HOURS_A_STEP),
            OVERLAY => {
                self.overlay = self.overlay.next(self.level.has_a_plot());
                self.app.set_overlay((self.overlay == Overlay::Bands).then_some(ui::Overlay::Bands));
            }
            LESS | MORE if self.tool == Tool::Lights => self.nudge(if key == MORE { 1.0 } else { -1.0 }),
            LESS => self.choose_next(-1),
            MORE | NEXT_SLIDER => self.choose_next(1),
            _ => {
                return Tool::ALL
                    .iter()
                    .find(|tool| tool.key() == key)
                    .map(|&tool| self.tool = tool)
                    .is_some();
            }
        }
        true
    }

    pub(super) fn edit(&mut self, command: EditorCommand) {
        self.app.edit(command);
        self.trial.note_command(command, self.app.game());
    }

    /// They are in the order of their files' names, and the last is followed by the first.
    fn turn_to_another_level(&mut self, is_later: bool) {
        if self.draft.is_unsaved() {
            return self.say("Save this level first, with Ctrl+S.");
        }
        let before = self.others.partition_point(|(file, _)| file.file_name() < self.draft.path.file_name());
        let (file, _) =
            &self.others[(before + if is_later { 0 } else { self.others.len() - 1 }) % self.others.len()];
        match Self::open(file, None, self.assets.clone()) {
            Ok(mut bench) => {
                std::mem::swap(&mut bench.app.ui_mut().settings, &mut self.app.ui_mut().settings);
                *self = Self { tool: self.tool, overlay: self.overlay, ..bench };
                self.say(format!("This is {}.", file_name(&self.draft.path)));
            }
            Err(fault) => self.report("That level cannot be opened", fault),
        }
    }

    fn scrub(&mut self, hours: f64) {
        let hour = ((self.game().hour() + hours) / HOURS_A_STEP).round() * HOURS_A_STEP;
        self.edit(EditorCommand::Hour(hour.rem_euclid(HOURS_A_DAY)));
        if self.game().view().hour.is_none() {
            self.say("The hour shows only under open sky, and this level has none.");
        }
    }

    fn choose_next(&mut self, way: isize) {
        let count =
            if self.tool == Tool::Lights { super::Knob::ALL.len() } else { self.brushes().len().max(1) };
        let choice = &mut self.choices[self.tool as usize];
        *choice = (*choice as isize + way).rem_euclid(count as isize) as usize;
    }

    fn nudge(&mut self, steps: f64) {
        let (knob, content) = (self.knob(), &self.level.content);
        if let Some(light) = self.chosen_light.and_then(|at| self.light_on(at)) {
            self.turn_knob(knob.value(light, content) + steps * knob.scale(content).step, false);
        }
    }
}
