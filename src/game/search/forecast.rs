//! What the player's next action would lead to, found by playing it.

use super::Search;
use crate::content::TileDef;
use crate::game::state::{HearthFire, Stage};
use crate::game::{Action, SeenCreature, View};
use crate::grid::{Direction, Point};

pub struct Forecast(Search);

/// What an action would cost before the player's next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loss {
    pub health: u32,
    pub embers: u32,
}

/// What a blow or a shove would do to a creature at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Dies,
    /// It loses all its health, but gets up again or goes on to its next phase.
    Falls,
    Loses(u32),
    Moves,
    /// It moves, and takes its mark onto a kindled hearth.
    MarksTheHearth,
}

impl Forecast {
    /// There is none where no blow is marked, since a forecast is for reading marks by; nor with no creature in view.
    pub fn of(view: &View) -> Option<Self> {
        let is_wanted = view.rules().blows.marked_from.is_some() && !view.creatures.is_empty();
        (is_wanted && view.outcome.is_none()).then(|| Self(Search::of(view)))
    }

    /// Nothing if the action would be refused.
    pub fn loss_from(&self, action: Action) -> Option<Loss> {
        let mut after = self.0.clone();
        after.act(action).ok()?;
        let embers_lost =
            |((_, before), (_, after)): ((_, HearthFire), (_, HearthFire))| match (before.stage, after.stage)
            {
                (Stage::Kindled { embers, .. }, Stage::Kindled { embers: left, .. }) => {
                    embers.saturating_sub(left)
                }
                (Stage::Kindled { embers, .. }, Stage::Cold) => embers,
                _ => 0,
            };
        Some(Loss {
            health: self.0.player().health.saturating_sub(after.player().health),
            embers: self.0.hearths().zip(after.hearths()).map(embers_lost).sum(),
        })
    }

    /// If no aim opens a shielded guardian from here, the free tiles beside the player from which one does.
    pub fn vantages(&self) -> Vec<Point> {
        let (search, here) = (&self.0, self.0.player_at());
        if search.foes().all(|foe| !foe.is_shielded) || !search.openings_from(here).is_empty() {
            return Vec::new();
        }
        let is_free = |&at: &Point| {
            search.tile(at).is_some_and(TileDef::is_walkable) && search.foes().all(|foe| foe.at != at)
        };
        here.neighbours().filter(is_free).filter(|&at| !search.openings_from(at).is_empty()).collect()
    }

    /// `deed` is a step or a shove. Nothing if the creature is out of reach, or proof against it.
    pub fn fate_of(&self, seen: &SeenCreature, deed: fn(Direction) -> Action) -> Option<Fate> {
        let here = self.0.player_at();
        let direction = Direction::from_signs(seen.at - here).filter(|_| seen.at.steps_to(here) == 1)?;
        let mut after = self.0.clone();
        after.world.player_acts(deed(direction)).ok().filter(|_| after.player_at() == here)?;
        let marks_a_hearth = |search: &Search| {
            search
                .hearths()
                .any(|(at, fire)| fire.is_kindled() && search.mark_on(at, seen.poise.id).is_some())
        };
        let can_fall = || !seen.poise.turns_blows && self.0.world.would_outlive_death(seen.poise.id);
        Some(match after.foes().find(|foe| foe.id == seen.poise.id) {
            None => Fate::Dies,
            Some(_) if marks_a_hearth(&after) && !marks_a_hearth(&self.0) => Fate::MarksTheHearth,
            Some(foe) if foe.at != seen.at && foe.health == seen.health => Fate::Moves,
            Some(foe) if foe.health >= seen.health && can_fall() => Fate::Falls,
            Some(foe) => Fate::Loses(seen.health.saturating_sub(foe.health)),
        })
    }
}
