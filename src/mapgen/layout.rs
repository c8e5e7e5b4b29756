//! What a generator hands over: a role for each tile, and the rooms.

use crate::grid::{Grid, Rect};
use crate::source::keywords;

keywords! {
    pub enum Role as "role" {
        Wall = "WALL",
        Floor = "FLOOR",
        Door = "DOOR",
        Corridor = "CORRIDOR",
        Earth = "EARTH",
        Bedrock = "BEDROCK",
    }
}

impl Role {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Door | Self::Corridor)
    }
}

pub struct Layout {
    pub roles: Grid<Role>,
    /// The box round each room's floor, not counting its walls.
    pub rooms: Vec<Rect>,
}
