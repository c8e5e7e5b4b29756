//! What a map's tilesets say of each tile: its names, its size and where it is drawn.

use std::collections::BTreeMap;
use std::mem::take;
use std::path::PathBuf;
use std::rc::Rc;

use super::classes::Classes;
use super::model::{Property, Tile, Tileset};
use crate::content::Srgb;
use crate::level::import::description::{Description, TileNumber};
use crate::level::import::drawing::{self, Cutting, Part, Patch};
use crate::level::import::geometry::{Position, by_axis, cells_under, sum};
use crate::level::import::shape::Shape;

/// The top four bits of a tile's number flip and turn it.
pub const UNFLAGGED: u32 = u32::MAX >> 4;
/// Across, and then down.
const FLIPS: [u32; 2] = [1 << 31, 1 << 30];
/// Swaps the axes, before the other flips.
const DIAGONAL_FLIP: u32 = 1 << 29;

/// A tileset, made ready for looking tiles up.
pub struct TileTable {
    name: Rc<str>,
    tileset: Tileset,
    /// Where the paths of its images start.
    folder: PathBuf,
    tiles: BTreeMap<u32, Tile>,
    /// The corner and the size of the box round each tile's collision shapes, in its pixels.
    collision_boxes: BTreeMap<u32, (Position, [f64; 2])>,
}

impl TileTable {
    pub fn new(mut tileset: Tileset, folder: PathBuf) -> Self {
        let mut tiles = BTreeMap::from_iter(take(&mut tileset.tiles).into_iter().map(|tile| (tile.id, tile)));
        for (id, properties) in take(&mut tileset.tileproperties) {
            let properties = properties.into_iter().map(|(name, value)| Property { name, value });
            tiles.entry(id).or_default().properties.extend(properties);
        }
        let mut collision_boxes = BTreeMap::new();
        for (&id, tile) in &tiles {
            let shapes = tile.objectgroup.iter().flat_map(|group| &group.objects);
            let corners = Vec::from_iter(shapes.flat_map(|shape| shape.outline().corners));
            if !corners.is_empty() {
                collision_boxes.insert(id, Shape { corners, is_closed: true }.frame());
            }
        }
        Self { name: take(&mut tileset.name).into(), tileset, folder, tiles, collision_boxes }
    }
}

/// The tilesets of a map or a template, by their first numbers.
#[derive(Default)]
pub struct Palette(BTreeMap<u32, Rc<TileTable>>);

impl Palette {
    pub fn add(&mut self, first_gid: u32, table: Rc<TileTable>) {
        self.0.insert(first_gid, table);
    }

    pub fn find(&self, gid: u32) -> FoundTile<'_> {
        let (first, table) = self.0.range(..=gid & UNFLAGGED).next_back().unzip();
        FoundTile { gid, id: (gid & UNFLAGGED) - first.unwrap_or(&0), table: table.map(Rc::as_ref) }
    }
}

pub struct FoundTile<'a> {
    /// With its flags.
    gid: u32,
    /// Within its tileset.
    id: u32,
    table: Option<&'a TileTable>,
}

impl FoundTile<'_> {
    fn tile(&self) -> Option<&Tile> {
        self.table?.tiles.get(&self.id)
    }

    fn collision_box(&self) -> Option<(Position, [f64; 2])> {
        self.table?.collision_boxes.get(&self.id).copied()
    }

    pub fn number(&self) -> TileNumber {
        let shown = self.table.map(|table| (Rc::clone(&table.name), self.id));
        TileNumber { bare: Some(self.gid & UNFLAGGED), shown }
    }

    pub fn description(&self) -> Description {
        let Some(tile) = self.tile() else { return Description::default() };
        let properties = tile.properties.iter().cloned().map(|property| (property.name, property.value));
        Description {
            properties: properties.collect(),
            has_collision_shape: self.collision_box().is_some(),
            ..Description::named([tile.class.clone(), tile.r#type.clone()])
        }
    }

    /// In pixels. Where the files do not say, it is that of a cell.
    pub fn size(&self, cell_size: [f64; 2]) -> [f64; 2] {
        let given = match (self.tile(), self.table) {
            (Some(tile), _) if tile.image.is_some() => {
                [tile.width.or(tile.imagewidth), tile.height.or(tile.imageheight)]
            }
            (_, Some(table)) => [Some(table.tileset.tilewidth), Some(table.tileset.tileheight)],
            (_, None) => [None; 2],
        };
        by_axis(|axis| given[axis].filter(|&side| side > 0.0).unwrap_or(cell_size[axis]))
    }

    /// Its tileset's drawing offset, in pixels.
    pub fn offset(&self) -> Position {
        self.table.map_or([0.0; 2], |table| [table.tileset.tileoffset.x, table.tileset.tileoffset.y])
    }

    /// The point of its picture that an object's `x` and `y` give, as shares of its width and height.
    pub fn anchor(&self) -> Position {
        let alignment = match self.table.map_or("", |table| &table.tileset.objectalignment) {
            "" | "unspecified" => "bottomleft",
            given => given,
        };
        [("left", "right"), ("top", "bottom")].map(|(near, far)| match alignment {
            _ if alignment.contains(near) => 0.0,
            _ if alignment.contains(far) => 1.0,
            _ => 0.5,
        })
    }

    /// The box round its collision shapes, or else all of it, in shares of its picture as that is flipped.
    pub fn solid_part(&self, cell_size: [f64; 2]) -> Shape {
        let natural = self.size(cell_size);
        let (corner, size) = self.collision_box().unwrap_or(([0.0; 2], natural));
        Shape::rectangle(corner, size).mapped(|pixels| {
            let share = self.transposed(by_axis(|axis| pixels[axis] / natural[axis]));
            by_axis(|axis| if self.gid & FLIPS[axis] == 0 { share[axis] } else { 1.0 - share[axis] })
        })
    }

    fn transposed(&self, [x, y]: Position) -> Position {
        if self.gid & DIAGONAL_FLIP == 0 { [x, y] } else { [y, x] }
    }

    fn cutting(&self, size: [f64; 2], drawn_size: [f64; 2]) -> Option<Cutting> {
        let TileTable { tileset, folder, .. } = self.table?;
        let (image, part) = match self.tile() {
            Some(Tile { image: Some(image), x, y, .. }) => (image, Part::At([*x as u32, *y as u32])),
            _ => {
                let (margin, spacing) = (tileset.margin as u32, tileset.spacing as u32);
                (tileset.image.as_ref()?, Part::Numbered { id: self.id, margin, spacing })
            }
        };
        let color = |hex: &String| Srgb::try_from(format!("#{}", hex.trim_start_matches('#'))).ok();
        Some(Cutting {
            image: Rc::new(folder.join(image)),
            transparent: tileset.transparentcolor.as_ref().and_then(color).map(|color| color.0),
            part,
            size: size.map(|side| side as u32),
            is_transposed: self.gid & DIAGONAL_FLIP != 0,
            flips: FLIPS.map(|flip| self.gid & flip != 0),
            drawn_size: drawn_size.map(|side| side as u32),
        })
    }

    /// On a layer, a tile keeps its own size, and grows up and to the right from its cell's bottom left.
    pub fn on_a_layer(
        &self,
        cell_size: [f64; 2],
        layer_offset: Position,
        classes: &mut Classes,
    ) -> drawing::Tile {
        let natural = self.size(cell_size);
        let is_scaled = self.table.is_some_and(|table| table.tileset.tilerendersize == "grid");
        let pixels = if is_scaled { cell_size } else { natural };
        let own_offset = by_axis(|axis| self.offset()[axis] * pixels[axis] / natural[axis] / cell_size[axis]);
        let size = by_axis(|axis| self.transposed(pixels)[axis] / cell_size[axis]);

        let mut frame = ([0.0, 1.0 - size[1]], size);
        let corner =
            by_axis(|axis| (frame.0[axis] + layer_offset[axis] + own_offset[axis]) * cell_size[axis]);
        let patch = self.cutting(natural, self.transposed(pixels)).map(|cutting| Patch {
            cutting,
            corner,
            opacity: 1.0,
        });
        let is_big = cells_under(frame.0, size).area() > 1;
        if is_big {
            let solid = self.solid_part(cell_size);
            frame = solid.mapped(|share| by_axis(|axis| frame.0[axis] + share[axis] * size[axis])).frame();
        }
        let footprint = cells_under(sum(frame.0, sum(layer_offset, own_offset)), frame.1);

        let mut description = self.description();
        description.defaults =
            description.names.first().map(|class| classes.defaults(class)).unwrap_or_default();
        description.defaults.append(&mut description.properties);
        drawing::Tile {
            number: self.number(),
            description: Rc::new(description),
            footprint,
            is_moved: footprint != cells_under(frame.0, frame.1),
            is_big,
            patch,
        }
    }
}
