//! How a sound gets to the player, along the ground that they know. Unknown ground is taken as open.

use crate::content::TileDef;
use crate::game::View;
use crate::grid::{DistanceMap, Point};
use crate::sound::Placing;

/// In steps: where a sound has half of its strength, and where it is no longer followed.
const HALF_STRENGTH: f32 = 5.0;
pub const EARSHOT: u32 = 24;
/// The share of a sound that passes a door.
const THROUGH_A_DOOR: f32 = 0.4;
/// In tiles: a sound that is nearer than this is heard well by both ears.
const HEAD_ROOM: f32 = 2.0;
/// Nothing is heard by one ear alone, which is tiring in headphones.
const WIDEST: f32 = 0.85;

pub struct Acoustics {
    ear: Point,
    in_the_open: DistanceMap,
    through_doors: DistanceMap,
}

impl Acoustics {
    pub fn of(view: &View) -> Self {
        let ear = view.player.at;
        let flood = |passes: fn(&TileDef) -> bool| {
            DistanceMap::flood(ear, EARSHOT, view.bounds(), |at| view.tile(at).is_none_or(passes))
        };
        Self {
            ear,
            in_the_open: flood(|tile| !tile.opaque),
            through_doors: flood(|tile| !tile.opaque || tile.is_passable() || tile.opens.is_some()),
        }
    }

    /// Gives nothing if it is out of earshot, or walled off.
    pub fn placing(&self, at: Point) -> Option<Placing> {
        let gain = |ways: &DistanceMap| {
            // What happens on a wall or a door is heard from the ground beside it.
            let beside = || Some(at.neighbours().filter_map(|beside| ways.steps_to(beside)).min()? + 1);
            Some(gain_over((ways.steps_to(at).or_else(beside)? as f32).max((at - self.ear).length() as f32)))
        };
        let (clear, muffled) =
            (gain(&self.in_the_open).unwrap_or(0.0), gain(&self.through_doors)? * THROUGH_A_DOOR);
        Some(Placing { side: self.side_of(at), gain: clear.max(muffled), is_muffled: muffled > clear })
    }

    /// For what the player is told of, and so hears wherever it is.
    pub fn placing_anywhere(&self, at: Point) -> Placing {
        let far_off = Placing {
            side: self.side_of(at),
            gain: gain_over(EARSHOT as f32) * THROUGH_A_DOOR,
            is_muffled: true,
        };
        self.placing(at).unwrap_or(far_off)
    }

    fn side_of(&self, at: Point) -> f32 {
        let way = at - self.ear;
        WIDEST * way.x as f32 / (way.length() as f32).hypot(HEAD_ROOM)
    }
}

fn gain_over(steps: f32) -> f32 {
    HALF_STRENGTH / (HALF_STRENGTH + steps)
}
