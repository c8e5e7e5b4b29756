//! `HALLS`: a grid of symmetric, pillared bays, with arches, doors and windows on their axes.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Random;
use super::layout::{Layout, Role};
use super::tunnels::Unions;
use super::vault::Vaults;
use crate::grid::{Direction, Grid, Point, Rect};

const LEAST_BAY: i32 = 7;
pub const LEAST_SIDE: i32 = LEAST_BAY + 4;
const USUAL_BAY: Point = Point::new(13, 9);

#[derive(Clone, Copy)]
enum Style {
    Colonnade,
    Hypostyle,
    Rotunda,
    Cross,
    Cloister,
}

impl Style {
    const ALL: [Self; 5] = [Self::Colonnade, Self::Hypostyle, Self::Rotunda, Self::Cross, Self::Cloister];

    /// The role at `x, y` from the middle of a bay, either way, whose last floor is at `half`.
    fn role(self, Point { x, y }: Point, half: Point) -> Role {
        let inset = (half.x - x).min(half.y - y);
        // The ellipse reaches a little past the walls, so that it meets them in more than a point.
        let (across, down) = (half.x + 1, half.y + 1);
        let is_round = 10 * ((x * down).pow(2) + (y * across).pow(2)) <= 9 * (across * down).pow(2);
        match self {
            _ if x == 0 || y == 0 => Role::Corridor,
            Self::Colonnade if y == (half.y - 2).max(2) && x % 2 == 1 && inset > 0 => Role::Pillar,
            Self::Hypostyle if x % 3 == 2 && y % 3 == 2 && inset > 0 => Role::Pillar,
            Self::Rotunda if !is_round => Role::Earth,
            Self::Rotunda if (x, y) == (half.x / 2, half.y / 2) => Role::Pillar,
            Self::Cross if x > half.x / 2 + 1 && y > half.y / 2 => Role::Earth,
            Self::Cross if (x, y) == (2, 2) => Role::Pillar,
            Self::Cloister if (x, y) == (half.x - 2, half.y - 2) => Role::Pillar,
            Self::Cloister if inset == 2 && x.min(y) > 1 => Role::Window,
            _ => Role::Floor,
        }
    }
}

pub fn lay_out(size: Point, vaults: &mut Vaults, random: &mut Random) -> Layout {
    let mut layout = Layout::solid(size);
    let space = layout.space();
    let columns = divide(space.x, space.width, USUAL_BAY.x, random);
    let rows = divide(space.y, space.height, USUAL_BAY.y, random);
    let bays = Grid::from_fn(Point::new(columns.len() as i32, rows.len() as i32), |bay| {
        let ((x, width), (y, height)) = (columns[bay.x as usize], rows[bay.y as usize]);
        Rect::new(x, y, width, height)
    });

    let mut order = Vec::from_iter(bays.bounds().points());
    order.shuffle(random);
    let is_at_an_end = |bay: &Point| bay.x == 0 || bay.x == bays.size().x - 1;
    let first = order.iter().position(is_at_an_end).unwrap_or(0);
    order.swap(0, first);
    let mut is_hall = Grid::filled(bays.size(), false);
    // The bays next to the first are the last choice for a hearth, which keeps the start quiet.
    let mut for_hearths = order[1..].to_vec();
    for_hearths.sort_by_key(|&bay| (bay - order[0]).length_squared() == 1);
    // A bay that was too small for an arena gets another chance once that has a place.
    for bay in for_hearths.repeat(2) {
        if !is_hall[bay] && vaults.fit_hearth_room(&mut layout, bays[bay], random) {
            bays[bay].points().for_each(|at| layout.open(at, Role::Floor));
            is_hall[bay] = true;
        }
    }
    order.retain(|&bay| !is_hall[bay]);
    for (index, &bay) in order.iter().enumerate() {
        // Vaults keep apart, or they would cut the halls' loops.
        let is_by_a_vault = bay
            .neighbours()
            .any(|next| bays.get(next).is_some_and(|next| layout.role(next.centre()) == Role::Bedrock));
        if index == 0 || is_by_a_vault || !vaults.fit(&mut layout, bays[bay], random) {
            build_hall(&mut layout, bays[bay], *Style::ALL.choose(random).expect("there are styles"));
            is_hall[bay] = true;
        }
    }
    link(&mut layout, &bays, &is_hall, random);
    layout
}

/// Cuts a length into bays with one wall between them. Each is odd, so that it has a middle.
fn divide(start: i32, length: i32, usual: i32, random: &mut Random) -> Vec<(i32, i32)> {
    let count = ((length + 1 + usual / 2) / (usual + 1)).clamp(1, (length + 1) / (LEAST_BAY + 1));
    let mut lengths = vec![LEAST_BAY; count as usize];
    let spare_pairs = (length + 1 - count * (LEAST_BAY + 1)) / 2;
    for pair in 0..spare_pairs {
        // Half are dealt evenly, so that no bay is far from the usual size.
        let bay = if 2 * pair < spare_pairs { pair % count } else { random.random_range(0..count) };
        lengths[bay as usize] += 2;
    }
    lengths
        .into_iter()
        .scan(start, |next, length| Some((std::mem::replace(next, *next + length + 1), length)))
        .collect()
}

fn build_hall(layout: &mut Layout, bay: Rect, style: Style) {
    for at in bay.points() {
        let off = at - bay.centre();
        match style.role(Point::new(off.x.abs(), off.y.abs()), Point::new(bay.width / 2, bay.height / 2)) {
            Role::Earth => {}
            role => layout.open(at, role),
        }
    }
    layout.rooms.push(bay);
}

/// Opens enough walls to join all halls, and then over half of the rest, for loops.
fn link(layout: &mut Layout, bays: &Grid<Rect>, is_hall: &Grid<bool>, random: &mut Random) {
    let pairs = bays.bounds().points().flat_map(|bay| [(bay, Direction::East), (bay, Direction::South)]);
    let mut pairs =
        Vec::from_iter(pairs.filter(|&(bay, way)| is_hall[bay] && is_hall.get(bay.step(way)) == Some(&true)));
    pairs.shuffle(random);
    let mut unions = Unions::of(bays.bounds().area());
    let index = |bay: Point| (bay.y * bays.size().x + bay.x) as usize;
    for (bay, way) in pairs {
        use Role::{Corridor, Door, Floor, Wall, Window};
        // From the middle of the wall outwards.
        let forms: &[[Role; 3]] =
            if unions.join(index(bay), index(bay.step(way))) || random.random_ratio(3, 5) {
                &[[Door, Wall, Wall], [Door, Wall, Window], [Corridor, Floor, Wall], [Corridor, Wall, Window]]
            } else {
                &[[Window, Window, Wall], [Window, Wall, Window]]
            };
        let form = forms[random.random_range(0..forms.len())];
        let hall = bays[bay];
        let middle = hall.centre()
            + way.offset() * (1 + if way == Direction::East { hall.width } else { hall.height } / 2);
        for along in -2i32..=2 {
            let at = middle + way.turned(2).offset() * along;
            if [way, way.opposite()].into_iter().all(|side| layout.role(at.step(side)).is_open()) {
                layout.roles[at] = form[along.unsigned_abs() as usize];
            }
        }
    }
}
