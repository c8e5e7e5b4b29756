//! LDtk projects: the IntGrid layers and the entities of one level.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::allowance::Allowance;
use super::drawing::{self, Chunk, Drawing, Names, Shape, tile_at};
use crate::grid::{Point, Rect};
use crate::light::limits::check_map_size;
use crate::source::{Diagnostic, Name, Source, unknown};

#[derive(Deserialize)]
struct Project {
    defs: Definitions,
    #[serde(default)]
    levels: Vec<Level>,
    #[serde(default)]
    worlds: Vec<World>,
}

#[derive(Deserialize)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerDefinition {
    uid: i64,
    #[serde(default)]
    int_grid_values: Vec<GridValue>,
}

#[derive(Deserialize)]
struct GridValue {
    value: u32,
    identifier: Option<String>,
}

#[derive(Deserialize)]
struct World {
    identifier: String,
    levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Level {
    identifier: String,
    px_wid: u32,
    px_hei: u32,
    external_rel_path: Option<String>,
    /// From the top down.
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__cWid")]
    columns: u16,
    #[serde(rename = "__cHei")]
    rows: u16,
    #[serde(rename = "__gridSize")]
    cell_pixels: std::num::NonZeroU16,
    layer_def_uid: i64,
    #[serde(default)]
    int_grid_csv: Vec<u32>,
    #[serde(default)]
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__tags", default)]
    tags: Names,
    #[serde(rename = "__grid")]
    cell: [f64; 2],
    #[serde(rename = "__pivot", default)]
    pivot: [f64; 2],
    px: [f64; 2],
    #[serde(default)]
    width: f64,
    #[serde(default)]
    height: f64,
    #[serde(default)]
    field_instances: Vec<Field>,
}

#[derive(Deserialize)]
struct Field {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__value")]
    value: Value,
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
    let mut level = levels.swap_remove(index).1;
    if let Some(file) = level.external_rel_path.as_ref().filter(|_| level.layer_instances.is_none()) {
        level = Source::read(&source.path_to(file))?.written_json()?;
    }
    level.draw(&defs, source.name.clone()).map_err(|cause| source.error(cause))
}

impl Level {
    /// A tile is a cell of the finest IntGrid.
    fn draw(self, definitions: &Definitions, file: String) -> Result<Drawing, String> {
        let layers = self.layer_instances.unwrap_or_default();
        let grids = Vec::from_iter(layers.iter().rev().filter(|layer| !layer.int_grid_csv.is_empty()));
        let finest = grids
            .iter()
            .map(|layer| layer.cell_pixels)
            .min()
            .or(layers.first().map(|layer| layer.cell_pixels));
        let pixels = u32::from(finest.ok_or(format!("the level `{}` has no layers", self.identifier))?.get());
        let (width, height) = (self.px_wid.div_ceil(pixels), self.px_hei.div_ceil(pixels));
        check_map_size(width.into(), height.into()).map_err(|error| error.to_string())?;
        let bounds = Rect::of_size(width as i32, height as i32);
        Allowance::default().spend(4 * bounds.area() as u64 * grids.len() as u64)?;

        let draw = |layer: &&Layer| {
            let definition =
                definitions.layers.iter().find(|definition| definition.uid == layer.layer_def_uid);
            let named = definition.iter().flat_map(|definition| &definition.int_grid_values);
            let mut value_names = BTreeMap::from_iter(
                named.filter_map(|value| Some((value.value, vec![value.identifier.clone()?]))),
            );
            if grids.len() == 1 {
                // A new project has one layer and one value, with no name, and it is drawn as walls.
                value_names.entry(1).or_insert_with(|| vec!["wall".to_owned()]);
            }
            let chunks = vec![layer.resampled(bounds, pixels)?];
            Ok(drawing::Layer { names: vec![layer.name.clone()], chunks, value_names })
        };
        let objects = layers.iter().rev().flat_map(|layer| {
            layer.entity_instances.iter().map(move |entity| entity.draw(layer, pixels.into()))
        });
        Ok(Drawing {
            file,
            name: self.identifier.replace('_', " "),
            bounds,
            layers: grids.iter().map(draw).collect::<Result<_, String>>()?,
            objects: objects.collect(),
            warnings: Vec::new(),
        })
    }
}

impl Layer {
    fn resampled(&self, area: Rect, pixels: u32) -> Result<Chunk, String> {
        let own = Rect::of_size(self.columns.into(), self.rows.into());
        if self.int_grid_csv.len() != own.area() {
            let (name, found) = (&self.name, self.int_grid_csv.len());
            return Err(format!("the layer `{name}` is {}x{}, but has {found} cells", own.width, own.height));
        }
        let scaled = |tile: i32| tile * pixels as i32 / i32::from(self.cell_pixels.get());
        let value = |at: Point| {
            own.index_of(Point::new(scaled(at.x), scaled(at.y))).map_or(0, |index| self.int_grid_csv[index])
        };
        Ok(Chunk { area, values: area.points().map(value).collect() })
    }
}

impl Entity {
    fn draw(&self, layer: &Layer, pixels: f64) -> drawing::Object {
        let size = [self.width, self.height];
        let corner = [0, 1].map(|axis| (self.px[axis] - self.pivot[axis] * size[axis]) / pixels);
        let shape = Shape::rectangle(corner, size.map(|side| side / pixels));
        let fields = self.field_instances.iter().map(|field| (field.name.clone(), field.value.clone()));
        drawing::Object {
            names: [&self.name].into_iter().chain(&self.tags).chain([&layer.name]).cloned().collect(),
            spot: tile_at(self.cell.map(|cell| cell * f64::from(layer.cell_pixels.get()) / pixels)),
            shape,
            properties: fields.collect(),
        }
    }
}
