//! Moving lights: all of them, beside `visible_area_detection`; and one among many.

use std::cell::Cell;
use std::hint::black_box;

use coord_2d::{ICoord, UCoord};
use rgb_int::Rgb24;
use rushlight::grid::{Direction, Point};
use rushlight::light::{Light, LightField, LightId, Rgb};
use visible_area_detection::vision_distance::Circle;
use visible_area_detection::{self as peer, Diminish, VisibilityGrid};

use crate::maps::{Dice, Map};
use crate::sight::Clip;
use crate::table::{Target, race, row};

const RADIUS: u32 = 10;
const COLOURS: i32 = 64;

/// Each light's colour, and the two tiles that it steps between.
fn walkers(map: &Map, count: usize) -> Vec<([u8; 3], [Point; 2])> {
    let mut dice = Dice(3);
    let walker = |at: Point| {
        let colour = dice.below(COLOURS);
        let next = Direction::ALL.into_iter().map(|way| at.step(way)).find(|&next| !map.is_wall(next));
        (
            [colour % 4, colour / 4 % 4, colour / 16].map(|level| 60 + 65 * level as u8),
            [at, next.unwrap_or(at)],
        )
    };
    map.open_tiles(count, &mut Dice(4)).into_iter().map(walker).collect()
}

/// A lit field, and the changes that bring its lights to each of their two tiles.
fn lit(map: &Map, count: usize) -> (LightField, [Vec<(LightId, Light)>; 2]) {
    let (mut field, mut moves) = (map.field(), [Vec::new(), Vec::new()]);
    for (colour, tiles) in walkers(map, count) {
        let lights =
            tiles.map(|at| Light::at(at).with_color(Rgb::from_srgb(colour)).with_radius(RADIUS as f32));
        let id = field.add(lights[1]).expect("the light is allowed");
        moves.iter_mut().zip(lights).for_each(|(moves, light)| moves.push((id, light)));
    }
    (field, moves)
}

/// A map, its lights, and where the one that is being cast is.
struct World<'a>(&'a Map, Vec<(ICoord, peer::Light<Circle>)>, Cell<ICoord>);

impl peer::World for World<'_> {
    type VisionDistance = Circle;

    fn size(&self) -> UCoord {
        UCoord::new(self.0.width as u32, self.0.height as u32)
    }

    fn get_opacity(&self, at: ICoord) -> u8 {
        shadowcast::InputGrid::get_opacity(self.0, &Clip(self.2.get(), RADIUS as i32), at)
    }

    fn for_each_light_by_coord<F: FnMut(ICoord, &peer::Light<Circle>)>(&self, mut each: F) {
        self.1.iter().for_each(|(at, light)| {
            self.2.set(*at);
            each(*at, light)
        });
    }
}

pub fn compare(map: &Map, count: usize, target: f64) {
    let (mut field, moves) = lit(map, count);
    let worlds = [0, 1].map(|side| {
        let light = |([r, g, b], tiles): ([u8; 3], [Point; 2])| {
            let diminish = Diminish::default().with_height(2.0);
            (
                ICoord::new(tiles[side].x, tiles[side].y),
                peer::Light { colour: Rgb24::new(r, g, b), vision_distance: Circle::new(RADIUS), diminish },
            )
        };
        World(map, walkers(map, count).into_iter().map(light).collect(), Cell::default())
    });
    let mut grid: VisibilityGrid = VisibilityGrid::new(peer::World::size(&worlds[0]));
    let times = race(&mut [
        Box::new(|round| {
            black_box(&mut field).replace_many(&moves[round % 2]).expect("the lights are allowed")
        }),
        Box::new(|round| black_box(&mut grid).update_omniscient(Rgb24::new_grey(0), &worlds[round % 2])),
    ]);
    let detail = format!("{:.2} ms against {:.2} by visible_area_detection", times[0] * 1e3, times[1] * 1e3);
    row(
        &format!("relight {count} lights, {}", map.name),
        times[1] / times[0],
        "x",
        Target::AtLeast(target),
        &detail,
    );
}

pub fn move_one(map: &Map) {
    const MOVES: usize = 4096;
    let mut contenders = [16, 4096].map(|count| {
        let (mut field, moves) = lit(map, count);
        // Each light in turn, so that the many are not all in the cache.
        Box::new(move |round: usize| {
            for step in round * MOVES..(round + 1) * MOVES {
                let (id, light) = moves[step / count % 2][step % count];
                black_box(&mut field).replace(id, light).expect("the light is allowed");
            }
        }) as Box<dyn FnMut(usize)>
    });
    let times = race(&mut contenders);
    let [few, many] = [times[0], times[1]].map(|seconds| seconds * 1e6 / MOVES as f64);
    row(
        &format!("move one light of 4096, {}", map.name),
        many / few,
        "x",
        Target::AtMost(2.0),
        &format!("{many:.2} µs against {few:.2} for one of 16"),
    );
}
