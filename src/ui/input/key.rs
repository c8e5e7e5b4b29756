//! Keys and clicks, and the way they are written in `--keys` and `--stdio`.

use std::fmt;

use super::pad::button::Chord;
use crate::grid::{Direction, Point};
use crate::source::{Name, unknown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A letter, with Ctrl held.
    Control(char),
    /// An arrow, or a key of the numpad.
    Arrow(Direction),
    /// The same, with Shift held. It runs, and wherever there is no running it is a plain arrow.
    ShiftArrow(Direction),
    /// The middle of the numpad.
    Centre,
    Enter,
    Escape,
    Tab,
    Backspace,
    FullScreen,
    /// No key, but a click on one of a mode's choices, which have none.
    Choice(usize),
    /// A press on a gamepad, until it is turned into the usual key for its command.
    Pad(Chord),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// The same key again, because it is held down.
    Repeat(Key),
    /// A usual key that the mouse stands in for, whatever the player has bound.
    Button(Key),
    /// At a pixel, which on a screen of characters is a column and a row.
    Click(Point),
    Hover(Point),
    /// The mouse has moved, with its button still down from a click.
    Drag(Point),
}

const NAMED: [(&str, Key); 15] = [
    ("f11", Key::FullScreen),
    ("up", Key::Arrow(Direction::North)),
    ("down", Key::Arrow(Direction::South)),
    ("left", Key::Arrow(Direction::West)),
    ("right", Key::Arrow(Direction::East)),
    ("home", Key::Arrow(Direction::NorthWest)),
    ("pageup", Key::Arrow(Direction::NorthEast)),
    ("end", Key::Arrow(Direction::SouthWest)),
    ("pagedown", Key::Arrow(Direction::SouthEast)),
    ("enter", Key::Enter),
    ("esc", Key::Escape),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("space", Key::Char(' ')),
    ("lt", Key::Char('<')),
];

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self, NAMED.iter().find(|(_, key)| key == self)) {
            (Self::Char(' '), _) => formatter.write_str("Space"),
            (Self::Char(character), _) => write!(formatter, "{character}"),
            (Self::Control(letter), _) => write!(formatter, "Ctrl+{}", letter.to_ascii_uppercase()),
            (Self::Pad(chord), _) => chord.fmt(formatter),
            (Self::ShiftArrow(_), _) => write!(formatter, "Shift+{}", self.without_shift()),
            (_, Some((name, _))) => formatter.write_str(&Name::new(name).capitalised()),
            (_, None) => formatter.write_str("Numpad 5"),
        }
    }
}

impl Key {
    /// The plain arrow for a shifted one. Any other key stays as it is.
    pub fn without_shift(self) -> Self {
        if let Self::ShiftArrow(direction) = self { Self::Arrow(direction) } else { self }
    }

    /// As [`parse_keys`] reads it.
    pub fn written(self) -> String {
        match (self, NAMED.iter().find(|(_, key)| *key == self.without_shift())) {
            (Self::ShiftArrow(_), Some((name, _))) => format!("<shift-{name}>"),
            (_, Some((name, _))) => format!("<{name}>"),
            (Self::Control(letter), _) => format!("<ctrl-{letter}>"),
            (Self::Char(character), _) => character.to_string(),
            _ => String::new(),
        }
    }
}

/// Characters stand for themselves; other keys are written as `<up>`, `<shift-up>`, `<ctrl-s>`,
/// `<click:X,Y>`, `<drag:X,Y>` or `<hover:X,Y>`.
pub fn parse_keys(text: &str) -> Result<Vec<Input>, String> {
    let mut inputs = Vec::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        if character == '<' && characters.as_str().starts_with(char::is_alphabetic) {
            let (name, rest) = characters
                .as_str()
                .split_once('>')
                .ok_or("a key's `<` has no `>`; the < key itself is <lt>")?;
            inputs.push(parse_named(name)?);
            characters = rest.chars();
        } else {
            inputs.push(Input::Key(Key::Char(character)));
        }
    }
    Ok(inputs)
}

fn parse_named(typed: &str) -> Result<Input, String> {
    if let Some((gesture @ ("click" | "hover" | "drag"), position)) = typed.to_lowercase().split_once(':') {
        let number = |text: &str| text.trim().parse::<u16>().ok().map(i32::from);
        let pixel = position.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
        return pixel
            .map(match gesture {
                "click" => Input::Click,
                "drag" => Input::Drag,
                _ => Input::Hover,
            })
            .ok_or_else(|| format!("`<{typed}>` needs two whole numbers, as in <{gesture}:40,12>"));
    }
    let name = Name::new(typed).as_str().replace(' ', "");
    if let Some(letter) = name.strip_prefix("ctrl").and_then(|rest| rest.trim_start_matches('+').parse().ok())
    {
        return Ok(Input::Key(Key::Control(letter)));
    }
    if let Some(rest) = name.strip_prefix("shift") {
        return match key_named(rest.trim_start_matches('+')) {
            Some(Key::Arrow(direction)) => Ok(Input::Key(Key::ShiftArrow(direction))),
            _ => Err(format!("`<{typed}>` is no key: shift goes only with a direction, as in <shift-left>")),
        };
    }
    key_named(&name).map(Input::Key).ok_or_else(|| unknown("key", typed, NAMED.map(|(known, _)| known)))
}

fn key_named(name: &str) -> Option<Key> {
    NAMED.iter().find(|&&(known, _)| known == name).map(|&(_, key)| key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_characters_or_names() {
        let keys =
            [Key::Char('h'), Key::Arrow(Direction::North), Key::Char('>'), Key::Char('<'), Key::Char('<')];
        assert_eq!(parse_keys("h<UP>><lt><").unwrap(), keys.map(Input::Key));
        assert_eq!(parse_keys("<click:3, 4>").unwrap(), [Input::Click(Point::new(3, 4))]);
    }

    #[test]
    fn a_shifted_arrow_is_read_as_it_is_written() {
        for key in Direction::ALL.map(Key::ShiftArrow) {
            assert_eq!(parse_keys(&key.written()).unwrap(), [Input::Key(key)]);
        }
        assert_eq!(parse_keys("<Shift+Home>").unwrap(), [Input::Key(Key::ShiftArrow(Direction::NorthWest))]);
        assert!(parse_keys("<shift-tab>").unwrap_err().contains("<shift-left>"));
    }

    #[test]
    fn a_wrong_name_is_refused_with_its_mend() {
        assert_eq!(parse_keys("<entre>").unwrap_err(), "unknown key `entre`; did you mean `enter`?");
        assert!(parse_keys("<up").unwrap_err().contains("<lt>"));
        assert!(parse_keys("<click:3>").unwrap_err().contains("two whole numbers"));
    }
}
