//! What the interface draws over the map: threats, watched ground, ways and cursors.

use std::collections::BTreeMap;

use super::HEARTH;
use super::figures::{draw_mark, place};
use crate::content::Band;
use crate::frame::{Color, Figure, Knowledge, MapLayer, Tag};
use crate::game::{Action, Forecast, SeenHearth, View, deepened};
use crate::grid::{Direction, Point, Rect};
use crate::light::Surface;
use crate::ui::widgets::theme::{self, Ink};

/// Where a creature that is not hunting yet would see the player.
pub const WATCHED: char = '▪';
/// What a creature has marked for next turn, and where one will sweep its light.
pub const THREATENED: char = '×';
pub const SWEPT: char = '▫';
/// Where those that answer a hearth will come in.
pub const WAY_IN: char = '»';
pub const WAY: char = '•';
/// From here, some aim of the beam opens a guardian.
const VANTAGE: char = '◊';
/// It is pale, so that it shows in red light too.
const HARM: Color = [0xff, 0xd8, 0xcc];

/// Marks only ground that shows nothing more important.
fn mark_ground(layer: &mut MapLayer, view: &View, at: Point, glyph: char, color: Color) {
    let has_a_fixture = view.memory(at).is_none_or(|memory| memory.fixture.is_some());
    let is_plain =
        view.tile(at).is_some_and(|tile| tile.is_passable() && tile.exit.is_none() && !tile.opaque);
    if is_plain && !has_a_fixture && view.glimpse(at).is_none_or(|glimpse| glimpse.fire.is_none()) {
        draw_mark(layer, at, glyph, color);
    }
}

/// Marks the watched ground next to the player, or with `everywhere`, all that is on screen.
pub fn draw_warnings(layer: &mut MapLayer, view: &View, forecast: Option<&Forecast>, everywhere: bool) {
    let foresight = view.foresight();
    let tiles = if everywhere { layer.shown() } else { Rect::around(view.player.at, 1) };
    for at in tiles.points().filter(|&at| !foresight.watchers_of(at).is_empty()) {
        if layer.tile == 1 {
            mark_ground(layer, view, at, WATCHED, theme::WATCHED);
        } else if view.tile(at).is_some_and(|tile| tile.is_passable()) && view.creature_on(at).is_none() {
            layer.pips.push((at, theme::WATCHED));
        }
    }
    for seen in &view.creatures {
        let lamp = seen.turns_to.and_then(|way| view.lamp_of(seen, way));
        for ((at, slot), light) in view.light_of(lamp) {
            if slot == Surface::Ground.slot() && Band::of(light) == Band::Bright {
                mark_ground(layer, view, at, SWEPT, Ink::WARM.color);
            }
        }
        for &at in &seen.threat {
            let glyph = if view.hearth_on(at).is_some() { HEARTH } else { THREATENED };
            stand_in(layer, at, glyph);
        }
    }
    for from in view.hearths.iter().flat_map(SeenHearth::awaited).filter_map(|answerers| answerers.from) {
        if view.memory(from).is_some() {
            draw_mark(layer, from, WAY_IN, Ink::DANGER.color);
        }
    }
    for at in forecast.iter().flat_map(|forecast| forecast.vantages()) {
        mark_ground(layer, view, at, VANTAGE, Ink::GOOD.color);
    }
    let steps = forecast.map(|forecast| harm_of_steps(view, forecast)).unwrap_or_default();
    steps.iter().for_each(|(&at, &harm)| stand_in(layer, at, digit(harm)));

    let mut harms = marked_harm(view);
    layer.tags.extend(harms.keys().map(|&at| (at, Tag::Frame(HARM))));
    harms.extend(steps);
    for (at, harm) in harms.into_iter().filter(|&(_, harm)| harm > 0) {
        let is_taken = at == view.player.at
            || view.creature_on(at).is_some()
            || view.items().contains_key(&at)
            || layer.cell(at).is_some_and(|cell| cell.is_figure);
        layer.tags.push((at, Tag::Letter(digit(harm), HARM, is_taken.then_some(Direction::NorthWest))));
    }
}

fn stand_in(layer: &mut MapLayer, at: Point, glyph: char) {
    place(layer, at, Figure { stands_in_for_a_tag: true, ..Figure::of(glyph, Ink::DANGER.color) });
}

fn digit(harm: u32) -> char {
    char::from_digit(harm.min(9), 10).unwrap_or(THREATENED)
}

/// What each marked tile will be struck for: in embers on a hearth, and otherwise in health.
fn marked_harm(view: &View) -> BTreeMap<Point, u32> {
    let (mut harms, rules) = (BTreeMap::new(), view.rules());
    for seen in &view.creatures {
        let damage = view.damage_of(seen);
        for &at in &seen.threat {
            *harms.entry(at).or_default() += match view.hearth_on(at) {
                Some(_) => rules.hearths.embers_taken_by(damage),
                None => deepened(damage, view.hues_at(at), rules),
            };
        }
    }
    harms
}

/// For each free tile beside the player, the health that a step there would cost.
fn harm_of_steps(view: &View, forecast: &Forecast) -> BTreeMap<Point, u32> {
    let free = Direction::ALL.into_iter().filter(|&way| view.creature_on(view.player.at.step(way)).is_none());
    let harms = free
        .filter_map(|way| Some((view.player.at.step(way), forecast.loss_from(Action::Step(way))?.health)));
    harms.filter(|&(_, harm)| harm > 0).collect()
}

pub fn draw_way(layer: &mut MapLayer, view: &View, way: &[Point]) {
    way.iter().for_each(|&at| mark_ground(layer, view, at, WAY, Ink::WARM.color));
}

/// Text has no frame to put round a tile, so there the cursor takes the place of plain ground.
pub fn draw_cursor(layer: &mut MapLayer, at: Point) {
    let is_bare = layer
        .cell(at)
        .is_some_and(|cell| !cell.flattened().is_figure || cell.knowledge == Knowledge::Unknown);
    if layer.tile == 1 && is_bare {
        draw_mark(layer, at, 'X', Ink::WARM.color);
    }
    layer.cursor = Some(at);
}
