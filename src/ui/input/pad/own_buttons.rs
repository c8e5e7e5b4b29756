//! Which button of a pad does what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::button::Button::*;
use super::button::Chord;
use crate::source::{Name, unknown};
use crate::ui::input::key::Key;
use crate::ui::input::keymap::key_of;

/// What a fight or a walk needs at every turn takes one finger.
pub const USUAL: [(&str, Chord); 21] = [
    ("wait", RightTrigger.alone()),
    ("flame", X.alone()),
    ("shutter", Y.alone()),
    ("reload", LeftBumper.alone()),
    ("follow", RightBumper.alone()),
    ("explore", FlickRight.alone()),
    ("stairs", FlickDown.alone()),
    ("stairs_up", FlickUp.alone()),
    ("look", FlickLeft.alone()),
    ("help", Back.alone()),
    ("overlay", RightClick.alone()),
    ("shove", B.shifted()),
    ("throw", X.shifted()),
    ("aim", Y.shifted()),
    ("breathe", LeftBumper.shifted()),
    ("items", RightBumper.shifted()),
    ("undo", RightTrigger.shifted()),
    ("log", Back.shifted()),
    ("bestiary", Start.shifted()),
    ("zoom_in", FlickUp.shifted()),
    ("zoom_out", FlickDown.shifted()),
];

/// One chord for each of [`USUAL`], and no two alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>", into = "BTreeMap<String, String>")]
pub struct OwnButtons(Vec<Chord>);

impl Default for OwnButtons {
    fn default() -> Self {
        Self(USUAL.map(|(_, chord)| chord).into())
    }
}

impl OwnButtons {
    /// Each chord, with the usual key that it stands for.
    fn pairs(&self, is_asking: bool) -> impl Iterator<Item = (Chord, Key)> {
        let fixed = [(Chord::CONFIRM, Key::Enter), (Chord::CANCEL, Key::Escape), (Chord::MENU, Key::Escape)];
        let commands = self.0.iter().copied().zip(USUAL.map(|(name, _)| key_of(name)));
        fixed.into_iter().chain(is_asking.then_some((Chord::NEXT, Key::Tab))).chain(commands)
    }

    pub fn meaning_of(&self, pressed: Chord, is_asking: bool) -> Option<Key> {
        self.pairs(is_asking).find(|&(chord, _)| chord == pressed).map(|(_, usual)| usual)
    }

    pub fn chord_for(&self, usual: Key, is_asking: bool) -> Option<Chord> {
        self.pairs(is_asking).find(|&(_, key)| key == usual).map(|(chord, _)| chord)
    }

    /// Any command that had `chord` gets this one's old chord.
    pub fn rebind(&mut self, command: usize, chord: Chord) {
        match self.0.iter().position(|&own| own == chord) {
            Some(other) => self.0.swap(command, other),
            None => self.0[command] = chord,
        }
    }
}

impl TryFrom<BTreeMap<String, String>> for OwnButtons {
    type Error = String;

    fn try_from(typed: BTreeMap<String, String>) -> Result<Self, String> {
        let (mut buttons, mut chosen) = (Self::default(), Vec::new());
        for (command, text) in &typed {
            let index = USUAL.iter().position(|(name, _)| Name::new(name) == Name::new(command));
            let index = index.ok_or_else(|| unknown("command", command, USUAL.map(|(name, _)| name)))?;
            let chord = Chord::parse(text)?;
            if !chord.can_be_bound() {
                return Err(format!(
                    "`{command}` cannot be `{chord}`, which menus need; `LT+{chord}` is allowed"
                ));
            } else if let Some((other, _)) = chosen.iter().find(|&&(_, taken)| taken == chord) {
                return Err(format!(
                    "`{other}` and `{command}` are both on `{chord}`; give one of them another button"
                ));
            }
            chosen.push((command, chord));
            buttons.rebind(index, chord);
        }
        Ok(buttons)
    }
}

impl From<OwnButtons> for BTreeMap<String, String> {
    fn from(buttons: OwnButtons) -> Self {
        USUAL.iter().zip(buttons.0).map(|((name, _), chord)| ((*name).to_owned(), chord.written())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::input::keymap::BINDINGS;

    #[test]
    fn every_command_has_a_chord_of_its_own() {
        let buttons = OwnButtons::default();
        for binding in &BINDINGS {
            let meant =
                buttons.chord_for(binding.key, false).and_then(|chord| buttons.meaning_of(chord, false));
            assert_eq!(meant, Some(binding.key), "{}", binding.name);
        }
    }

    #[test]
    fn a_button_that_is_taken_swaps_unless_the_file_gives_it_twice() {
        let read = |text| toml::from_str::<OwnButtons>(text).map_err(|error| error.to_string());
        let swapped = read("Wait = 'x'").unwrap();
        assert_eq!(swapped.meaning_of(X.alone(), false), Some(key_of("wait")));
        assert_eq!(swapped.meaning_of(RightTrigger.alone(), false), Some(key_of("flame")));
        assert!(read("wait = 'X'\nflame = 'X'").unwrap_err().contains("`flame` and `wait` are both on `X`"));
        assert!(read("wait = 'A'").unwrap_err().contains("menus need"));
    }
}
