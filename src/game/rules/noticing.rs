//! When someone who is in line of sight is made out. The player and the creatures see by one rule.

use super::is_veiled;
use crate::content::{Band, Eyes, Hues, Rules};
use crate::grid::{Direction, Point};
use crate::light::Rgb;

/// The wall face that would make a silhouette of `target`, if there is a wall there.
pub fn face_behind(viewer: Point, target: Point) -> Option<(Point, Direction)> {
    Direction::towards(target - viewer).map(|away| (target.step(away), away.opposite()))
}

/// Someone who is in line of sight, with the light on them and on any wall face right behind them.
pub struct Figure {
    pub at: Point,
    pub light: Rgb,
    pub hues: Hues,
    pub backdrop: Option<Rgb>,
}

/// A creature that might see a figure.
pub struct Lookout {
    pub at: Point,
    pub eyes: Eyes,
    pub is_asleep: bool,
    pub is_dazzled: bool,
    /// Green veils nobody from one that scents them.
    pub scents: bool,
}

impl Figure {
    pub(in crate::game) fn is_made_out(
        &self,
        eyes: Eyes,
        viewer: Point,
        dark_sight: u32,
        rules: &Rules,
    ) -> bool {
        if is_veiled(self.at, self.hues, viewer, rules) {
            return false;
        }
        let band = Band::of(eyes.filter(self.light));
        let is_near_enough = match band {
            Band::Bright => true,
            Band::Dim => viewer.is_within(self.at, rules.senses.dim_sight.max(dark_sight)),
            Band::Dark => viewer.is_within(self.at, dark_sight),
        };
        is_near_enough || self.backdrop.is_some_and(|behind| Band::of(eyes.filter(behind)) > band)
    }

    pub fn is_noticed_by(&self, lookout: Lookout, rules: &Rules) -> bool {
        if lookout.scents && !self.hues.is_empty() {
            return Self { hues: Hues::default(), ..*self }.is_noticed_by(lookout, rules);
        }
        let eyes = if lookout.is_dazzled { Eyes::None } else { lookout.eyes };
        if lookout.is_asleep {
            Band::of(eyes.filter(self.light)) == Band::Bright
                && lookout.at.is_within(self.at, rules.senses.dim_sight)
                && !is_veiled(self.at, self.hues, lookout.at, rules)
        } else {
            self.is_made_out(eyes, lookout.at, rules.senses.dark_sight, rules)
        }
    }
}
