//! Tiled maps, in XML or JSON, as a [`Drawing`].

mod cells;
mod classes;
mod model;
mod objects;
mod old_json;
mod palette;
mod parts;
mod xml;

use std::rc::Rc;

use classes::Classes;
use model::{Chunk, Layer, Map};
use palette::Palette;
use parts::Parts;

use super::description::Description;
use super::drawing::{self, Drawing, MOST_TILES};
use super::geometry::{FARTHEST, Position, by_axis, extent, tile_at, whole_cells};
use super::reading::{listed, quoted};
use crate::grid::{Point, Rect};
use crate::light::limits::check_map_size;
use crate::source::{Diagnostic, Source};

struct Reader<'a> {
    source: &'a Source,
    /// In pixels.
    cell_size: [f64; 2],
    palette: Palette,
    parts: Parts,
    classes: Classes<'a>,
    /// How many more different tiles the layers may use.
    room_for_tiles: usize,
    /// Each with its whole offset, in cells.
    layers: Vec<(drawing::Layer, Position)>,
    image_layers: Vec<String>,
}

pub fn read(source: &Source) -> Result<Drawing, Diagnostic> {
    let map: Map = parts::parse(source)?;
    check(&map).map_err(|cause| source.error(cause))?;
    let mut parts = Parts::default();
    let mut reader = Reader {
        source,
        cell_size: [map.tilewidth, map.tileheight],
        palette: parts.palette(map.tilesets, source)?,
        parts,
        classes: Classes::of_map(source),
        room_for_tiles: MOST_TILES,
        layers: Vec::new(),
        image_layers: Vec::new(),
    };
    map.layers.into_iter().try_for_each(|layer| reader.add(layer, &[], [0.0; 2], 1.0))?;
    if reader.layers.is_empty() {
        return Err(source.error("this map has no layer of tiles and no objects, so it holds no level"));
    }
    let bounds = match map.infinite {
        true => reader.drawn_bounds()?,
        false => Rect::of_size(map.width as i32, map.height as i32),
    };
    let mut notes = Vec::new();
    if !reader.image_layers.is_empty() {
        notes.push(format!("ignored images: {}", listed(reader.image_layers)));
    }
    Ok(Drawing {
        file: source.name.clone(),
        name: String::new(),
        bounds,
        cell_pixels: reader.cell_size.map(|side| side as u32),
        layers: reader.layers.into_iter().map(|(layer, _)| layer).collect(),
        warnings: reader.parts.warnings.into_iter().chain(reader.classes.into_warning()).collect(),
        notes,
    })
}

fn check(map: &Map) -> Result<(), String> {
    match map.orientation.as_deref() {
        None => return Err("this is not a Tiled map, so it holds no level".to_owned()),
        Some("orthogonal") => {}
        Some("staggered") => {
            return Err("this map is isometric (staggered), and only orthogonal maps are read".to_owned());
        }
        Some(other) => return Err(format!("this map is {other}, and only orthogonal maps are read")),
    }
    if [map.tilewidth, map.tileheight].iter().any(|side| !(1.0..FARTHEST).contains(side)) {
        return Err("a map needs a `tilewidth` and a `tileheight` of 1 or more".to_owned());
    }
    if map.infinite {
        Ok(())
    } else {
        check_map_size(map.width, map.height).map_err(|error| error.to_string())
    }
}

impl Reader<'_> {
    /// `groups` describes those that it is in, `offset` is the sum of theirs, and `opacity` the product.
    fn add(
        &mut self,
        layer: Layer,
        groups: &[Rc<Description>],
        offset: Position,
        opacity: f64,
    ) -> Result<(), Diagnostic> {
        let opacity = if layer.visible == Some(false) { 0.0 } else { opacity * layer.opacity.unwrap_or(1.0) };
        let Layer { name, class, width, height, compression, .. } = layer;
        if layer.image.is_some() {
            self.image_layers.push(quoted(&name));
            return Ok(());
        }
        let (pixels, cells) = ([layer.offsetx, layer.offsety], [layer.x, layer.y]);
        let offset = by_axis(|axis| offset[axis] + pixels[axis] / self.cell_size[axis] + cells[axis]);
        let own = Description {
            properties: layer
                .properties
                .into_iter()
                .map(|property| (property.name, property.value))
                .collect(),
            defaults: self.classes.defaults(&class),
            ..Description::named([name.clone(), class])
        };
        let descriptions = [groups, &[Rc::new(own)]].concat();
        let source = self.source;
        let fault = |cause| source.error(format!("the layer `{name}`: {cause}"));
        self.parts.budget.spend(descriptions.iter().map(|outer| outer.weight()).sum()).map_err(fault)?;

        let mut drawn = drawing::Layer {
            name: name.clone(),
            descriptions: descriptions.clone(),
            opacity,
            ..Default::default()
        };
        let chunks = layer.chunks.or(layer.data.map(|data| vec![Chunk { x: 0, y: 0, width, height, data }]));
        let holds_something = chunks.is_some() || !layer.objects.is_empty();
        for chunk in chunks.into_iter().flatten() {
            drawn.chunks.push(cells::unpack(chunk, &compression, &mut self.parts.budget).map_err(fault)?);
        }
        let describe = |gid| {
            let tile = self.palette.find(gid).on_a_layer(self.cell_size, offset, &mut self.classes);
            self.parts.budget.spend(tile.description.weight()).map(|()| tile)
        };
        drawn.describe_tiles(&mut self.room_for_tiles, describe).map_err(fault)?;
        for object in layer.objects {
            drawn.objects.push(self.object(object, offset)?);
        }
        if holds_something {
            self.layers.push((drawn, offset));
        }
        layer.layers.into_iter().try_for_each(|inner| self.add(inner, &descriptions, offset, opacity))
    }

    /// The part of an infinite map that is drawn on.
    fn drawn_bounds(&mut self) -> Result<Rect, Diagnostic> {
        let bounds_with = |shift: fn(Position) -> Point| {
            let layers = || self.layers.iter().map(|(layer, offset)| (layer, shift(*offset)));
            let cells = layers().flat_map(|(layer, shift)| layer.cells().map(move |(at, _)| at + shift));
            let corners = layers().flat_map(|(layer, shift)| {
                let corners = layer.objects.iter().flat_map(|object| &object.shape.corners);
                corners.map(move |&corner| tile_at(corner) + shift)
            });
            extent(cells)
                .or_else(|| extent(corners))
                .ok_or_else(|| self.source.error("nothing is drawn on this map"))
        };
        let (bounds, unmoved) = (bounds_with(whole_cells)?, bounds_with(|_| Point::default())?);
        check_map_size(bounds.width as u64, bounds.height as u64)
            .map_err(|error| self.source.error(error))?;
        let shift = bounds.corner() - unmoved.corner();
        // If every layer goes along with the corner, each tile is still where it was on the map.
        if shift != Point::default() && self.layers.iter().any(|(_, offset)| whole_cells(*offset) != shift) {
            let cause =
                format!("an offset moves this infinite map's top left corner by {shift}, so check each `at`");
            self.parts.warnings.push(self.source.error(cause));
        }
        Ok(bounds)
    }
}
