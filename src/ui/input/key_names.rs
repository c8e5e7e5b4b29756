//! What to tell the player to press, on the device that they used last.

use super::key::Key;
use super::own_keys::{OwnKeys, commands};
use super::pad::own_buttons::OwnButtons;
use super::pad::thumbs::Grip;

/// Clockwise from north.
pub const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

#[derive(Clone)]
pub enum KeyNames {
    Keyboard(OwnKeys),
    Pad { buttons: OwnButtons, grip: Grip, is_asking: bool },
}

impl KeyNames {
    pub fn is_a_pad(&self) -> bool {
        matches!(self, Self::Pad { .. })
    }

    /// A pad has nothing for some keys, such as digits.
    pub fn of(&self, usual: Key) -> Option<String> {
        match (self, usual) {
            (Self::Keyboard(keys), _) => Some(keys.shown(usual).to_string()),
            (_, Key::Arrow(way)) => Some(ARROWS[way as usize].to_string()),
            (Self::Pad { buttons, is_asking, .. }, _) => {
                buttons.chord_for(usual, *is_asking).map(|chord| chord.to_string())
            }
        }
    }

    /// The same, as it is once every screen is closed.
    pub fn in_play(&self, usual: Key) -> String {
        match self {
            Self::Keyboard(keys) => keys.shown(usual).to_string(),
            Self::Pad { buttons, .. } => {
                buttons.chord_for(usual, false).map(|chord| chord.to_string()).unwrap_or_default()
            }
        }
    }

    fn of_moving(&self) -> String {
        let Self::Keyboard(keys) = self else { return "the d-pad".to_owned() };
        // Keys of one's own are most often WASD, which reads so in this order.
        let order = if keys.shown(Key::Char('h')) == Key::Char('h') { "hjklyubn" } else { "khjl" };
        order.chars().map(|usual| self.in_play(Key::Char(usual))).collect()
    }

    fn of_every_way_to_move(&self) -> String {
        match self {
            Self::Keyboard(_) => format!("the arrows, the numpad or {}, or click", self.of_moving()),
            Self::Pad { .. } => "the d-pad, or the left stick and A".to_owned(),
        }
    }

    /// Puts the player's key in place of each command's name in braces.
    pub fn named_in(&self, text: &str) -> String {
        if !text.contains('{') {
            return text.to_owned();
        }
        let named = commands().enumerate().map(|(place, (name, usual))| match ARROWS.get(place) {
            Some(arrow) if self.is_a_pad() => (name, arrow.to_string()),
            _ => (name, self.in_play(usual)),
        });
        named
            .chain([("moves", self.of_moving()), ("ways_to_move", self.of_every_way_to_move())])
            .fold(text.to_owned(), |text, (name, key)| text.replace(&format!("{{{name}}}"), &key))
    }
}
