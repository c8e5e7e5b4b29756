//! The character that a key means, whatever the layout and the state of Caps Lock.

use winit::keyboard::KeyCode::{self, *};

const DIGIT_KEYS: [KeyCode; 10] =
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
const LETTER_KEYS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ,
    KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];
const LAST_LATIN: char = '\u{24f}';

/// Shift alone decides the case of a key's own letter, which is `bare`.
pub fn ignoring_caps_lock(typed: char, bare: Option<char>, is_shifted: bool) -> char {
    let Some(small) = bare else { return typed };
    let capital = small.to_uppercase().to_string().parse().unwrap_or(small);
    // Both ways are tried, since Turkish pairs i with İ and ı with I.
    let is_own_letter = typed == capital || typed.to_lowercase().next() == Some(small);
    match (is_own_letter, is_shifted) {
        (true, false) => small,
        (true, true) if typed == small => capital,
        _ => typed,
    }
}

/// What a US keyboard has in the same place, for a letter that is not Latin, and for the top row of
/// a layout such as AZERTY, whose digits need Shift.
pub fn stand_in(typed: char, code: KeyCode, is_shifted: bool) -> Option<char> {
    if let Some((_, digit)) = DIGIT_KEYS.into_iter().zip('0'..='9').find(|&(key, _)| key == code) {
        let hides_its_digit = typed.is_alphabetic() || "&\"'(_".contains(typed);
        return (hides_its_digit && !is_shifted).then_some(digit);
    }
    if typed <= LAST_LATIN || !typed.is_alphabetic() {
        return None;
    }
    let [plain, shifted] = match code {
        Comma => [',', '<'],
        Period => ['.', '>'],
        BracketLeft => ['[', '{'],
        BracketRight => [']', '}'],
        _ => {
            let (_, letter) = LETTER_KEYS.into_iter().zip('a'..='z').find(|&(key, _)| key == code)?;
            [letter, letter.to_ascii_uppercase()]
        }
    };
    Some(if is_shifted { shifted } else { plain })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_shift_makes_a_capital() {
        for (typed, bare, is_shifted, meant) in [
            ('S', 's', false, 's'),
            ('l', 'l', true, 'L'),
            ('L', 'l', true, 'L'),
            ('Ö', 'ö', false, 'ö'),
            ('İ', 'i', false, 'i'),
            ('I', 'ı', false, 'ı'),
            ('ß', 'ß', true, 'ß'),
            // Shift gives another small letter on a Swiss keyboard, and AltGr does on a Polish one.
            ('è', 'ü', true, 'è'),
            ('ą', 'a', false, 'ą'),
            ('>', '.', true, '>'),
        ] {
            assert_eq!(ignoring_caps_lock(typed, Some(bare), is_shifted), meant, "{typed} on {bare}");
        }
    }

    #[test]
    fn only_foreign_letters_and_hidden_digits_go_by_place() {
        assert_eq!(stand_in('ф', KeyA, false), Some('a'));
        assert_eq!(stand_in('Я', KeyZ, true), Some('Z'));
        assert_eq!(stand_in('à', Digit0, false), Some('0'));
        assert_eq!(stand_in('ç', Digit9, false), Some('9'));
        assert_eq!(stand_in('(', Digit9, true), None);
        assert_eq!(stand_in('y', KeyZ, false), None);
    }
}
