//! Shows a level's counters, and a line from each thing to what it works.

use crate::frame::{MapLayer, Wash};
use crate::game::Game;
use crate::grid::Point;
use crate::level::{Level, Wiring};
use crate::source::Name;
use crate::ui::kit::{Ink, Line, draw_mark};

/// More lines than this could not be told apart.
const MOST_WIRES: usize = 256;

/// The counters that a thing changes, with those that `[[when]]` tables then change in turn.
fn reached_by<'a>(wiring: &'a Wiring, level: &'a Level) -> Vec<&'a Name> {
    let mut counters = Vec::from_iter(wiring.entry.works());
    counters.extend(wiring.entry.item.iter());
    for index in 0.. {
        let Some(&counter) = counters.get(index) else { break };
        let whens =
            level.whens.iter().filter(|when| when.only_if.iter().any(|read| read.counter == *counter));
        for next in whens.flat_map(|when| when.effects.all()).flat_map(|effect| effect.counters()) {
            if !counters.contains(&next) {
                counters.push(next);
            }
        }
    }
    counters
}

/// From where a counter is changed, or an item lies, to where it is read.
fn wires(level: &Level) -> impl Iterator<Item = (Point, Point)> {
    let items = level.items.iter().map(|(at, item)| (*at, vec![item]));
    let sources = level.wirings.iter().map(|wiring| (wiring.at, reached_by(wiring, level))).chain(items);
    sources.flat_map(|(from, counters)| {
        let readers = level
            .wirings
            .iter()
            .filter(move |reader| reader.entry.reads().any(|read| counters.contains(&read)));
        readers.map(move |reader| (from, reader.at))
    })
}

/// Those that end on the `pointed` tile are the only ones drawn, if there are any.
pub fn draw(map: &mut MapLayer, level: &Level, pointed: Option<Point>) {
    let all = Vec::from_iter(wires(level).take(MOST_WIRES));
    let is_pointed = |&&(from, to): &&(Point, Point)| [Some(from), Some(to)].contains(&pointed);
    let is_any_pointed = all.iter().any(|wire| is_pointed(&wire));
    for &(from, to) in all.iter().filter(|wire| !is_any_pointed || is_pointed(wire)) {
        draw_one(map, from, to);
    }
}

pub fn draw_one(map: &mut MapLayer, from: Point, to: Point) {
    for at in from.line_to(to).filter(|&at| at != from && at != to) {
        if map.tile > 1 {
            map.pips.push((at, Ink::KEY.color));
        } else if map.cell(at).is_some_and(|cell| !cell.flattened().is_figure) {
            draw_mark(map, at, '•', Ink::KEY.color);
        }
    }
    for (tile, ink) in [(from, Ink::KEY), (to, Ink::GOOD)] {
        map.washes.push(Wash { tile, side: None, color: ink.color, opacity: 110 });
    }
}

/// Each counter that the level reads or changes, and any other that is not 0, with its count.
pub fn counters(game: &Game) -> Vec<Line> {
    let (level, player) = (game.level(), &game.view().player);
    let placed = level.wirings.iter().flat_map(|wiring| wiring.entry.reads().chain(wiring.entry.works()));
    let timed = level.whens.iter().flat_map(|when| when.only_if.iter()).map(|read| &read.counter);
    let names = std::collections::BTreeSet::from_iter(
        placed.chain(timed).chain(player.counters.iter().map(|(name, _)| name)),
    );
    let line = |name: &Name| {
        let count = player.count(name);
        Line::of(format!("{count:>4} {name}"), if count == 0 { Ink::FAINT } else { Ink::GOOD })
    };
    [Line::of("Counters", Ink::KEY)].into_iter().chain(names.into_iter().map(line)).collect()
}
