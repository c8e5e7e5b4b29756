//! What a generator hands over: a role for each tile, the rooms, and the plots kept for vaults.

use super::orientation::Orientation;
use crate::grid::{Grid, Point, Rect};
use crate::source::keywords;

/// The size of the parts that ground with no rooms of its own is cut into.
const DISTRICT: Point = Point::new(11, 9);
/// A part with less open ground than this is no room.
const LEAST_OPEN_TILES: usize = 24;

keywords! {
    pub enum Role as "role" {
        Wall = "WALL",
        Floor = "FLOOR",
        Door = "DOOR",
        Corridor = "CORRIDOR",
        Earth = "EARTH",
        Bedrock = "BEDROCK",
        Pillar = "PILLAR",
        Window = "WINDOW",
    }
}

impl Role {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Door | Self::Corridor)
    }
}

/// The ground that is kept for one vault.
#[derive(Clone, Copy)]
pub struct Plot {
    pub area: Rect,
    /// Its place among the vaults that the level draws on.
    pub vault: usize,
    pub orientation: Orientation,
}

impl Plot {
    /// Where a tile of the vault's own map goes.
    pub fn place(&self, at: Point) -> Point {
        self.area.corner() + self.orientation.point(at, self.area.size())
    }
}

pub struct Layout {
    /// A plot is bedrock, which nothing digs.
    pub roles: Grid<Role>,
    pub roofless: Grid<bool>,
    /// The box round each room's floor, not counting its walls. Play starts in the first.
    pub rooms: Vec<Rect>,
    pub plots: Vec<Plot>,
    /// These are open ground, and are not among the `rooms`.
    pub hearth_rooms: Vec<Plot>,
}

impl Layout {
    /// Solid earth in a rim of bedrock.
    pub fn solid(size: Point) -> Self {
        let inside = Rect::of_size(size.x, size.y).grown(-1);
        let roles = Grid::from_fn(size, |at| if inside.contains(at) { Role::Earth } else { Role::Bedrock });
        Self {
            roles,
            roofless: Grid::filled(size, false),
            rooms: Vec::new(),
            plots: Vec::new(),
            hearth_rooms: Vec::new(),
        }
    }

    /// Where floor can be, with room left for its walls and the rim.
    pub fn space(&self) -> Rect {
        self.roles.bounds().grown(-2)
    }

    pub fn role(&self, at: Point) -> Role {
        self.roles.get(at).copied().unwrap_or(Role::Bedrock)
    }

    pub fn is_all(&self, area: Rect, role: Role) -> bool {
        area.points().all(|at| self.role(at) == role)
    }

    pub fn fill(&mut self, area: Rect, role: Role) {
        area.points().for_each(|at| self.roles[at] = role);
    }

    pub fn keep(&mut self, plot: Plot) {
        self.fill(plot.area, Role::Bedrock);
        self.plots.push(plot);
    }

    /// Opens a tile, and makes wall of the earth round it.
    pub fn open(&mut self, at: Point, role: Role) {
        self.roles[at] = role;
        for next in at.neighbours() {
            if self.role(next) == Role::Earth {
                self.roles[next] = Role::Wall;
            }
        }
    }

    /// Cuts the map into districts that stand for rooms, starting with the one that holds `start`.
    pub fn divide_into_rooms(&mut self, start: Point) {
        let space = self.space();
        let parts = Point::new((space.width / DISTRICT.x).max(1), (space.height / DISTRICT.y).max(1));
        let corner = |part: Point| {
            space.corner() + Point::new(space.width * part.x / parts.x, space.height * part.y / parts.y)
        };
        let districts = Rect::of_size(parts.x, parts.y)
            .points()
            .map(|part| Rect::spanning(corner(part), corner(part + Point::new(1, 1)) - Point::new(1, 1)));
        let is_roomy = |district: &Rect| {
            district.points().filter(|&at| self.roles[at].is_open()).count() >= LEAST_OPEN_TILES
        };
        let mut rooms =
            Vec::from_iter(districts.filter(|district| district.contains(start) || is_roomy(district)));
        rooms.sort_by_key(|room| !room.contains(start));
        self.rooms = rooms;
    }
}
