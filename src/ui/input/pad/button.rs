//! A pad's buttons, named as on an Xbox pad.

use std::fmt;

use crate::source::{Name, unknown};

/// Those that a command can be put on. The left trigger is a shift key, and a flick of the right stick is a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    RightTrigger,
    Back,
    Start,
    LeftClick,
    RightClick,
    FlickUp,
    FlickRight,
    FlickDown,
    FlickLeft,
}

/// Each with its name in the settings file, and on screen.
const NAMES: [(Button, &str, &str); 15] = [
    (Button::A, "A", "A"),
    (Button::B, "B", "B"),
    (Button::X, "X", "X"),
    (Button::Y, "Y", "Y"),
    (Button::LeftBumper, "LB", "LB"),
    (Button::RightBumper, "RB", "RB"),
    (Button::RightTrigger, "RT", "RT"),
    (Button::Back, "Back", "Back"),
    (Button::Start, "Start", "Start"),
    (Button::LeftClick, "L3", "L3"),
    (Button::RightClick, "R3", "R3"),
    (Button::FlickUp, "R up", "R↑"),
    (Button::FlickRight, "R right", "R→"),
    (Button::FlickDown, "R down", "R↓"),
    (Button::FlickLeft, "R left", "R←"),
];
pub const SHIFT: &str = "LT";

/// A button, alone or with the left trigger held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub button: Button,
    pub is_shifted: bool,
}

impl Button {
    pub const fn alone(self) -> Chord {
        Chord { button: self, is_shifted: false }
    }

    pub const fn shifted(self) -> Chord {
        Chord { button: self, is_shifted: true }
    }
}

impl Chord {
    pub const CONFIRM: Self = Button::A.alone();
    pub const CANCEL: Self = Button::B.alone();
    pub const MENU: Self = Button::Start.alone();
    /// On an open screen, this turns the page or picks the next thing, whatever it does in play.
    pub const NEXT: Self = Button::RightBumper.alone();

    /// There is always a way to answer, and a way back.
    pub fn can_be_bound(self) -> bool {
        ![Self::CONFIRM, Self::CANCEL, Self::MENU].contains(&self)
    }

    fn spelt(self, button: &str) -> String {
        if self.is_shifted { format!("{SHIFT}+{button}") } else { button.to_owned() }
    }

    pub fn written(self) -> String {
        self.spelt(NAMES[self.button as usize].1)
    }

    /// As it is written, or as it is shown.
    pub fn parse(typed: &str) -> Result<Self, String> {
        let plain = |text: &str| Name::new(text).as_str().replace([' ', '+'], "");
        let mut chords = NAMES.iter().flat_map(|(button, ..)| [button.alone(), button.shifted()]);
        chords
            .find(|chord| [plain(&chord.written()), plain(&chord.to_string())].contains(&plain(typed)))
            .ok_or_else(|| unknown("button", typed, NAMES.map(|(_, written, _)| written)))
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.spelt(NAMES[self.button as usize].2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chord_is_read_as_it_is_written_shown_or_loosely_typed() {
        for chord in NAMES.iter().flat_map(|(button, ..)| [button.alone(), button.shifted()]) {
            assert_eq!(
                [chord.written(), chord.to_string()].map(|text| Chord::parse(&text)),
                [Ok(chord), Ok(chord)]
            );
        }
        assert_eq!(Chord::parse("lt + r-Up"), Ok(Button::FlickUp.shifted()));
        assert!(Chord::parse("Strat").unwrap_err().contains("Start"));
    }
}
