//! What the workbench shows over the map.

use crate::content::{Band, Hue};
use crate::frame::{Color, MapLayer, Wash};
use crate::game::Game;
use crate::grid::Point;
use crate::light::{Light, Rgb, Surface};
use crate::source::keywords;
use crate::ui::kit::{Ink, WATCHED, draw_mark, of_hue};

const UNLIT_FACE: Color = [0x38, 0x38, 0x58];

keywords! {
    pub enum Overlay as "overlay" {
        None = "overlay",
        Bands = "bands",
        Faces = "faces",
        Reach = "reach",
        Sight = "sight",
        Wires = "wires",
    }
}

impl Overlay {
    /// A level with no plot has no wires to show.
    pub fn next(self, has_a_plot: bool) -> Self {
        Self::ALL[(self as usize + 1) % (Self::ALL.len() - usize::from(!has_a_plot)).max(self as usize + 1)]
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Bands => "Each tile's band and hue, as the rules read them.",
            Self::Faces => "Each wall face: its hue if bright, grey if dim, and slate if dark.",
            Self::Reach => "What one light reaches: the chosen one, or else the strongest under the mouse.",
            Self::Wires => "A line from each thing to what it works. Point at one to see only its own.",
            Self::Sight => "Where creatures would see someone who stood in the light that is there now.",
        }
    }

    /// `light` is the one whose reach is shown. The game's own screen draws the bands.
    pub fn draw(self, map: &mut MapLayer, game: &Game, light: Option<Light>) {
        let (field, shown) = (game.lighting().field(), map.shown().intersection(game.level().tiles.bounds()));
        match (self, light) {
            (Self::Faces, _) => {
                for at in shown.points() {
                    for face in field.faces(at).iter() {
                        wash(map, at, Surface::Face(face), field.on(at, Surface::Face(face)));
                    }
                }
            }
            (Self::Reach, Some(light)) => field.trace(&light, |at, surface, amount| {
                if shown.contains(at) {
                    wash(map, at, surface, amount);
                }
            }),
            (Self::Sight, _) => {
                for tile in game.watched_tiles(shown) {
                    map.washes.push(Wash { tile, side: None, color: WATCHED, opacity: 90 });
                    mark_in_text(map, tile, '▪');
                }
            }
            _ => {}
        }
    }
}

fn wash(map: &mut MapLayer, tile: Point, surface: Surface, light: Rgb) {
    let (color, glyph, opacity) = match (Hue::of(light), Band::of(light)) {
        (Some(hue), _) => (of_hue(hue), hue.symbol(), 120),
        (None, Band::Dark) => (UNLIT_FACE, '░', 110),
        (None, _) => (Ink::FAINT.color, '▒', 110),
    };
    map.washes.push(match surface {
        Surface::Ground => Wash { tile, side: None, color, opacity },
        Surface::Face(side) => Wash { tile, side: Some(side), color, opacity: u8::MAX },
    });
    mark_in_text(map, tile, glyph);
}

/// Text has no washes, so a glyph takes the place of what is not a figure.
fn mark_in_text(map: &mut MapLayer, tile: Point, glyph: char) {
    if map.tile == 1 && map.cell(tile).is_some_and(|cell| !cell.flattened().is_figure) {
        draw_mark(map, tile, glyph, Ink::TEXT.color);
    }
}
