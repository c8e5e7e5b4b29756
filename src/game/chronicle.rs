//! The story of a run, which is noted as it goes and told at its end. The rules never read it.

use serde::{Deserialize, Serialize};

use super::state::World;
use super::{Event, What};
use crate::content::Hue;
use crate::grid::Point;
use crate::level::{Branch, Holder};
use crate::source::Name;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chronicle {
    /// One for each depth on the way down.
    pub chapters: Vec<Chapter>,
    /// The least health that the player has lived through, and where.
    pub closest_call: Option<(u32, String)>,
    /// How many hearths the pursuer has put out.
    pub smothered: u32,
}

/// A depth as the player left it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Chapter {
    pub depth: u32,
    pub(super) branch: Branch,
    pub hearths: Vec<(Point, Hue)>,
    pub(super) holders: Vec<Holder>,
    /// The guardian that was beaten there.
    pub guardian: Option<Name>,
}

impl Chronicle {
    pub(super) fn note(&mut self, world: &World, events: &[Event]) {
        let (level, player) = (world.level(), world.player());
        let (Some(depth), Some(_)) = (level.depth, &world.lamphouse) else { return };
        if player.health > 0 && self.closest_call.as_ref().is_none_or(|&(least, _)| player.health < least) {
            self.closest_call = Some((player.health, level.name.clone()));
        }
        self.smothered = self
            .smothered
            .saturating_add(events.iter().filter(|event| event.what == What::Smothered).count() as u32);
        if !player.bears_first_flame && self.chapters.last().is_none_or(|last| last.depth <= depth) {
            let held = world.ground().hearths.iter().filter(|(_, fire)| fire.is_held());
            let mut guardians = held.clone().filter_map(|(at, _)| level.hearths[at].guardian(&level.content));
            let guardian = guardians.next().cloned();
            let hearths = held.filter_map(|(&at, fire)| Some((at, fire.hue()?))).collect();
            self.chapters.pop_if(|last| last.depth == depth);
            self.chapters.push(Chapter {
                depth,
                branch: level.branch,
                hearths,
                holders: level.holders.clone(),
                guardian,
            });
        }
    }
}
