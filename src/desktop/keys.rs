//! winit's keys as the interface's.

use winit::keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::grid::Direction;
use crate::ui::Key;

/// The numpad goes by position, so that it works with Num Lock on or off. Everything else goes by
/// the character typed, so that `?` and `>` are wherever the layout puts them.
pub fn translate(logical: &Logical, physical: PhysicalKey, modifiers: ModifiersState) -> Option<Key> {
    let code = if let PhysicalKey::Code(code) = physical { Some(code) } else { None };
    let key = code.and_then(of_numpad).or_else(|| match logical {
        Logical::Character(text) => text
            .parse()
            .ok()
            .map(|typed| Key::Char(stand_in(typed, code, modifiers.shift_key()).unwrap_or(typed))),
        Logical::Named(named) => of_named(*named),
        _ => None,
    })?;
    let key = match key {
        Key::Arrow(direction) if modifiers.shift_key() => Key::ShiftArrow(direction),
        key => key,
    };
    let is_ours = if cfg!(target_os = "macos") { modifiers.super_key() } else { modifiers.control_key() };
    match key {
        // Windows reports AltGr as Ctrl with Alt, and that types symbols.
        _ if !modifiers.super_key() && modifiers.control_key() == modifiers.alt_key() => Some(key),
        Key::Enter if modifiers.alt_key() => Some(Key::FullScreen),
        Key::Char(letter) if is_ours && letter.is_ascii_alphabetic() => {
            Some(Key::Control(letter.to_ascii_lowercase()))
        }
        _ => None,
    }
}

/// What a US keyboard has in the same place, for a letter that is not Latin, and for the top row of
/// a layout such as AZERTY, whose digits need Shift.
fn stand_in(typed: char, code: Option<KeyCode>, is_shifted: bool) -> Option<char> {
    const LAST_LATIN: char = '\u{24f}';
    let name = format!("{:?}", code?);
    if let Some(digit) = name.strip_prefix("Digit") {
        return digit
            .parse()
            .ok()
            .filter(|_| !is_shifted && (typed.is_alphabetic() || "&\"'(_".contains(typed)));
    }
    let [plain, shifted] = match code? {
        KeyCode::Comma => [',', '<'],
        KeyCode::Period => ['.', '>'],
        KeyCode::BracketLeft => ['[', '{'],
        KeyCode::BracketRight => [']', '}'],
        _ => name
            .strip_prefix("Key")?
            .parse()
            .ok()
            .map(|letter: char| [letter.to_ascii_lowercase(), letter])?,
    };
    (typed > LAST_LATIN && typed.is_alphabetic()).then_some(if is_shifted { shifted } else { plain })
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
