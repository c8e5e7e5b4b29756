//! What a key asks of an open screen. Screens match on a [`Control`], and never on a character.

use super::command::Command;
use super::keymap::{command_for, direction_for};
use crate::grid::Direction;
use crate::ui::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Move(Direction),
    Confirm,
    Cancel,
    /// Go to the next thing or page.
    Next,
    /// Do the obvious: change the chosen option, or else go to the next thing or page.
    Advance,
    /// The entry of a menu that has this number, from 0.
    Shortcut(usize),
    /// A click on one of a screen's choices that have no key.
    Choice(usize),
    /// What the key does in play. A screen may take the command that opened it for yes, or for close.
    Command(Command),
    /// The key itself, for a screen that is waiting to bind one.
    Bind(Key),
    Other,
}

/// The keys of a menu's entries: digits, then letters that do not move.
pub fn shortcuts() -> impl Iterator<Item = Key> {
    ('1'..='9').chain('A'..='Z').map(Key::Char)
}

impl Control {
    pub fn of(key: Key) -> Self {
        match key {
            Key::Enter => Self::Confirm,
            Key::Escape => Self::Cancel,
            Key::Tab => Self::Next,
            Key::Char(' ') => Self::Advance,
            Key::Choice(index) => Self::Choice(index),
            _ => direction_for(key)
                .map(Self::Move)
                .or_else(|| shortcuts().position(|shortcut| shortcut == key).map(Self::Shortcut))
                .or_else(|| command_for(key).map(Self::Command))
                .unwrap_or(Self::Other),
        }
    }
}
