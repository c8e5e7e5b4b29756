//! One self-contained page: how people and each bot fared, and their heat maps over the lit level.
//!
//! The level is drawn here, a pixel to a tile, so that a playtest needs no adapter.

use std::collections::BTreeMap;
use std::sync::Arc;

use image::{Rgba, RgbaImage};

use super::heat::{Heat, Trace};
use super::summary::commonest_first;
use super::{People, Summary};
use crate::content::{Sprite, Srgb};
use crate::game::Game;
use crate::grid::Point;
use crate::level::{Level, Shutter};
use crate::light::Rgb;
use crate::tools::markup::{self, escaped};

/// Keeps the shape of dark rooms readable.
const LEAST_LIGHT: f32 = 0.06;
/// Each with its caption and its colour.
type Shown = (Trace, &'static str, &'static str);
const WALKED: Shown = (Trace::Walked, "Walked", "#40e8ff");
const DIED: Shown = (Trace::Died, "Died", "#ff40c0");
const OF_BOTS: &[Shown] = &[WALKED, (Trace::Seen, "Was seen", "#ffe040"), DIED];
const OF_PEOPLE: &[Shown] =
    &[WALKED, (Trace::Waited, "Waited", "#ffe040"), DIED, (Trace::GaveUp, "Gave up", "#ff8030")];

/// A bot, or all the people together.
struct Player<'a> {
    name: &'a str,
    runs: usize,
    wins: usize,
    unfinished: usize,
    turns: u64,
    mean_turns_to_win: Option<u64>,
    deaths_by_cause: &'a BTreeMap<String, usize>,
    heat: &'a Heat,
    traces: &'static [Shown],
}

impl<'a> Player<'a> {
    fn of_a_bot((summary, heat): &'a (Summary, Heat)) -> Self {
        let &Summary { bot, runs, wins, stuck, turns, mean_turns_to_win, ref deaths_by_cause, .. } = summary;
        Self {
            name: bot.word(),
            runs,
            wins,
            unfinished: stuck,
            turns,
            mean_turns_to_win,
            deaths_by_cause,
            heat,
            traces: OF_BOTS,
        }
    }

    fn of_people(people: &'a People) -> Self {
        let &People { runs, wins, gave_up, turns, mean_turns_to_win, ref deaths_by_cause, ref heat, .. } =
            people;
        Self {
            name: "people",
            runs,
            wins,
            unfinished: gave_up,
            turns,
            mean_turns_to_win,
            deaths_by_cause,
            heat,
            traces: OF_PEOPLE,
        }
    }
}

/// Generated runs have no `first` level in common, and so no maps.
pub fn page(first: Option<&Level>, bots: &[(Summary, Heat)], people: Option<&People>) -> String {
    let name = &first.map_or("Generated runs".to_owned(), |level| {
        match (&level.content.telling.title, level.sequels.last()) {
            (Some(title), _) if level.leads_on() => title.to_string(),
            (_, Some(last)) => format!("From {} to {}", level.name, last.name),
            _ => level.name.clone(),
        }
    });
    let people = people.filter(|people| people.runs > 0).map(Player::of_people);
    let players = Vec::from_iter(people.into_iter().chain(bots.iter().map(Player::of_a_bot)));
    let sections = first
        .into_iter()
        .flat_map(Level::game)
        .enumerate()
        .map(|(number, level)| section(level, number, &players));
    let body = format!(
        "<h1>{}</h1>\n<table><tr><th>Player<th>Runs<th>Won<th>Turns to win<th>Turns a run<th>Died<th>Stuck or gave up<th>Killed by\n{}</table>\n{}",
        escaped(name),
        String::from_iter(players.iter().map(row)),
        String::from_iter(sections),
    );
    markup::page(&format!("playtest of {name}"), &body)
}

fn row(player: &Player) -> String {
    let Player { name, runs, wins, unfinished, .. } = player;
    let causes = commonest_first(player.deaths_by_cause);
    format!(
        "<tr><th>{name}<td>{runs}<td><meter value=\"{wins}\" max=\"{runs}\"></meter> {:.0}%<td>{}<td>{}<td>{}<td>{unfinished}<td>{}\n",
        100.0 * *wins as f64 / *runs as f64,
        player.mean_turns_to_win.map_or("–".to_owned(), |turns| turns.to_string()),
        player.turns / *runs as u64,
        runs - wins - unfinished,
        Vec::from_iter(causes.iter().map(|(cause, count)| format!("{} {count}", escaped(cause)))).join(", "),
    )
}

fn section(level: &Level, number: usize, players: &[Player]) -> String {
    let Point { x: width, y: height } = level.tiles.size();
    let figure = |heat: &Heat, (trace, caption, color): Shown| {
        let most = heat.of(trace, number).map(|(_, runs)| runs).max().unwrap_or(0);
        let dots = heat.of(trace, number).map(|(at, runs)| {
            // The area of a dot goes with the count, so that it reads without its colour.
            let radius = 0.12 + 0.36 * (f64::from(runs) / f64::from(most)).sqrt();
            format!(
                r#"<circle cx="{}.5" cy="{}.5" r="{radius:.2}"><title>{at}: {runs}</title></circle>"#,
                at.x, at.y
            )
        });
        let scale = if most == 0 { "never".to_owned() } else { format!("largest dot: {most} runs") };
        format!(
            "<figure><figcaption><span>{caption}</span><span>{scale}</span></figcaption>\
             <svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{caption}\"><use href=\"#lit{number}\"/>\
             <g fill=\"{color}\" stroke=\"#000\" stroke-width=\"0.06\">{}</g><use href=\"#things{number}\"/></svg></figure>\n",
            String::from_iter(dots),
        )
    };
    let maps = players.iter().enumerate().map(|(index, player)| {
        let figures = String::from_iter(player.traces.iter().map(|&trace| figure(player.heat, trace)));
        let open = if index == 0 { " open" } else { "" };
        format!(
            "<details{open}><summary>{}</summary><div class=\"heat\">{figures}</div></details>\n",
            player.name
        )
    });
    format!(
        "<section><h2>{}</h2>\n<svg width=\"0\" height=\"0\" style=\"position:absolute\"><defs>\
         <image id=\"lit{number}\" width=\"{width}\" height=\"{height}\" href=\"{}\"/><g id=\"things{number}\" pointer-events=\"none\">{}</g>\
         </defs></svg>\n{}</section>\n",
        escaped(&level.name),
        String::from(Sprite::Loaded(Arc::new(lit(level)))),
        things(level),
        String::from_iter(maps),
    )
}

fn lit(level: &Level) -> RgbaImage {
    let game = Game::new(Level { lantern: Shutter::Shut, ..level.alone() }, None);
    let (field, size) = (game.lighting().field(), level.tiles.size());
    RgbaImage::from_fn(size.x as u32, size.y as u32, |x, y| {
        let at = Point::new(x as i32, y as i32);
        let tile = &level.content.tiles[level.tiles[at]];
        let lights = field
            .surfaces(at, field.faces(at))
            .map(|surface| field.on(at, surface).channel_max(Rgb::grey(LEAST_LIGHT)));
        // Walls are pale and ground is dark, whatever they are made of, so that the plan is plain.
        let paint = if tile.opaque && !tile.is_passable() {
            Rgb::grey(0.6)
        } else {
            tile.bg.linear() + Rgb::grey(0.04)
        };
        let shown = lights.fold(Rgb::BLACK, Rgb::channel_max).filtered(paint);
        let [r, g, b] = shown.channels().map(|channel| (255.0 * libm::powf(channel, 1.0 / 2.2)) as u8);
        Rgba([r, g, b, u8::MAX])
    })
}

/// The start, the exits, flames and creatures.
fn things(level: &Level) -> String {
    const WHITE: Srgb = Srgb::hex(0xffffff);
    let content = &level.content;
    let exits =
        level.tiles.iter().map(|(at, &id)| (at, &content.tiles[id])).filter(|(_, tile)| tile.exit.is_some());
    let flames = level.holders.iter().filter_map(|holder| {
        let hue = holder.flame?;
        Some((holder.at, hue.symbol(), content.flame(hue).color.unwrap_or(WHITE)))
    });
    let creatures = level.spawns.iter().map(|spawn| (spawn.at, &content.creatures[&spawn.kind]));
    let glyphs = exits.map(|(at, tile)| (at, tile.glyph.0, WHITE)).chain(flames);
    let glyphs = glyphs.chain(creatures.map(|(at, kind)| (at, kind.glyph.0, kind.color))).chain([(
        level.start,
        '@',
        WHITE,
    )]);
    let text = |(at, glyph, color): (Point, char, Srgb)| {
        format!(
            r#"<text x="{}.5" y="{}.85" fill="{}">{}</text>"#,
            at.x,
            at.y,
            String::from(color),
            escaped(&glyph.to_string())
        )
    };
    glyphs.map(text).collect()
}
