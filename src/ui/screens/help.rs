//! Help: the keys, the rules of light, the creatures that have been met, and the ground that is known.

use std::collections::BTreeSet;

use super::mode::{Mode, Reply};
use crate::content::{Band, Hue, Rules, Vapour};
use crate::game::View;
use crate::grid::{Point, Rect};
use crate::source::{Name, plural};
use crate::ui::hud::log::Log;
use crate::ui::input::command::Page;
use crate::ui::input::control::Control;
use crate::ui::input::key_names::KeyNames;
use crate::ui::input::keymap::{self, MOVES};
use crate::ui::input::own_keys::commands;
use crate::ui::map::band_glyph;
use crate::ui::map::marks::{SWEPT, THREATENED, WATCHED, WAY_IN};
use crate::ui::text::describe::{self, Entry};
use crate::ui::text::{hues, primer};
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::layout::Arrangement;
use crate::ui::widgets::scroll::Scroll;
use crate::ui::widgets::theme::{self, Ink};
use crate::ui::{Key, Settings};

const PAGES: [Page; 4] = [Page::Keys, Page::Light, Page::Bestiary, Page::Ground];
/// What a marked tile looks like in a picture.
const FRAME: char = '▢';

pub struct Help {
    page: Page,
    scroll: Scroll,
    met_in_earlier_runs: BTreeSet<Name>,
    /// Whether it was opened straight from play, and not from a menu.
    is_in_play: bool,
}

impl Help {
    pub fn at(page: Page, met_in_earlier_runs: BTreeSet<Name>, is_in_play: bool) -> Self {
        Self { page, scroll: Scroll::default(), met_in_earlier_runs, is_in_play }
    }
}

impl Mode for Help {
    fn draw(&self, canvas: &mut Canvas, view: &View, _: &Log) {
        let tab = |line: Line, page: Page| {
            line.and(format!("{page:?}   "), if page == self.page { Ink::KEY } else { Ink::FAINT })
        };
        let title = PAGES.into_iter().fold(Line::of("Help:  ", Ink::TEXT), tab);
        let area = canvas.open_box(canvas.bounds(), &title, Point::new(80, 28));
        let lines = match self.page {
            Page::Keys => keys(&canvas.names, view.rules()),
            Page::Light => light(view, area.width, canvas.layout.is_a_picture()),
            Page::Bestiary => bestiary(view, &self.met_in_earlier_runs, area.width),
            Page::Ground => ground(view, area.width),
        };
        self.scroll.draw(canvas, area, &lines);
        // A narrow screen has no other button for most commands.
        if self.page == Page::Keys && self.is_in_play && canvas.layout.arrangement != Arrangement::Format1 {
            let offered = Vec::from_iter(keymap::offered(view.rules()));
            for (line, (key, ..)) in (lines.len() - offered.len()..).zip(offered) {
                let place = commands().position(|(_, usual)| usual == key);
                place
                    .into_iter()
                    .for_each(|place| canvas.button(self.scroll.cells_of(line, area), Key::Choice(place)));
            }
        }
        canvas.hints(
            Rect::new(area.x, area.bottom() - 1, area.width, 1),
            [(Key::Tab, "next page"), (Key::Escape, "close")],
        );
    }

    fn take(&mut self, control: Control, _: &Settings) -> Reply {
        if self.scroll.take(&control) {
            return Reply::Stay;
        }
        let pages_on = match control {
            Control::Move(direction) => PAGES.len() as i32 + direction.offset().x,
            Control::Next | Control::Advance => 1,
            Control::Choice(place) => {
                let command = commands().nth(place).and_then(|(_, usual)| keymap::command_for(usual));
                return command.map_or(Reply::Close, Reply::CloseAnd);
            }
            _ => return Reply::Close,
        };
        (self.page, self.scroll) =
            (PAGES[(self.page as usize + pages_on as usize) % PAGES.len()], Scroll::default());
        Reply::Stay
    }
}

fn keys(names: &KeyNames, rules: &Rules) -> Vec<Line> {
    let width = if names.is_a_pad() { 10 } else { 8 };
    let row =
        |keys: &str, meaning: &str| Line::of(format!("{keys:<width$}"), Ink::KEY).and(meaning, Ink::TEXT);
    let [n, ne, e, se, s, sw, w, nw] = MOVES.map(|usual| names.in_play(Key::Char(usual)));
    let bumping = "Walk into a door to open it, and into a creature to strike.";
    let moves = match names {
        KeyNames::Keyboard(_) => vec![
            row(&format!("{nw} {n} {ne}"), "move, as do the arrows and the numpad. Capitals run."),
            row(&format!("{w}   {e}"), bumping),
            row(&format!("{sw} {s} {se}"), "Click to travel, hover to look, and right-click to cancel."),
        ],
        KeyNames::Pad { .. } => vec![
            row("D-pad", "move. Or point with the left stick, and press A. With LT, run."),
            row("", bumping),
            row("R→", "means a flick of the right stick, and R3 a click of it."),
        ],
    };
    let commands = keymap::offered(rules).map(|(key, _, meaning)| row(&names.in_play(key), meaning));
    moves.into_iter().chain([Line::default()]).chain(commands).collect()
}

fn how_near(tiles: u32) -> String {
    match tiles {
        1 => "the next tile".to_owned(),
        // Screenshot references of format 1 have this wording.
        4 => "within four tiles".to_owned(),
        _ => format!("within {tiles} tiles"),
    }
}

fn light(view: &View, width: i32, is_a_picture: bool) -> Vec<Line> {
    let row = |mut mark: String, ink: Ink, rule: &str| {
        let marked =
            |line| Line::of(format!("{:<10}", std::mem::take(&mut mark)), ink.bold()).followed_by(line);
        Vec::from_iter(Line::wrapped(rule, Ink::TEXT, width - 10).into_iter().map(marked))
    };
    let band = |band: Band, rule: &str| row(format!("{} {band}", band_glyph(band)), Ink::WARM, rule);
    let hue = |hue: Hue| {
        row(format!("{} {hue}", hue.symbol()), Ink::of(theme::of_hue(hue)), &hues::rule(hue, view.rules()))
    };
    let mut lines = vec![
        band(Band::Bright, "Whoever stands here is seen from any distance."),
        band(Band::Dim, &format!("Seen from {}.", how_near(view.rules().senses.dim_sight))),
        band(
            Band::Dark,
            &format!("Seen only from {}, or against a lit wall.", how_near(view.rules().senses.dark_sight)),
        ),
        hue(Hue::Red),
        hue(Hue::Green),
        hue(Hue::Blue),
        row(WATCHED.into(), Ink::of(theme::WATCHED), "A creature would see you here."),
        row(
            format!("{} {SWEPT}", if is_a_picture { FRAME } else { THREATENED }),
            Ink::DANGER,
            if view.rules().blows.marked_from.is_some() {
                "A marked attack, and a beacon's light, come here next."
            } else {
                "An arrow or a charge, and a beacon's light, come here next."
            },
        ),
    ];
    if view.rules().hearths.exist() {
        lines.insert(3, hue(Hue::White));
        lines.push(row("1 2 3".into(), Ink::DANGER, "A step here would cost you this much health."));
        if !view.rules().lantern.is_missing {
            lines.push(row(WAY_IN.into(), Ink::DANGER, "Those that answer a hearth come in here."));
        }
    }
    let mut lines = lines.concat();
    for paragraph in primer::paragraphs(view) {
        lines.push(Line::default());
        lines.extend(Line::wrapped(&paragraph, Ink::TEXT, width));
    }
    lines
}

fn listed(entries: impl Iterator<Item = Entry>, width: i32) -> impl Iterator<Item = Line> {
    entries.flat_map(move |entry| entry.lines(width).chain([Line::default()]))
}

/// Only a run remembers earlier ones, since a level of one's own may use their names for other creatures.
fn bestiary(view: &View, met_in_earlier_runs: &BTreeSet<Name>, width: i32) -> Vec<Line> {
    let is_known_here = |name: &&Name| view.seed.is_some() && view.content.creatures.contains_key(*name);
    let earlier = Vec::from_iter(met_in_earlier_runs.difference(&view.met).filter(is_known_here));
    let section = |heading: String, names: Vec<&Name>| {
        let entries = names.into_iter().map(|name| describe::kind_of_creature(name, view));
        Vec::from_iter(
            [Line::of(heading, Ink::FAINT), Line::default()].into_iter().chain(listed(entries, width)),
        )
    };
    let kinds = view.content.kinds_of_creature();
    let met = view.met.iter().chain(earlier.iter().copied()).filter(|name| kinds.contains(name)).count();
    // A level of one's own has only a few of the kinds that are defined.
    let tally = match view.seed {
        Some(_) => format!("You have met {met} of {} kinds of creature.", kinds.len()),
        None => format!("You have met {} of creature.", plural(met, "kind")),
    };
    let mut lines = section(tally, view.met.iter().collect());
    if !earlier.is_empty() {
        lines.extend(section("In earlier runs:".to_owned(), earlier));
    }
    lines
}

/// Each kind with a rule that is known on this level, and then what can be on any ground.
fn ground(view: &View, width: i32) -> Vec<Line> {
    let known = BTreeSet::from_iter(view.bounds().points().filter_map(|at| Some(view.memory(at)?.tile)));
    let known =
        known.into_iter().map(|tile| describe::terrain(tile, view)).filter(|entry| !entry.rule.is_empty());
    let on_any = [describe::fire(view)]
        .into_iter()
        .chain(Vapour::ALL.iter().map(|&vapour| describe::cloud(vapour, view)));
    listed(known.chain(on_any), width).collect()
}
