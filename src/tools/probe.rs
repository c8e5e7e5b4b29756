//! Sight and steady light as numbers.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::content::{Band, Hue, Hues};
use crate::game::Game;
use crate::grid::{Direction, Point};
use crate::light::{Rgb, Surface};
use crate::source::{Name, printable_json, printable_text};

#[derive(Serialize)]
struct Reading {
    visible: bool,
    sky: u8,
    light: [f64; 3],
    band: Band,
    hue: Option<Hue>,
    /// Those that the rules go by, which differ from `hue` where hues combine.
    hues: Vec<Hue>,
}

impl Reading {
    fn new(visible: bool, sky: u8, light: Rgb, hues: Hues) -> Self {
        // Five places tell apart all the steps that the field has.
        let rounded = light.channels().map(|channel| (f64::from(channel) * 1e5).round() / 1e5);
        Self {
            visible,
            sky,
            light: rounded,
            band: Band::of(light),
            hue: Hue::of(light),
            hues: hues.iter().collect(),
        }
    }
}

#[derive(Serialize)]
struct TileReading<'a> {
    tile: &'a Name,
    opaque: bool,
    walkable: bool,
    #[serde(flatten)]
    whole: Reading,
    #[serde(skip_serializing_if = "Option::is_none")]
    faces: Option<BTreeMap<Direction, Reading>>,
}

fn read_tile(game: &Game, at: Point) -> TileReading<'_> {
    let (level, field, sight) = (game.level(), game.lighting().field(), game.sight());
    let opaque = field.is_opaque(at);
    let hues_in = |light| game.lighting().sources_on(at).hues(light, &game.view().player);
    let reading = |visible, sky, light| Reading::new(visible, sky, light, hues_in(light));
    let read = |visible, surface| reading(visible, field.sky_level(at, surface), field.on(at, surface));
    let has_faces = opaque && !field.uses_rays();
    let whole = if has_faces {
        let seen = || sight.faces(at).iter().map(Surface::Face);
        let sky = seen().map(|face| field.sky_level(at, face)).max().unwrap_or(0);
        reading(sight.sees(at), sky, seen().map(|face| field.on(at, face)).fold(Rgb::BLACK, Rgb::channel_max))
    } else {
        read(sight.sees(at), Surface::Ground)
    };
    let faces =
        field.faces(at).iter().map(|face| (face, read(sight.faces(at).contains(face), Surface::Face(face))));
    TileReading {
        tile: level.content.tiles.shown_name(level.tiles[at]),
        opaque,
        walkable: level.is_walkable(at),
        whole,
        faces: has_faces.then(|| faces.collect()),
    }
}

/// One tile to a line, written as it is read, so that a huge map needs no more memory.
pub fn write_json(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let (Point { x: width, y: height }, viewer) = (game.level().tiles.size(), game.view().player.at);
    writeln!(out, r#"{{"width":{width},"height":{height},"viewer":[{viewer}],"tiles":["#)?;
    for at in game.level().tiles.bounds().points() {
        write!(out, "{}", if at.x == 0 { "[" } else { " " })?;
        write!(out, "{}", printable_json(&serde_json::to_string(&read_tile(game, at))?))?;
        let (ends_row, is_last_row) = (at.x == width - 1, at.y == height - 1);
        writeln!(
            out,
            "{}{}",
            if ends_row { "]" } else { "" },
            if ends_row && is_last_row { "" } else { "," }
        )?;
    }
    writeln!(out, "]}}")
}

/// A row for each open tile and each face.
pub fn write_table(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let size = game.level().tiles.size();
    writeln!(out, "{}x{} tiles, seen from {}", size.x, size.y, game.view().player.at)?;
    writeln!(out, "{:<9} face seen {:>7} {:>7} {:>7} sky band   hue   tile", "at", "red", "green", "blue")?;
    for at in game.level().tiles.bounds().points() {
        let TileReading { tile, whole, faces, .. } = read_tile(game, at);
        let tile = printable_text(tile.as_str());
        let rows = match faces {
            Some(faces) => faces.into_iter().map(|(face, reading)| (face.abbreviation(), reading)).collect(),
            None => vec![("-", whole)],
        };
        for (face, Reading { visible, sky, light: [r, g, b], band, hue, .. }) in rows {
            let (at, seen, band, hue) =
                (at.to_string(), if visible { "yes" } else { "no" }, band.word(), hue.map_or("-", Hue::word));
            writeln!(
                out,
                "{at:<9} {face:<4} {seen:<4} {r:7.4} {g:7.4} {b:7.4} {sky:3} {band:<6} {hue:<5} {tile}"
            )?;
        }
    }
    Ok(())
}
