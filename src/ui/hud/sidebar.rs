//! The sidebar: the player's state, then the hearths, and then the creatures in view.

use std::collections::BTreeSet;

use super::{creature_list, hearth_list};
use crate::content::{Band, Hue, Measure};
use crate::frame::Color;
use crate::game::{Action, Burning, Forecast, Loss, View};
use crate::grid::Rect;
use crate::level::Shutter;
use crate::ui::Overlay;
use crate::ui::map::band_glyph;
use crate::ui::map::marks::WATCHED;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};

const LABEL_COLUMNS: i32 = 8;
const HEALTH_ROW: i32 = 3;
const SECOND_ROW: i32 = 4;

fn label(text: &str) -> Line {
    Line::of(format!("{text:<width$}", width = LABEL_COLUMNS as usize), Ink::FAINT)
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View, overlay: Option<Overlay>) {
    let player = &view.player;
    let full_health = player.measure(Measure::Health);
    bar(canvas, area, HEALTH_ROW, (player.health, full_health), theme::HEALTH);
    let forecast = Forecast::of(view);
    let depth = view.depth.map_or(String::new(), |depth| format!("depth {depth}   "));
    let mut lines = vec![
        Line::of(&view.place, Ink::KEY),
        Line::of(format!("{depth}turn {}", view.turn), Ink::FAINT),
        time(view),
        label("Health").and(format!(" {}/{full_health}", player.health), Ink::TEXT),
        second_bar(canvas, area, view),
        lantern(view),
        light_underfoot(view),
        spares(view),
    ];
    lines.extend(
        (player.alight > 0)
            .then(|| label("Burning").and(format!("{} more turns", player.alight), Ink::DANGER.bold())),
    );
    lines.extend(worn(view).into_iter().chain(items(view)));
    lines.extend(hearth_list::lines(view));
    if forecast.is_some() {
        // The row is kept even when it is empty, so that the list below does not jump.
        lines
            .push(forecast.as_ref().and_then(|forecast| cost_of_staying(forecast, view)).unwrap_or_default());
    }
    if overlay.is_some() {
        lines.extend(overlay_key());
    }
    lines.extend(creature_list::lines(
        view,
        forecast.as_ref(),
        (area.height as usize).saturating_sub(lines.len()),
    ));
    canvas.write_all(area, &lines);
}

fn time(view: &View) -> Line {
    match view
        .turns_until_dark
        .filter(|&turns| turns <= view.rules().dark.warning.into() && view.outcome.is_none())
    {
        Some(turns @ 1..) => Line::of(format!("{}s come in {turns}", view.rules().dark.creature), Ink::WARM),
        Some(_) => Line::of("the dark has closed in", Ink::DANGER),
        None => Line::of(view.hour.map(clock).unwrap_or_default(), Ink::FAINT),
    }
}

pub fn clock(hour: f64) -> String {
    let minutes = (hour * 60.0).round() as u32;
    format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60)
}

fn worn(view: &View) -> Option<Line> {
    let mark = |line: Line, name| {
        let item = &view.content.items[name];
        line.and(format!("{} ", item.glyph.0), Ink::of(item.color.0).bold())
    };
    (!view.player.worn.is_empty()).then(|| view.player.worn.iter().fold(label("Worn"), mark))
}

fn items(view: &View) -> impl Iterator<Item = Line> {
    BTreeSet::from_iter(&view.player.items).into_iter().map(|name| {
        let item = &view.content.items[name];
        let count = view.player.items.iter().filter(|&carried| carried == name).count();
        let times = if count > 1 { format!(" ×{count}") } else { String::new() };
        Line::of(item.glyph.0, Ink::of(item.color.0).bold())
            .and(format!(" {}{times}", name.capitalised()), Ink::TEXT)
    })
}

fn bar(canvas: &mut Canvas, area: Rect, row: i32, (value, full): (u32, u32), color: Color) {
    let cells = Rect::new(area.x + LABEL_COLUMNS, area.y + row, area.width - LABEL_COLUMNS, 1);
    let track = canvas.screen.pixels_of(cells.intersection(area)).grown(-1);
    canvas.fill(track, theme::TRACK, u8::MAX);
    canvas.fill(Rect { width: track.width * value.min(full) as i32 / full as i32, ..track }, color, u8::MAX);
}

/// The lantern's fuel, where there is any, and otherwise dread.
fn second_bar(canvas: &mut Canvas, area: Rect, view: &View) -> Line {
    let player = &view.player;
    let [full, nerve] = [Measure::Fuel, Measure::Nerve].map(|measure| player.measure(measure));
    if view.rules().dread.is_some() {
        bar(canvas, area, SECOND_ROW, (player.dread, nerve), theme::DREAD);
        return label("Dread").and(format!(" {}/{nerve}", player.dread), Ink::TEXT);
    }
    let (flame, fuel, fill) = match player.flame {
        _ if player.bears_first_flame => ("✹ the First".to_owned(), full, theme::fuel_of(Hue::White)),
        Some(Burning { hue, fuel }) => (format!("{} {hue}, {fuel}", hue.symbol()), fuel, theme::fuel_of(hue)),
        None => ("none".to_owned(), 0, theme::TRACK),
    };
    bar(canvas, area, SECOND_ROW, (fuel, full), fill);
    label("Flame").and(format!(" {flame}"), Ink::TEXT)
}

fn lantern(view: &View) -> Line {
    let player = &view.player;
    let (line, aim) = match player.flame {
        Some(Burning { hue, .. }) if !view.rules().lantern.has_fuel() => {
            let line = label("Lantern").and(format!("{} {hue}, ", hue.symbol()), Ink::of(theme::of_hue(hue)));
            (line, format!(" {}", player.aim.abbreviation()))
        }
        _ => (label("Lantern"), format!(", {}", player.aim.name())),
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
    let (at, line) = (view.player.at, label("You are"));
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
fn cost_of_staying(forecast: &Forecast, view: &View) -> Option<Line> {
    let Loss { health, embers } = forecast.loss_from(Action::Wait)?;
    if health >= view.player.health {
        return Some(label("Waiting").and("kills you", Ink::DANGER.bold()));
    }
    let losses =
        [(health > 0).then(|| format!("-{health} health")), (embers > 0).then(|| format!("-{embers} ◉"))];
    let losses = Vec::from_iter(losses.into_iter().flatten());
    (!losses.is_empty()).then(|| label("Waiting").and(losses.join(", "), Ink::DANGER.bold()))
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
        [] => label("Spare").and("none", Ink::FAINT),
        _ => {
            spares.iter().fold(label("Spare"), |line, &hue| line.and(name(hue), Ink::of(theme::of_hue(hue))))
        }
    }
}

fn overlay_key() -> [Line; 4] {
    let band =
        |line: Line, band: Band| line.and(band_glyph(band), Ink::TEXT).and(format!(" {band}  "), Ink::FAINT);
    let hue = |line: Line, &hue: &Hue| line.and(format!("{} ", hue.symbol()), Ink::of(theme::of_hue(hue)));
    [
        Line::default(),
        band(band(Line::default(), Band::Dark), Band::Dim),
        Hue::ALL.iter().fold(Line::default(), hue).and("bright, by hue", Ink::FAINT),
        Line::of(WATCHED, Ink::of(theme::WATCHED)).and(" you would be seen", Ink::FAINT),
    ]
}
