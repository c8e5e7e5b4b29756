//! The line at the foot of the screen: the keys that are of use now, or a question. Each key is a button.

use super::carried;
use crate::game::View;
use crate::grid::Rect;
use crate::ui::Key;
use crate::ui::input::key_names::KeyNames;
use crate::ui::input::keymap;
use crate::ui::input::pad::button::{Chord, SHIFT};
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::layout::Arrangement;
use crate::ui::widgets::theme::{self, Ink};

const ALWAYS: [(Key, &str); 2] = [(Key::Char('?'), "help"), (Key::Escape, "menu")];

pub fn draw(canvas: &mut Canvas, view: &View) {
    let row = canvas.layout.hints;
    let in_its_words = |(key, hint)| (key, view.content.telling.word_for("hint", hint));
    let always = ALWAYS.map(in_its_words);
    let width = columns_for(&always, canvas).min(row.width);
    canvas.hints(Rect { x: row.right() - width + 2, width, ..row }, always);
    let (mut rest, mut useful) = (Rect { width: row.width - width, ..row }, Vec::from_iter(useful(view)));
    // A pad's names are long, so it shows only those that go with the shift as it is.
    if let KeyNames::Pad { buttons, grip, .. } = &canvas.names {
        useful.retain(|&(key, _)| {
            buttons.chord_for(key, false).is_some_and(|chord| chord.is_shifted == grip.is_shifted)
        });
        let line = how_to_move_by_pad(grip.is_shifted);
        canvas.write(rest, 0, &line);
        rest = Rect { x: rest.x + line.width(), width: rest.width - line.width(), ..rest };
    }
    canvas.hints(rest, useful.into_iter().map(in_its_words));
}

fn how_to_move_by_pad(is_shifted: bool) -> Line {
    let hint = |keys: String, meaning| Line::of(keys, Ink::KEY).and(format!(" {meaning}  "), Ink::FAINT);
    match is_shifted {
        true => hint(format!("{SHIFT}+d-pad"), "run"),
        false => {
            hint(format!("Stick+{}", Chord::CONFIRM), "step").followed_by(hint(SHIFT.to_owned(), "more"))
        }
    }
}

/// With the gap after each.
fn columns_for(keys: &[(Key, &str)], canvas: &Canvas) -> i32 {
    keys.iter().map(|&(key, hint)| canvas.hint(key, hint).width() + 2).sum()
}

/// Those that are nearly always there come first, so that their buttons stay put. A narrow screen loses the last.
fn useful(view: &View) -> impl Iterator<Item = (Key, &'static str)> {
    let player = &view.player;
    let has_a_lantern = !player.bears_first_flame && !view.rules().lantern.is_missing;
    let can_kindle = view.cold_hearth_in_reach().is_some();
    let is_by_a_flame = !view.holders_in_reach.is_empty() || !view.flames_to_dip_in().is_empty();
    let is_free_to_go = view.kindled_hearth().is_none();
    let commands = [
        ("wait", true),
        ("undo", true),
        ("shutter", has_a_lantern),
        ("aim", has_a_lantern),
        ("reload", has_a_lantern && !player.spares.is_empty()),
        ("throw", !player.missiles().is_empty()),
        ("stairs", is_free_to_go),
        ("explore", is_free_to_go),
        ("flame", can_kindle || is_by_a_flame || view.offers().contains_key(&player.at)),
        ("follow", has_a_lantern && !view.creatures.is_empty()),
        (
            "shove",
            view.creatures
                .iter()
                .any(|seen| seen.at.steps_to(player.at) == 1 && !view.kind_of(seen).is_friendly()),
        ),
        ("breathe", !player.spares.is_empty()),
        ("look", true),
        (
            "items",
            !player.items.is_empty() || carried::worn(view).chain(carried::kept(view)).next().is_some(),
        ),
        ("overlay", true),
        ("log", true),
    ];
    let offered = Vec::from_iter(keymap::offered(view.rules()));
    commands.into_iter().filter(|&(_, is_useful)| is_useful).filter_map(move |(name, _)| {
        let key = keymap::key_of(name);
        let hint = offered.iter().find(|offer| offer.0 == key)?.1?;
        Some((key, if name == "flame" && can_kindle { "kindle" } else { hint }))
    })
}

pub fn draw_as_in_format_1(canvas: &mut Canvas, view: &View) {
    let mut hints =
        Vec::from_iter(keymap::offered(view.rules()).filter_map(|(key, hint, _)| Some((key, hint?))));
    hints.sort_by_key(|&(_, hint)| (hint != "help", !matches!(hint, "follow" | "shove")));
    canvas.hints(canvas.layout.hints, hints);
}

/// Takes the keys away, and gives their cells.
pub fn clear(canvas: &mut Canvas) -> Rect {
    let row = canvas.layout.hints;
    canvas.cover_rows(row, theme::TRACK);
    row
}

/// Puts a question, and how to answer it, in place of the keys. Where room is short, the buttons matter more than `how`,
/// which is worded for a keyboard and then for a pad.
pub fn ask(canvas: &mut Canvas, question: &str, how: [&str; 2], keys: &[(Key, &str)]) {
    let how = how[usize::from(canvas.names.is_a_pad())];
    let (row, keys) = (clear(canvas), [keys, &[(Key::Escape, "cancel")]].concat());
    let [short, long] =
        ["  ".to_owned(), format!(" {how}  ")].map(|how| Line::of(question, Ink::KEY).and(how, Ink::TEXT));
    let fits = long.width() + columns_for(&keys, canvas) - 2 <= row.width
        || canvas.layout.arrangement == Arrangement::Format1;
    let line = if fits { long } else { short };
    canvas.write(row, 0, &line);
    canvas.hints(Rect::new(row.x + line.width(), row.y, row.width - line.width(), 1), keys);
}
