//! Paints the layers of tiles and of IntGrid values.

use std::collections::BTreeMap;

use super::{Painter, is_terrain, terrain_of};
use crate::grid::{Point, Rect};
use crate::level::import::canvas::BrushId;
use crate::level::import::drawing::{Layer, Tile};
use crate::level::import::geometry::{box_round, union};
use crate::level::import::meanings::Meaning;
use crate::level::import::reading::{label, quoted};
use crate::level::legend::Entry;

/// What one of a layer's values paints, counted from the cell that holds it.
#[derive(Default)]
struct Stamp {
    /// What goes on one cell.
    spot: Option<(Point, BrushId)>,
    /// What a big tile of terrain spreads.
    fill: Option<(Rect, BrushId)>,
    is_start: bool,
    has_meaning: bool,
}

impl Painter<'_> {
    pub(super) fn paint_tiles(&mut self) -> Result<(), String> {
        let with_tiles = self.drawing.layers.iter().filter(|layer| !layer.tiles.is_empty());
        let (artwork, plain): (Vec<_>, Vec<_>) = with_tiles.partition(|layer| layer.is_artwork);
        plain.into_iter().try_for_each(|layer| self.paint_layer(layer, false))?;
        let is_laid_out = !artwork.is_empty() && self.canvas.has_walls();
        artwork.into_iter().try_for_each(|layer| self.paint_layer(layer, is_laid_out))
    }

    /// If the map `is_laid_out` already, the layer's walls and floor are only a picture of that.
    fn paint_layer(&mut self, layer: &Layer, is_laid_out: bool) -> Result<(), String> {
        let stamps = self.stamps(layer, is_laid_out)?;
        let (bounds, mut is_cut_off) = (self.drawing.bounds, false);
        let mut fills = BTreeMap::<BrushId, Vec<Rect>>::new();
        for (cell, value) in layer.cells() {
            let stamp = &stamps[&value];
            let mut is_on_the_map = false;
            if let Some((area, brush)) = stamp.fill {
                let area = Rect { x: cell.x + area.x, y: cell.y + area.y, ..area }.intersection(bounds);
                if area.area() > 0 {
                    is_on_the_map = true;
                    fills.entry(brush).or_default().push(area);
                }
            }
            if let Some((step, brush)) = stamp.spot
                && bounds.contains(cell + step)
            {
                is_on_the_map = true;
                self.canvas.paint(cell + step, brush)?;
                if stamp.is_start {
                    self.start_on(cell + step);
                }
            }
            is_cut_off |= stamp.has_meaning && !is_on_the_map;
        }
        if is_cut_off {
            self.cut_off.insert(quoted(&layer.name));
        }
        self.spend(fills.values().map(|areas| box_round(areas).area() as u64).sum())?;
        for (brush, areas) in fills {
            union(&areas).into_iter().try_for_each(|at| self.canvas.paint(at, brush))?;
        }
        Ok(())
    }

    fn stamps(&mut self, layer: &Layer, is_laid_out: bool) -> Result<BTreeMap<u32, Stamp>, String> {
        let usual = self.meanings.of_layer(layer);
        let mut counts = BTreeMap::new();
        for (_, value) in layer.cells() {
            *counts.entry(value).or_insert(0) += 1;
        }
        let is_picture = |meaning: &mut Meaning| {
            let is_layout = meaning.entry.is_floor() || meaning.entry == Entry::of_tile("wall");
            is_laid_out && is_layout && !meaning.is_from_the_legend
        };
        // A tile that means nothing still leaves its cell not empty.
        let blank = self.canvas.brush(Entry::default(), false);
        let mut stamps = BTreeMap::new();
        for (value, tile) in &layer.tiles {
            let mut meaning = self.meanings.of_tile(tile, layer, usual.as_ref());
            meaning.take_if(is_picture);
            let meaning = self.settle(meaning, &tile.description)?;
            let label = label(&tile.description, &tile.number, meaning.as_ref());
            self.reading.count(&layer.name, label, meaning.as_ref(), counts[value]);
            let bottom_left = Point::new(tile.footprint.x, tile.footprint.bottom() - 1);
            let stamp = match meaning {
                Some(meaning) => self.stamp(tile, layer, meaning),
                None if layer.is_artwork => Stamp::default(),
                None => Stamp { spot: Some((bottom_left, blank)), ..Stamp::default() },
            };
            stamps.insert(*value, stamp);
        }
        Ok(stamps)
    }

    fn stamp(&mut self, tile: &Tile, layer: &Layer, meaning: Meaning) -> Stamp {
        let Meaning { entry, name, is_from_the_legend, .. } = meaning;
        if tile.is_moved {
            self.moved.insert(quoted(&layer.name));
        }
        if tile.is_big {
            self.with_big_tiles.insert(quoted(&layer.name));
        }
        if let (Some(bare), Some((tileset, id))) = (tile.number.bare, &tile.number.shown)
            && is_from_the_legend
            && name.rsplit('/').next() == Some(&bare.to_string())
        {
            self.reading.note(format!(
                "the legend's `{bare}` is the tile that Tiled shows as ID {id} of {}; for ID {bare}, write \"#{bare}\"",
                quoted(tileset)
            ));
        }
        self.warn_if_blank_sign(&entry, layer);

        let area = tile.footprint;
        let mut stamp = Stamp { is_start: entry.is_start(), has_meaning: true, ..Stamp::default() };
        if area.area() > 1 && is_terrain(&entry) {
            stamp.fill = Some((area, self.canvas.brush(terrain_of(&entry), is_from_the_legend)));
        }
        let feet = Point::new(area.x + (area.width - 1) / 2, area.bottom() - 1);
        stamp.spot = Some((feet, self.canvas.brush(entry, is_from_the_legend)));
        stamp
    }
}
