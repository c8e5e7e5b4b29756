//! Which ground creatures and sounds can cross, and how far that makes each tile from another.

use std::sync::Arc;

use super::Scene;
use crate::content::{Gait, TileDef};
use crate::grid::{DistanceMap, Point};
use crate::memo::Memo;

/// A search floods this many steps first, and the whole way only if that was not enough.
const NEAR: u32 = 7;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Traveller {
    Creature { gait: Gait, braves_fire: bool },
    Sound,
}

impl Traveller {
    /// Whether it will be on, or cling beside, the open tile `at`.
    #[inline]
    pub fn can_enter(self, scene: &Scene, at: Point) -> bool {
        let shuns_fire = matches!(self, Self::Creature { braves_fire: false, .. });
        scene.level.tile(at).is_some_and(|tile| self.can_cross(tile))
            && !(shuns_fire && scene.ground.is_burning(at))
            && (self == Self::Sound || !scene.is_locked(at))
    }

    #[inline]
    fn can_cross(self, tile: &TileDef) -> bool {
        match self {
            Self::Creature { gait, .. } => gait.can_cross(tile),
            // Sound goes where air does, and through doors.
            Self::Sound => tile.is_passable() || !tile.is_solid(),
        }
    }
}

/// Whether every traveller that can cross one of these can cross the other.
pub(super) fn are_crossed_alike(one: &TileDef, other: &TileDef) -> bool {
    let creatures = Gait::ALL.iter().map(|&gait| Traveller::Creature { gait, braves_fire: false });
    creatures
        .chain([Traveller::Sound])
        .all(|traveller| traveller.can_cross(one) == traveller.can_cross(other))
}

/// The question that a distance map answers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flood {
    pub origin: Point,
    pub most_steps: u32,
    pub traveller: Traveller,
}

impl Flood {
    fn run(self, until: Option<Point>, scene: &Scene) -> DistanceMap {
        let can_enter = |at| self.traveller.can_enter(scene, at);
        DistanceMap::flood_until(self.origin, until, self.most_steps, scene.level.tiles.bounds(), can_enter)
    }
}

/// Works out distance maps. In a search it keeps them, until the ground changes.
#[derive(Clone, Default)]
pub(super) struct Floods(Option<Memo<Flood, DistanceMap>>);

impl Floods {
    pub fn shared() -> Self {
        Self(Some(Memo::new()))
    }

    pub fn forget(&mut self) {
        self.0.iter_mut().for_each(Memo::forget);
    }

    pub fn run(&self, flood: Flood, until: Option<Point>, scene: &Scene) -> Arc<DistanceMap> {
        let Some(memo) = &self.0 else { return Arc::new(flood.run(until, scene)) };
        // A kept map serves creatures wherever they stand, so it cannot stop at one. Most stand near.
        let kept = |most_steps| {
            let flood = Flood { most_steps, ..flood };
            memo.get_or(flood, || flood.run(None, scene))
        };
        if let Some(until) = until.filter(|at| at.steps_to(flood.origin) <= NEAR)
            && let near = kept(flood.most_steps.min(NEAR))
            && near.steps_to(until).is_some()
        {
            return near;
        }
        kept(flood.most_steps)
    }
}
