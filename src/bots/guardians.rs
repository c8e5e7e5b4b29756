//! What a bot does when it has long failed to hurt a guardian: it fetches a flame that it lacks, or goes back to the arena.

use super::appraisal::{ARENA, Purpose, Worth};
use super::contender::Without;
use super::kindling::flames_near;
use super::searcher::{Searcher, WHEN_HUNTED};
use crate::content::Status;
use crate::game::{Action, SeenCreature, SeenHearth, View};
use crate::grid::DistanceMap;

const TURNS_OF_TRYING: u32 = 5;
const TURNS_TO_A_STALEMATE: u32 = 40;
/// What a step is worth, and how much more for each turn of failure, so that it never stays in a safe corner.
const STEP: Worth = 15;
const IMPATIENCE: Worth = 2;
const FARTHEST: u32 = 30;

fn guardian_in(view: &View) -> Option<&SeenCreature> {
    view.creatures.iter().find(|foe| view.kind_of(foe).can_be(Status::Guardian))
}

impl Searcher {
    pub(super) fn is_in_a_stalemate(&self, view: &View) -> bool {
        guardian_in(view).is_some() && view.turn >= self.visit.guardian.1 + TURNS_TO_A_STALEMATE
    }

    pub(super) fn try_something_else(&mut self, view: &View, seen: &SeenHearth) -> Option<Action> {
        let guardian = guardian_in(view)?;
        let (player, (health, since)) = (&view.player, &mut self.visit.guardian);
        if std::mem::replace(health, guardian.health) != guardian.health {
            *since = view.turn;
        }
        if view.turn < *since + TURNS_OF_TRYING || !self.contender.may(Without::Swap) {
            return None;
        }
        let wanted = flames_near(seen.at, view)
            .filter(|&(_, hue)| player.has_room_for_a_spare() || !player.hues().has(hue));
        let flame = wanted
            .min_by_key(|&(at, hue)| (player.hues().has(hue), at.steps_to(player.at)))
            .map(|(at, _)| at);
        if let Some(flame) = flame
            && view.flames_to_dip_in().iter().any(|&(at, _)| at == flame)
        {
            *since = view.turn;
            return Some(Action::Dip(flame));
        }
        let goal = flame.or((seen.at.steps_to(player.at) > ARENA).then_some(seen.at))?;
        let step = STEP + IMPATIENCE * (view.turn - *since) as Worth;
        let way = DistanceMap::flood(goal, FARTHEST, view.bounds(), |at| {
            view.step_cost(at).is_some() || at == player.at
        });
        self.look_ahead(view, &Purpose::Journey(way, step), WHEN_HUNTED)
    }
}
