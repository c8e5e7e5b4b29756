//! Boxes over the map for what the log has no room for. They take no key that has a command.

use super::log::Log;
use crate::game::View;
use crate::grid::Rect;
use crate::ui::Key;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::Ink;

const COLUMNS: i32 = 76;
pub const PUT_AWAY: Key = Key::Enter;

fn width_on(canvas: &Canvas) -> i32 {
    (canvas.layout.over_map.width - 6).min(COLUMNS)
}

pub fn draw_long_message(canvas: &mut Canvas, log: &Log) {
    draw(canvas, log.newest(width_on(canvas), &canvas.names), false);
}

/// It keeps to the half of the map that the player is not in.
pub fn draw_sign(canvas: &mut Canvas, text: &str, view: &View) {
    let lines = Line::wrapped(&canvas.names.named_in(text), Ink::WARM, width_on(canvas));
    let is_at_the_top = canvas.cell_of_tile(view.player.at).y > canvas.layout.over_map.centre().y;
    let inside = draw(canvas, [lines, vec![Line::default()]].concat(), is_at_the_top);
    canvas.write_at_the_end(inside, inside.height - 1, &canvas.hint(PUT_AWAY, "put away"));
    canvas.button(inside.grown(1), PUT_AWAY);
}

/// Gives the cells that are written on.
fn draw(canvas: &mut Canvas, mut lines: Vec<Line>, is_at_the_top: bool) -> Rect {
    let (over_map, width) = (canvas.layout.over_map, width_on(canvas));
    let room = (over_map.bottom().min(canvas.layout.messages.y) - over_map.y - 2).max(2) as usize;
    if lines.len() > room {
        lines.truncate(room - 1);
        lines.push(Line::of(canvas.names.named_in("… {log} reads the rest."), Ink::KEY));
    }
    let height = lines.len() as i32;
    let top = if is_at_the_top {
        over_map.y + 1
    } else {
        over_map.bottom().min(canvas.layout.messages.y) - height - 1
    };
    let text = Rect::new(over_map.centre().x - width / 2, top, width, height);
    canvas.cover(Rect::new(text.x - 2, text.y - 1, width + 4, height + 2));
    canvas.write_all(text, &lines);
    text
}
