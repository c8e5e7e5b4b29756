//! Dresses a level in the art of the map that it was read from.
//!
//! Each different pile of pictures on a kind of tile becomes a variant of that tile, with the pile as its `image`.

mod sheets;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use sheets::Sheets;

use super::drawing::{Cutting, Drawing, Patch};
use crate::content::{Sprite, Srgb, TileId};
use crate::grid::{Grid, Point, Rect};
use crate::level::Level;
use crate::source::Name;

const LONGEST_CELL: u32 = 256;
const MOST_PILES: usize = 65_536;
const HIGHEST_PILE: usize = 32;
const MOST_VARIANTS: usize = 4096;
/// The place in `piles` of a cell with nothing on it.
const BARE: usize = 0;

/// A place in `pictures`, and where that picture's corner is from the cell's.
type Laid = (usize, [i64; 2]);

struct Easel {
    cell: [i64; 2],
    sheets: Sheets,
    pictures: Vec<RgbaImage>,
    picture_numbers: BTreeMap<(Cutting, u8), usize>,
    /// Each from the bottom up.
    piles: Vec<Vec<Laid>>,
    pile_numbers: HashMap<(usize, Laid), usize>,
    cells: Grid<usize>,
}

impl Easel {
    fn picture(&mut self, patch: &Patch, opacity: f64) -> Result<usize, String> {
        let key = (patch.cutting.clone(), (255.0 * opacity * patch.opacity) as u8);
        if !self.picture_numbers.contains_key(&key) {
            self.pictures.push(self.sheets.cut(&key.0, key.1)?);
            self.picture_numbers.insert(key.clone(), self.pictures.len() - 1);
        }
        Ok(self.picture_numbers[&key])
    }

    /// Its `corner` is in pixels from that of `cell`.
    fn lay(&mut self, picture: usize, cell: Point, corner: [f64; 2]) -> Result<(), String> {
        let size: [u32; 2] = self.pictures[picture].dimensions().into();
        let corner = [0, 1].map(|axis| {
            i64::from([cell.x, cell.y][axis]) * self.cell[axis] + i64::from(corner[axis].round() as i32)
        });
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            [corner[axis], corner[axis] + i64::from(size[axis]) - 1]
                .map(|pixel| pixel.div_euclid(self.cell[axis]).clamp(-1, 1 << 16) as i32)
        });
        for at in Rect::new(left, top, right - left + 1, bottom - top + 1)
            .intersection(self.cells.bounds())
            .points()
        {
            let laid =
                (picture, [0, 1].map(|axis| corner[axis] - i64::from([at.x, at.y][axis]) * self.cell[axis]));
            let (below, next) = (self.cells[at], self.piles.len());
            self.cells[at] = *self.pile_numbers.entry((below, laid)).or_insert(next);
            if self.cells[at] == next {
                if next == MOST_PILES || self.piles[below].len() == HIGHEST_PILE {
                    return Err(format!(
                        "the art is past the limit of {MOST_PILES} different overlaps, or {HIGHEST_PILE} pictures on a cell"
                    ));
                }
                self.piles.push([&self.piles[below][..], &[laid]].concat());
            }
        }
        Ok(())
    }

    /// It is square, as the game's tiles are.
    fn paint(&mut self, pile: usize) -> Result<RgbaImage, String> {
        let [width, height] = self.cell.map(|side| side as u32);
        self.sheets.count([width.max(height); 2])?;
        let mut canvas = RgbaImage::new(width, height);
        for &(picture, [x, y]) in &self.piles[pile] {
            imageops::overlay(&mut canvas, &self.pictures[picture], x, y);
        }
        Ok(imageops::resize(&canvas, width.max(height), width.max(height), FilterType::Nearest))
    }
}

fn lay_out(drawing: &Drawing) -> Result<Easel, String> {
    if drawing.cell_pixels.iter().any(|&side| side > LONGEST_CELL) {
        return Err(format!("the map's cells are past the limit of {LONGEST_CELL} pixels a side"));
    }
    let mut easel = Easel {
        cell: drawing.cell_pixels.map(i64::from),
        sheets: Sheets::default(),
        pictures: Vec::new(),
        picture_numbers: BTreeMap::new(),
        piles: vec![Vec::new()],
        pile_numbers: HashMap::new(),
        cells: Grid::filled(drawing.bounds.size(), BARE),
    };
    for layer in drawing.layers.iter().filter(|layer| layer.opacity > 0.0) {
        let mut of_values = BTreeMap::new();
        for (&value, patch) in
            layer.tiles.iter().filter_map(|(value, tile)| Some((value, tile.patch.as_ref()?)))
        {
            of_values.insert(value, (easel.picture(patch, layer.opacity)?, patch.corner));
        }
        for (cell, &(picture, corner)) in
            layer.cells().filter_map(|(cell, value)| Some((cell, of_values.get(&value)?)))
        {
            easel.lay(picture, cell - drawing.bounds.corner(), corner)?;
        }
        for patch in &layer.patches {
            let picture = easel.picture(patch, layer.opacity)?;
            easel.lay(picture, Point::default(), patch.corner)?;
        }
    }
    Ok(easel)
}

/// It shows round a flame or a sign, which is drawn in place of the image.
fn mean_color(image: &RgbaImage) -> Option<Srgb> {
    let sum = |part: &dyn Fn(&Rgba<u8>) -> u8| {
        image.pixels().map(|pixel| u64::from(part(pixel)) * u64::from(pixel[3])).sum::<u64>()
    };
    let weight = Some(sum(&|_| 1)).filter(|&weight| weight > 0)?;
    Some(Srgb([0, 1, 2].map(|channel| (sum(&|pixel| pixel[channel]) / weight) as u8)))
}

/// The tiles in `repainted` are no longer the map's, and keep their own looks. So do levers and swivels, which must show their state.
pub fn dress(level: &mut Level, drawing: &Drawing, repainted: &BTreeSet<Point>) -> Result<(), String> {
    let mut easel = lay_out(drawing)?;
    if easel.pictures.is_empty() {
        return Err("no visible layer of the map has tiles with an image".to_owned());
    }
    let (tiles, mut variants) =
        (&mut Arc::make_mut(&mut level.content).tiles, BTreeMap::<(TileId, usize), TileId>::new());
    for at in level.tiles.bounds().points().filter(|at| !repainted.contains(at)) {
        let (plain, pile) = (level.tiles[at], easel.cells[at]);
        if pile == BARE || tiles[plain].swivels.is_some() {
            continue;
        } else if !variants.contains_key(&(plain, pile)) {
            if variants.len() == MOST_VARIANTS {
                return Err(format!("the art is past the limit of {MOST_VARIANTS} different cells"));
            }
            let image = easel.paint(pile)?;
            let mut variant = tiles[plain].clone();
            variant.bg = mean_color(&image).unwrap_or(variant.bg);
            variant.image = Some(Sprite::Loaded(Arc::new(image)));
            variant.variant_of = Some(tiles.shown_name(plain).clone());
            let name = Name::new(&format!("{} art {pile}", tiles.name(plain)));
            variants.insert((plain, pile), tiles.define(name, variant)?);
        }
        level.tiles[at] = variants[&(plain, pile)];
    }
    // A tile that comes and goes must come back as it looked.
    for wiring in level
        .wirings
        .iter_mut()
        .filter(|wiring| wiring.entry.tile.is_some() && !repainted.contains(&wiring.at))
    {
        Arc::make_mut(&mut wiring.entry).tile = Some(tiles.name(level.tiles[wiring.at]).clone());
    }
    Ok(())
}
