//! Where the map scrolls, an arrow at its edge points to each threat that is outside.

use crate::game::View;
use crate::grid::{Direction, Point, Rect};
use crate::ui::input::key_names::ARROWS;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};

pub fn draw(canvas: &mut Canvas, view: &View) {
    let (shown, room) = (canvas.layout.map, canvas.layout.over_map);
    let threats = view.creatures.iter().filter(|seen| seen.mood.is_roused() || !seen.threat.is_empty());
    // The nearest come last, and so go on top.
    for seen in threats.rev() {
        let pixel = canvas.pixel_of_tile(seen.at);
        let nearest = Point::new(
            pixel.x.min(shown.right() - 1).max(shown.x),
            pixel.y.min(shown.bottom() - 1).max(shown.y),
        );
        let Some(way) = Direction::from_signs(pixel - nearest) else { continue };
        let (kind, cell) = (view.kind_of(seen), canvas.cell_of_tile(seen.at));
        let line = Line::of(ARROWS[way as usize], Ink::DANGER.bold())
            .and(kind.glyph.0, Ink::of(kind.color.0).bold());
        let x = cell.x.min(room.right() - line.width() - 1).max(room.x + 1);
        let cells = Rect::new(x, cell.y.min(room.bottom() - 1).max(room.y), line.width(), 1);
        canvas.fill_rounded(
            canvas.screen.pixels_of(cells).grown(canvas.screen.text_cell.x / 3),
            theme::TRACK,
            u8::MAX,
        );
        canvas.write(cells, 0, &line);
    }
}
