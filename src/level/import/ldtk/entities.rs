//! Where an LDtk entity lies, and what it is called.

use super::model::{Entity, Layer};
use crate::level::import::description::{Description, TileNumber};
use crate::level::import::drawing::Object;
use crate::level::import::geometry::{Position, by_axis};
use crate::level::import::shape::Shape;

impl Entity {
    /// `pixels` is the side of one of the map's cells, and `offset` is that of `layer`.
    pub fn draw(&self, layer: &Layer, pixels: f64, offset: Position) -> Object {
        let size = [self.width, self.height].map(|side| side / pixels);
        let corner = by_axis(|axis| self.px[axis] / pixels - self.pivot[axis] * size[axis]);
        // LDtk names the cell of its pivot, which is the head of a tall figure unless that was changed.
        let spot = self.cell.map(|cell| (cell * f64::from(layer.cell_pixels.get()) / pixels).floor() + 0.5);
        let feet = [corner[0] + size[0] / 2.0, corner[1] + size[1] - 0.5];
        let is_tall = size[1] > 1.0;

        // One entity often serves for many things, with a field to say which.
        let fields = || self.field_instances.iter();
        let types = fields().filter(|field| field.name.eq_ignore_ascii_case("type"));
        let types = types.filter_map(|field| field.value.as_str());
        let description = Description {
            groups: self.tags.clone(),
            properties: fields().map(|field| (field.name.clone(), field.value.clone())).collect(),
            ..Description::named([self.name.as_str()].into_iter().chain(types).map(str::to_owned))
        };
        Object {
            number: TileNumber::default(),
            description,
            spot,
            footings: [spot, if is_tall { feet } else { spot }],
            shape: Shape::rectangle(corner, size),
            offset,
            text: None,
        }
    }
}
