//! Optical puzzles: a vault whose shrine opens once each lamp's ray has been led, by mirrors that swivel, to the rune
//! of its hue.
//!
//! A puzzle is built backwards. Each ray is laid from its rune to a lamp, which gives the solved room, and then mirrors
//! are turned out of true. Each rune is behind dark glass, which no flame or beam of the player's is strong enough for.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Random;
use super::vault::Vault;
use crate::content::{ConeSpec, Content, Hue};
use crate::grid::{Direction, DistanceMap, Grid, Point, Rect};
use crate::level::{Lamp, Level, Rune, Shrine, Sign};

const SIGN: &str =
    "Walk into a brass mirror to swivel it. Lead each ray to the rune of its hue, and a shrine opens.";

/// `D` is the door and `S` the shrine. Rays keep to the tiles that are marked `.`, and runes go in the top row.
const PLAN: [&str; 8] = [
    "###########",
    "#SD########",
    "###.......#",
    "#__.......#",
    "#_........#",
    "#_........#",
    "#_........#",
    "#@#########",
];
const RUNE_COLUMNS: [i32; 6] = [4, 5, 6, 7, 8, 9];
/// How many mirrors the shortest solution turns.
const TURNS_NEEDED: RangeInclusive<usize> = 2..=4;
const MIRRORS_ON_A_RAY: RangeInclusive<usize> = 2..=4;
const DECOYS: usize = 2;
/// Every setting of the mirrors is tried, so there must be few.
const MOST_MIRRORS: usize = 8;
/// In tiles. The light kind `ray` fades beyond this.
const LONGEST_RAY: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slant {
    Rising,
    Falling,
}

impl Slant {
    /// The same whichever way along it the ray is followed.
    fn turn(self, way: Direction) -> Direction {
        let is_upright = matches!(way, Direction::North | Direction::South);
        way.turned(if is_upright == (self == Self::Rising) { 2 } else { -2 })
    }

    fn swivelled(self) -> Self {
        if self == Self::Rising { Self::Falling } else { Self::Rising }
    }
}

type Mirrors = BTreeMap<Point, Slant>;

#[derive(Clone, Copy)]
struct Ray {
    lamp: Point,
    way: Direction,
    hue: Hue,
    /// The dark glass before its rune.
    pane: Point,
}

pub struct Puzzle {
    pub level: Level,
    /// The fewest mirrors that must be turned.
    #[cfg_attr(not(test), expect(dead_code, reason = "it is the proof that the tests play"))]
    pub solution: Vec<Point>,
}

impl Puzzle {
    pub fn suits(content: &Content) -> bool {
        content.light_kinds.contains_key("ray")
    }

    pub fn generate(content: &Arc<Content>, random: &mut Random) -> Self {
        loop {
            if let Some(puzzle) = Self::try_to_generate(content, random) {
                return puzzle;
            }
        }
    }

    pub fn into_vault(self) -> Vault {
        Vault::sealed(self.level)
    }

    fn try_to_generate(content: &Arc<Content>, random: &mut Random) -> Option<Self> {
        let (mut draft, mut hues) = (Draft::default(), [Hue::Red, Hue::Green, Hue::Blue]);
        hues.shuffle(random);
        for (&column, hue) in RUNE_COLUMNS.sample(random, 2).zip(hues) {
            draft.lay_a_ray(Point::new(column, 1), hue, random)?;
        }
        draft.add_decoys(random);
        for slant in draft.mirrors.values_mut() {
            *slant = if random.random() { slant.swivelled() } else { *slant };
        }
        let solution = draft.shortest_solution().filter(|solution| TURNS_NEEDED.contains(&solution.len()))?;
        draft.can_be_worked().then(|| Self { level: draft.into_level(content), solution })
    }
}

fn symbol_on(at: Point) -> u8 {
    PLAN[at.y as usize].as_bytes()[at.x as usize]
}

fn bounds() -> Rect {
    Rect::of_size(PLAN[0].len() as i32, PLAN.len() as i32)
}

fn place_of(symbol: u8) -> Point {
    bounds().points().find(|&at| symbol_on(at) == symbol).expect("the plan has it")
}

#[derive(Default)]
struct Draft {
    mirrors: Mirrors,
    rays: Vec<Ray>,
    /// The tiles that the solved rays pass over, which must stay clear.
    crossed: BTreeSet<Point>,
}

impl Draft {
    fn is_clear(&self, at: Point) -> bool {
        symbol_on(at) == b'.' && !self.crossed.contains(&at) && !self.mirrors.contains_key(&at)
    }

    /// Light needs a tile between one mirror and the next, and the player needs room beside each.
    fn has_room_for_a_mirror(&self, at: Point) -> bool {
        self.is_clear(at)
            && Direction::ORTHOGONAL.iter().all(|&side| !self.mirrors.contains_key(&at.step(side)))
    }

    /// Follows a ray back from its rune. It may use the other side of a mirror that is there already.
    fn lay_a_ray(&mut self, pane: Point, hue: Hue, random: &mut Random) -> Option<()> {
        // Two panes side by side would let one ray stray onto the other's rune.
        if self.rays.iter().any(|ray| ray.pane.steps_to(pane) < 2) {
            return None;
        }
        let (mut at, mut way, mut turns_left) =
            (pane, Direction::South, random.random_range(MIRRORS_ON_A_RAY));
        for _ in 1..LONGEST_RAY {
            at = at.step(way);
            if symbol_on(at) != b'.' {
                return None;
            }
            let is_at_a_wall = symbol_on(at.step(way)) != b'.';
            if turns_left > 0 && self.has_room_for_a_mirror(at) && (is_at_a_wall || random.random_ratio(1, 3))
            {
                self.mirrors.insert(at, if random.random() { Slant::Rising } else { Slant::Falling });
            }
            if let Some(slant) = self.mirrors.get(&at) {
                (way, turns_left) = (slant.turn(way), turns_left.saturating_sub(1));
            } else if turns_left == 0 && is_at_a_wall && self.is_clear(at) {
                self.crossed.insert(at);
                self.rays.push(Ray { lamp: at, way: way.opposite(), hue, pane });
                return Some(());
            } else {
                self.crossed.insert(at);
            }
        }
        None
    }

    fn add_decoys(&mut self, random: &mut Random) {
        for _ in 0..DECOYS.min(MOST_MIRRORS.saturating_sub(self.mirrors.len())) {
            let free = Vec::from_iter(bounds().points().filter(|&at| self.has_room_for_a_mirror(at)));
            self.mirrors.extend(free.choose(random).map(|&at| (at, Slant::Rising)));
        }
    }

    fn shortest_solution(&self) -> Option<Vec<Point>> {
        let places = Vec::from_iter(self.mirrors.keys().copied());
        let turned = |setting: u32| {
            (0..).zip(&places).filter(move |(bit, _)| setting >> bit & 1 == 1).map(|(_, &at)| at)
        };
        let solves = |&setting: &u32| {
            let mut mirrors = self.mirrors.clone();
            turned(setting).for_each(|at| _ = mirrors.insert(at, self.mirrors[&at].swivelled()));
            self.rays.iter().all(|&ray| reaches_its_rune(ray, &mirrors))
        };
        (0..1 << places.len())
            .filter(solves)
            .min_by_key(|setting| setting.count_ones())
            .map(|best| turned(best).collect())
    }

    /// Whether the player can get to the door, and beside every mirror.
    fn can_be_worked(&self) -> bool {
        let is_open = |at| matches!(symbol_on(at), b'.' | b'_' | b'D') && !self.mirrors.contains_key(&at);
        let walk = DistanceMap::flood(place_of(b'@'), u32::MAX, bounds(), is_open);
        let is_reached = |at| walk.steps_to(at).is_some();
        is_reached(place_of(b'D')) && self.mirrors.keys().all(|mirror| mirror.neighbours().any(is_reached))
    }

    fn into_level(self, content: &Arc<Content>) -> Level {
        let name_on = |at| match (self.mirrors.get(&at), symbol_on(at)) {
            (Some(Slant::Rising), _) => "rising swivel",
            (Some(Slant::Falling), _) => "falling swivel",
            _ if self.rays.iter().any(|ray| ray.pane == at) => "dark glass",
            (_, b'#') => "wall",
            (_, b'D') => "rune door",
            _ => "flagstone",
        };
        let tiles = Grid::from_fn(bounds().size(), |at| content.tiles.built_in(name_on(at)));
        let mut level = Level { start: place_of(b'@'), ..Level::bare(Arc::clone(content), tiles) };
        for &Ray { lamp, way, hue, pane } in &self.rays {
            let mut light = content.in_hue("ray", hue);
            light.cone = light.cone.map(|cone| ConeSpec { bearing: way.degrees().into(), ..cone });
            level.lamps.push(Lamp { at: lamp, light, marked: true, wiring: None });
            level.runes.push(Rune {
                at: pane.step(Direction::North),
                side: Direction::South,
                hue,
                door: place_of(b'D'),
            });
        }
        level.signs.push(Sign { at: level.start, text: SIGN.to_owned() });
        level.shrines.push(Shrine { at: place_of(b'S'), offers: Vec::new() });
        level
    }
}

fn reaches_its_rune(Ray { lamp: mut at, mut way, pane, .. }: Ray, mirrors: &Mirrors) -> bool {
    for _ in 1..LONGEST_RAY {
        at = at.step(way);
        if symbol_on(at) != b'.' {
            break;
        }
        way = mirrors.get(&at).map_or(way, |slant| slant.turn(way));
    }
    at == pane
}
