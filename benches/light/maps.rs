//! The maps that every contender is given.

use rushlight::grid::Point;
use rushlight::light::LightField;

/// The same numbers on every run.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: i32) -> i32 {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        (self.0 >> 33) as i32 % bound
    }
}

pub struct Map {
    pub name: &'static str,
    pub width: i32,
    pub height: i32,
    pub walls: Vec<bool>,
}

impl Map {
    pub fn all() -> [Self; 4] {
        let mut dice = Dice(1);
        let caves = (0..4).fold(Self::of("caves", 80, 50, |_| dice.below(100) < 45), |map, _| {
            let walls_near = |at: Point| {
                (0..9).filter(|cell| map.is_wall(at + Point::new(cell % 3 - 1, cell / 3 - 1))).count()
            };
            Self::of(map.name, 80, 50, |at| walls_near(at) >= 5)
        });
        [
            Self::rooms(&mut dice),
            caves,
            Self::of("pillars", 256, 256, |_| dice.below(10) == 0),
            Self::of("open", 256, 256, |_| false),
        ]
    }

    /// It has a wall all round, since one contender's scan leaves the map otherwise.
    fn of(name: &'static str, width: i32, height: i32, mut is_wall: impl FnMut(Point) -> bool) -> Self {
        let tiles = (0..width * height).map(|index| Point::new(index % width, index / width));
        let walls = tiles.map(|at| is_wall(at) || at.x % (width - 1) == 0 || at.y % (height - 1) == 0);
        Self { name, width, height, walls: walls.collect() }
    }

    /// Rooms of 6 to 13 tiles by 5 to 9, each joined to the last by a bent corridor.
    fn rooms(dice: &mut Dice) -> Self {
        let mut dug: Vec<[i32; 4]> = Vec::new();
        let mut last = None;
        for index in 0..20 {
            let (width, height) = (6 + dice.below(8), 5 + dice.below(5));
            let (x, y) =
                (1 + index % 5 * 16 + dice.below(15 - width), 1 + index / 5 * 12 + dice.below(11 - height));
            dug.push([x, y, x + width - 1, y + height - 1]);
            let (x, y) = (x + width / 2, y + height / 2);
            if let Some((from_x, from_y)) = last.replace((x, y)) {
                dug.extend([
                    [x.min(from_x), from_y, x.max(from_x), from_y],
                    [x, y.min(from_y), x, y.max(from_y)],
                ]);
            }
        }
        Self::of("rooms", 80, 50, |at| {
            !dug.iter().any(|&[left, top, right, bottom]| {
                (left..=right).contains(&at.x) && (top..=bottom).contains(&at.y)
            })
        })
    }

    pub fn index(&self, at: Point) -> usize {
        (at.y * self.width + at.x) as usize
    }

    pub fn is_wall(&self, at: Point) -> bool {
        !(0..self.width).contains(&at.x) || !(0..self.height).contains(&at.y) || self.walls[self.index(at)]
    }

    pub fn open_tiles(&self, count: usize, dice: &mut Dice) -> Vec<Point> {
        let anywhere = std::iter::repeat_with(|| Point::new(dice.below(self.width), dice.below(self.height)));
        anywhere.filter(|&at| !self.is_wall(at)).take(count).collect()
    }

    pub fn field(&self) -> LightField {
        let mut field = LightField::new(self.width as u32, self.height as u32).expect("the size is allowed");
        (0..).zip(&self.walls).for_each(|(index, &is_wall)| {
            field.set_opaque(Point::new(index % self.width, index / self.width), is_wall)
        });
        field
    }
}
