//! The sidebar's tools, lenses and wicks, each with what it is for.

use std::collections::BTreeSet;

use super::log::repeats;
use super::player_state::label;
use crate::game::View;
use crate::grid::Rect;
use crate::source::Name;
use crate::ui::input::command::Command;
use crate::ui::input::keymap;
use crate::ui::text::purpose;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::Ink;

fn glyph(name: &Name, view: &View) -> Line {
    let item = &view.content.items[name];
    Line::of(format!("{} ", item.glyph.0), Ink::of(item.color.0).bold())
}

fn countdown(name: &Name, view: &View) -> String {
    let waits =
        view.content.items[name].reactions.iter().filter_map(|reaction| reaction.turns_to_go(view.turn));
    waits.min().map_or(String::new(), |turns| format!("in {turns} "))
}

/// Its name, and its purpose.
fn entry(name: &Name, view: &View) -> (Line, Line) {
    let count = view.player.count(name).unsigned_abs();
    let purpose = purpose::of(&view.content.items[name], &view.content);
    let purpose = format!("{purpose} {}", countdown(name, view));
    (
        glyph(name, view).and(name.capitalised() + &repeats(count), Ink::TEXT),
        Line::of(purpose.trim_end(), Ink::FAINT),
    )
}

fn tools(view: &View) -> impl Iterator<Item = (Line, Line)> {
    BTreeSet::from_iter(&view.player.items).into_iter().chain(kept(view)).map(|name| entry(name, view))
}

pub fn kept(view: &View) -> impl Iterator<Item = &Name> {
    let is_kept = |&(name, count): &(&Name, i32)| {
        count > 0 && view.content.items.get(name).is_some_and(|item| item.keep)
    };
    view.player.counters.iter().filter(is_kept).map(|(name, _)| name)
}

/// The night's rules are worn too, but the help lists those.
pub fn worn(view: &View) -> impl Iterator<Item = &Name> {
    view.player.worn.iter().filter(|&name| view.content.items[name].night.is_none())
}

fn worn_in_brief(view: &View) -> Option<Line> {
    worn(view).next().map(|_| {
        worn(view).fold(label("Worn", view), |line, name| {
            line.followed_by(glyph(name, view)).and(countdown(name, view), Ink::FAINT)
        })
    })
}

/// Text has few rows to spare, so what is worn shares one.
pub fn lines(view: &View) -> impl Iterator<Item = Line> {
    worn_in_brief(view).into_iter().chain(tools(view).map(|(name, purpose)| {
        name.and(if purpose.width() > 0 { ": " } else { "" }, Ink::FAINT).followed_by(purpose)
    }))
}

/// Takes at most `rows` of `area`, and says how many. What is worn shares one, unless all fits in `ample_rows`.
pub fn draw_at_the_foot(canvas: &mut Canvas, area: Rect, [rows, ample_rows]: [i32; 2], view: &View) -> i32 {
    let (mut entries, rows) = (Vec::from_iter(tools(view)), rows.max(0) as usize);
    if (entries.len() + worn(view).count()) as i32 <= ample_rows {
        entries.extend(worn(view).map(|name| entry(name, view)));
    } else {
        entries.extend(worn_in_brief(view).map(|line| (line, Line::default())));
        entries.truncate(rows);
    }
    let height = entries.len() as i32;
    for (y, (name, purpose)) in (area.bottom() - height..).zip(entries) {
        let row = Rect { y, height: 1, ..area };
        let left = canvas.write_at_the_end(row, 0, &purpose);
        canvas.write(left, 0, &name);
        canvas.button(row, keymap::key_for(&Command::Items));
    }
    height + height.signum()
}
