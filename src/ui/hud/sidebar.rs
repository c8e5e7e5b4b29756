//! The sidebar: the player's state, then what is in view, each with its rule in a few words.

use std::collections::BTreeSet;

use crate::content::{Band, Hue, Measure, Status};
use crate::frame::Color;
use crate::game::{Glimpse, SeenCreature, View, deepened};
use crate::grid::Rect;
use crate::level::Shutter;
use crate::ui::Overlay;
use crate::ui::map::band_glyph;
use crate::ui::map::marks::WATCHED;
use crate::ui::text::describe;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};

const LABEL_COLUMNS: i32 = 8;
const HEALTH_ROW: i32 = 3;
const FLAME_ROW: i32 = 4;

fn label(text: &str) -> Line {
    Line::of(format!("{text:<width$}", width = LABEL_COLUMNS as usize), Ink::FAINT)
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View, overlay: Option<Overlay>) {
    let player = &view.player;
    let [full_health, full_fuel] = [Measure::Health, Measure::Fuel].map(|measure| player.measure(measure));
    bar(canvas, area, HEALTH_ROW, (player.health, full_health), theme::HEALTH);
    let (flame, fuel, fill) = match player.flame {
        _ if player.bears_first_flame => ("✹ the First".to_owned(), full_fuel, theme::fuel_of(Hue::White)),
        Some(flame) => (
            format!("{} {}, {}", flame.hue.symbol(), flame.hue, flame.fuel),
            flame.fuel,
            theme::fuel_of(flame.hue),
        ),
        None => ("none".to_owned(), 0, theme::TRACK),
    };
    bar(canvas, area, FLAME_ROW, (fuel, full_fuel), fill);

    let depth = view.depth.map_or(String::new(), |depth| format!("depth {depth}   "));
    let mut lines = vec![
        Line::of(&view.place, Ink::KEY),
        Line::of(format!("{depth}turn {}", view.turn), Ink::FAINT),
        time(view),
        label("Health").and(format!(" {}/{full_health}", player.health), Ink::TEXT),
        label("Flame").and(format!(" {flame}"), Ink::TEXT),
        lantern(view),
        light_underfoot(view),
        spares(view),
    ];
    lines.extend(
        (player.alight > 0)
            .then(|| label("Burning").and(format!("{} more turns", player.alight), Ink::DANGER.bold())),
    );
    lines.extend(worn(view).into_iter().chain(items(view)));
    if overlay.is_some() {
        lines.extend(overlay_key());
    }
    // As many as there is room for get their rule, and the rest a line each.
    let (rows, count) = ((area.height as usize).saturating_sub(lines.len()), view.creatures.len());
    let (in_full, shown) =
        (rows.saturating_sub(count) / 3, if count > rows { rows.saturating_sub(1) } else { count });
    let foresight = view.foresight();
    let watchers = foresight.watchers(player);
    for (index, seen) in view.creatures[..shown].iter().enumerate() {
        let [gap, name, mood, summary] = creature(seen, view, watchers.contains(&seen));
        let (word, ink) = describe::mood(seen.mood);
        lines.extend(if index < in_full {
            vec![gap, name, mood, summary]
        } else {
            vec![name.and(format!(" {word}"), ink)]
        });
    }
    lines.extend((count > shown).then(|| Line::of(format!("  and {} more", count - shown), Ink::FAINT)));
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

fn lantern(view: &View) -> Line {
    match view.player.shutter {
        _ if view.player.bears_first_flame => label("Lantern").and("cannot be shut", Ink::WARM),
        Shutter::Shut if view.player.flame.is_none() => label("Lantern").and("empty, shut", Ink::DANGER),
        _ if view.player.flame.is_none() => label("Lantern").and("empty", Ink::DANGER),
        Shutter::Open => label("Lantern").and("open", Ink::WARM),
        Shutter::Beam => label("Lantern").and(format!("beam, {}", view.player.aim.name()), Ink::WARM),
        Shutter::Shut => label("Lantern").and("shut", Ink::TEXT),
    }
}

fn light_underfoot(view: &View) -> Line {
    let light = view.glimpse(view.player.at).map(Glimpse::brightest).unwrap_or_default();
    match (Band::of(light), Hue::of(light)) {
        (_, Some(hue)) => label("You are")
            .and(format!("in bright {hue} {}", hue.symbol()), Ink::of(theme::of_hue(hue)).bold()),
        (Band::Dark, _) => label("You are").and("in the dark", Ink::FAINT.bold()),
        _ => label("You are").and("in dim light", Ink::TEXT.bold()),
    }
}

fn spares(view: &View) -> Line {
    let spares = &view.player.spares;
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

fn creature(seen: &SeenCreature, view: &View, sees_the_player: bool) -> [Line; 4] {
    let kind = &view.content.creatures[&seen.kind];
    let (mood, ink) =
        if seen.threat.is_empty() { describe::mood(seen.mood) } else { ("taking aim", Ink::DANGER.bold()) };
    let detail = match kind.damage() {
        _ if sees_the_player => ", sees you".to_owned(),
        _ if kind.can_be(Status::Mirrored) => format!(", faces {}", seen.facing.abbreviation()),
        0 => String::new(),
        damage => format!(", hits for {}", deepened(damage, view.light_at(view.player.at), view.rules())),
    };
    [
        Line::default(),
        Line::of(kind.glyph.0, Ink::of(kind.color.0).bold())
            .and(format!(" {}", seen.kind.capitalised()), Ink::TEXT)
            .and(format!(" {}/{}", seen.health, kind.health), Ink::FAINT)
            .and(if seen.is_alight { " alight" } else { "" }, Ink::WARM),
        Line::of(format!("  {mood}"), ink).and(detail, Ink::FAINT),
        Line::of(format!("  {}", kind.summary), Ink::FAINT),
    ]
}
