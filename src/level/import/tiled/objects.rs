//! Where a Tiled object lies, and what it gets from its template, its tile and its class.

use super::Reader;
use super::model::{Corner, Object};
use super::palette::FoundTile;
use crate::level::import::description::{Description, TileNumber};
use crate::level::import::drawing;
use crate::level::import::geometry::{Position, by_axis, sum};
use crate::level::import::shape::Shape;
use crate::source::Diagnostic;

impl Object {
    fn over(self, template: Self) -> Self {
        Self {
            name: self.name.or(template.name),
            class: self
                .class
                .or(self.r#type)
                .filter(|class| !class.is_empty())
                .or(template.class)
                .or(template.r#type),
            r#type: None,
            width: self.width.or(template.width),
            height: self.height.or(template.height),
            rotation: self.rotation.or(template.rotation),
            gid: self.gid.or(template.gid),
            ellipse: self.ellipse || template.ellipse,
            polygon: self.polygon.or(template.polygon),
            polyline: self.polyline.or(template.polyline),
            text: self.text.or(template.text),
            properties: [template.properties, self.properties].concat(),
            ..self
        }
    }

    /// The shape of one that is no tile, in pixels.
    pub fn outline(&self) -> Shape {
        let size = [self.width, self.height].map(Option::unwrap_or_default);
        let through = |corners: &[Corner], is_closed| Shape {
            corners: corners.iter().map(|at| [at.x, at.y]).collect(),
            is_closed,
        };
        let shape = match (&self.polygon, &self.polyline) {
            (Some(corners), _) if !corners.is_empty() => through(corners, true),
            (_, Some(corners)) if !corners.is_empty() => through(corners, false),
            _ if self.ellipse => Shape::ellipse(size),
            _ => Shape::rectangle([0.0; 2], size),
        };
        shape.mapped(|corner| self.placed(corner))
    }

    fn turned(&self, [x, y]: Position) -> Position {
        let (sin, cos) = libm::sincos(self.rotation.unwrap_or_default().to_radians());
        [x * cos - y * sin, x * sin + y * cos]
    }

    /// From its own pixels, which turn about its `x` and `y`, to its layer's.
    fn placed(&self, at: Position) -> Position {
        sum([self.x, self.y], self.turned(at))
    }

    /// Where one that is a tile lies. It hangs from its `x` and `y` by its tileset's alignment.
    fn lie_of_tile(&self, tile: &FoundTile, cell_size: [f64; 2]) -> Lie {
        let natural = tile.size(cell_size);
        let given = [self.width, self.height];
        let size = by_axis(|axis| given[axis].filter(|&side| side != 0.0).unwrap_or(natural[axis]));
        let corner = by_axis(|axis| -tile.anchor()[axis] * size[axis]);
        let mut solid = Shape::rectangle([0.0; 2], [1.0; 2]);
        if size[0] > cell_size[0] || size[1] > cell_size[1] {
            solid = tile.solid_part(cell_size);
        }
        let of_picture =
            |share: Position| self.placed(by_axis(|axis| corner[axis] + share[axis] * size[axis]));
        let middle = of_picture([0.5; 2]);
        // A tile that is turned is seen from above, and has no feet.
        let is_upright = self.rotation.unwrap_or_default() == 0.0;
        let feet = if is_upright {
            of_picture([0.5, 1.0 - (cell_size[1] / size[1]).min(1.0) / 2.0])
        } else {
            middle
        };
        let offset = self.turned(by_axis(|axis| tile.offset()[axis] * size[axis] / natural[axis]));
        Lie { shape: solid.mapped(of_picture), middle, feet, offset }
    }

    fn lie_of_outline(&self) -> Lie {
        let shape = self.outline();
        Lie { middle: shape.middle(), feet: shape.middle(), shape, offset: [0.0; 2] }
    }
}

/// Where an object lies, in its layer's pixels.
struct Lie {
    shape: Shape,
    middle: Position,
    feet: Position,
    /// Its tileset's, which is not yet in the rest.
    offset: Position,
}

impl Reader<'_> {
    /// `offset` is its layer's.
    pub(super) fn object(&mut self, own: Object, offset: Position) -> Result<drawing::Object, Diagnostic> {
        let model =
            own.template.as_ref().map(|name| self.parts.template(self.source.path_to(name))).transpose()?;
        let has_own_tile = own.gid.is_some();
        let palette = match &model {
            Some(model) if !has_own_tile => &model.1,
            _ => &self.palette,
        };
        let object = own.over(model.as_ref().map(|model| model.0.clone()).unwrap_or_default());
        let tile = object.gid.map(|gid| palette.find(gid));
        let lie = match &tile {
            Some(tile) => object.lie_of_tile(tile, self.cell_size),
            None => object.lie_of_outline(),
        };
        let mut number = tile.as_ref().map_or_else(TileNumber::default, FoundTile::number);
        if !has_own_tile {
            // A template numbers its tiles by itself, so its number is not the map's.
            number.bare = None;
        }

        let of_tile = tile.map(|tile| tile.description()).unwrap_or_default();
        let class = object.class.as_ref().or(of_tile.names.first());
        let defaults = class.map(|class| self.classes.defaults(class)).unwrap_or_default();
        let mut properties = of_tile.properties;
        properties.extend(object.properties.into_iter().map(|property| (property.name, property.value)));
        let description = Description {
            properties,
            defaults,
            has_collision_shape: of_tile.has_collision_shape,
            ..Description::named([object.class, object.name].into_iter().flatten().chain(of_tile.names))
        };
        let text = object.text.map(|words| words.text);

        // A template or a tile is copied into each object that uses it.
        let copied = size_of_val(&lie.shape.corners[..]) + text.as_ref().map_or(0, String::len);
        self.parts
            .budget
            .spend(description.weight() + copied as u64)
            .map_err(|cause| self.source.error(cause))?;
        let in_cells = |pixels: Position| by_axis(|axis| pixels[axis] / self.cell_size[axis]);
        Ok(drawing::Object {
            number,
            description,
            spot: in_cells(lie.middle),
            footings: [lie.feet, lie.middle].map(in_cells),
            shape: lie.shape.mapped(in_cells),
            offset: sum(offset, in_cells(lie.offset)),
            text,
        })
    }
}
