//! The light model's tests: worked examples, and properties checked against a plain reference.

mod examples;
mod properties;
mod reference;

use super::LightField;
use crate::grid::Grid;

fn field_of(walls: &Grid<bool>) -> LightField {
    let mut field = LightField::new(walls.size().x as u32, walls.size().y as u32).unwrap();
    walls.iter().for_each(|(tile, &opaque)| field.set_opaque(tile, opaque));
    field
}
