//! winit's keys as the interface's.

use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::typing::{ignoring_caps_lock, stand_in};
use crate::grid::Direction;
use crate::ui::Key;

/// What matters of a key's event.
pub struct Press {
    logical: Logical,
    /// What the key gives with no modifier and no Caps Lock.
    bare: Logical,
    physical: PhysicalKey,
    modifiers: ModifiersState,
}

impl Press {
    pub fn of(event: &KeyEvent, modifiers: ModifiersState) -> Self {
        Self {
            logical: event.logical_key.clone(),
            bare: event.key_without_modifiers(),
            physical: event.physical_key,
            modifiers,
        }
    }

    pub fn key(&self) -> Option<Key> {
        let (key, held) = (self.key_alone()?, self.modifiers);
        let is_mac = cfg!(target_os = "macos");
        let types = if is_mac {
            // Option types symbols, such as a German keyboard's brackets.
            !held.control_key() && (!held.alt_key() || matches!(key, Key::Char(_)))
        } else {
            // Windows reports AltGr as Ctrl with Alt, and that types symbols.
            held.control_key() == held.alt_key()
        };
        let is_ours = if is_mac { held.super_key() } else { held.control_key() };
        match key {
            _ if types && !held.super_key() => Some(key),
            Key::Enter if held.alt_key() => Some(Key::FullScreen),
            Key::Char(letter) if is_ours && letter.is_ascii_alphabetic() => {
                Some(Key::Control(letter.to_ascii_lowercase()))
            }
            _ => None,
        }
    }

    /// Without Ctrl, Alt and the like. The numpad goes by position, so that it works with Num Lock on or
    /// off. Everything else goes by the character typed, so that `?` and `>` are wherever the layout puts them.
    fn key_alone(&self) -> Option<Key> {
        let code = if let PhysicalKey::Code(code) = self.physical { Some(code) } else { None };
        let is_shifted = self.modifiers.shift_key();
        let key = code.and_then(of_numpad).or_else(|| match &self.logical {
            Logical::Character(text) => {
                let bare = self.bare.to_text().and_then(|bare| bare.parse().ok());
                let typed = ignoring_caps_lock(text.parse().ok()?, bare, is_shifted);
                Some(Key::Char(code.and_then(|code| stand_in(typed, code, is_shifted)).unwrap_or(typed)))
            }
            Logical::Dead(accent) => accent.map(Key::Char),
            Logical::Named(named) => of_named(*named),
            Logical::Unidentified(_) => None,
        })?;
        match key {
            Key::Arrow(direction) if is_shifted => Some(Key::ShiftArrow(direction)),
            key => Some(key),
        }
    }
}

fn of_numpad(code: KeyCode) -> Option<Key> {
    use KeyCode::*;
    let clockwise_from_north = [Numpad8, Numpad9, Numpad6, Numpad3, Numpad2, Numpad1, Numpad4, Numpad7];
    let arrow = clockwise_from_north
        .iter()
        .position(|&key| key == code)
        .map(|index| Key::Arrow(Direction::ALL[index]));
    arrow.or((code == Numpad5).then_some(Key::Centre))
}

fn of_named(named: NamedKey) -> Option<Key> {
    use NamedKey::*;
    let clockwise_from_north = [ArrowUp, PageUp, ArrowRight, PageDown, ArrowDown, End, ArrowLeft, Home];
    match named {
        Enter => Some(Key::Enter),
        Escape => Some(Key::Escape),
        Tab => Some(Key::Tab),
        Backspace => Some(Key::Backspace),
        F11 => Some(Key::FullScreen),
        Space => Some(Key::Char(' ')),
        _ => clockwise_from_north
            .iter()
            .position(|&key| key == named)
            .map(|index| Key::Arrow(Direction::ALL[index])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(logical: Logical, code: KeyCode, modifiers: ModifiersState) -> Option<Key> {
        Press { bare: logical.clone(), logical, physical: code.into(), modifiers }.key()
    }

    #[test]
    fn the_numpad_moves_and_runs_with_num_lock_on_or_off() {
        for logical in [Logical::Character("7".into()), Logical::Named(NamedKey::Home)] {
            let with = |modifiers| key(logical.clone(), KeyCode::Numpad7, modifiers);
            assert_eq!(with(ModifiersState::empty()), Some(Key::Arrow(Direction::NorthWest)));
            assert_eq!(with(ModifiersState::SHIFT), Some(Key::ShiftArrow(Direction::NorthWest)));
        }
    }

    #[test]
    fn symbols_go_by_character_and_chords_are_left_alone() {
        let typed = |modifiers| key(Logical::Character("?".into()), KeyCode::Minus, modifiers);
        assert_eq!(typed(ModifiersState::SHIFT), Some(Key::Char('?')));
        assert_eq!(typed(ModifiersState::CONTROL), None);
    }

    #[test]
    fn a_dead_key_is_its_accent_so_that_it_can_be_bound() {
        let pressed = key(Logical::Dead(Some('^')), KeyCode::Backquote, ModifiersState::empty());
        assert_eq!(pressed, Some(Key::Char('^')));
    }
}
