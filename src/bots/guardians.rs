//! What a bot does when it has long failed to hurt a guardian: it fetches a flame that it lacks, goes back to the arena, or moves about it.

use super::appraisal::{ARENA, Purpose, Worth};
use super::contender::Without;
use super::kindling::flames_near;
use super::searcher::{Duel, Searcher, WHEN_HUNTED};
use crate::content::Status;
use crate::game::{Action, SeenCreature, SeenHearth, View};
use crate::grid::{Direction, DistanceMap, Point};

const TURNS_OF_TRYING: u32 = 5;
const TURNS_TO_A_STALEMATE: u32 = 40;
/// What a step is worth, and how much more for each turn of failure, so that it never stays in a safe corner.
const STEP: Worth = 15;
const IMPATIENCE: Worth = 2;
const FARTHEST: u32 = 30;
/// In a stalemate, it makes for another side of the arena after this many turns.
const TURNS_TO_A_SIDE: u32 = 10;

fn guardian_in(view: &View) -> Option<&SeenCreature> {
    view.creatures.iter().find(|foe| view.kind_of(foe).can_be(Status::Guardian))
}

/// From a nook, a bot can kill all that a guardian summons for ever. Going round draws the guardian over new ground.
fn side_of_the_arena(view: &View, hearth: Point, round: u32) -> Option<Point> {
    let way = Direction::North.turned((3 * round % 8) as i32).offset();
    (1..ARENA as i32).rev().map(|steps| hearth + way * steps).find(|&at| view.step_cost(at).is_some())
}

impl Searcher {
    pub(super) fn is_in_a_stalemate(&self, view: &View) -> bool {
        guardian_in(view).is_some() && view.turn >= self.visit.duel.stalled_since + TURNS_TO_A_STALEMATE
    }

    pub(super) fn try_something_else(&mut self, view: &View, seen: &SeenHearth) -> Option<Action> {
        let guardian = guardian_in(view)?;
        let (player, Duel { guardians_health: health, stalled_since: since }) =
            (&view.player, &mut self.visit.duel);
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
        let stalled = view.turn - *since;
        let goal = match flame {
            Some(flame) => flame,
            None if stalled >= TURNS_TO_A_STALEMATE => {
                side_of_the_arena(view, seen.at, stalled / TURNS_TO_A_SIDE)?
            }
            None => (seen.at.steps_to(player.at) > ARENA).then_some(seen.at)?,
        };
        let step = STEP + IMPATIENCE * stalled as Worth;
        let way = DistanceMap::flood(goal, FARTHEST, view.bounds(), |at| {
            view.step_cost(at).is_some() || at == player.at
        });
        self.look_ahead(view, &Purpose::Journey(way, step), WHEN_HUNTED)
    }
}
