//! Places the objects. Terrain fills an object's shape, and anything else stands on one cell.

use std::mem::take;

use super::{Painter, is_terrain, terrain_of};
use crate::grid::Point;
use crate::level::import::drawing::{Layer, Object};
use crate::level::import::geometry::{Position, sum, tile_at};
use crate::level::import::meanings::Meaning;
use crate::level::import::reading::{label, quoted};
use crate::level::import::shape::Cover;
use crate::level::legend::Entry;
use crate::level::plan::by_tile;
use crate::source::Diagnostic;

const NO_OFFSET: Position = [0.0; 2];

impl Painter<'_> {
    pub(super) fn place_objects(&mut self) -> Result<(), Diagnostic> {
        let drawing = self.drawing;
        for layer in &drawing.layers {
            let usual = self.meanings.of_layer(layer);
            for object in &layer.objects {
                self.read(object, layer, usual.as_ref()).map_err(|cause| {
                    let at = tile_at(sum(object.spot, object.offset)) - drawing.bounds.corner();
                    by_tile(drawing.file.clone())(
                        at,
                        format!("the object {}: {cause}", name_of(object, layer)),
                    )
                })?;
            }
        }
        Ok(())
    }

    fn read(&mut self, object: &Object, layer: &Layer, usual: Option<&Meaning>) -> Result<(), String> {
        let meaning = self.meanings.of_object(object, layer, usual);
        let meaning = self.settle(meaning, &object.description)?;
        let label = label(&object.description, &object.number, meaning.as_ref());
        self.reading.count(&layer.name, label, meaning.as_ref(), 1);
        let Some(mut meaning) = meaning else {
            self.meaningless_objects.insert(name_of(object, layer));
            return Ok(());
        };
        if meaning.entry.is_blank_sign() && object.text.is_some() {
            meaning.entry.sign.clone_from(&object.text);
        }
        self.warn_if_blank_sign(&meaning.entry, layer);
        if meaning.entry.is_start() && meaning.is_inherited && meaning.has_other_name && self.start.is_none()
        {
            let (name, layer) = (name_of(object, layer), quoted(&layer.name));
            self.warnings
                .insert(format!("{name} is taken as the start only because it is on the layer {layer}"));
        }
        self.place(object, layer, meaning)
    }

    fn place(&mut self, object: &Object, layer: &Layer, meaning: Meaning) -> Result<(), String> {
        let (entry, bounds) = (meaning.entry, self.drawing.bounds);
        let (spot, cover) = self.whereabouts(object, &entry, object.offset);
        if object.offset != NO_OFFSET {
            let (unmoved_spot, unmoved) = self.whereabouts(object, &entry, NO_OFFSET);
            if unmoved.cells != cover.cells || cover.cells.is_empty() && unmoved_spot != spot {
                self.moved.insert(quoted(&layer.name));
            }
        }
        let Cover { mut cells, ends } = cover;
        if cells.is_empty() && !bounds.contains(spot) {
            self.warnings
                .insert(format!("an object {} is off the map, and is ignored", name_of(object, layer)));
            return Ok(());
        } else if cells.is_empty() {
            cells.push(spot);
        }

        let mut terrain = terrain_of(&entry);
        let is_only_terrain = Entry { start: None, ..entry.clone() } == terrain;
        let usual_tile = entry.tile_or_default(self.content);
        if usual_tile.as_str() != "floor" {
            terrain.tile = Some(usual_tile);
        }
        let makes_wall = self.canvas.makes_wall(&terrain);
        let brush = self.canvas.brush(terrain, meaning.is_from_the_legend);
        cells.into_iter().try_for_each(|at| self.canvas.paint(at, brush))?;
        if makes_wall {
            self.wall_ends.extend(ends.into_iter().map(|at| (at, brush)));
        }
        if bounds.contains(spot) && entry.is_start() {
            self.start_on(spot);
        }
        if bounds.contains(spot) && !is_only_terrain {
            self.things.push(Entry { at: Some(spot - bounds.corner()), start: None, ..entry });
        }
        Ok(())
    }

    /// The cell that `object` is on with this offset, and those that it fills if it is terrain.
    fn whereabouts(&self, object: &Object, entry: &Entry, offset: Position) -> (Point, Cover) {
        let middle = tile_at(sum(object.spot, offset));
        if is_terrain(entry) {
            (middle, object.shape.shifted(offset).cover(self.drawing.bounds))
        } else if entry.light.is_some() || entry.tile_or_default(self.content).as_str() == "wall" {
            (middle, Cover::default())
        } else {
            (self.footing(object, offset), Cover::default())
        }
    }

    pub(super) fn footing(&self, object: &Object, offset: Position) -> Point {
        let footings = object.footings.map(|footing| tile_at(sum(footing, offset)));
        let is_open = |&at: &Point| self.drawing.bounds.contains(at) && !self.canvas.is_wall(at);
        footings.into_iter().find(is_open).unwrap_or(footings[0])
    }

    /// Two thin walls may meet in a cell whose middle neither reaches, which would leave their corner open.
    pub(super) fn close_corners(&mut self) -> Result<(), String> {
        for (at, brush) in take(&mut self.wall_ends) {
            if self.canvas.is_open_corner(at) {
                self.canvas.paint(at, brush)?;
            }
        }
        Ok(())
    }
}

fn name_of(object: &Object, layer: &Layer) -> String {
    quoted(object.description.names.first().unwrap_or(&layer.name))
}
