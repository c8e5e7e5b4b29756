//! Draws what the player knows of the map.

mod bursts;
pub mod camera;
mod dice;
pub mod effects;
pub mod figures;
pub mod marks;
pub mod motion;
pub mod walk;

pub use figures::draw_mark;

use super::widgets::theme::{self, Ink};
use crate::content::{Band, Exit, Hue, Silvering, Sprite, TileDef, Vapour};
use crate::frame::{Cell, Color, Knowledge, MapLayer, Source};
use crate::game::{Density, Fixture, Glimpse, LightPreview, Memory, View};
use crate::grid::{Direction, Point};
use crate::level::Method;
use crate::light::{Faces, Light};
use crate::source::keywords;

/// A tile with this glyph is plain ground, and shows its band instead.
const PLAIN_GROUND: char = '.';
pub const EMPTY_HOLDER: char = '○';
/// A wall with one of these is nothing but a wall.
const PLAIN_WALLS: [char; 4] = ['#', '%', '●', ' '];
pub const SHRINE: char = 'Ψ';
pub const HEARTH: char = '◉';
pub const SIGN: char = '¶';
pub const FIRE: char = '^';
/// Thin, and then thick.
pub const SMOKE: [char; 2] = ['░', '▒'];
pub const GAS: [char; 2] = ['∘', '∴'];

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

fn is_a_band_mark(glyph: char) -> bool {
    Band::ALL.iter().any(|&band| band_glyph(band) == glyph)
}

pub fn rune_glyph(hue: Hue) -> char {
    match hue {
        Hue::White => '☉',
        Hue::Red => '△',
        Hue::Green => '♧',
        Hue::Blue => '◇',
    }
}

/// With `foreseen`, that light is drawn in place of the lantern's.
pub fn draw_terrain(
    layer: &mut MapLayer,
    view: &View,
    overlay: Option<Overlay>,
    foreseen: Option<&LightPreview>,
) {
    layer.holds_opacities = view.lighting == Method::Rays;
    let foreseen = foreseen.map(|falling| (falling, view.foresight()));
    for at in layer.area.points() {
        let glimpse = match &foreseen {
            Some((falling, foresight)) => foresight.glimpse_under(falling, at),
            None => view.glimpse(at).copied(),
        };
        let glimpse = glimpse.as_ref();
        let Some(memory) = view.memory(at) else {
            let unknown = Cell { knowledge: Knowledge::InView, bg: theme::UNKNOWN_GROUND, ..Cell::UNKNOWN };
            glimpse.into_iter().for_each(|glimpse| layer.set(at, unknown, Some(glimpse.light)));
            continue;
        };
        let tile = &view.content.tiles[memory.tile];
        let bare = with_sprite(layer, bare_terrain(tile, memory, glimpse, view.lighting), &tile.image);
        let mut cell = with_marks(bare, memory, glimpse, overlay, view);
        if memory.fixture == Some(Fixture::Hearth)
            && let Some(seen) = view.hearth_on(at)
        {
            let gives_light = seen.fire.hue().is_some();
            cell = Cell { gives_light, ..with_figure(cell, HEARTH, theme::of_hearth(seen.fire)) };
        } else if memory.fixture == Some(Fixture::Shrine) && !view.offers().contains_key(&at) {
            cell = with_figure(cell, SHRINE, theme::COLD_HOLDER);
        } else if view.plot.working.contains(&at) {
            cell = match memory.fixture {
                Some(Fixture::Rune(hue)) => Cell { lit_as: Some(hue.symbol()), ..cell },
                _ => Cell { fg: Ink::GOOD.color, is_figure: true, gives_light: true, ..cell },
            };
        } else if let Some(glimpse) = glimpse {
            cell = with_fire(with_air(cell, glimpse, view, layer.tile == 1), glimpse);
        }
        // Nothing that is fixed to a tile hides the way out, and a sign hides no door either.
        if tile.exit.is_some() && memory.fixture.is_some()
            || bare.is_figure && memory.fixture == Some(Fixture::Sign)
        {
            (cell.glyph, cell.sprite) = (bare.glyph, bare.sprite);
        }
        cell.is_faint = cell.sprite.is_none() && is_a_band_mark(cell.glyph);
        if let Some(glimpse) = glimpse
            && cell.is_faint
        {
            let hues = glimpse.sources.hues(glimpse.brightest(), &view.player);
            cell.hue_marks = hues.iter().map(|hue| 1 << hue as u8).sum();
        }
        cell.is_round = cell.is_masonry && stands_alone(at, view);
        layer.set(at, cell, glimpse.map(|glimpse| glimpse.light));
    }
}

/// It goes by what is known, so that a wall's shape tells nothing of what is behind it.
fn stands_alone(wall: Point, view: &View) -> bool {
    let sides = Direction::ALL.into_iter().filter(|side| !side.is_diagonal());
    let known = sides.filter_map(|side| view.memory(wall.step(side)));
    known.clone().all(|beside| !beside.opaque) && known.count() >= 2
}

fn bare_terrain(tile: &TileDef, memory: Memory, glimpse: Option<&Glimpse>, lighting: Method) -> Cell {
    // A door or a mirror is easy to lose in a wall, and it matters as much as stairs do.
    let is_door = tile.glyph.0 == '+' || tile.opens.is_some();
    let is_slanted = tile.mirror.is_some_and(|silvering| silvering != Silvering::Flat);
    // Bevels would make a door or a thicket look as solid as a wall.
    let is_wall =
        memory.opaque && !(tile.is_passable() || is_door || is_slanted) && lighting == Method::Faces;
    Cell {
        knowledge: if glimpse.is_some() { Knowledge::InView } else { Knowledge::Remembered },
        glyph: tile.glyph.0,
        fg: tile.fg.0,
        bg: tile.bg.0,
        is_figure: tile.exit.is_some()
            || is_door
            || tile.mirror.is_some()
            || tile.pushable
            || tile.stands_out,
        gives_light: tile.exit == Some(Exit::Goal),
        opaque: memory.opaque,
        faces_in_view: glimpse.map(|glimpse| glimpse.faces).unwrap_or_default(),
        is_wall,
        is_masonry: is_wall && PLAIN_WALLS.contains(&tile.glyph.0) && tile.image.is_none(),
        bevels: if is_wall { memory.faces } else { Faces::NONE },
        mottle: tile.mottle as f32,
        shimmer: tile.shimmer as f32,
        ..Cell::UNKNOWN
    }
}

/// An image has its own colours, so its ink is white.
fn with_sprite(layer: &mut MapLayer, cell: Cell, sprite: &Option<Sprite>) -> Cell {
    match sprite.as_ref().and_then(Sprite::pixels) {
        Some(pixels) => Cell { sprite: Some(layer.add_sprite(pixels)), fg: [u8::MAX; 3], ..cell },
        None => cell,
    }
}

/// Clouds tint the ground. Smoke takes a glyph only in text, which has no tint to show it by.
fn with_air(cell: Cell, glimpse: &Glimpse, view: &View, is_text: bool) -> Cell {
    Vapour::ALL.iter().fold(cell, |cell, &vapour| {
        let (density, color) = (glimpse.air.density(vapour, view.rules()), theme::of_vapour(vapour));
        if density == Density::Clear {
            return cell;
        }
        let tinted = |own: u8, cloud: u8| {
            ((u32::from(own) * (6 - density as u32) + u32::from(cloud) * density as u32) / 6) as u8
        };
        let cell = Cell { bg: [0, 1, 2].map(|channel| tinted(cell.bg[channel], color[channel])), ..cell };
        let is_plain = is_a_band_mark(cell.glyph) && !cell.is_figure;
        match vapour {
            Vapour::Gas if is_plain || SMOKE.contains(&cell.glyph) => {
                Cell { glyph: GAS[density as usize - 1], fg: color, ..cell }
            }
            Vapour::Smoke if is_plain && is_text => Cell { glyph: SMOKE[density as usize - 1], ..cell },
            _ => cell,
        }
    })
}

fn with_fire(cell: Cell, glimpse: &Glimpse) -> Cell {
    match glimpse.fire.map(|fire| fire.hue) {
        None => cell,
        Some(None) => {
            Cell { bg: theme::BURNING_GROUND, shimmer: 0.6, ..with_figure(cell, FIRE, theme::FLAMES) }
        }
        Some(Some(hue)) => Cell { gives_light: true, ..with_figure(cell, FIRE, theme::of_hue(hue)) },
    }
}

/// Adds a fixture, or else the mark of the ground's band.
fn with_marks(
    cell: Cell,
    memory: Memory,
    glimpse: Option<&Glimpse>,
    overlay: Option<Overlay>,
    view: &View,
) -> Cell {
    let light = if cell.is_figure || cell.opaque { None } else { glimpse.map(Glimpse::brightest) };
    // Of several hues, the last is shown, since white is the one that matters to the fewest.
    let hue_in = |light| glimpse?.sources.hues(light, &view.player).iter().last();
    match (memory.fixture, light) {
        (Some(fixture), _) => with_fixture(cell, fixture),
        (None, Some(light)) if overlay.is_some() => match (hue_in(light), Band::of(light)) {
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
    let (glyph, color, gives_light) = match fixture {
        Fixture::Holder(_, None) => (EMPTY_HOLDER, theme::COLD_HOLDER, false),
        Fixture::Lure(mount) => return with_fixture(cell, Fixture::Holder(mount, Some(Hue::White))),
        Fixture::Shrine => (SHRINE, theme::SHRINE, true),
        Fixture::Hearth => (HEARTH, theme::COLD_HOLDER, false),
        Fixture::Sign => (SIGN, Ink::WARM.color, false),
        Fixture::Holder(_, Some(hue)) => (hue.symbol(), theme::of_hue(hue), true),
        Fixture::Rune(hue) => (rune_glyph(hue), theme::of_hue(hue), false),
        Fixture::Lamp(color) => (Hue::of_color(color.linear()).symbol(), color.0, true),
    };
    Cell { gives_light, ..with_figure(cell, glyph, color) }
}

fn with_figure(cell: Cell, glyph: char, fg: Color) -> Cell {
    Cell { glyph, fg, is_figure: true, gives_light: false, sprite: None, ..cell }
}

/// `carried` are the player's lights, or those that are foreseen in their place.
pub fn shape_light(layer: &mut MapLayer, view: &View, carried: Vec<Light>) {
    if layer.can_be_shaped() {
        let known = view.known_lights(layer.area);
        let sources =
            |lights: Vec<Light>, is_fixed| lights.into_iter().map(move |light| Source::of(light, is_fixed));
        let sources =
            sources(carried, false).chain(sources(known.fixed, true)).chain(sources(known.passing, false));
        layer.shape(view.known_walls(), view.player.at, sources.collect(), known.glows);
    }
}
