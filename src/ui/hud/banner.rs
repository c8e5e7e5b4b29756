//! A name in large letters across the map, for a guardian's entrance and for the First Flame. Any key takes it away.

use crate::game::{Event, View, What};
use crate::grid::Rect;
use crate::source::capitalised;
use crate::ui::text::messages::entrant;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};

const ROWS: i32 = 5;

pub struct Banner {
    title: Line,
    subtitle: Line,
}

impl Banner {
    pub fn of(events: &[Event], view: &View) -> Option<Self> {
        let of_event = |event: &Event| {
            if event.what == What::TookFirstFlame {
                let subtitle = Line::of("Carry it up, through the hearths that you lit", Ink::TEXT);
                return Some(Self { title: Line::of("The First Flame", Ink::WARM), subtitle });
            }
            let name = entrant(event, view)?;
            let kind = &view.content.creatures[name];
            let words = Vec::from_iter(name.as_str().split(' ').map(capitalised));
            let title = Line::of(format!("The {}", words.join(" ")), Ink::of(kind.color.0));
            Some(Self { title, subtitle: Line::of(&kind.summary, Ink::TEXT) })
        };
        events.iter().rev().find_map(of_event)
    }

    /// It keeps to the half of the map that the player is not in.
    pub fn draw(&self, canvas: &mut Canvas, view: &View) {
        let over_map = canvas.layout.over_map;
        let is_at_the_top = canvas.cell_of_tile(view.player.at).y > over_map.centre().y;
        let y =
            if is_at_the_top { over_map.y } else { over_map.bottom().min(canvas.layout.messages.y) - ROWS };
        let band = Rect { y, height: ROWS, ..over_map };
        canvas.fill(canvas.screen.pixels_of(band), theme::PANEL, 215);
        let title = canvas.screen.pixels_of(Rect { height: 3, ..band });
        canvas.caption(Rect { y: title.y + title.height / 6, ..title }, &self.title, true);
        let width = self.subtitle.width().min(band.width);
        canvas.write(Rect { x: band.centre().x - width / 2, width, ..band }, ROWS - 1, &self.subtitle);
    }
}
