//! The head of the sidebar: the player's health, dread, lantern and light.

use crate::content::{Band, Hue, Measure};
use crate::frame::Color;
use crate::game::{Action, Burning, Countdown, Forecast, Loss, Stage, View};
use crate::grid::Rect;
use crate::level::Shutter;
use crate::source::capitalised;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};

const LABEL_COLUMNS: i32 = 8;
const COUNT_COLUMNS: i32 = 6;
/// A gauge that holds more is one bar.
const MOST_PIPS: u32 = 24;
const MOST_COUNTDOWNS: usize = 3;

pub fn label(usual: &str, view: &View) -> Line {
    let text = view.content.telling.word_for("label", usual);
    Line::of(format!("{text:<width$}", width = LABEL_COLUMNS as usize), Ink::FAINT)
}

pub struct Gauge {
    label: Line,
    /// A game hides a gauge by giving it no label.
    is_shown: bool,
    value: u32,
    full: u32,
    color: Color,
    /// What is written on it, in place of a count beside it.
    words: Option<String>,
}

impl Gauge {
    fn count(&self) -> String {
        format!("{}/{}", self.value, self.full)
    }

    pub fn line(&self) -> Line {
        self.label.clone().and(format!(" {}", self.words.clone().unwrap_or_else(|| self.count())), Ink::TEXT)
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let mut cells = Rect { x: row.x + LABEL_COLUMNS, width: row.width - LABEL_COLUMNS, ..row };
        if self.words.is_some() {
            canvas.write(row, 0, &self.line());
        } else {
            canvas.write(row, 0, &self.label);
            canvas.write_at_the_end(row, 0, &Line::of(self.count(), Ink::TEXT));
            cells.width -= COUNT_COLUMNS.max(self.count().len() as i32 + 1);
        }
        let (pixels, gap) = (canvas.screen.pixels_of(cells), (canvas.screen.text_cell.y / 9).max(1));
        let inset = if self.words.is_some() { 1 } else { gap + 1 };
        let track = Rect { y: pixels.y + inset, height: pixels.height - 2 * inset, ..pixels };
        let edge = |value: u32| track.width * value.min(self.full) as i32 / self.full.max(1) as i32;
        if self.words.is_some() || self.full > MOST_PIPS || edge(1) <= gap {
            canvas.fill_rounded(track, theme::TRACK, u8::MAX);
            return canvas.fill_rounded(Rect { width: edge(self.value), ..track }, self.color, u8::MAX);
        }
        for pip in 0..self.full {
            let pixels = Rect { x: track.x + edge(pip), width: edge(pip + 1) - edge(pip) - gap, ..track };
            canvas.fill_rounded(pixels, if pip < self.value { self.color } else { theme::TRACK }, u8::MAX);
        }
    }
}

/// Health; and then dread, or the lantern's fuel where there is none of that.
pub fn gauges(view: &View) -> Vec<Gauge> {
    let player = &view.player;
    let of = |name, value, measure, color| Gauge {
        label: label(name, view),
        is_shown: view.content.telling.shows_gauge(name),
        value,
        full: player.measure(measure),
        color,
        words: None,
    };
    let fuel = |words: String, fuel, hue| Gauge {
        words: Some(words),
        ..of("Flame", fuel, Measure::Fuel, theme::fuel_of(hue))
    };
    let second = match player.flame {
        _ if view.rules().dread.is_some() => of("Dread", player.dread, Measure::Nerve, theme::DREAD),
        _ if player.bears_first_flame => fuel("✹ the First".to_owned(), u32::MAX, Hue::White),
        Some(Burning { hue, fuel: left }) => fuel(format!("{} {hue}, {left}", hue.symbol()), left, hue),
        None => fuel("none".to_owned(), 0, Hue::White),
    };
    let has_a_second =
        view.rules().dread.is_some() || view.rules().lantern.has_fuel() && !view.rules().lantern.is_missing;
    [of("Health", player.health, Measure::Health, theme::HEALTH)]
        .into_iter()
        .chain(has_a_second.then_some(second))
        .filter(|gauge| gauge.is_shown)
        .collect()
}

pub fn embers(view: &View) -> Option<Gauge> {
    let fire = view.kindled_hearth()?.fire;
    let Stage::Kindled { embers, .. } = fire.stage else { return None };
    let full = view.player.measure(Measure::Embers).max(embers);
    Some(Gauge {
        label: label("Embers", view),
        is_shown: view.content.telling.shows_gauge("Embers"),
        value: embers,
        full,
        color: theme::of_hearth(fire),
        words: None,
    })
    .filter(|gauge| gauge.is_shown)
}

pub fn lines(view: &View) -> impl Iterator<Item = Line> {
    let turns = view.player.alight;
    let burning =
        (turns > 0).then(|| label("Burning", view).and(format!("{turns} more turns"), Ink::DANGER.bold()));
    let light = if view.rules().lantern.is_missing {
        vec![light_underfoot(view)]
    } else {
        vec![lantern(view), light_underfoot(view), spares(view)]
    };
    let countdowns = view.plot.countdowns.iter().take(MOST_COUNTDOWNS);
    let countdowns = countdowns.map(|Countdown { turns, label }| {
        Line::of(format!("{}: {turns}", capitalised(label)), Ink::DANGER.bold())
    });
    light.into_iter().chain(burning).chain(countdowns)
}

fn lantern(view: &View) -> Line {
    let player = &view.player;
    let (line, aim) = match player.flame {
        Some(Burning { hue, .. }) if !view.rules().lantern.has_fuel() => {
            let line =
                label("Lantern", view).and(format!("{} {hue}, ", hue.symbol()), Ink::of(theme::of_hue(hue)));
            (line, format!(" {}", player.aim.abbreviation()))
        }
        _ => (label("Lantern", view), format!(", {}", player.aim.name())),
    };
    match player.shutter {
        _ if player.bears_first_flame && !view.rules().lantern.has_fuel() => {
            line.and("✹ the First Flame", Ink::WARM)
        }
        _ if player.bears_first_flame => line.and("cannot be shut", Ink::WARM),
        Shutter::Shut if player.flame.is_none() => line.and("empty, shut", Ink::DANGER),
        _ if player.flame.is_none() => line.and("empty", Ink::DANGER),
        Shutter::Open => line.and("open", Ink::WARM),
        Shutter::Beam => line.and(format!("beam{aim}"), Ink::WARM),
        Shutter::Shut => line.and("shut", Ink::TEXT),
    }
}

fn light_underfoot(view: &View) -> Line {
    let (at, line) = (view.player.at, label("You are", view));
    let ink = |hue| Ink::of(theme::of_hue(hue)).bold();
    match Vec::from_iter(view.hues_at(at).iter())[..] {
        [] if Band::of(view.light_at(at)) == Band::Dark => line.and("in the dark", Ink::FAINT.bold()),
        [] => line.and("in dim light", Ink::TEXT.bold()),
        [hue] => line.and(format!("in bright {hue} {}", hue.symbol()), ink(hue)),
        ref several => several.iter().fold(line.and("in", Ink::TEXT), |line, &hue| {
            line.and(
                if several.len() == 2 {
                    format!(" {}{hue}", hue.symbol())
                } else {
                    format!(" {}", hue.symbol())
                },
                ink(hue),
            )
        }),
    }
}

/// What the player would lose by spending this turn where they are.
pub fn cost_of_staying(forecast: &Forecast, view: &View) -> Option<Line> {
    let Loss { health, embers } = forecast.loss_from(Action::Wait)?;
    if health >= view.player.health {
        return Some(label("Waiting", view).and("kills you", Ink::DANGER.bold()));
    }
    let losses =
        [(health > 0).then(|| format!("-{health} health")), (embers > 0).then(|| format!("-{embers} ◉"))];
    let losses = Vec::from_iter(losses.into_iter().flatten());
    (!losses.is_empty()).then(|| label("Waiting", view).and(losses.join(", "), Ink::DANGER.bold()))
}

fn spares(view: &View) -> Line {
    let mut spares = view.player.spares.clone();
    // Where they are swapped often, they are in the order that the menu gives them.
    if view.rules().lantern.is_quick {
        spares.sort();
    }
    // Three names do not fit, and the symbols say as much.
    let name = |hue: Hue| {
        if spares.len() < 3 { format!("{} {hue} ", hue.symbol()) } else { format!("{} ", hue.symbol()) }
    };
    match spares[..] {
        [] => label("Spare", view).and("none", Ink::FAINT),
        _ => spares
            .iter()
            .fold(label("Spare", view), |line, &hue| line.and(name(hue), Ink::of(theme::of_hue(hue)))),
    }
}
