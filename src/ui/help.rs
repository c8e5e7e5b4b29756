//! Help: the keys, the rules of light, and the cast.

use super::canvas::{Canvas, Line};
use super::keymap::{BINDINGS, MOVES};
use super::log::Log;
use super::map::band_glyph;
use super::scroll::Scroll;
use super::theme::{self, Ink};
use super::{Key, Mode, Reply};
use crate::content::{Band, Hue};
use crate::game::{BLOW, BREATH_HEALS, UNAWARE_BLOW_FACTOR, View};
use crate::grid::{Point, Rect};
use crate::level::{FULL_FUEL, MOST_SPARES};

const PAGES: [&str; 3] = ["Keys", "Light", "Creatures"];

#[derive(Default)]
pub struct Help {
    page: usize,
    scroll: Scroll,
}

impl Mode for Help {
    fn draw(&self, canvas: &mut Canvas, view: &View, _: &Log) {
        let tab = |line: Line, (index, name)| {
            line.and(format!("{name}   "), if index == self.page { Ink::KEY } else { Ink::FAINT })
        };
        let title = PAGES.iter().enumerate().fold(Line::of("Help:  ", Ink::TEXT), tab);
        let area = canvas.open_box(canvas.bounds(), &title, Point::new(76, 22));
        let lines = match self.page {
            0 => keys(),
            1 => light(area.width),
            _ => creatures(view, area.width),
        };
        self.scroll.draw(canvas, area, &lines);
        canvas
            .hints(Rect { y: area.bottom() - 1, ..area }, [(Key::Tab, "next page"), (Key::Escape, "close")]);
    }

    fn press(&mut self, key: Key) -> Reply {
        if self.scroll.press(key) {
            return Reply::Stay;
        }
        let pages_on = match super::keymap::direction_for(key) {
            Some(direction) => PAGES.len() as i32 + direction.offset().x,
            None if matches!(key, Key::Tab | Key::Char(' ')) => 1,
            None => return Reply::Close,
        };
        *self = Self { page: (self.page + pages_on as usize) % PAGES.len(), ..Self::default() };
        Reply::Stay
    }
}

fn keys() -> Vec<Line> {
    let [n, ne, e, se, s, sw, w, nw] = MOVES;
    let row = |keys: String, meaning: &str| Line::of(format!("{keys:<8}"), Ink::KEY).and(meaning, Ink::TEXT);
    let moves = [
        row(format!("{nw} {n} {ne}"), "move; so do the arrows, the numpad and a click on the map."),
        row(format!("{w}   {e}"), "Walk into a door to open it, and into a creature to strike."),
        row(format!("{sw} {s} {se}"), ""),
        Line::default(),
    ];
    moves
        .into_iter()
        .chain(BINDINGS.iter().map(|binding| row(binding.key.to_string(), binding.meaning)))
        .collect()
}

fn light(width: i32) -> Vec<Line> {
    let band = |band: Band, rule: &str| {
        Line::of(format!("{} {:<8}", band_glyph(band), band.word()), Ink::KEY).and(rule, Ink::TEXT)
    };
    let hue =
        |line: Line, &hue: &Hue| line.and(format!("{} {hue}  ", hue.symbol()), Ink::of(theme::of_hue(hue)));
    let mut lines = vec![
        Line::of("You and they see by one rule, and the floor shows it:", Ink::TEXT),
        band(Band::Bright, "whoever stands here is seen from any distance"),
        band(Band::Dim, "seen from within four tiles"),
        band(Band::Dark, "seen only from the next tile, or against a lit wall"),
        Line::default(),
        Hue::ALL
            .iter()
            .fold(Line::of("Flames: ", Ink::TEXT), hue)
            .and("○ empty holder", Ink::of(theme::COLD_HOLDER)),
    ];
    let paragraphs = [
        format!(
            "You carry a flame in the lantern and up to {MOST_SPARES} spare. Take one, and its room goes dark. \
             Breathing one in heals {BREATH_HEALS}; nothing else heals."
        ),
        format!(
            "Open, the lantern lights you too. As a beam it leaves you out, and burns twice as fast. Shut, it does \
             not burn. Stairs refill it to {FULL_FUEL} turns."
        ),
        format!(
            "Your blow does {BLOW}, and counts {UNAWARE_BLOW_FACTOR} times on a creature that is lit and not yet \
             hunting you. One that notices you is wary for a turn before it hunts."
        ),
    ];
    for paragraph in paragraphs {
        lines.push(Line::default());
        lines.extend(Line::wrapped(&paragraph, Ink::TEXT, width));
    }
    lines
}

fn creatures(view: &View, width: i32) -> Vec<Line> {
    let mut lines = Vec::new();
    for (name, kind) in &view.content.creatures {
        lines
            .push(Line::of(format!("{} {}", kind.glyph.0, name.capitalised()), Ink::of(kind.color.0).bold()));
        lines.extend(Line::wrapped(&kind.rules(), Ink::TEXT, width));
        lines.extend(Line::wrapped(&kind.advice, Ink::FAINT, width));
        lines.push(Line::default());
    }
    lines
}
