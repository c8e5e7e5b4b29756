//! LDtk projects: one level's IntGrid layers, tile layers and entities, as a [`Drawing`].

mod entities;
mod grids;
mod model;

use std::rc::Rc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use grids::Grids;
use model::{Definitions, Layer, Level, PlacedTile, Project, World};

use super::description::Description;
use super::drawing::{self, Cutting, Drawing, Part, Patch};
use super::reading::{listed, quoted};
use crate::grid::Rect;
use crate::light::limits::check_map_size;
use crate::source::{Diagnostic, Name, Source, unknown};

/// Early versions saved projects as `.json`, and later ones still can.
pub fn is_project(source: &Source) -> bool {
    #[derive(Deserialize)]
    struct Outline {
        defs: Option<IgnoredAny>,
    }
    source.written_json().is_ok_and(|outline: Outline| outline.defs.is_some())
}

/// `pick` is a level's name, or `World/Level`.
pub fn read(source: &Source, pick: Option<&str>) -> Result<Drawing, Diagnostic> {
    let Project { defs, levels, worlds } = source.written_json()?;
    let in_worlds = worlds.into_iter().flat_map(|World { identifier, levels }| {
        levels.into_iter().map(move |level| (format!("{identifier}/{}", level.identifier), level))
    });
    let mut levels =
        Vec::from_iter(levels.into_iter().map(|level| (level.identifier.clone(), level)).chain(in_worlds));
    let wanted = pick.map(Name::new);
    let is_picked = |(path, level): &(String, Level)| {
        wanted
            .as_ref()
            .is_none_or(|wanted| [path, &level.identifier].into_iter().any(|name| Name::new(name) == *wanted))
    };
    let index = levels.iter().position(is_picked).ok_or_else(|| match pick {
        Some(pick) => {
            source.error(unknown("level", pick, levels.iter().map(|(_, level)| level.identifier.as_str())))
        }
        None => source.error("this project has no levels"),
    })?;
    let mut level = levels.remove(index).1;
    if level.layer_instances.is_none()
        && let Some(file) = &level.external_rel_path
    {
        level = Source::read(&source.path_to(file))?.written_json()?;
    }
    let mut drawing = draw(level, &defs, source).map_err(|cause| source.error(cause))?;
    if pick.is_none() && !levels.is_empty() {
        let others = listed(levels.iter().map(|(_, level)| quoted(&level.identifier)));
        drawing.notes.push(format!("only the first level is read; --level picks one of {others}"));
    }
    Ok(drawing)
}

/// A tile is a cell of the finest IntGrid.
fn draw(level: Level, definitions: &Definitions, source: &Source) -> Result<Drawing, String> {
    let layers = level.layer_instances.unwrap_or_default();
    let int_grids = Vec::from_iter(layers.iter().filter(|layer| layer.is_int_grid()));
    let finest = int_grids.iter().map(|layer| layer.cell_pixels).min();
    let finest = finest.or(layers.first().map(|layer| layer.cell_pixels));
    let pixels = u32::from(finest.ok_or(format!("the level `{}` has no layers", level.identifier))?.get());
    let (width, height) = (level.px_wid.div_ceil(pixels), level.px_hei.div_ceil(pixels));
    check_map_size(width.into(), height.into()).map_err(|error| error.to_string())?;
    let bounds = Rect::of_size(width as i32, height as i32);

    let mut grids = Grids::new(definitions, bounds, pixels, int_grids.len())?;
    let (mut drawn_layers, mut auto_layers) = (Vec::new(), Vec::new());
    for layer in layers.iter().rev() {
        let offset = [layer.offset_x, layer.offset_y].map(|part| part / f64::from(pixels));
        let entities = layer.entity_instances.iter().map(|entity| entity.draw(layer, pixels.into(), offset));
        let mut drawn = drawing::Layer {
            name: layer.name.clone(),
            descriptions: vec![Rc::new(Description::named([layer.name.clone()]))],
            objects: entities.collect(),
            patches: patches(layer, definitions, source).unwrap_or_default(),
            opacity: if layer.visible == Some(false) { 0.0 } else { layer.opacity.unwrap_or(1.0) },
            ..Default::default()
        };
        if layer.is_int_grid() {
            grids.draw_values(layer, offset, &mut drawn)?;
        } else if !layer.grid_tiles.is_empty() {
            grids.draw_tiles(layer, offset, &mut drawn)?;
        } else if !layer.auto_layer_tiles.is_empty() {
            auto_layers.push(quoted(&layer.name));
        }
        drawn_layers.push(drawn);
    }
    let mut notes = Vec::new();
    if !auto_layers.is_empty() {
        notes.push(format!("ignored auto-layers: {}", listed(auto_layers)));
    }
    let name = level.identifier.replace('_', " ");
    Ok(Drawing {
        file: source.name.clone(),
        name,
        bounds,
        cell_pixels: [pixels; 2],
        layers: drawn_layers,
        warnings: Vec::new(),
        notes,
    })
}

fn patches(layer: &Layer, definitions: &Definitions, source: &Source) -> Option<Vec<Patch>> {
    let tileset = definitions.tilesets.iter().find(|tileset| Some(tileset.uid) == layer.tileset_uid)?;
    let (image, size) = (Rc::new(source.path_to(tileset.rel_path.as_ref()?)), [tileset.tile_grid_size; 2]);
    let patch = |tile: &PlacedTile| Patch {
        cutting: Cutting {
            image: Rc::clone(&image),
            transparent: None,
            part: Part::At(tile.src.map(|pixels| pixels as u32)),
            size,
            is_transposed: false,
            flips: [1, 2].map(|bit| tile.flips & bit != 0),
            drawn_size: size,
        },
        corner: [tile.px[0] + layer.offset_x, tile.px[1] + layer.offset_y],
        opacity: tile.opacity.unwrap_or(1.0),
    };
    Some(layer.auto_layer_tiles.iter().chain(&layer.grid_tiles).map(patch).collect())
}
