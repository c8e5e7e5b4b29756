//! A list of choices, picked by number, by arrows and Enter, or by a click.

use super::mode::{Mode, Reply};
use crate::game::{Action, View};
use crate::grid::{Point, Rect};
use crate::ui::hud::log::Log;
use crate::ui::input::command::{Command, Page};
use crate::ui::input::control::{Control, shortcuts};
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::layout::Arrangement;
use crate::ui::widgets::theme::{self, Ink};
use crate::ui::{Key, Request, Settings};

/// The width that a menu's paragraphs are wrapped to.
const PARAGRAPH_COLUMNS: i32 = 44;
const TITLE_MENU_COLUMNS: i32 = 20;
const NOTE_COLUMNS: i32 = 58;
const LEAST_COLUMNS: i32 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Esc or an answer closes it.
    Question,
    /// The same, in the middle of a turn, so it keeps clear of the player.
    Choice,
    /// The last word of a game. It stays until a new game or the end of the program.
    Ending,
    /// The same, but with no box, low on the title scene.
    Title,
}

pub struct Menu {
    pub style: Style,
    pub title: Line,
    pub paragraphs: Vec<(String, Ink)>,
    /// Lines that are shown as they are.
    pub table: Vec<String>,
    pub items: Vec<(String, Command)>,
    /// Which shortcut picks each item, if that is not simply its place in the list.
    pub numbers: Option<Vec<usize>>,
    /// What is said under each of the first items.
    pub notes: Vec<String>,
    pub selected: usize,
    /// Whether its title ends with how to cancel.
    pub tells_how_to_cancel: bool,
}

impl Style {
    fn closes(self) -> bool {
        matches!(self, Self::Question | Self::Choice)
    }
}

impl Mode for Menu {
    fn draw(&self, canvas: &mut Canvas, view: &View, _: &Log) {
        let is_beside_the_map =
            self.style == Style::Ending && canvas.layout.arrangement == Arrangement::Ending;
        let width = PARAGRAPH_COLUMNS
            .min(if is_beside_the_map { canvas.layout.side.width } else { canvas.bounds().width } - 6);
        let paragraph = |(text, ink): &(String, Ink)| {
            Line::wrapped(text, *ink, width).into_iter().chain([Line::default()])
        };
        let mut lines: Vec<Line> = self.paragraphs.iter().flat_map(paragraph).collect();
        lines.extend(
            self.table
                .iter()
                .map(|row| Line::of(row, Ink::TEXT))
                .chain(self.table.first().map(|_| Line::default())),
        );
        let mut rows = Vec::new();
        for (index, ((text, _), key)) in self.items.iter().zip(self.keys()).enumerate() {
            let (marker, ink) =
                if index == self.selected { ('›', Ink::TEXT.bold()) } else { (' ', Ink::TEXT) };
            let first = lines.len() as i32;
            let (text, room) = (view.content.telling.word_for("label", text), canvas.bounds().width - 12);
            let mut parts = match Line::of(text, ink) {
                whole if whole.width() <= room => vec![whole].into_iter(),
                _ => Line::wrapped(text, ink, NOTE_COLUMNS.min(room)).into_iter(),
            };
            let start = parts.next().unwrap_or_default().and(" ", ink);
            let key = canvas.names.of(key).map_or(String::new(), |_| format!("{key} "));
            lines.push(Line::of(format!("{marker} {key}"), Ink::KEY).followed_by(start));
            lines.extend(parts.map(|part| part.indented(4)));
            let note = self.notes.get(index).into_iter().flat_map(|note| {
                Line::wrapped(note, Ink::FAINT, NOTE_COLUMNS.min(canvas.bounds().width - 10))
            });
            lines.extend(note.map(|line| line.indented(4)));
            rows.push((first, lines.len() as i32 - first));
        }

        let size = Point::new(
            lines.iter().chain([&self.heading(canvas)]).map(Line::width).max().unwrap_or(0),
            lines.len() as i32,
        );
        let area = match self.style {
            Style::Title => {
                let columns = lines.iter().map(Line::width).fold(size.x.min(TITLE_MENU_COLUMNS), i32::max);
                self.place_on_title(canvas, Point::new(columns, size.y))
            }
            _ if is_beside_the_map => self.place_beside_the_map(canvas, Point::new(width, size.y)),
            _ => self.open_box(canvas, size, view),
        };
        canvas.write_all(area, &lines);
        for (index, ((first, height), key)) in rows.into_iter().zip(self.keys()).enumerate() {
            let row = Rect::new(area.x, area.y + first, area.width, height).intersection(area);
            canvas.button(row, key);
            if index == self.selected {
                canvas.fill_rounded(canvas.screen.pixels_of(row), Ink::WARM.color, 22);
            }
        }
    }

    fn take(&mut self, control: Control, _: &Settings) -> Reply {
        let entry = |index: usize| self.items.get(index).map(|(_, command)| command.clone());
        let picked = match control {
            Control::Cancel if self.style.closes() => return Reply::Close,
            Control::Confirm => entry(self.selected),
            Control::Shortcut(number) => self.numbers().position(|its| its == number).and_then(entry),
            Control::Command(help @ Command::Help(Page::Keys)) => Some(help),
            Control::Command(undo @ Command::Request(Request::Act(Action::Undo)))
                if self.style == Style::Ending =>
            {
                Some(undo)
            }
            Control::Move(direction) => {
                let count = self.items.len() as i32;
                self.selected = (self.selected as i32 + direction.offset().y).rem_euclid(count) as usize;
                None
            }
            _ => None,
        };
        match picked {
            Some(command) if self.style.closes() => Reply::CloseAnd(command),
            Some(command) => Reply::Obey(command),
            None => Reply::Stay,
        }
    }

    fn click(&mut self, _: Point, _: &View) -> Reply {
        if self.style.closes() { Reply::Close } else { Reply::Stay }
    }
}

impl Menu {
    fn heading(&self, canvas: &Canvas) -> Line {
        match self.tells_how_to_cancel {
            true => {
                self.title.clone().and(format!("  {} cancels", canvas.names.in_play(Key::Escape)), Ink::FAINT)
            }
            false => self.title.clone(),
        }
    }

    fn numbers(&self) -> impl Iterator<Item = usize> {
        (0..self.items.len()).map(|place| self.numbers.as_ref().map_or(place, |numbers| numbers[place]))
    }

    fn keys(&self) -> impl Iterator<Item = Key> {
        self.numbers().map_while(|number| shortcuts().nth(number))
    }

    /// In a picture it is centred. Text has the player in the middle of the map, so there a question opens above them,
    /// and an ending, which is taller, in the corner.
    fn open_box(&self, canvas: &mut Canvas, size: Point, view: &View) -> Rect {
        let (over_map, bounds, heading) = (canvas.layout.over_map, canvas.bounds(), self.heading(canvas));
        if !canvas.layout.is_a_picture() {
            let place = match self.style {
                Style::Ending => Rect::new(1, over_map.bottom() - size.y - 5, size.x + 6, size.y + 4),
                _ => Rect { height: size.y + 6, ..over_map },
            };
            return canvas.open_box(place, &heading, size);
        }
        let half = Rect { height: over_map.height / 2, ..over_map };
        let place = match self.style {
            Style::Choice if canvas.cell_of_tile(view.player.at).y >= half.bottom() => half,
            Style::Choice => Rect { y: half.bottom(), ..half },
            _ => bounds,
        };
        canvas.open_box(
            place,
            &heading,
            Point::new(size.x.max(heading.width() * 4 / 3).max(LEAST_COLUMNS), size.y),
        )
    }

    fn place_beside_the_map(&self, canvas: &mut Canvas, size: Point) -> Rect {
        let side = canvas.layout.side;
        let title_rows = (side.height - size.y - 1).clamp(1, 5);
        let title =
            Rect::new(side.x + 3, ((side.height - size.y - title_rows) / 2).max(0), size.x, title_rows);
        canvas.caption(canvas.screen.pixels_of(title), &self.title, false);
        Rect { y: title.bottom() + 1, height: size.y, ..title }
    }

    fn place_on_title(&self, canvas: &mut Canvas, size: Point) -> Rect {
        let bounds = canvas.bounds();
        let centred = |width: i32, y: i32, height: i32| {
            Rect::new((bounds.width - width) / 2, y, width, height).intersection(bounds)
        };
        let top = (bounds.height * 2 / 3 - 1).min(bounds.height - size.y - 2);
        // On a small screen the menu is over the scene's own letters, so its title needs a backing too.
        if canvas.layout.is_a_picture() && top > bounds.height / 2 {
            canvas.fill_rounded(
                canvas.screen.pixels_of(centred(size.x + 6, top + 1, size.y + 2)),
                theme::PANEL,
                200,
            );
            canvas.caption(canvas.screen.pixels_of(centred(bounds.width - 4, top - 2, 2)), &self.title, true);
        } else {
            let backing = centred(self.title.width().max(size.x) + 6, top - 1, size.y + 4);
            canvas.fill(canvas.screen.pixels_of(backing), theme::PANEL, 225);
            canvas.write(centred(self.title.width(), top, 1), 0, &self.title);
        }
        centred(size.x, top + 2, size.y)
    }
}
