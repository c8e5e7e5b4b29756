//! What the interface draws over the map: threats, watched ground, ways and cursors.

use super::{HEARTH, draw_mark};
use crate::content::Band;
use crate::frame::{Color, Knowledge, MapLayer};
use crate::game::{Action, Forecast, Loss, SeenHearth, View};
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
pub fn draw_warnings(layer: &mut MapLayer, view: &View, everywhere: bool) {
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
        let lamp = view.kind_of(seen).light.as_ref().zip(seen.turns_to).map(|(lamp, way)| {
            let mut light = view.content.shine(lamp, seen.footing).light;
            light.cone.iter_mut().for_each(|cone| cone.bearing = way.degrees());
            light
        });
        for ((at, slot), light) in view.light_of(lamp) {
            if slot == Surface::Ground.slot() && Band::of(light) == Band::Bright {
                mark_ground(layer, view, at, SWEPT, Ink::WARM.color);
            }
        }
        for &at in &seen.threat {
            let glyph = if view.hearth_on(at).is_some() { HEARTH } else { THREATENED };
            draw_mark(layer, at, glyph, Ink::DANGER.color);
        }
    }
    for from in view.hearths.iter().flat_map(SeenHearth::awaited).filter_map(|answerers| answerers.from) {
        if view.memory(from).is_some() {
            draw_mark(layer, from, WAY_IN, Ink::DANGER.color);
        }
    }
    Forecast::of(view).into_iter().for_each(|forecast| draw_harm_of_steps(layer, view, &forecast));
}

/// Puts on each free tile beside the player the health that a step there would cost.
fn draw_harm_of_steps(layer: &mut MapLayer, view: &View, forecast: &Forecast) {
    for direction in Direction::ALL {
        let at = view.player.at.step(direction);
        if view.creature_on(at).is_none()
            && let Some(Loss { health: harm @ 1.., .. }) = forecast.loss_from(Action::Step(direction))
        {
            draw_mark(layer, at, char::from_digit(harm.min(9), 10).unwrap_or(THREATENED), Ink::DANGER.color);
        }
    }
}

pub fn draw_way(layer: &mut MapLayer, view: &View, way: &[Point]) {
    way.iter().for_each(|&at| mark_ground(layer, view, at, WAY, Ink::WARM.color));
}

/// Text has no frame to put round a tile, so there the cursor takes the place of plain ground.
pub fn draw_cursor(layer: &mut MapLayer, at: Point) {
    let is_bare = layer.cell(at).is_some_and(|cell| !cell.is_figure || cell.knowledge == Knowledge::Unknown);
    if layer.tile == 1 && is_bare {
        draw_mark(layer, at, 'X', Ink::WARM.color);
    }
    layer.cursor = Some(at);
}
