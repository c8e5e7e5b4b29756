//! REXPaint's `.xp`: gzip over layers of coloured glyphs, each layer stored by column.

use std::collections::BTreeMap;
use std::path::Path;

use flate2::read::GzDecoder;

use super::unpack_budget::{UnpackBudget, check_end};
use crate::content::{Content, Srgb, TileDef};
use crate::grid::{Grid, Point};
use crate::level::legend::{Entry, Legend};
use crate::level::line_art;
use crate::level::plan::{Plan, by_tile};
use crate::light::limits::check_map_size;
use crate::source::{Diagnostic, Name, printable, read_bytes};

/// A code of four bytes, and then two colours of three.
const CELL_BYTES: usize = 10;
const TRANSPARENT: [u8; 3] = [255, 0, 255];
const BLACK: [u8; 3] = [0; 3];

/// Code page 437, where it differs from ASCII: from 1, and from 127.
const LOW_GLYPHS: &str = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const HIGH_GLYPHS: &str = "⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛\
                           ┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub code: u32,
    fg: [u8; 3],
    bg: [u8; 3],
}

/// All the layers, flattened.
pub struct Image {
    pub file: String,
    pub cells: Grid<Cell>,
}

impl Image {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        let file = path.display().to_string();
        let cells = flatten(&read_bytes(path)?).map_err(|cause| {
            Diagnostic::new(format!("cannot read it as a REXPaint image: {cause}")).in_file(&file)
        })?;
        Ok(Self { file, cells })
    }

    /// A symbol that `legend` gives keeps the look that it gives. The rest are as drawn.
    pub fn plan(&self, legend: &Legend, content: &mut Content) -> Result<Plan<'_>, Diagnostic> {
        let symbols = Grid::from_fn(self.cells.size(), |at| glyph(self.cells[at].code));
        let guesses = line_art::guesses(&symbols, legend);
        let mut plan = Plan::of_symbols(&symbols, &guesses.legend, content, by_tile(self.file.clone()))?;
        plan.reading.extend(guesses.reading);
        let mut numbers = BTreeMap::new();
        for (at, &cell) in
            self.cells.iter().filter(|&(at, _)| !legend.contains_key(&*symbols[at].encode_utf8(&mut [0; 4])))
        {
            // A look is numbered as the game shows it, so that colours which do not show cost nothing.
            let cell = if symbols[at] == ' ' { Cell { fg: cell.bg, ..cell } } else { cell };
            plan.cells[at] = match numbers.get(&cell) {
                Some(&number) => number,
                None => {
                    let entry = recoloured(plan.meaning(at), cell, content)
                        .map_err(|cause| (plan.locate)(at, cause))?;
                    plan.meanings.push(entry);
                    *numbers.entry(cell).or_insert(plan.meanings.len() as u32 - 1)
                }
            };
        }
        if plan
            .meanings
            .iter()
            .all(|entry| content.tiles[content.tiles.named(&entry.tile_or_default(content))].is_passable())
        {
            plan.reading.push("no glyph is a wall, and colours alone make none".to_owned());
        }
        Ok(plan)
    }
}

fn flatten(bytes: &[u8]) -> Result<Grid<Cell>, String> {
    let (mut packed, mut budget) = (GzDecoder::new(bytes), UnpackBudget::default());
    let mut next = |length: usize| budget.unpack(&mut packed, length as u64);
    let number = |bytes: Vec<u8>| i32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
    // The version is negative. Old files have none, and start with the count of layers.
    let layers = match number(next(4)?) {
        ..0 => number(next(4)?),
        count => count,
    };
    let mut cells = Grid::default();
    for layer in 0..layers {
        let size = Point::new(number(next(4)?), number(next(4)?));
        check_map_size(size.x.max(0) as u64, size.y.max(0) as u64).map_err(|error| error.to_string())?;
        if layer == 0 {
            cells = Grid::filled(size, Cell { code: ' '.into(), fg: BLACK, bg: BLACK });
        } else if size != cells.size() {
            return Err("its layers differ in size".to_owned());
        }
        let bytes = next(cells.bounds().area() * CELL_BYTES)?;
        for (index, &[c0, c1, c2, c3, r, g, b, ref bg @ ..]) in (0..).zip(bytes.as_chunks::<CELL_BYTES>().0) {
            if *bg != TRANSPARENT {
                let cell = Cell { code: u32::from_le_bytes([c0, c1, c2, c3]), fg: [r, g, b], bg: *bg };
                cells[Point::new(index / size.y, index % size.y)] = cell;
            }
        }
    }
    check_end(packed)?;
    if cells.bounds().area() == 0 { Err("it has no cells".to_owned()) } else { Ok(cells) }
}

/// Codes past the code page belong to extended fonts, and are taken as Unicode.
fn glyph(code: u32) -> char {
    let glyph = match code {
        0 | 255 => Some(' '),
        1..32 => LOW_GLYPHS.chars().nth(code as usize - 1),
        127..255 => HIGH_GLYPHS.chars().nth(code as usize - 127),
        _ => char::from_u32(code),
    };
    glyph.map_or(char::REPLACEMENT_CHARACTER, printable)
}

/// Black is what REXPaint starts with, and it would show no light, so it stands for the tile's own colour.
fn recoloured(entry: &Entry, Cell { fg, bg, .. }: Cell, content: &mut Content) -> Result<Entry, String> {
    let name = entry.tile_or_default(content);
    let plain = &content.tiles[content.tiles.named(&name)];
    let is_a_thing = entry.is_start() || entry.brazier.is_some();
    let ink = (fg != BLACK && fg != bg && !is_a_thing).then_some(Srgb(fg));
    let (fg, bg) = match ink {
        // The game shows a wall by its faces, and not by its glyph.
        Some(ink) if bg == BLACK && plain.opaque && !plain.is_passable() => (plain.fg, ink),
        _ => (ink.unwrap_or(plain.fg), if bg == BLACK { plain.bg } else { Srgb(bg) }),
    };
    if (fg, bg) == (plain.fg, plain.bg) {
        return Ok(entry.clone());
    }
    let variant = Name::new(&format!("{name} {} {}", String::from(fg), String::from(bg)));
    let mut tile: TileDef = plain.clone();
    (tile.fg, tile.bg, tile.variant_of) = (fg, bg, Some(name));
    content.tiles.define(variant.clone(), tile)?;
    Ok(Entry { tile: Some(variant), ..entry.clone() })
}
