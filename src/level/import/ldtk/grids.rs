//! LDtk's IntGrid layers and tile layers, brought to the map's size of cell.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::model::{Definitions, Layer};
use crate::grid::{Point, Rect};
use crate::level::import::description::{Description, TileNumber};
use crate::level::import::drawing::{self, Chunk, MOST_TILES, Tile};
use crate::level::import::geometry::{Position, cells_under, whole_cells};
use crate::level::import::unpack_budget::UnpackBudget;

const CELL_BYTES: u64 = 4;

/// The names of what a number stands for, and of the groups that it is in.
type Names<'a> = (Option<&'a String>, Vec<&'a String>);

pub struct Grids<'a> {
    bounds: Rect,
    /// The side of one of the map's cells.
    pixels: u32,
    has_one_int_grid: bool,
    /// By the layer's definition, and the value.
    values: BTreeMap<(i64, u32), Names<'a>>,
    tileset_names: BTreeMap<i64, Rc<str>>,
    /// By the tileset, and the tile's ID.
    tile_tags: BTreeMap<(i64, u32), Vec<&'a String>>,
    budget: UnpackBudget,
    room_for_tiles: usize,
}

impl<'a> Grids<'a> {
    pub fn new(
        definitions: &'a Definitions,
        bounds: Rect,
        pixels: u32,
        int_grids: usize,
    ) -> Result<Self, String> {
        UnpackBudget::default().spend(CELL_BYTES * bounds.area() as u64 * int_grids as u64)?;
        let mut values = BTreeMap::new();
        for layer in &definitions.layers {
            let groups = layer.int_grid_values_groups.iter();
            let groups =
                BTreeMap::from_iter(groups.filter_map(|group| Some((group.uid, group.identifier.as_ref()?))));
            for (place, value) in (1..).zip(&layer.int_grid_values) {
                let group = value.group_uid.and_then(|uid| groups.get(&uid).copied());
                let names = (value.identifier.as_ref(), Vec::from_iter(group));
                values.insert((layer.uid, value.value.unwrap_or(place)), names);
            }
        }
        let (mut tileset_names, mut tile_tags) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for tileset in &definitions.tilesets {
            tileset_names.insert(tileset.uid, tileset.identifier.as_str().into());
            for tag in &tileset.enum_tags {
                for &id in &tag.tile_ids {
                    tile_tags.entry((tileset.uid, id)).or_default().push(&tag.enum_value_id);
                }
            }
        }
        Ok(Self {
            bounds,
            pixels,
            has_one_int_grid: int_grids == 1,
            values,
            tileset_names,
            tile_tags,
            budget: UnpackBudget::default(),
            room_for_tiles: MOST_TILES,
        })
    }

    pub fn draw_values(
        &mut self,
        layer: &Layer,
        offset: Position,
        drawn: &mut drawing::Layer,
    ) -> Result<(), String> {
        let (own, cells) = (layer.area(), layer.cells(&mut self.budget)?);
        let scaled = |tile: i32| tile * self.pixels as i32 / i32::from(layer.cell_pixels.get());
        let value =
            |at: Point| own.index_of(Point::new(scaled(at.x), scaled(at.y))).map_or(0, |index| cells[index]);
        drawn.chunks.push(Chunk { area: self.bounds, values: self.bounds.points().map(value).collect() });
        drawn.describe_tiles(&mut self.room_for_tiles, |value| {
            let (name, groups) = self.values.get(&(layer.layer_def_uid, value)).cloned().unwrap_or_default();
            let description = Description {
                groups: groups.into_iter().cloned().collect(),
                // A new project has one layer and one value, with no name, and it is drawn as walls.
                is_wall_by_default: self.has_one_int_grid && value == 1 && name.is_none(),
                ..Description::named(name.cloned())
            };
            self.budget.spend(description.weight())?;
            Ok(tile(TileNumber { bare: Some(value), shown: None }, description, offset))
        })
    }

    pub fn draw_tiles(
        &mut self,
        layer: &Layer,
        offset: Position,
        drawn: &mut drawing::Layer,
    ) -> Result<(), String> {
        let in_cells = |pixels: f64| pixels / f64::from(self.pixels);
        let size = [in_cells(layer.cell_pixels.get().into()); 2];
        for placed in &layer.grid_tiles {
            let area = cells_under(placed.px.map(in_cells), size).intersection(self.bounds);
            self.budget.spend(CELL_BYTES * area.area() as u64)?;
            // IDs start at 0, which a chunk keeps for an empty cell.
            drawn.chunks.push(Chunk { area, values: vec![placed.id.saturating_add(1); area.area()] });
        }
        drawn.is_artwork = true;
        let tileset =
            layer.tileset_uid.and_then(|uid| self.tileset_names.get(&uid)).cloned().unwrap_or_default();
        drawn.describe_tiles(&mut self.room_for_tiles, |value| {
            let id = value - 1;
            let tags = layer.tileset_uid.and_then(|uid| self.tile_tags.get(&(uid, id)));
            let description = Description::named(tags.into_iter().flatten().map(|&tag| tag.clone()));
            self.budget.spend(description.weight())?;
            // A bare number in a legend is an IntGrid value, and must not match a tile as well.
            Ok(tile(TileNumber { bare: None, shown: Some((Rc::clone(&tileset), id)) }, description, offset))
        })
    }
}

fn tile(number: TileNumber, description: Description, offset: Position) -> Tile {
    let shift = whole_cells(offset);
    Tile {
        number,
        description: Rc::new(description),
        footprint: Rect::new(shift.x, shift.y, 1, 1),
        is_moved: shift != Point::default(),
        is_big: false,
        patch: None,
    }
}

impl Layer {
    pub fn is_int_grid(&self) -> bool {
        !self.int_grid_csv.is_empty() || self.int_grid.as_ref().is_some_and(|cells| !cells.is_empty())
    }

    fn area(&self) -> Rect {
        Rect::of_size(self.columns.into(), self.rows.into())
    }

    /// An IntGrid's values, in reading order.
    fn cells(&self, budget: &mut UnpackBudget) -> Result<Cow<'_, [u32]>, String> {
        let count = usize::from(self.columns) * usize::from(self.rows);
        let misfit = |found: usize| {
            format!("the layer `{}` is {}x{}, but has {found} cells", self.name, self.columns, self.rows)
        };
        if self.int_grid_csv.len() == count {
            return Ok(Cow::Borrowed(&self.int_grid_csv));
        } else if !self.int_grid_csv.is_empty() {
            return Err(misfit(self.int_grid_csv.len()));
        }
        budget.spend(CELL_BYTES * count as u64)?;
        let mut cells = vec![0; count];
        for cell in self.int_grid.iter().flatten() {
            let value =
                cells.get_mut(cell.coord_id).ok_or_else(|| misfit(cell.coord_id.saturating_add(1)))?;
            *value = cell.v.saturating_add(1);
        }
        Ok(Cow::Owned(cells))
    }
}
