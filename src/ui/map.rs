//! Draws what the player knows of the map.

use super::theme::{self, Ink};
use crate::content::{Band, Exit, Hue};
use crate::frame::{Cell, Color, Glow, Knowledge, MapLayer};
use crate::game::{Fixture, Glimpse, Memory, View};
use crate::grid::Point;
use crate::level::Mount;
use crate::light::Faces;
use crate::source::keywords;

/// A tile with this glyph is plain ground, and shows its band instead.
const PLAIN_GROUND: char = '.';
const EMPTY_HOLDER: char = '○';
const HEARD: char = '?';

keywords! {
    pub enum Overlay as "overlay" {
        Bands = "bands",
    }
}

/// Smooth light hides the edges that the rules turn on, so the ground's glyph tells them.
pub fn band_glyph(band: Band) -> char {
    match band {
        Band::Dark => '.',
        Band::Dim => '·',
        Band::Bright => '✦',
    }
}

pub fn draw_terrain(layer: &mut MapLayer, view: &View, overlay: Option<Overlay>) {
    for at in layer.area.points() {
        if let Some(memory) = view.memory(at) {
            let glimpse = view.glimpse(at);
            layer.set(at, terrain(memory, glimpse, view, overlay), glimpse.map(|glimpse| glimpse.light));
        }
    }
}

fn terrain(memory: Memory, glimpse: Option<&Glimpse>, view: &View, overlay: Option<Overlay>) -> Cell {
    let tile = &view.content.tiles[memory.tile];
    // Bevels would make a door or a thicket look as solid as a wall.
    let is_wall = memory.opaque && !tile.is_walkable();
    let cell = Cell {
        knowledge: if glimpse.is_some() { Knowledge::InView } else { Knowledge::Remembered },
        glyph: tile.glyph.0,
        fg: tile.fg.0,
        bg: tile.bg.0,
        // A door is easy to lose in a wall, and it matters as much as stairs do.
        is_figure: tile.exit.is_some() || tile.glyph.0 == '+',
        glow: (tile.exit == Some(Exit::Goal)).then_some(Glow::AllRound),
        opaque: memory.opaque,
        faces_in_view: glimpse.map(|glimpse| glimpse.faces).unwrap_or_default(),
        is_wall,
        bevels: if is_wall { memory.faces } else { Faces::NONE },
        mottle: tile.mottle as f32,
        shimmer: tile.shimmer as f32,
        ..Cell::UNKNOWN
    };
    let light = glimpse.map(Glimpse::brightest).filter(|_| !cell.is_figure && !cell.opaque);
    match (memory.fixture, light) {
        (Some(fixture), _) => with_fixture(cell, fixture),
        (None, Some(light)) if overlay.is_some() => match (Hue::of(light), Band::of(light)) {
            // Darker than a flame, which has the same symbol.
            (Some(hue), _) => {
                with_figure(cell, hue.symbol(), theme::of_hue(hue).map(|channel| channel / 3 * 2))
            }
            (None, band) => with_figure(cell, band_glyph(band), Ink::TEXT.color),
        },
        (None, Some(light)) if cell.glyph == PLAIN_GROUND => {
            Cell { glyph: band_glyph(Band::of(light)), ..cell }
        }
        (None, _) => cell,
    }
}

fn with_fixture(cell: Cell, fixture: Fixture) -> Cell {
    let (glyph, color, glow) = match fixture {
        Fixture::Holder(_, None) => (EMPTY_HOLDER, theme::COLD_HOLDER, None),
        Fixture::Holder(Mount::Brazier, Some(hue)) => {
            (hue.symbol(), theme::of_hue(hue), Some(Glow::AllRound))
        }
        Fixture::Holder(Mount::Sconce(side), Some(hue)) => (
            hue.symbol(),
            theme::of_hue(hue),
            cell.faces_in_view.contains(side).then_some(Glow::OnSide(side)),
        ),
        Fixture::Lamp(color) => (Hue::of_color(color.linear()).symbol(), color.0, Some(Glow::AllRound)),
    };
    Cell { glow, ..with_figure(cell, glyph, color) }
}

fn with_figure(cell: Cell, glyph: char, fg: Color) -> Cell {
    Cell { glyph, fg, is_figure: true, glow: None, ..cell }
}

/// Draws whoever stands on the terrain, and where something was heard.
pub fn draw_figures(layer: &mut MapLayer, view: &View) {
    let mut draw = |at: Point, glyph, color| {
        if let Some(cell) = layer.cell_mut(at) {
            *cell = with_figure(*cell, glyph, color);
        }
    };
    view.heard.iter().for_each(|&at| draw(at, HEARD, Ink::DANGER.color));
    for creature in &view.creatures {
        let kind = &view.content.creatures[&creature.kind];
        draw(creature.at, kind.glyph.0, kind.color.0);
    }
    draw(view.player.at, '@', [u8::MAX; 3]);
}
