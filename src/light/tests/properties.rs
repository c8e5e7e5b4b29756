//! What must hold on every map. The generator is seeded, so a failure repeats.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::field_of;
use super::reference::{self, PlainScan};
use crate::grid::{Grid, Point, Rect};
use crate::light::{Cone, Falloff, Finish, Light, LightField, Mirror, Optics, Rgb, Sight, Surface};

/// Mostly small maps; some with room for a scan to go past its fans; and some long enough for a run to cross a 64-bit word either way.
fn walls() -> impl Strategy<Value = Grid<bool>> {
    let size =
        prop_oneof![4 => (1..18, 1..18), 1 => (24..44, 24..44), 1 => (60..140, 1..5), 1 => (1..5, 60..140)];
    (size, prop_oneof![0.0..0.05, 0.05..0.5]).prop_flat_map(|((width, height), density)| {
        vec(proptest::bool::weighted(density), (width * height) as usize).prop_map(move |cells| {
            Grid::from_fn(Point::new(width, height), |tile| cells[(tile.y * width + tile.x) as usize])
        })
    })
}

/// A point that `fold` brings onto any map.
fn anywhere() -> impl Strategy<Value = Point> {
    (0..1000, 0..1000).prop_map(|(x, y)| Point::new(x, y))
}

fn fold(point: Point, walls: &Grid<bool>) -> Point {
    Point::new(point.x % walls.size().x, point.y % walls.size().y)
}

fn placed(light: Light, walls: &Grid<bool>) -> Light {
    Light { position: fold(light.position, walls), ..light }
}

prop_compose! {
    fn light()(
        position in anywhere(),
        [r, g, b] in [0.0f32..=1.0, 0.0f32..=1.0, 0.0f32..=1.0],
        (intensity, height, focus) in (-1.0f32..4.0, 0.01f32..6.0, 0.0f32..=1.0),
        radius in prop_oneof![2 => 0.5f32..14.0, 2 => (1u8..14).prop_map(f32::from), 1 => 14.0f32..70.0],
        falloff in prop_oneof![3 => Just(Falloff::InverseSquare), 1 => Just(Falloff::Linear)],
        cone in proptest::option::weighted(0.25, (0.0f32..360.0, 10.0f32..360.0)),
    ) -> Light {
        let cone = cone.map(|(bearing, angle)| Cone::new(bearing, angle));
        Light { position, color: Rgb::new(r, g, b), intensity, height, focus, radius, falloff, cone }
    }
}

prop_compose! {
    fn finish()(
        [r, g, b] in [0.0f32..=1.0, 0.0f32..=1.0, 0.0f32..=1.0],
        mirror in proptest::option::of(proptest::sample::select(vec![Mirror::Flat, Mirror::Rising, Mirror::Falling])),
    ) -> Finish {
        Finish { filter: Rgb::new(r, g, b), mirror, ..Finish::PLAIN }
    }
}

#[derive(Clone, Debug)]
enum Change {
    Add(Light),
    Replace(usize, Light),
    Remove(usize),
    ToggleDoor(Point),
    Refinish(Vec<(Point, Finish)>),
}

fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        2 => light().prop_map(Change::Add),
        3 => (0..8usize, light()).prop_map(|(index, light)| Change::Replace(index, light)),
        1 => (0..8usize).prop_map(Change::Remove),
        4 => anywhere().prop_map(Change::ToggleDoor),
        3 => vec((anywhere(), finish()), 1..30).prop_map(Change::Refinish),
    ]
}

/// Every surface in `area`, with its light.
fn surfaces(field: &LightField, area: Rect) -> Vec<(Point, Surface, Rgb)> {
    let on_tile = |tile| {
        field.surfaces(tile, field.faces(tile)).map(move |surface| (tile, surface, field.on(tile, surface)))
    };
    area.points().flat_map(on_tile).collect()
}

fn refinish(field: &mut LightField, finishes: &BTreeMap<Point, Finish>, walls: &Grid<bool>) {
    field.alter(finishes.iter().map(|(&tile, &finish)| (tile, Optics { opaque: walls[tile], finish })));
}

fn folded(finishes: Vec<(Point, Finish)>, walls: &Grid<bool>) -> BTreeMap<Point, Finish> {
    finishes.into_iter().map(|(tile, finish)| (fold(tile, walls), finish)).collect()
}

fn sight_from(field: &LightField, origin: Point) -> Sight {
    let mut sight = Sight::new();
    sight.look(field, origin);
    sight
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(0x6c69_6768),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sight_and_faces_equal_the_reference(walls in walls(), looks in vec((anywhere(), prop_oneof![0..24u32, 0..200u32]), 4)) {
        let field = field_of(&walls);
        let mut sight = Sight::new();
        for (origin, radius) in looks {
            let origin = fold(origin, &walls);
            sight.look_within(&field, origin, radius);
            let plain = PlainScan::new(&walls, origin);
            for tile in walls.bounds().points() {
                let near = (tile - origin).length_squared() <= i64::from(radius).pow(2);
                let exposed = if near { plain.exposed(tile) } else { Vec::new() };
                prop_assert_eq!(sight.sees(tile), near && plain.visible.contains(&tile), "{}", tile);
                prop_assert_eq!(sight.faces(tile).iter().collect::<Vec<_>>(), exposed, "{}", tile);
                prop_assert_eq!(field.faces(tile).iter().collect::<Vec<_>>(), reference::faces(&walls, tile));
            }
            prop_assert_eq!(sight.tiles().count(), walls.bounds().points().filter(|&tile| sight.sees(tile)).count());
        }
    }

    #[test]
    fn replacing_many_lights_equals_replacing_each(walls in walls(), lights in vec((light(), light()), 1..8), count in 0..8usize) {
        let mut together = field_of(&walls);
        let changes = Vec::from_iter(lights.iter().map(|&(old, new)| (together.add(placed(old, &walls)).unwrap(), placed(new, &walls))));
        let (mut singly, changes) = (together.clone(), &changes[..count.min(changes.len())]);
        together.replace_many(changes).unwrap();
        changes.iter().for_each(|&(id, light)| singly.replace(id, light).unwrap());
        prop_assert_eq!(surfaces(&together, walls.bounds()), surfaces(&singly, walls.bounds()));
    }

    #[test]
    fn light_is_within_a_thousandth_of_the_formula(walls in walls(), lights in vec(light(), 1..4)) {
        let lights: Vec<Light> = lights.into_iter().map(|light| placed(light, &walls)).collect();
        let scans: Vec<_> = lights.iter().map(|light| PlainScan::new(&walls, light.position)).collect();
        let mut field = field_of(&walls);
        field.set_ambient(Rgb::grey(0.125));
        for light in &lights {
            field.add(*light).unwrap();
        }
        for (tile, surface, actual) in surfaces(&field, walls.bounds()) {
            let falls_on = |scan: &PlainScan| match surface {
                Surface::Ground => scan.visible.contains(&tile),
                Surface::Face(face) => scan.exposed(tile).contains(&face),
            };
            for (channel, actual) in actual.channels().into_iter().enumerate() {
                let lit = lights.iter().zip(&scans).filter(|(_, scan)| falls_on(scan));
                let sum: f64 = lit.map(|(light, _)| reference::contribution(light, tile)[channel]).sum();
                prop_assert!((f64::from(actual) - (sum + 0.125).max(0.0)).abs() < 0.001, "{tile} {surface:?}");
            }
        }
    }

    #[test]
    fn the_shares_of_a_light_are_what_it_adds_to_a_dark_field(walls in walls(), light in light(), finishes in vec((anywhere(), finish()), 0..9)) {
        let (mut field, light) = (field_of(&walls), placed(light, &walls).with_intensity(light.intensity.abs()));
        refinish(&mut field, &folded(finishes, &walls), &walls);
        let shares = field.shares_of(&light).unwrap();
        field.add(light).unwrap();
        for share in &shares {
            let on_it = share.face.map_or(field.ground(share.tile), |face| field.face(share.tile, face));
            prop_assert_eq!(on_it, Some(share.amount));
        }
        prop_assert_eq!(shares.len(), surfaces(&field, walls.bounds()).iter().filter(|(.., on)| *on != Rgb::BLACK).count());
    }

    #[test]
    fn sight_is_symmetric(walls in walls(), a in anywhere()) {
        let (field, a) = (field_of(&walls), fold(a, &walls));
        let from_a = sight_from(&field, a);
        for b in walls.bounds().points().filter(|&b| !walls[a] && !walls[b]) {
            prop_assert_eq!(from_a.sees(b), sight_from(&field, b).sees(a), "{} and {}", a, b);
        }
    }

    #[test]
    fn every_visible_wall_shows_a_face(walls in walls(), origin in anywhere()) {
        let field = field_of(&walls);
        let sight = sight_from(&field, fold(origin, &walls));
        for wall in sight.tiles().filter(|&tile| walls[tile]) {
            prop_assert!(!sight.faces(wall).is_empty(), "{wall}");
            prop_assert!(field.faces(wall).iter().count() <= Surface::SLOTS);
        }
    }

    #[test]
    fn no_light_crosses_a_sealed_wall(mut walls in walls(), a in anywhere(), b in anywhere(), lights in vec(light(), 6), finishes in vec((anywhere(), finish()), 0..200)) {
        let room = Rect::spanning(fold(a, &walls), fold(b, &walls));
        for tile in room.grown(1).intersection(walls.bounds()).points().filter(|&tile| !room.contains(tile)) {
            walls[tile] = true;
        }
        // Red inside and blue outside, so that a leak either way shows.
        let mut field = field_of(&walls);
        refinish(&mut field, &folded(finishes, &walls), &walls);
        for light in lights.into_iter().map(|light| placed(light, &walls)) {
            let color = if room.contains(light.position) { Rgb::new(1.0, 0.0, 0.0) } else { Rgb::new(0.0, 0.0, 1.0) };
            field.add(light.with_color(color).with_intensity(5.0)).unwrap();
        }
        for (tile, surface, light) in surfaces(&field, walls.bounds()) {
            let before = if let Surface::Face(face) = surface { tile.step(face) } else { tile };
            prop_assert_eq!(if room.contains(before) { light.b } else { light.r }, 0.0, "{} {:?}", tile, surface);
        }
    }

    #[test]
    fn a_changed_field_equals_a_fresh_one(mut walls in walls(), changes in vec(change(), 1..40), uses_rays in proptest::bool::weighted(0.3)) {
        // The ambient keeps a leftover negative sum from hiding behind the stop at zero.
        let lit = |walls: &Grid<bool>| {
            let mut field = field_of(walls);
            if uses_rays { field.use_rays() } else { field.set_ambient(Rgb::grey(50.0)) }
            field
        };
        let mut finishes = BTreeMap::new();
        let mut field = lit(&walls);
        let mut ids = Vec::new();
        for change in changes {
            match change {
                Change::Add(light) => ids.push(field.add(placed(light, &walls)).unwrap()),
                Change::Replace(index, light) if !ids.is_empty() => {
                    field.replace(ids[index % ids.len()], placed(light, &walls)).unwrap();
                }
                Change::Remove(index) if !ids.is_empty() => {
                    field.remove(ids.swap_remove(index % ids.len())).unwrap();
                }
                Change::ToggleDoor(tile) => {
                    let tile = fold(tile, &walls);
                    walls[tile] ^= true;
                    field.set_opaque(tile, walls[tile]);
                }
                Change::Refinish(changed) => {
                    finishes.extend(folded(changed, &walls));
                    refinish(&mut field, &finishes, &walls);
                }
                Change::Replace(..) | Change::Remove(_) => {}
            }
        }
        let mut fresh = lit(&walls);
        refinish(&mut fresh, &finishes, &walls);
        for &id in ids.iter().rev() {
            fresh.add(*field.get(id).unwrap()).unwrap();
        }
        prop_assert_eq!(surfaces(&field, walls.bounds()), surfaces(&fresh, walls.bounds()));
    }

    #[test]
    fn filters_multiply_the_ground_as_the_reference_does(walls in walls(), light in light(), finishes in vec((anywhere(), finish()), 1..40)) {
        let light = Light { cone: None, intensity: light.intensity.abs(), ..placed(light, &walls) };
        let finishes = folded(finishes, &walls);
        let mut field = field_of(&walls);
        refinish(&mut field, &finishes, &walls);
        field.add(light).unwrap();
        let filter = |tile| finishes.get(&tile).map_or(Rgb::WHITE, |finish| finish.filter);
        for &tile in PlainScan::new(&walls, light.position).visible.iter().filter(|&&tile| !walls[tile]) {
            let (tint, unfiltered) = (reference::tint(&walls, filter, light.position, tile), reference::contribution(&light, tile));
            for (channel, actual) in field.ground(tile).unwrap().channels().into_iter().enumerate() {
                prop_assert!((f64::from(actual) - tint[channel] * unfiltered[channel]).abs() < 0.001, "{tile}");
            }
        }
    }

    #[test]
    fn no_white_gets_past_a_wall_whose_only_windows_are_red(mut walls in walls(), line in anywhere(), light in light()) {
        let (line, light) = (fold(line, &walls).x, placed(light, &walls));
        let mut field = field_of(&walls);
        for tile in (Rect { x: line, width: 1, ..walls.bounds() }).points() {
            walls[tile] = tile.y % 3 != 0;
            field.set_opaque(tile, walls[tile]);
            field.set_filter(tile, Rgb::new(1.0, 0.0, 0.0)).unwrap();
        }
        field.add(Light::at(light.position).with_radius(30.0)).unwrap();

        for (tile, surface, on) in surfaces(&field, walls.bounds()) {
            let ground = surface.ground_before(tile);
            let is_beyond = (ground.x - line).signum() * (light.position.x - line).signum() < 0;
            prop_assert!(!is_beyond || tile.x == line || on.g == 0.0, "{tile} {surface:?} {on:?}");
        }
    }

    #[test]
    fn repaired_sky_equals_a_fresh_fill(mut walls in walls(), holes in vec(anywhere(), 1..4), doors in vec(anywhere(), 0..20)) {
        let roofless = Grid::from_fn(walls.size(), |tile| holes.iter().any(|&hole| fold(hole, &walls) == tile));
        let mut field = field_of(&walls);
        field.set_roofless(|tile| roofless[tile]);
        for door in doors {
            let door = fold(door, &walls);
            walls[door] ^= true;
            field.set_opaque(door, walls[door]);
        }
        let repaired = Grid::from_fn(walls.size(), |tile| if walls[tile] { 0 } else { field.sky_level(tile, Surface::Ground) });
        prop_assert_eq!(repaired, reference::sky_levels(&walls, &roofless));
    }
}
