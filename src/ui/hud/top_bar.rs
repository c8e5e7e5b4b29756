//! Where and when it is, and how the level's hearths stand.

use crate::game::View;
use crate::grid::Rect;
use crate::ui::map::HEARTH;
use crate::ui::text;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};

const MOST_HEARTHS_SHOWN: usize = 8;

pub fn draw(canvas: &mut Canvas, view: &View) {
    let area = Rect::new(2, 1, canvas.layout.over_map.width - 4, 1);
    let left = canvas.write_at_the_end(area, 0, &hearths(view));
    // A serif letter is about a third wider than a cell. A caption that needs more is set smaller.
    let place = Line::of(&view.place, Ink::WARM);
    let columns = (place.width() * 4 / 3 + 1).min(left.width * 3 / 5);
    let (pixels, cell) = (canvas.screen.pixels_of(Rect::new(area.x, 0, columns, 2)), canvas.screen.text_cell);
    canvas.caption(Rect { y: cell.y / 2, ..pixels }, &place, false);
    let rest = Rect { x: area.x + columns + 2, width: left.width - columns - 2, ..area };
    let whole = depth_and_turn(view).and("   ", Ink::FAINT).followed_by(time(view));
    // The coming of the dark matters more than the turn.
    let pressing =
        if view.hour.is_some() || time(view).width() == 0 { depth_and_turn(view) } else { time(view) };
    canvas.write(
        rest,
        0,
        &[whole, pressing].into_iter().find(|line| line.width() <= rest.width).unwrap_or_default(),
    );
}

fn hearths(view: &View) -> Line {
    let label = Line::of(if view.hearths.is_empty() { "" } else { "Hearths" }, Ink::FAINT);
    let line = view.hearths.iter().take(MOST_HEARTHS_SHOWN).fold(label, |line, seen| match seen.fire.hue() {
        Some(hue) => line.and(format!(" {}", hue.symbol()), Ink::of(theme::of_hue(hue))),
        None => line.and(format!(" {HEARTH}"), Ink::FAINT),
    });
    let turns = view
        .kindled_hearth()
        .map(|seen| format!("  takes hold {}", text::hearths::when_it_holds(seen, view)));
    line.and(turns.unwrap_or_default(), Ink::TEXT)
}

pub(super) fn depth_and_turn(view: &View) -> Line {
    let depth = view.depth.map_or(String::new(), |depth| format!("depth {depth}   "));
    Line::of(format!("{depth}turn {}", view.turn), Ink::FAINT)
}

pub(super) fn time(view: &View) -> Line {
    match view
        .turns_until_dark
        .filter(|&turns| turns <= view.rules().dark.warning.into() && view.outcome.is_none())
    {
        Some(turns @ 1..) => Line::of(format!("{}s come in {turns}", view.rules().dark.creature), Ink::WARM),
        Some(_) => Line::of("the dark has closed in", Ink::DANGER),
        None => Line::of(view.hour.map(clock).unwrap_or_default(), Ink::FAINT),
    }
}

pub fn clock(hour: f64) -> String {
    let minutes = (hour * 60.0).round() as u32;
    format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60)
}
