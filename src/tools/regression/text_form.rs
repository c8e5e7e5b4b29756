//! A shot's text form: made to be read in a diff, and to say what kind of thing changed.
//!
//! After a header come sections, each a name in brackets and then lines of `KEY: VALUE`. Users keep
//! these files, so what a section says of a given frame must never change. A section may be added, and
//! is compared only if the reference has it.

use std::fmt::Write;

use super::vintage::Vintage;
use crate::app::App;
use crate::content::Content;
use crate::frame::{Cell, Frame, Knowledge};
use crate::grid::Rect;
use crate::light::Surface;
use crate::source::printable;

pub const FORMAT: u32 = 1;
const HEADER: &str = "rushlight snapshot ";
pub const VERSION: &str = "version: ";
/// Surfaces with no light are left out, and have this.
pub const UNLIT: &str = "0.000 0.000 0.000";
/// These end a text form, and older references lack them.
pub const PLACED: &str = "[placed]";
pub const DEFINED: &str = "[defined]";

pub fn write(frame: &Frame, app: &App, built_in: &Content, vintage: Vintage) -> String {
    let game = app.game();
    let tiles = frame.map.shown().intersection(game.level().tiles.bounds());
    let mut lines = vec![
        format!("{HEADER}{FORMAT}"),
        format!("{VERSION}{}", env!("CARGO_PKG_VERSION")),
        format!("pixels: {}x{}", frame.screen.size.x, frame.screen.size.y),
        format!("tiles: {}x{} from {}", tiles.width, tiles.height, tiles.corner()),
    ];
    lines.extend(vintage.lines());
    lines.push("\n[glyphs]".to_owned());
    lines.extend(tile_rows(frame, tiles, |cell| cell.flattened().glyph));
    lines.push("\n[sight]".to_owned());
    lines.extend(tile_rows(frame, tiles, |cell| match cell.knowledge {
        Knowledge::InView => 'o',
        Knowledge::Remembered => '-',
        Knowledge::Unknown => ' ',
    }));
    lines.push("\n[text]".to_owned());
    let text = frame.text.rows().map(|row| String::from_iter(row.iter().map(|letter| letter.character)));
    lines.extend(
        (0..).zip(text).filter(|(_, row)| !row.trim().is_empty()).map(|(y, row)| barred(y, row.trim_end())),
    );
    lines.extend(
        (1..).zip(&frame.captions).map(|(number, caption)| format!("caption {number}: |{}|", caption.text)),
    );
    lines.push("\n[light]\n".to_owned());

    let mut text = lines.join("\n");
    let field = game.lighting().field();
    for at in tiles.points() {
        for surface in field.surfaces(at, field.faces(at)) {
            let face = match surface {
                Surface::Ground => String::new(),
                Surface::Face(face) => format!(" {}", face.abbreviation()),
            };
            let [r, g, b] = field.on(at, surface).channels();
            let light = format!("{r:.3} {g:.3} {b:.3}");
            if light != UNLIT {
                writeln!(text, "{at}{face}: {light}").expect("a string takes any text");
            }
        }
    }
    // What a seed places is Rushlight's own, and no user's to hold still.
    let placed = app.first_level().map(|level| level.list_placed(tiles)).unwrap_or_default();
    for (section, lines) in [(PLACED, placed), (DEFINED, game.level().list_defined(built_in))] {
        text += &format!("\n{section}\n");
        text.extend(lines.iter().flat_map(|(key, value)| {
            format!("{key}: {value}").chars().map(printable).chain(['\n']).collect::<Vec<_>>()
        }));
    }
    text
}

/// Whether a reference has every section that is written today.
pub fn is_complete(reference: &str) -> bool {
    reference.lines().any(|line| line == PLACED)
}

fn tile_rows(frame: &Frame, tiles: Rect, mark: fn(&Cell) -> char) -> impl Iterator<Item = String> {
    let row = move |y| {
        String::from_iter(
            Rect { y, height: 1, ..tiles }.points().filter_map(|at| frame.map.cell(at).map(mark)),
        )
    };
    (tiles.y..tiles.bottom()).map(move |y| barred(y, &row(y)))
}

/// The bars keep editors that strip trailing spaces from changing a row.
fn barred(y: i32, row: &str) -> String {
    format!("{y:3}: |{row}|")
}

/// The format that a text says it is in, if it is a snapshot.
pub fn format_of(text: &str) -> Option<u32> {
    text.lines().next()?.strip_prefix(HEADER)?.trim().parse().ok()
}
