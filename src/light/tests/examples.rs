//! Small maps with their right answers.

use super::field_of;
use crate::grid::{Direction, Grid, Point};
use crate::light::{Cone, Light, LightField, Mirror, Rgb, Sight, Surface};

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
    field.add(Light::at(Point::new(1, 2)).with_cone(Cone::new(90.0, 60.0))).unwrap();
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

/// A map with mirrors `/`, `\` and `M`, and a narrow beam from its `@`.
fn beamed(map: &[&str], bearing: f32) -> (LightField, Vec<String>) {
    let symbols =
        Grid::from_fn(walls_of(map).size(), |tile| map[tile.y as usize].as_bytes()[tile.x as usize]);
    let mut field = field_of(&walls_of(map));
    for (tile, symbol) in symbols.iter() {
        let mirrors = [(b'/', Mirror::Rising), (b'\\', Mirror::Falling), (b'M', Mirror::Flat)];
        if let Some(&(_, mirror)) = mirrors.iter().find(|(drawn, _)| drawn == symbol) {
            field.set_opaque(tile, true);
            field.set_mirror(tile, Some(mirror));
        } else if *symbol == b'@' {
            field
                .add(Light { cone: Some(Cone::new(bearing, 10.0)), radius: 40.0, ..Light::at(tile) })
                .unwrap();
        }
    }
    let glyph =
        |tile| if field.ground(tile).is_some_and(|light| light.r > 0.0) { 'o' } else { symbols[tile].into() };
    let lit = draw(symbols.size(), glyph);
    (field, lit)
}

#[test]
fn slanted_mirrors_turn_a_beam_and_its_falloff_goes_on() {
    let (field, lit) = beamed(&[r"../.\.", r"......", r"@./..."], 90.0);
    assert_eq!(lit, [r"../o\.", r"..o.o.", r"@o/.o."]);
    // Eight tiles along its way: 4 / (64 + 4).
    assert!((field.ground(Point::new(4, 2)).unwrap().r - 4.0 / 68.0).abs() < 0.001);
}

#[test]
fn a_flat_mirror_throws_a_beam_back_or_aside_and_never_through() {
    assert_eq!(beamed(&["@..M."], 90.0).1, ["oooM."]);
    assert_eq!(beamed(&[".....", "##M##", ".....", "@...."], 45.0).1, [".....", "##M##", ".o.o.", "@...o"]);
    assert_eq!(beamed(&["...", "./.", "@.."], 45.0).1, ["...", "./.", "@.."]);
}

#[test]
fn a_beam_between_two_mirrors_ends_and_is_never_stronger_than_at_first() {
    let (field, _) = beamed(&["M.@.M"], 90.0);
    assert!((field.ground(Point::new(3, 0)).unwrap().r - 0.8).abs() < 0.001);
}

#[test]
fn a_filter_tints_its_own_tile_and_those_behind_but_not_its_own_light() {
    let mut field = LightField::new(4, 1).unwrap();
    field.add(Light::at(Point::new(0, 0))).unwrap();
    for x in [0, 2, 3] {
        field.set_filter(Point::new(x, 0), Rgb::new(1.0, 0.5, 0.0)).unwrap();
    }
    let green_share = |x| field.ground(Point::new(x, 0)).map(|light| (100.0 * light.g / light.r).round());
    assert_eq!([0, 1, 2, 3].map(green_share), [100.0, 100.0, 50.0, 25.0].map(Some));
    assert!(field.set_filter(Point::default(), Rgb::grey(f32::NAN)).is_err());
}

/// An open court with one pillar, under a sun of 1 and a sky of `sky`.
fn court(hour: f32, sky: f32) -> LightField {
    let mut field = field_of(&Grid::from_fn(Point::new(21, 7), |tile| tile == Point::new(10, 3)));
    field.set_roofless(|_| true);
    field.set_day(hour, Rgb::grey(sky), Rgb::WHITE).unwrap();
    field
}

#[test]
fn shadows_fall_away_from_the_sun_and_are_long_when_it_is_low() {
    let shaded = |hour| {
        let field = court(hour, 0.0);
        let tiles = field
            .opacity
            .bounds()
            .points()
            .filter(|&tile| field.ground(tile).is_some_and(|light| light.r < 0.5));
        Vec::from_iter(tiles.map(|tile| tile - Point::new(10, 3)))
    };
    assert_eq!(shaded(12.0), [Point::new(0, -1)]);
    let (morning, evening) = (shaded(6.6), shaded(17.4));
    assert!(morning.len() >= 8 && morning.iter().all(|offset| offset.x < 0 && offset.y <= 0), "{morning:?}");
    assert!(morning.iter().all(|offset| evening.contains(&Point::new(-offset.x, offset.y))), "{evening:?}");
    assert_eq!(shaded(19.0).len(), 21 * 7 - 1);
}

#[test]
fn the_sun_lights_only_the_faces_that_look_towards_it() {
    let field = court(7.0, 0.125);
    let on = |face| field.face(Point::new(10, 3), face).unwrap().r;
    assert!(on(Direction::East) > 1.0);
    assert_eq!([Direction::West, Direction::North].map(on), [0.125; 2]);
}

#[test]
fn sky_light_follows_its_curve_under_a_roof_and_adds_to_lamps() {
    let mut field = LightField::new(17, 1).unwrap();
    field.set_roofless(|tile| tile.x == 0);
    field.set_day(12.0, Rgb::WHITE, Rgb::grey(2.0)).unwrap();
    field.add(Light::at(Point::new(5, 0)).with_radius(1.0)).unwrap();
    for x in 0..17 {
        let extra =
            [(0, 2.0), (5, 1.0)].iter().filter(|&&(at, _)| at == x).map(|(_, more)| more).sum::<f32>();
        let expected = ((15 - x).max(0) as f32 / 15.0).powf(2.2) + extra;
        assert!((field.ground(Point::new(x, 0)).unwrap().r - expected).abs() < 0.001, "{x}");
    }
}

#[test]
fn a_glow_is_the_least_that_one_face_shows() {
    let mut field = field_of(&walls_of(&[".#."]));
    let wall = Point::new(1, 0);
    field.set_ambient(Rgb::grey(0.25));
    field.set_glow(wall, Direction::West, Rgb::new(0.5, 0.125, 0.0));
    assert_eq!(field.face(wall, Direction::West), Some(Rgb::new(0.5, 0.25, 0.25)));
    assert_eq!(field.face(wall, Direction::East), Some(Rgb::grey(0.25)));
    assert_eq!(field.falling_on(wall, Surface::Face(Direction::West)), Rgb::grey(0.25));
}

#[test]
fn in_ray_mode_a_wall_has_one_value_and_stops_sight() {
    let mut field = field_of(&walls_of(&["..#."]));
    field.add(Light::at(Point::default()).with_radius(3.0)).unwrap();
    field.use_rays();
    let mut sight = Sight::new();
    sight.look(&field, Point::default());
    let read = |x| (field.on(Point::new(x, 0), Surface::Ground).r, sight.sees(Point::new(x, 0)));
    assert_eq!([0, 1, 2, 3].map(read), [(1.0, true), (0.75, true), (0.5, true), (0.0, false)]);
    assert!(field.faces(Point::new(2, 0)).is_empty());
}

#[test]
fn sight_and_faces_equal_the_reference_where_rows_are_several_words_wide() {
    for (origin, one_in) in [(Point::new(70, 3), 60), (Point::new(128, 131), 150), (Point::new(5, 64), 25)] {
        let is_wall = |at: Point| {
            at != origin
                && ((at.x as u32) << 9 ^ at.y as u32)
                    .wrapping_mul(0x9e37_79b1)
                    .rotate_left(11)
                    .is_multiple_of(one_in)
        };
        let walls = crate::grid::Grid::from_fn(Point::new(150, 140), is_wall);
        let (mut sight, plain) = (Sight::new(), super::reference::PlainScan::new(&walls, origin));
        sight.look(&super::field_of(&walls), origin);
        assert_eq!(std::collections::BTreeSet::from_iter(sight.tiles()), plain.visible);
        assert!(plain.visible.iter().any(|tile| tile.steps_to(origin) > 80));
        walls
            .bounds()
            .points()
            .for_each(|at| assert_eq!(Vec::from_iter(sight.faces(at).iter()), plain.exposed(at), "{at}"));
    }
}

#[test]
fn glass_tints_the_sun_on_the_ground_that_it_shades() {
    let mut field = LightField::new(9, 1).unwrap();
    field.set_roofless(|_| true);
    field.set_filter(Point::new(6, 0), Rgb::new(1.0, 0.0, 0.0)).unwrap();
    field.set_day(6.001, Rgb::BLACK, Rgb::WHITE).unwrap();
    let green_on = |x| field.ground(Point::new(x, 0)).unwrap().g;
    assert!(green_on(5) < 0.01 && green_on(7) == 1.0, "{} {}", green_on(5), green_on(7));
}

#[test]
fn a_day_or_a_light_that_is_out_of_range_is_refused_by_name() {
    let mut field = LightField::new(3, 3).unwrap();
    let refusals = [
        field.set_day(24.5, Rgb::WHITE, Rgb::WHITE).unwrap_err(),
        field.set_day(9.0, Rgb::WHITE, Rgb::grey(f32::NAN)).unwrap_err(),
        field.shares_of(&Light::at(Point::default()).with_height(0.0)).unwrap_err(),
    ];
    assert_eq!(
        refusals.map(|refusal| refusal.to_string()),
        [
            "the hour must be from 0 to 24",
            "a channel of the sky or the sun must be a finite number from 0 to 100000",
            "height must be from 0.01 to 255"
        ]
    );
}
