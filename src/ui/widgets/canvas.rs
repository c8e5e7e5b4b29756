//! The text and panels of a frame, while it is being drawn.

use textwrap::WordSeparator;

use super::layout::Layout;
use super::theme::{self, Ink};
use crate::frame::{Caption, Color, Frame, Letter, MapLayer, Panel, Screen};
use crate::grid::{Grid, Point, Rect};
use crate::source::printable;
use crate::ui::input::key_names::KeyNames;
use crate::ui::{Key, Settings};

/// A line of text in several inks.
#[derive(Clone, Debug, Default)]
pub struct Line(Vec<(String, Ink)>);

impl Line {
    pub fn of(text: impl ToString, ink: Ink) -> Self {
        Self::default().and(text, ink)
    }

    pub fn and(mut self, text: impl ToString, ink: Ink) -> Self {
        self.0.push((text.to_string(), ink));
        self
    }

    pub fn followed_by(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn indented(mut self, columns: usize) -> Self {
        self.0.insert(0, (" ".repeat(columns), Ink::TEXT));
        self
    }

    pub fn width(&self) -> i32 {
        self.0.iter().flat_map(|(text, _)| text.chars()).map(Letter::cells_for).sum()
    }

    /// `text` broken at spaces into lines of at most `width`. A blank line in it starts a paragraph.
    pub fn wrapped(text: &str, ink: Ink, width: i32) -> Vec<Self> {
        let lines = Vec::from_iter(text.lines());
        let paragraphs = lines.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty());
        Vec::from_iter(paragraphs.map(|lines| Self::paragraph(&lines.join(" "), ink, width)))
            .join(&Self::default())
    }

    /// A word that is longer than `width`, such as a path, is broken anywhere.
    fn paragraph(text: &str, ink: Ink, width: i32) -> Vec<Self> {
        // Lines break at spaces alone, so that a hyphen in a path or a flag never ends one. Chinese and Japanese have no spaces.
        let is_wide = text.chars().any(|character| Letter::cells_for(character) > 1);
        let options = textwrap::Options::new(width.max(1) as usize)
            .word_separator(if is_wide {
                WordSeparator::UnicodeBreakProperties
            } else {
                WordSeparator::AsciiSpace
            })
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let words = Vec::from_iter(text.split_whitespace()).join(" ");
        textwrap::wrap(&words, options).into_iter().map(|line| Self::of(line, ink)).collect()
    }
}

pub struct Canvas {
    pub screen: Screen,
    pub layout: Layout,
    pub settings: Settings,
    pub names: KeyNames,
    /// The pixel at which the map starts, and a tile's side.
    map: (Point, i32),
    text: Grid<Letter>,
    panels: Vec<Panel>,
    captions: Vec<Caption>,
    /// The pixels that can be clicked, and the key that each click stands for.
    buttons: Vec<(Rect, Key)>,
}

impl Canvas {
    pub fn new(
        screen: Screen,
        layout: Layout,
        map: (Point, i32),
        settings: &Settings,
        names: KeyNames,
    ) -> Self {
        Self {
            screen,
            layout,
            settings: settings.clone(),
            names,
            map,
            text: Grid::filled(screen.text_size(), Letter::BLANK),
            panels: Vec::new(),
            captions: Vec::new(),
            buttons: Vec::new(),
        }
    }

    /// In text cells.
    pub fn bounds(&self) -> Rect {
        self.text.bounds()
    }

    /// The pixel in the middle of a tile of the map.
    pub fn pixel_of_tile(&self, tile: Point) -> Point {
        self.map.0 + tile * self.map.1 + Point::new(self.map.1 / 2, self.map.1 / 2)
    }

    pub fn cell_of_tile(&self, tile: Point) -> Point {
        let pixel = self.pixel_of_tile(tile);
        Point::new(pixel.x / self.screen.text_cell.x, pixel.y / self.screen.text_cell.y)
    }

    /// Writes `line` on one row of `area`, cut short with an ellipsis if it is too long.
    pub fn write(&mut self, area: Rect, row: i32, line: &Line) {
        let characters =
            line.0.iter().flat_map(|(text, ink)| text.chars().map(move |character| (character, ink)));
        let (is_cut, mut x) = (line.width() > area.width, area.x);
        for (character, ink) in characters {
            let is_last = is_cut && x + Letter::cells_for(character) >= area.right();
            let character = if is_last { '…' } else { printable(character) };
            for (x, character) in (x..x + Letter::cells_for(character)).zip([character, ' ']) {
                let cell = Point::new(x, area.y + row);
                if area.contains(cell)
                    && let Some(letter) = self.text.get_mut(cell)
                {
                    *letter = Letter { character, color: ink.color, bold: ink.bold };
                }
            }
            if is_last {
                return;
            }
            x += Letter::cells_for(character);
        }
    }

    pub fn write_all(&mut self, area: Rect, lines: &[Line]) {
        (0..area.height).zip(lines).for_each(|(row, line)| self.write(area, row, line));
    }

    pub fn fill(&mut self, pixels: Rect, color: Color, opacity: u8) {
        self.panels.push(Panel { pixels, color, opacity, rounding: 0 });
    }

    /// Writes `line` so that it ends where the row does. Gives the part of `area` that is left before it.
    pub fn write_at_the_end(&mut self, area: Rect, row: i32, line: &Line) -> Rect {
        let width = line.width().min(area.width);
        self.write(Rect { x: area.right() - width, width, ..area }, row, line);
        Rect { width: area.width - width - 1, ..area }
    }

    /// Large serif text that fills these `pixels`, in the colour that `line` starts with.
    pub fn caption(&mut self, pixels: Rect, line: &Line, is_centred: bool) {
        let text = line
            .0
            .iter()
            .flat_map(|(text, _)| text.chars())
            .map(printable)
            .take(pixels.width.max(0) as usize)
            .collect();
        self.captions.extend(line.0.first().map(|(_, ink)| Caption {
            text,
            pixels,
            color: ink.color,
            is_centred,
        }));
    }

    pub fn fill_rounded(&mut self, pixels: Rect, color: Color, opacity: u8) {
        let rounding = (self.screen.text_cell.x * 2 / 3).min(pixels.width.min(pixels.height) / 5).max(0);
        self.panels.push(Panel { pixels, color, opacity, rounding });
    }

    /// Takes away any text on `cells`, since text is drawn over every panel.
    pub fn erase(&mut self, cells: Rect) {
        for cell in cells.intersection(self.bounds()).points() {
            self.text[cell] = Letter::BLANK;
        }
        let pixels = self.screen.pixels_of(cells);
        self.captions.retain(|caption| caption.pixels.intersection(pixels).area() == 0);
    }

    /// Covers the rows of `cells` from one side of the screen to the other.
    pub fn cover_rows(&mut self, cells: Rect, color: Color) {
        let rows = Rect { x: 0, width: self.bounds().width, ..cells };
        self.erase(rows);
        self.fill(self.screen.pixels_of(rows), color, u8::MAX);
    }

    /// Covers `cells`, and any text on them, with a plain box.
    pub fn cover(&mut self, cells: Rect) {
        self.erase(cells);
        let pixels = self.screen.pixels_of(cells);
        self.fill_rounded(pixels, theme::RIM, u8::MAX);
        self.fill_rounded(pixels.grown(-1), theme::BOX, u8::MAX);
    }

    /// Opens a titled box in the middle of `within`, and returns the cells inside it, which are
    /// `size` if that fits.
    pub fn open_box(&mut self, within: Rect, title: &Line, size: Point) -> Rect {
        let (width, height) = ((size.x + 6).min(self.bounds().width), (size.y + 4).min(self.bounds().height));
        let start = |centre: i32, extent: i32, room: i32| (centre - extent / 2).clamp(0, room - extent);
        let x = start(within.centre().x, width, self.bounds().width);
        let y = start(within.centre().y, height, self.bounds().height);
        self.cover(Rect::new(x, y, width, height));
        match &title.0[..] {
            [_] if self.layout.is_a_picture() => {
                let pixels = self.screen.pixels_of(Rect::new(x + 3, y, width - 6, 2));
                self.caption(Rect { y: pixels.y + pixels.height / 3, ..pixels }, title, false);
            }
            _ => self.write(Rect::new(x + 3, y + 1, width - 6, 1), 0, title),
        }
        Rect::new(x + 3, y + 3, width - 6, height - 4)
    }

    /// Writes keys and their meanings along the rows of `area`, as many as fit. Each is a button.
    pub fn hints<'a>(&mut self, area: Rect, hints: impl IntoIterator<Item = (Key, &'a str)>) {
        let mut next = area.corner();
        for (key, meaning) in hints {
            let line = self.hint(key, meaning);
            if line.width() == 0 {
                continue;
            }
            if next.x + line.width() > area.right() {
                next = Point::new(area.x, next.y + 1);
            }
            let cells = Rect::new(next.x, next.y, line.width(), 1).intersection(area);
            self.write(cells, 0, &line);
            // In a picture, a click between two goes to the nearer.
            let slack = i32::from(self.layout.is_a_picture() && cells.area() > 0);
            self.button(Rect { x: cells.x - slack, width: cells.width + 2 * slack, ..cells }, key);
            next.x += line.width() + 2;
        }
    }

    /// It is empty if the device in use has nothing for `key`.
    pub fn hint(&self, key: Key, meaning: &str) -> Line {
        let line = |name| Line::of(name, Ink::KEY).and(format!(" {meaning}"), Ink::FAINT);
        self.names.of(key).map(line).unwrap_or_default()
    }

    pub fn button(&mut self, cells: Rect, key: Key) {
        self.buttons.push((self.screen.pixels_of(cells), key));
    }

    pub fn forget_buttons(&mut self) {
        self.buttons.clear();
    }

    pub fn button_under(&self, pixel: Point) -> Option<Key> {
        self.buttons.iter().find(|(pixels, _)| pixels.contains(pixel)).map(|&(_, key)| key)
    }

    /// The map's marks go under the other panels, so that the sidebar hides them.
    pub fn into_frame(self, map: MapLayer) -> Frame {
        Frame {
            screen: self.screen,
            panels: [map.marks(), self.panels].concat(),
            map,
            text: self.text,
            captions: self.captions,
        }
    }
}
