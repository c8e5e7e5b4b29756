//! What must hold of the shaped picture, on generated depths.

use std::sync::Arc;

use image::RgbImage;

use crate::app::App;
use crate::bots::{self, BotKind};
use crate::content::{Ambient, Band};
use crate::frame::{Cell, Frame};
use crate::game::{EditorCommand, Game};
use crate::grid::{Point, Rect};
use crate::level::{Level, Shutter};
use crate::light::{Rgb, Surface};
use crate::mapgen::Lamphouse;
use crate::render::{DrawOptions, OffscreenRenderer};
use crate::source::Assets;

/// It is odd, so that a pixel lies on each tile's centre.
const TILE: i32 = 13;

fn depths() -> impl Iterator<Item = Level> {
    let lamphouse = Arc::new(Lamphouse::load(&Assets::default()).unwrap());
    (0..=lamphouse.deepest()).map(move |depth| lamphouse.level(u64::from(depth) + 40, depth).unwrap())
}

fn renderer() -> impl FnMut(&Frame) -> RgbImage {
    let mut offscreen = OffscreenRenderer::open(None, Assets::SHADER).unwrap();
    move |frame| offscreen.render(frame, DrawOptions::default()).unwrap()
}

fn steady_frame(game: &Game) -> Frame {
    let mut app = App::continuing(game.clone());
    app.ui_mut().settings.steady_light = true;
    app.map_frame(game.level().tiles.bounds(), TILE, None)
}

/// With the same grey ground everywhere and nothing on it, so that only the light shows.
fn bare_frame(game: &Game) -> Frame {
    let mut frame = steady_frame(game);
    for at in frame.map.cells.bounds().points() {
        let cell = &mut frame.map.cells[at];
        let emptied = Cell { glyph: ' ', occupant: None, is_figure: false, ..*cell };
        *cell = Cell { bg: [0x48; 3], mottle: 0.0, shimmer: 0.0, ..emptied };
    }
    (frame.map.tags, frame.panels) = Default::default();
    frame
}

/// The same frame with this much white light on every surface, and nothing to shape.
fn evenly_lit(mut frame: Frame, level: f32) -> Frame {
    frame.map.samples.iter_mut().for_each(|sample| sample.steady = [level; 3]);
    let afterlight = &mut frame.map.shaping.as_mut().unwrap().afterlight;
    afterlight.bounds().points().for_each(|at| afterlight[at] = Default::default());
    frame
}

fn pixel(picture: &RgbImage, at: Point) -> [u8; 3] {
    picture[(at.x as u32, at.y as u32)].0
}

/// Dark ground is seen only from near by, where an open lantern would light it.
fn stand_in_the_dark(game: &mut Game) {
    game.edit(EditorCommand::Lantern(Shutter::Shut, game.view().player.aim));
    let is_dark = |at| game.lighting().field().ground(at).is_some_and(|light| !Band::of(light).is_lit());
    let dark = game.level().tiles.bounds().points().find(|&at| game.level().is_walkable(at) && is_dark(at));
    if let Some(at) = dark {
        game.edit(EditorCommand::Teleport(at));
    }
}

#[test]
fn at_each_tiles_centre_the_picture_agrees_with_the_rules_band() {
    let (mut render, mut counts) = (renderer(), [0; 3]);
    for level in depths() {
        let (mut bot, mut last) = (bots::start(BotKind::Hasty, level.seed), Ok(Vec::new()));
        let mut game = Game::new(level, None);
        for round in 0..3 {
            (0..35).for_each(|_| last = game.act(bot.choose(game.view(), &last)));
            if round == 2 {
                stand_in_the_dark(&mut game);
            }
            let frame = bare_frame(&game);
            let picture = render(&frame);
            let edges =
                [Band::LEAST_DIM, Band::LEAST_BRIGHT].map(|level| render(&evenly_lit(frame.clone(), level)));
            let in_view = game.level().tiles.bounds().points().filter_map(|at| game.view().glimpse(at));
            for glimpse in in_view.filter(|glimpse| !game.lighting().field().is_opaque(glimpse.at)) {
                let (band, centre) =
                    (Band::of(glimpse.brightest()), glimpse.at * TILE + Point::new(TILE / 2, TILE / 2));
                let edges_passed = |slack: i32| {
                    let is_passed = |edge: &&RgbImage| {
                        let mut channels = pixel(&picture, centre).into_iter().zip(pixel(edge, centre));
                        channels.any(|(shown, edge)| i32::from(shown) + slack >= i32::from(edge))
                    };
                    edges.iter().filter(is_passed).count()
                };
                let shown = edges_passed(-2)..=edges_passed(2);
                assert!(shown.contains(&(band as usize)), "{}: {} is {band}", game.view().place, glimpse.at);
                counts[band as usize] += 1;
            }
        }
    }
    assert!(counts[1] > 500 && counts[2] > 500 && counts[0] > 0, "{counts:?}");
}

#[test]
fn no_light_crosses_a_wall() {
    let (mut render, mut behind_lit_walls) = (renderer(), 0);
    for level in depths() {
        let mut game = Game::new(Level { ambient: Ambient::Grey(0.0), ..level }, None);
        game.reveal();
        let (frame, field) = (bare_frame(&game), game.lighting().field());
        let (picture, unlit) = (render(&frame), render(&evenly_lit(frame, 0.0)));
        let is_lit = |at: Point| !field.is_opaque(at) && field.on(at, Surface::Ground) != Rgb::BLACK;
        let is_unlit = |&at: &Point| !field.is_opaque(at) && !Rect::around(at, 1).points().any(is_lit);
        for at in game.level().tiles.bounds().points().filter(is_unlit) {
            let is_black = |at: Point| pixel(&picture, at) == pixel(&unlit, at);
            let pixels = Rect::new(at.x * TILE, at.y * TILE, TILE, TILE);
            assert!(pixels.points().all(is_black), "{}: {at}", game.view().place);
            behind_lit_walls += usize::from(Rect::around(at, 2).points().any(is_lit));
        }
    }
    assert!(behind_lit_walls > 100, "{behind_lit_walls}");
}

#[test]
fn nothing_that_the_player_has_not_seen_changes_a_pixel() {
    let (mut render, mut compared) = (renderer(), 0);
    for level in depths() {
        let game = Game::new(level.clone(), None);
        let is_unseen = |at: Point| game.view().memory(at).is_none();
        let mut other = level.clone();
        other.spawns.retain(|spawn| !is_unseen(spawn.at));
        other.items.retain(|&(at, _)| !is_unseen(at));
        // Walls, ground and water all take new looks, which is what the edge of sight might borrow.
        let [wall, water] = ["wall", "water"].map(|name| level.content.tiles.built_in(name));
        for at in level.tiles.bounds().points().filter(|&at| is_unseen(at)) {
            let tile = &level.content.tiles[level.tiles[at]];
            if tile.glyph.0 == '#' || tile.glyph.0 == '.' {
                other.tiles[at] = if tile.opaque { wall } else { water };
            }
        }
        let other = Game::new(other, None);
        // An unseen lamp may have been lighting something that is in view.
        if other.view().first_difference_from(game.view()).is_none() {
            assert!(render(&steady_frame(&game)) == render(&steady_frame(&other)), "{}", level.name);
            compared += 1;
        }
    }
    assert!(compared >= 5, "{compared}");
}
