//! A map definition: which generator to run, and what to fill its layout with.

use std::collections::BTreeMap;

use super::MapType;
use super::layout::Role;
use super::weighted::Weighted;
use crate::content::{Ambient, Content, Edition, LightSpec, TileId};
use crate::grid::Point;
use crate::level::{Climate, Flame, Gift, MOST_LIGHTS, MOST_OF_A_SORT};
use crate::light::limits::check_map_size;
use crate::source::Name;

/// A definition whose names have all been found.
#[derive(Clone, Debug)]
pub struct MapDefinition {
    pub(super) edition: Edition,
    pub(super) title: String,
    pub(super) map_type: MapType,
    pub(super) size: Point,
    /// Without one, counts hold at any size.
    pub(super) scale: Option<Scale>,
    pub(super) ambient: Ambient,
    pub(super) climate: Climate,
    pub(super) tiles: BTreeMap<Role, Weighted<TileId>>,
    pub(super) exit: TileId,
    /// The tile that play starts on.
    pub(super) entrance: Option<TileId>,
    pub(super) shrines: u32,
    pub(super) hearths: Vec<HearthPlan>,
    pub(super) dark_closes: Option<u32>,
    pub(super) vaults: u32,
    pub(super) puzzles: u32,
    pub(super) patches: Vec<Patch>,
    pub(super) flames: Vec<(Flame, u32)>,
    /// A light with no kind and no colour gets a colour at random.
    pub(super) lights: Vec<(LightSpec, u32)>,
    /// An item with no name is any tool, at random.
    pub(super) items: Vec<(Option<Name>, u32)>,
    pub(super) creatures: Vec<Group>,
    pub(super) climb: Option<Climb>,
}

#[derive(Clone, Debug)]
pub(super) struct HearthPlan {
    pub gives: Gift,
    pub answer: Vec<Call>,
    /// With one, the hearth is in that guardian's arena, which says who answers.
    pub guardian: Option<Name>,
}

/// One of these kinds is drawn, and one of it comes for each of the turns.
#[derive(Clone, Debug)]
pub(super) struct Call {
    pub any_of: Vec<Name>,
    pub turns: Vec<u32>,
}

/// What differs when the depth is passed again, on the way up.
#[derive(Clone, Debug)]
pub(super) struct Climb {
    pub title: String,
    pub climate: Climate,
    pub creatures: Vec<Group>,
}

/// The area that counts are given for, and the most that they can be scaled up to before they
/// would pass a level's limits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    counted_area: u64,
    most_area: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Patch {
    pub tile: TileId,
    pub rim: Option<TileId>,
    pub count: u32,
    pub tiles: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Group {
    /// Each is one of these kinds.
    pub any_of: Vec<Name>,
    pub count: u32,
    pub asleep: bool,
    /// Those that stand round each one.
    pub with: Vec<Name>,
    /// Of each one being there.
    pub chance: f64,
}

fn total<T>(counted: &[(T, u32)]) -> u64 {
    counted.iter().map(|&(_, count)| u64::from(count)).sum()
}

impl MapDefinition {
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn guardian(&self) -> Option<&Name> {
        self.hearths.iter().find_map(|plan| plan.guardian.as_ref())
    }

    pub fn raises_a_shrine(&self) -> bool {
        self.hearths.iter().any(|plan| plan.gives == Gift::Shrine)
    }

    /// The scale by which the counts are for the present size.
    pub(super) fn scale_at_this_size(&self, content: &Content) -> Scale {
        let creatures: u64 =
            self.creatures.iter().map(|group| u64::from(group.count) * (1 + group.with.len() as u64)).sum();
        let glowing = |patch: &Patch| {
            let tiles =
                [patch.tile].into_iter().chain(patch.rim).filter(|&tile| content.tiles[tile].light.is_some());
            tiles.count() as u64 * u64::from(patch.count * patch.tiles)
        };
        let lights = creatures
            + total(&self.flames)
            + total(&self.lights)
            + self.patches.iter().map(glowing).sum::<u64>();
        // A quarter is kept back for rounding, for rims, and for what vaults bring.
        let area_for = |limit: usize, count: u64| area(self.size) * limit as u64 * 3 / 4 / count.max(1);
        let most_area =
            area_for(MOST_OF_A_SORT, creatures.max(total(&self.items))).min(area_for(MOST_LIGHTS, lights));
        Scale { counted_area: area(self.size), most_area: most_area.max(area(self.size)) }
    }

    pub fn resized(&self, size: Point) -> Result<Self, String> {
        check_size(self.map_type, size).map(|()| Self { size, ..self.clone() })
    }

    /// A count from the file, scaled to the area of the map being made. A huge map is more thinly filled.
    pub(super) fn scaled(&self, count: u32) -> usize {
        let scale = |Scale { counted_area, most_area }| {
            (u64::from(count) * area(self.size).min(most_area) + counted_area / 2) / counted_area
        };
        self.scale.map_or(count.into(), scale) as usize
    }
}

fn area(size: Point) -> u64 {
    size.x as u64 * size.y as u64
}

pub(super) fn check_size(map_type: MapType, Point { x: width, y: height }: Point) -> Result<(), String> {
    let least = map_type.least_side();
    if width.min(height) < least {
        return Err(format!("{width}x{height} is too small for {map_type}, which needs {least}x{least}"));
    }
    check_map_size(width as u64, height as u64).map_err(|error| error.to_string())
}
