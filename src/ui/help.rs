//! Help: the keys, the rules of light, the cast, and the ground that has been seen.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Line};
use super::keymap::{BINDINGS, MOVES};
use super::log::Log;
use super::map::{FIRE, GAS, SMOKE, band_glyph, rune_glyph};
use super::scroll::Scroll;
use super::theme::{self, Ink};
use super::{Key, Mode, Reply};
use crate::content::{Band, Hue, Vapour};
use crate::game::{
    ALIGHT_HARM, ALIGHT_TURNS, BLAST_HARM, BLOW, BREATH_HEALS, FIRE_HARM, UNAWARE_BLOW_FACTOR, View,
};
use crate::grid::{Point, Rect};
use crate::level::{FULL_FUEL, MOST_SPARES};

const PAGES: [&str; 4] = ["Keys", "Light", "Creatures", "Ground"];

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
            2 => creatures(view, area.width),
            _ => ground(view, area.width),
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

/// What can be on any ground, and then each kind with a rule that is known on this level.
fn ground(view: &View, width: i32) -> Vec<Line> {
    let runes = String::from_iter(Hue::ALL.iter().map(|&hue| rune_glyph(hue)));
    let on_any = [
        (
            format!("{FIRE} Fire"),
            theme::FLAMES,
            format!(
                "Does {FIRE_HARM} a turn, and then {ALIGHT_HARM} for {ALIGHT_TURNS} turns, or until you reach water."
            ),
        ),
        (
            format!("{} Smoke", String::from_iter(SMOKE)),
            theme::of_vapour(Vapour::Smoke),
            "Dims the light that crosses it.".to_owned(),
        ),
        (
            format!("{} Gas", String::from_iter(GAS)),
            theme::of_vapour(Vapour::Gas),
            format!("Where it is thick, an open flame sets it all off for {BLAST_HARM}. A beam is safe."),
        ),
        (
            format!("{runes} Runes"),
            Ink::TEXT.color,
            "Each opens a door while it is lit in its hue.".to_owned(),
        ),
    ];
    let map = Rect::of_size(view.map_size().x, view.map_size().y);
    let known = BTreeSet::from_iter(map.points().filter_map(|at| Some(view.memory(at)?.tile)));
    let known = known.into_iter().map(|id| {
        let (tile, name) = (&view.content.tiles[id], view.content.tiles.name(id));
        (format!("{} {}", tile.glyph.0, name.capitalised()), Ink::TEXT.color, tile.rules())
    });
    let entries = known.filter(|(.., rules)| !rules.is_empty()).chain(on_any);
    let entry = |(title, color, rules): (String, _, String)| {
        [Line::of(title, Ink::of(color).bold())].into_iter().chain(Line::wrapped(&rules, Ink::FAINT, width))
    };
    entries.flat_map(entry).collect()
}
