//! winit's keys as the interface's.

use winit::keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::grid::Direction;
use crate::ui::Key;

/// The numpad goes by position, so that it works with Num Lock on or off. Everything else goes by
/// the character typed, so that `?` and `>` are wherever the layout puts them.
pub fn translate(logical: &Logical, physical: PhysicalKey, modifiers: ModifiersState) -> Option<Key> {
    // Windows reports AltGr as Ctrl with Alt, and that types symbols.
    if modifiers.super_key() || modifiers.control_key() != modifiers.alt_key() {
        let is_ours = if cfg!(target_os = "macos") { modifiers.super_key() } else { modifiers.control_key() };
        let letter = logical.to_text()?.to_lowercase().parse().ok().filter(char::is_ascii_alphabetic);
        return letter.filter(|_| is_ours).map(Key::Control);
    }
    if let PhysicalKey::Code(code) = physical
        && let Some(key) = of_numpad(code)
    {
        return Some(key);
    }
    match logical {
        Logical::Character(text) => text.parse().ok().map(Key::Char),
        Logical::Named(named) => of_named(*named),
        _ => None,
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

    #[test]
    fn the_numpad_moves_with_num_lock_on_or_off() {
        for logical in [Logical::Character("7".into()), Logical::Named(NamedKey::Home)] {
            let key = translate(&logical, KeyCode::Numpad7.into(), ModifiersState::empty());
            assert_eq!(key, Some(Key::Arrow(Direction::NorthWest)));
        }
    }

    #[test]
    fn symbols_go_by_character_and_chords_are_left_alone() {
        let typed = |modifiers| translate(&Logical::Character("?".into()), KeyCode::Minus.into(), modifiers);
        assert_eq!(typed(ModifiersState::SHIFT), Some(Key::Char('?')));
        assert_eq!(typed(ModifiersState::CONTROL), None);
    }
}
