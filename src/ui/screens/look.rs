//! Looking, by a cursor or by hovering: a box with the whole rule of what is there.

use super::mode::{Mode, Reply};
use crate::frame::MapLayer;
use crate::game::View;
use crate::grid::{Point, Rect};
use crate::ui::Trip;
use crate::ui::hud::key_bar;
use crate::ui::hud::log::Log;
use crate::ui::input::command::Command;
use crate::ui::input::control::Control;
use crate::ui::map::marks;
use crate::ui::text::describe;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::Ink;
use crate::ui::{Key, Request, Settings};

const COLUMNS: i32 = 42;

pub struct Look {
    cursor: Point,
    /// What Tab goes through: creatures, and then whatever else is worth a look, nearest first.
    sights: Vec<Point>,
    /// The camera stays on the player, so the cursor keeps near.
    range: Rect,
}

impl Look {
    pub fn new(view: &View, on_screen: Rect) -> Self {
        let is_a_sight = |&at: &Point| {
            view.items().contains_key(&at)
                || view.memory(at).is_some_and(|memory| memory.fixture.is_some())
                || view.tile(at).is_some_and(|tile| tile.exit.is_some())
        };
        let range = on_screen.intersection(view.bounds());
        let mut things = Vec::from_iter(range.points().filter(is_a_sight));
        things.sort_by_key(|&at| (at - view.player.at).length_squared());
        let creatures = view.creatures.iter().map(|seen| seen.at).filter(|&at| range.contains(at));
        let sights =
            Vec::from_iter(creatures.chain(things.into_iter().filter(|&at| view.creature_on(at).is_none())));
        Self { cursor: sights.first().copied().unwrap_or(view.player.at), sights, range }
    }
}

/// Plain ground needs no box under a mouse that is only passing over.
pub fn is_worth_a_box(at: Point, view: &View) -> bool {
    describe::tile(at, view).iter().any(|entry| !entry.rule.is_empty())
}

/// Draws the box in the corner of the map that is farthest from `at`.
pub fn draw_box(canvas: &mut Canvas, at: Point, view: &View) {
    let over_map = canvas.layout.over_map;
    // A picture's box leaves half of the map clear, if it can.
    let half = if canvas.layout.is_a_picture() { (over_map.width / 2 - 5).max(COLUMNS / 2) } else { COLUMNS };
    let width = COLUMNS.min(half).min(over_map.width - 6).max(1);
    let mut entries = describe::tile(at, view);
    entries.iter_mut().for_each(|entry| entry.rule = canvas.names.named_in(&entry.rule));
    let mut lines =
        Vec::from_iter(entries.iter().flat_map(|entry| entry.lines(width).chain([Line::default()])));
    lines.extend(Line::wrapped(&describe::standing(at, view), Ink::WARM, width));

    let size = Point::new(width + 4, (lines.len() as i32 + 2).min(over_map.height));
    let cursor = canvas.cell_of_tile(at);
    let x = if cursor.x < over_map.centre().x { over_map.right() - size.x - 1 } else { over_map.x + 1 };
    let y = if cursor.y < over_map.centre().y { over_map.bottom() - size.y - 1 } else { 0 };
    let cells = Rect::new(x, y.max(over_map.y), size.x, size.y);
    canvas.cover(cells);
    canvas.write_all(Rect::new(cells.x + 2, cells.y + 1, width, size.y - 2), &lines);
}

impl Mode for Look {
    fn draw(&self, canvas: &mut Canvas, view: &View, _: &Log) {
        draw_box(canvas, self.cursor, view);
        key_bar::ask(canvas, "Look.", ["Move the mark."; 2], &[(Key::Tab, "next"), (Key::Enter, "go there")]);
    }

    fn mark_map(&self, layer: &mut MapLayer, _: &View) {
        marks::draw_cursor(layer, self.cursor);
    }

    fn take(&mut self, control: Control, _: &Settings) -> Reply {
        match control {
            Control::Move(way) if self.range.contains(self.cursor.step(way)) => {
                self.cursor = self.cursor.step(way)
            }
            Control::Next | Control::Advance => {
                let after = self.sights.iter().skip_while(|&&at| at != self.cursor).nth(1);
                self.cursor = *after.or(self.sights.first()).unwrap_or(&self.cursor);
            }
            Control::Confirm => {
                return Reply::CloseAnd(Command::Request(Request::Walk(Trip::Travel(self.cursor))));
            }
            Control::Cancel | Control::Command(Command::Look) => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }

    fn hover(&mut self, tile: Point, _: &View) {
        self.cursor = tile;
    }

    fn click(&mut self, tile: Point, _: &View) -> Reply {
        self.cursor = tile;
        Reply::Stay
    }
}
