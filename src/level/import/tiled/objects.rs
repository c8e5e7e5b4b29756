//! Where a Tiled object lies, and what it gets from its template and its tile.

use std::collections::BTreeMap;

use super::model::{Corner, Object};
use super::parts::{UNFLAGGED, ticked};
use super::{Reader, weight};
use crate::level::import::drawing::{self, Names, Shape, tile_at};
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
            properties: [template.properties, self.properties].concat(),
            ..self
        }
    }

    /// In pixels from its `x` and `y`, before it is turned. A tile hangs by its tileset's `alignment`.
    fn shape(&self, alignment: &str, tile_size: [f64; 2]) -> Shape {
        let usual = if self.gid.is_some() { tile_size } else { [0.0; 2] };
        let size = [self.width.unwrap_or(usual[0]), self.height.unwrap_or(usual[1])];
        let through = |corners: &[Corner], is_closed| Shape {
            corners: corners.iter().map(|at| [at.x, at.y]).collect(),
            is_closed,
        };
        let share = |none: &str, all: &str| match alignment {
            _ if alignment.contains(none) => 0.0,
            _ if alignment.contains(all) => 1.0,
            _ => 0.5,
        };
        match (&self.polygon, &self.polyline) {
            _ if self.gid.is_some() => {
                Shape::rectangle([-share("left", "right") * size[0], -share("top", "bottom") * size[1]], size)
            }
            (Some(corners), _) if !corners.is_empty() => through(corners, true),
            (_, Some(corners)) if !corners.is_empty() => through(corners, false),
            _ if self.ellipse => Shape::ellipse(size),
            _ => Shape::rectangle([0.0; 2], size),
        }
    }
}

impl Reader<'_> {
    pub(super) fn add_object(&mut self, own: Object, within: &Names) -> Result<(), Diagnostic> {
        let model =
            own.template.as_ref().map(|name| self.parts.template(self.source.path_to(name))).transpose()?;
        let palette = model.as_ref().filter(|_| own.gid.is_none()).map_or(&self.palette, |model| &model.1);
        let number = own.gid.map(|gid| (gid & UNFLAGGED).to_string());
        let object = own.over(model.as_ref().map(|model| model.0.clone()).unwrap_or_default());
        let (tileset, tile) = object.gid.and_then(|gid| palette.find(gid)).unzip();
        let tile = tile.flatten();

        let alignment = tileset
            .map(|tileset| tileset.objectalignment.as_str())
            .filter(|given| !["", "unspecified"].contains(given));
        let mut shape = object.shape(alignment.unwrap_or("bottomleft"), self.tile_size);
        let (sin, cos) = libm::sincos(object.rotation.unwrap_or_default().to_radians());
        let origin = [object.x, object.y];
        for corner in &mut shape.corners {
            let turned = [corner[0] * cos - corner[1] * sin, corner[0] * sin + corner[1] * cos];
            *corner = [0, 1].map(|axis| (origin[axis] + turned[axis]) / self.tile_size[axis]);
        }

        let mut names = Vec::from_iter([object.class, object.name].into_iter().flatten());
        names.extend(tile.iter().flat_map(|tile| tile.names()).chain(ticked(&object.properties)));
        names.extend(within.iter().cloned().chain(number));
        let properties =
            tile.iter().flat_map(|tile| tile.properties.iter().cloned()).chain(object.properties);
        let properties = BTreeMap::from_iter(properties.map(|property| (property.name, property.value)));

        // A template or a tile is copied into each object that uses it.
        let copied =
            properties.iter().map(|(name, value)| name.len() + size_of_val(value) + value.to_string().len());
        let bytes = weight(&names) + (copied.sum::<usize>() + size_of_val(&shape.corners[..])) as u64;
        self.parts.allowance.spend(bytes).map_err(|cause| self.source.error(cause))?;
        self.objects.push(drawing::Object { names, spot: tile_at(shape.middle()), shape, properties });
        Ok(())
    }
}
