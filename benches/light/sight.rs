//! Sight, beside three other crates. Each reuses its buffers, keeps to the radius, and ends with
//! something that says whether a tile is visible, which it is then asked.

use std::hint::black_box;

use bracket_pathfinding::prelude as bracket;
use coord_2d::{ICoord, UCoord};
use doryen_fov::{FovAlgorithm, FovRecursiveShadowCasting, FovRestrictive, MapData};
use rushlight::grid::Point;
use rushlight::light::Sight;
use shadowcast::vision_distance::Circle;

use crate::maps::{Dice, Map};
use crate::table::{Target, race, row};

const PEERS: [&str; 5] =
    ["shadowcast", "doryen-fov", "doryen-fov", "bracket-pathfinding", "bracket-pathfinding"];

/// `shadowcast` would scan on past its radius to the nearest walls, so it is shown walls at that distance from here.
#[derive(Clone, Copy)]
pub struct Clip(pub ICoord, pub i32);

impl shadowcast::InputGrid for Map {
    type Grid = Clip;
    type Opacity = u8;

    fn size(&self, _: &Clip) -> UCoord {
        UCoord::new(self.width as u32, self.height as u32)
    }

    fn get_opacity(&self, &Clip(origin, radius): &Clip, at: ICoord) -> u8 {
        let is_past = (at.x - origin.x).abs().max((at.y - origin.y).abs()) >= radius;
        u8::from(is_past | self.walls[self.index(Point::new(at.x, at.y))]) * u8::MAX
    }
}

impl bracket::BaseMap for Map {
    fn is_opaque(&self, index: usize) -> bool {
        self.walls[index]
    }
}

impl bracket::Algorithm2D for Map {
    fn dimensions(&self) -> bracket::Point {
        bracket::Point::new(self.width, self.height)
    }
}

type Look<'a> = Box<dyn FnMut(Point) -> bool + 'a>;

fn by_shadowcast(map: &Map, radius: i32) -> Look<'_> {
    // Tiles are stamped with the number of the look, so nothing is cleared.
    let (mut context, mut stamps, mut look) =
        (shadowcast::Context::default(), vec![0u32; map.walls.len()], 0);
    Box::new(move |at| {
        look += 1;
        let stamp = |tile: ICoord, _, _| stamps[map.index(Point::new(tile.x, tile.y))] = look;
        let origin = ICoord::new(at.x, at.y);
        context.for_each_visible(
            origin,
            map,
            &Clip(origin, radius),
            Circle::new(radius as u32),
            u8::MAX,
            stamp,
        );
        stamps[map.index(at) + 1] == look
    })
}

fn by_doryen<'a>(map: &'a Map, radius: i32, mut algorithm: impl FovAlgorithm + 'a) -> Look<'a> {
    let mut data = MapData::new(map.width as usize, map.height as usize);
    data.transparent = map.walls.iter().map(|is_wall| !is_wall).collect();
    Box::new(move |at| {
        // Only what the radius can reach is cleared.
        let [left, right] = [(at.x - radius).max(0), (at.x + radius).min(map.width - 1)];
        for y in (at.y - radius).max(0)..=(at.y + radius).min(map.height - 1) {
            data.fov[map.index(Point::new(left, y))..=map.index(Point::new(right, y))].fill(false);
        }
        algorithm.compute_fov(&mut data, at.x as usize, at.y as usize, radius as usize, true);
        data.is_in_fov(at.x as usize + 1, at.y as usize)
    })
}

/// It has no way to reuse its set.
fn by_bracket(map: &Map, radius: i32, algorithm: bracket::FieldOfViewAlg) -> Look<'_> {
    Box::new(move |at| {
        algorithm
            .field_of_view_set(bracket::Point::new(at.x, at.y), radius, map)
            .contains(&bracket::Point::new(at.x + 1, at.y))
    })
}

pub fn compare(map: &Map, radius: Option<i32>, target: f64) {
    let name = format!(
        "sight, {}, {}",
        radius.map_or("unlimited".to_owned(), |radius| format!("radius {radius}")),
        map.name
    );
    // Enough origins that no branch predictor learns them.
    let count = if radius.is_some() || map.width < 100 { 1000 } else { 12 };
    let radius = radius.unwrap_or_else(|| f64::from(map.width).hypot(map.height.into()) as i32);
    let (origins, field, mut sight) = (map.open_tiles(count, &mut Dice(2)), map.field(), Sight::new());
    let looks: [Look; 6] = [
        Box::new(|at| {
            sight.look_within(&field, at, radius as u32);
            sight.sees(at + Point::new(1, 0))
        }),
        by_shadowcast(map, radius),
        by_doryen(map, radius, FovRecursiveShadowCasting::new()),
        by_doryen(map, radius, FovRestrictive::new()),
        by_bracket(map, radius, bracket::FieldOfViewAlg::RecursiveShadowcasting),
        by_bracket(map, radius, bracket::FieldOfViewAlg::SymmetricShadowcasting),
    ];
    let origins = &origins;
    let mut contenders = looks.map(|mut look| {
        Box::new(move |_| origins.iter().for_each(|&at| assert!(black_box(look(at)))))
            as Box<dyn FnMut(usize)>
    });
    let times = Vec::from_iter(race(&mut contenders).into_iter().map(|seconds| seconds * 1e6 / count as f64));
    let (fastest, peer) =
        times[1..].iter().zip(PEERS).min_by(|one, other| one.0.total_cmp(other.0)).expect("there are peers");
    row(
        &name,
        fastest / times[0],
        "x",
        Target::AtLeast(target),
        &format!("{:.2} µs against {fastest:.2} by {peer}", times[0]),
    );
}
