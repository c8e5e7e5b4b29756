//! Small maps with their right answers.

use super::field_of;
use crate::grid::{Grid, Point};
use crate::light::{Cone, Light, LightField, Rgb, Sight};

fn walls_of(map: &[&str]) -> Grid<bool> {
    let size = Point::new(map[0].len() as i32, map.len() as i32);
    Grid::from_fn(size, |tile| map[tile.y as usize].as_bytes()[tile.x as usize] == b'#')
}

fn draw(size: Point, glyph: impl Fn(Point) -> char) -> Vec<String> {
    Grid::from_fn(size, glyph).rows().map(String::from_iter).collect()
}

#[test]
fn a_pillar_casts_a_widening_shadow() {
    let walls = walls_of(&[".......", ".......", ".#.....", ".......", "......."]);
    let mut sight = Sight::new();
    sight.look(&field_of(&walls), Point::new(0, 2));
    let seen = draw(walls.size(), |tile| if sight.sees(tile) { 'o' } else { ' ' });
    assert_eq!(seen, ["ooooo  ", "ooo    ", "oo     ", "ooo    ", "ooooo  "]);
}

#[test]
fn falloff_falls_at_once_and_has_no_flat_disc() {
    let light = Light::at(Point::default());
    let curve: Vec<f64> = (0..=40).map(|quarter| light.strength_at(f64::from(quarter) / 4.0)).collect();
    assert_eq!((curve[0], curve[4], curve[8], curve[40]), (1.0, 0.8, 0.5, 0.0));
    assert!(curve.windows(2).all(|pair| pair[1] < pair[0]), "{curve:?}");
}

#[test]
fn a_cone_lights_a_wedge_and_not_its_source() {
    let mut field = LightField::new(6, 5).unwrap();
    field.add(Light { cone: Some(Cone::new(90.0, 60.0)), ..Light::at(Point::new(1, 2)) }).unwrap();
    let lit = draw(Point::new(6, 5), |tile| if field.ground(tile).unwrap().r > 0.0 { 'o' } else { '.' });
    assert_eq!(lit, [".....o", "...ooo", "..oooo", "...ooo", ".....o"]);
}

#[test]
fn negative_light_stops_at_zero_when_read_not_when_stored() {
    let tile = Point::new(0, 0);
    let mut field = LightField::new(1, 1).unwrap();
    field.add(Light::at(tile).with_intensity(-2.0)).unwrap();
    assert_eq!(field.ground(tile), Some(Rgb::BLACK));
    field.add(Light::at(tile).with_intensity(2.5)).unwrap();
    assert_eq!(field.ground(tile), Some(Rgb::grey(0.5)));
}

#[test]
fn a_light_in_a_wall_or_off_the_map_gives_nothing() {
    let mut field = field_of(&walls_of(&["#."]));
    for position in [Point::new(0, 0), Point::new(2, 0), Point::new(i32::MAX, i32::MIN)] {
        field.add(Light::at(position)).unwrap();
    }
    assert_eq!(field.ground(Point::new(1, 0)), Some(Rgb::BLACK));
    field.set_opaque(Point::new(0, 0), false);
    assert_eq!(field.ground(Point::new(0, 0)), Some(Rgb::WHITE));
}

#[test]
fn a_refused_light_names_the_limit_and_changes_nothing() {
    let light = Light::at(Point::new(0, 0));
    let mut field = LightField::new(1, 1).unwrap();
    let id = field.add(light.with_intensity(100_000.0)).unwrap();
    let error = field.replace(id, light.with_radius(f32::NAN)).unwrap_err();
    assert_eq!(error.to_string(), "radius must be a finite number above 0 and up to 255");
    assert!(field.add(light.with_intensity(-40_000.0)).unwrap_err().to_string().contains("131000"));
    assert_eq!(field.ground(light.position), Some(Rgb::grey(100_000.0)));
    assert!(LightField::new(2049, 1).unwrap_err().to_string().contains("2048"));
}
