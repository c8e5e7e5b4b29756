//! The keys that a player has chosen in place of the usual ones.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keymap::{BINDINGS, MOVES};
use crate::source::{Name, unknown};
use crate::ui::{Input, Key, parse_keys};

const MOVE_NAMES: [&str; 8] =
    ["north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west"];

/// Each command that can have another key, with its usual one. The menu keeps Esc, so there is always a way back.
pub fn commands() -> impl Iterator<Item = (&'static str, Key)> + Clone {
    let others = BINDINGS
        .iter()
        .filter(|binding| binding.key != Key::Escape)
        .map(|binding| (binding.name, binding.key));
    MOVE_NAMES.into_iter().zip(MOVES.map(Key::Char)).chain(others)
}

/// One key for each of [`commands`], and no two alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>", into = "BTreeMap<String, String>")]
pub struct OwnKeys {
    keys: Vec<Key>,
    /// The commands that were given a free key, because the player's file has their usual one on another.
    displaced: Vec<usize>,
}

impl Default for OwnKeys {
    fn default() -> Self {
        Self { keys: commands().map(|(_, key)| key).collect(), displaced: Vec::new() }
    }
}

/// Menus need the digits, and the other named keys mean the same everywhere.
pub fn can_be_bound(key: Key) -> bool {
    match key {
        Key::Char(character) => !character.is_ascii_digit() && !character.is_control(),
        Key::Tab | Key::Control(_) => true,
        _ => false,
    }
}

/// Keys that neither the game nor the workbench has a use for.
fn spare_keys() -> impl Iterator<Item = Key> {
    ",/'".chars().map(Key::Char).chain(('a'..='r').chain('t'..='x').map(Key::Control))
}

impl OwnKeys {
    /// A player's own choices win. Any other command whose usual key they took gets a free one.
    fn make_room_for(&mut self, chosen: &[usize]) {
        for command in (0..self.keys.len()).filter(|command| !chosen.contains(command)) {
            let is_taken = chosen.iter().any(|&other| self.keys[other] == self.keys[command]);
            if is_taken && let Some(free) = spare_keys().find(|key| !self.keys.contains(key)) {
                self.keys[command] = free;
                self.displaced.push(command);
            }
        }
    }

    /// A sentence for each command that had to be given a free key.
    pub fn displacements(&self) -> impl Iterator<Item = String> {
        commands().enumerate().filter(|(command, _)| self.displaced.contains(command)).map(
            |(command, (name, usual))| {
                format!("`{usual}` is taken, so `{name}` is on `{}`", self.keys[command])
            },
        )
    }

    fn pairs(&self) -> impl Iterator<Item = (Key, Key)> {
        self.keys.iter().copied().zip(commands().map(|(_, usual)| usual))
    }

    /// The usual key that `pressed` stands for. A usual key whose command has moved stands for none.
    pub fn meaning_of(&self, pressed: Key) -> Option<Key> {
        let capital = |key| {
            if let Key::Char(letter) = key { letter.to_uppercase().next().map(Key::Char) } else { None }
        };
        let runs = self.pairs().take(MOVES.len()).filter_map(|(own, usual)| capital(own).zip(capital(usual)));
        let pairs = Vec::from_iter(self.pairs().chain(runs));
        match pairs.iter().find(|&&(own, _)| own == pressed) {
            Some(&(_, usual)) => Some(usual),
            None if pairs.iter().any(|&(_, usual)| usual == pressed) => None,
            None => Some(pressed),
        }
    }

    pub fn binds(&self, pressed: Key) -> bool {
        self.pairs().any(|(own, _)| own == pressed)
    }

    /// The key to tell the player to press, for a usual one.
    pub fn shown(&self, usual: Key) -> Key {
        self.pairs().find(|&(_, known)| known == usual).map_or(usual, |(own, _)| own)
    }

    /// Any command that had `key` gets this one's old key.
    pub fn rebind(&mut self, command: usize, key: Key) {
        match self.keys.iter().position(|&own| own == key) {
            Some(other) => self.keys.swap(command, other),
            None => self.keys[command] = key,
        }
    }
}

impl TryFrom<BTreeMap<String, String>> for OwnKeys {
    type Error = String;

    fn try_from(typed: BTreeMap<String, String>) -> Result<Self, String> {
        let (mut keys, mut chosen) = (Self::default(), Vec::new());
        for (command, text) in &typed {
            let index = commands().position(|(name, _)| Name::new(name) == Name::new(command));
            let index = index.ok_or_else(|| unknown("command", command, commands().map(|(name, _)| name)))?;
            chosen.push(index);
            let written = if text.chars().count() == 1 || text.starts_with('<') {
                text.clone()
            } else {
                format!("<{text}>")
            };
            keys.keys[index] = match parse_keys(&written).as_deref() {
                Ok(&[Input::Key(key)]) if can_be_bound(key) => key,
                _ => {
                    return Err(format!(
                        "`{command}` cannot be `{text}`: give one character that is not a digit, or tab, space or ctrl-x"
                    ));
                }
            };
        }
        keys.make_room_for(&chosen);
        let named = Vec::from_iter(commands().zip(&keys.keys).map(|((name, _), key)| (name, *key)));
        let clash = |&(name, key): &(&str, Key)| {
            let (other, _) = named.iter().find(|&&(other, its_key)| its_key == key && other != name)?;
            Some(format!("`{name}` and `{other}` are both on `{key}`; give one of them another key"))
        };
        named.iter().find_map(clash).map_or(Ok(keys), Err)
    }
}

impl From<OwnKeys> for BTreeMap<String, String> {
    fn from(keys: OwnKeys) -> Self {
        let text = |key: Key| match key {
            Key::Char('<' | '>') => key.to_string(),
            _ => key.written().trim_matches(['<', '>']).to_owned(),
        };
        commands().zip(keys.keys).map(|((name, _), key)| (name.to_owned(), text(key))).collect()
    }
}
