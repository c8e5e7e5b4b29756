//! What the interface draws over the map: threats, watched ground, ways and cursors.

use super::draw_mark;
use crate::content::Band;
use crate::frame::{Color, Knowledge, MapLayer};
use crate::game::View;
use crate::grid::{Point, Rect};
use crate::light::Surface;
use crate::ui::widgets::theme::{self, Ink};

/// Where a creature that is not hunting yet would see the player.
pub const WATCHED: char = '▪';
/// Where a creature will shoot or charge next turn, and where one will sweep its light.
pub const THREATENED: char = '×';
pub const SWEPT: char = '▫';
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
        seen.threat.iter().for_each(|&at| draw_mark(layer, at, THREATENED, Ink::DANGER.color));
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
