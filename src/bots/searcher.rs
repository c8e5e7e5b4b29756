//! The bot that plays to win: what it remembers, and when it stops to look ahead.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::appraisal::{Purpose, Worth};
use super::contender::{Horizon, Without};
use super::kit::Flames;
use super::lookahead::Lookahead;
use super::moves::Repertoire;
use super::{Bot, Contender};
use crate::game::{Action, CreatureId, Event, Mood, Refusal, Search, SeenCreature, SeenHearth, View, What};
use crate::grid::{Direction, DistanceMap, Point};
use crate::mapgen::Random;

const AT_A_HEARTH: Horizon = Horizon { turns: 4, lines: 8 };
const AT_A_GUARDIAN: Horizon = Horizon { turns: 4, lines: 5 };
pub(super) const WHEN_HUNTED: Horizon = Horizon { turns: 4, lines: 3 };
const AMONG_BYSTANDERS: Horizon = Horizon { turns: 2, lines: 2 };
/// Within this many steps, a creature counts as near.
const NEAR: u32 = 7;
/// What a step on its way is worth, and how much more for each turn in which no blow has fallen.
const STEP: Worth = 6;
const IMPATIENCE: Worth = 2;
/// With the First Flame, each turn lost is a turn for its pursuer.
const STEP_IN_FLIGHT: Worth = 30;
/// After this many such turns, it gets on with its errand whoever is about.
const PATIENCE: u32 = 12;
/// It is pacing once it has come back to one tile this often.
const TREADS_FOR_PACING: u32 = 5;
/// How far along its way it looks for a place to make for.
const STEPS_AHEAD: usize = 8;

pub struct Searcher {
    pub(super) contender: Contender,
    pub(super) random: Random,
    pub(super) visit: Visit,
    /// The rest of this turn's actions, with the next last.
    resolved: Vec<Action>,
}

/// How its fight with a guardian stands.
#[derive(Default)]
pub(super) struct Duel {
    pub guardians_health: u32,
    /// When that, or the bot's own flames, last changed.
    pub stalled_since: u32,
}

/// What it remembers of one level.
#[derive(Default)]
pub(super) struct Visit {
    /// The depth, when play on it began, and whether it is being climbed.
    place: (Option<u32>, u32, bool),
    pub arrived: u32,
    /// The way that it has planned, with the next step last.
    pub plan: Vec<Point>,
    /// Varies which of two like ways it takes.
    pub whim: u32,
    /// Tiles near creatures that it would rather leave be.
    pub shunned: BTreeSet<Point>,
    /// Shrines that it has chosen at, and hearths that it has decided against.
    pub done_with: BTreeSet<Point>,
    pub kit: Option<Flames>,
    pub duel: Duel,
    pub has_failed_to_fetch: bool,
    /// When something that light stops was last near, and one that had not noticed the player.
    pub dark_dweller_on: Option<u32>,
    pub bystander_on: Option<u32>,
    /// How many turns it has spent near creatures since it last hurt one or got farther.
    fruitless_turns: u32,
    /// The least health that it has seen each creature with, since a wound that has healed is no progress.
    least_healths: BTreeMap<CreatureId, u32>,
    /// How often it has ended a turn on each tile since it last hurt a creature or saw to a hearth.
    pub treads: BTreeMap<Point, u32>,
}

pub(super) fn is_recent(turn: Option<u32>, view: &View, turns: u32) -> bool {
    turn.is_some_and(|turn| view.turn - turn <= turns)
}

pub(super) fn step_to(view: &View, next: Point) -> Action {
    Direction::from_signs(next - view.player.at).map_or(Action::Wait, Action::Step)
}

impl Bot for Searcher {
    fn choose(&mut self, view: &View, last: &Result<Vec<Event>, Refusal>) -> Action {
        self.take_note(view, last.as_deref().unwrap_or_default());
        if last.is_err() {
            (self.visit.plan, self.resolved) = (Vec::new(), Vec::new());
            return self.any_safe_step(view);
        }
        self.resolved.pop().or_else(|| self.decide(view)).unwrap_or_else(|| self.any_safe_step(view))
    }
}

impl Searcher {
    pub fn new(contender: Contender, mut random: Random) -> Self {
        let visit = Visit { whim: random.random(), ..Visit::default() };
        Self { contender, random, visit, resolved: Vec::new() }
    }

    fn decide(&mut self, view: &View) -> Option<Action> {
        let here = view.player.at;
        let is_near = |seen: &&SeenCreature| seen.at.steps_to(here) <= NEAR;
        let fight =
            view.hearths.iter().find(|seen| seen.is_contested() && seen.at.steps_to(here) <= 2 * NEAR);
        let is_burning =
            view.player.alight > 0 || view.glimpse(here).is_some_and(|glimpse| glimpse.fire.is_some());
        let is_hunted = view
            .creatures
            .iter()
            .filter(is_near)
            .any(|seen| seen.mood.is_roused() || !seen.threat.is_empty());
        let has_bystanders = view
            .creatures
            .iter()
            .filter(is_near)
            .any(|seen| seen.mood != Mood::Stone && !view.kind_of(seen).is_friendly());
        let fight =
            fight.filter(|seen| seen.fire.is_kindled() || is_hunted && self.visit.fruitless_turns < PATIENCE);
        let is_calm = fight.is_none() && !(is_burning || is_hunted || has_bystanders);

        if (is_calm || !self.is_free_to_choose(view))
            && let Some(action) = self.rest_the_lantern(view)
        {
            return Some(action);
        } else if let Some(seen) = fight {
            let horizon = if view.guardian_of(seen).is_some() { AT_A_GUARDIAN } else { AT_A_HEARTH };
            return self
                .try_something_else(view, seen)
                .or_else(|| self.look_ahead(view, &Purpose::defending(seen), horizon));
        } else if is_calm {
            return self.use_a_spare(view).or_else(|| self.roam(view));
        }
        let errand = self.roam(view);
        let is_urgent = (is_hunted || is_burning) && self.visit.fruitless_turns < PATIENCE;
        match errand {
            Some(Action::Descend | Action::Ascend | Action::Wear(_)) => errand,
            Some(Action::Step(_)) | None if self.visit.fruitless_turns < 4 * PATIENCE => {
                let horizon = if is_hunted || is_burning { WHEN_HUNTED } else { AMONG_BYSTANDERS };
                self.look_ahead(view, &self.journey(view), horizon)
            }
            _ if is_urgent => self.look_ahead(view, &Purpose::Nothing, WHEN_HUNTED),
            _ => self.cut_a_way(view).or(errand),
        }
    }

    /// Once all patience is gone, it strikes and shoves whatever hunts it from the next tile.
    fn cut_a_way(&self, view: &View) -> Option<Action> {
        let is_at_hand =
            |seen: &&SeenCreature| seen.mood.is_roused() && seen.at.steps_to(view.player.at) == 1;
        let foe =
            view.creatures.iter().find(is_at_hand).filter(|_| self.visit.fruitless_turns >= 4 * PATIENCE)?;
        // Some get up again after each blow.
        let way = Direction::from_signs(foe.at - view.player.at)?;
        let shoves =
            view.turn.is_multiple_of(2) && self.contender.may(Without::Shove) && view.rules().shove.is_some();
        Some(if shoves { Action::Shove(way) } else { Action::Step(way) })
    }

    pub(super) fn look_ahead(&mut self, view: &View, purpose: &Purpose, usual: Horizon) -> Option<Action> {
        let repertoire = self.repertoire(view);
        let lookahead =
            Lookahead { repertoire: &repertoire, purpose, horizon: self.contender.horizon(usual) };
        let line = lookahead.best_line(Search::of(view), repertoire.deeds_at_hand(view));
        self.visit.fruitless_turns += 1;
        self.resolved = line.opening.iter().rev().cloned().collect();
        self.resolved.pop()
    }

    pub(super) fn repertoire(&self, view: &View) -> Repertoire {
        let whim = (self.visit.whim % 8) as i32;
        let is_at_hand = |seen: &&SeenHearth| seen.is_contested() || seen.at.steps_to(view.player.at) <= 1;
        let is_thorough = view.hearths.iter().filter(is_at_hand).any(|seen| view.guardian_of(seen).is_some());
        Repertoire {
            contender: self.contender,
            works_the_lantern: self.is_free_to_choose(view),
            whim,
            is_thorough,
            has_tired_of_shoving: self.is_in_a_stalemate(view),
        }
    }

    fn journey(&self, view: &View) -> Purpose {
        let Some(&place) = self.visit.plan.iter().rev().take(STEPS_AHEAD).next_back() else {
            return Purpose::Nothing;
        };
        let is_open = |at| view.memory(at).is_none() || view.step_cost(at).is_some() || at == view.player.at;
        let way = DistanceMap::flood(place, 2 * STEPS_AHEAD as u32, view.bounds(), is_open);
        let step = if view.player.bears_first_flame && view.rules().pursuit.is_some() {
            STEP_IN_FLIGHT
        } else {
            STEP
        };
        Purpose::Journey(way, step + IMPATIENCE * self.visit.fruitless_turns as Worth)
    }

    fn take_note(&mut self, view: &View, events: &[Event]) {
        let (place, here) = ((view.depth, view.arrived, view.player.bears_first_flame), view.player.at);
        if place != self.visit.place {
            self.visit = Visit { place, arrived: view.turn, whim: self.random.random(), ..Visit::default() };
            self.resolved.clear();
        }
        let visit = &mut self.visit;
        for seen in &view.creatures {
            let kind = view.kind_of(seen);
            if kind.is_stopped_by_light() {
                visit.dark_dweller_on =
                    (seen.at.steps_to(here) <= NEAR).then_some(view.turn).or(visit.dark_dweller_on);
            } else {
                visit.bystander_on = (!seen.mood.is_roused()).then_some(view.turn);
            }
        }
        if view.heard.iter().any(|&heard| heard.steps_to(here) <= NEAR) {
            visit.dark_dweller_on = Some(view.turn);
        }
        if view.creatures.is_empty() {
            visit.fruitless_turns = visit.fruitless_turns.saturating_sub(1);
        }
        // A creature that goes in and out of view could otherwise keep it pacing for ever.
        if self.resolved.is_empty() && view.kindled_hearth().is_none() {
            let treads = visit.treads.entry(here).or_default();
            *treads += 1;
            visit.fruitless_turns = visit.fruitless_turns.max(PATIENCE * (*treads / TREADS_FOR_PACING));
        }
        let mut has_drawn_blood = events
            .iter()
            .any(|event| matches!(event.what, What::Struck { killed: true, .. } | What::HitThePlayer { .. }));
        for seen in &view.creatures {
            let least = visit.least_healths.entry(seen.poise.id).or_insert(seen.health);
            has_drawn_blood |= seen.health < *least;
            *least = seen.health.min(*least);
        }
        if has_drawn_blood {
            visit.fruitless_turns = 0;
            visit.treads.clear();
        }
        for event in events {
            match event.what {
                What::Kindled(_) | What::TookHold { .. } | What::HearthPutOut { .. } => {
                    (visit.kit, visit.fruitless_turns, visit.plan) = (None, 0, Vec::new());
                    visit.treads.clear();
                }
                What::FoundShrine | What::FoundStairs => visit.plan.clear(),
                _ => {}
            }
        }
    }

    fn any_safe_step(&mut self, view: &View) -> Action {
        let is_free = |at: &Point| {
            view.step_cost(*at).is_some()
                && view.creatures.iter().all(|seen| seen.at != *at && !seen.threat.contains(at))
        };
        let steps = Vec::from_iter(view.player.at.neighbours().filter(is_free));
        steps.choose(&mut self.random).map_or(Action::Wait, |&next| step_to(view, next))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::bots::BotKind;
    use crate::game::tests::made_of;

    #[test]
    fn a_wound_that_heals_at_once_does_not_renew_its_patience() {
        let fruitless_turns = |parts: &str| {
            let mut game = made_of(&format!("health = 20\npace = 0\nattacks = []\n{parts}"), "@x", "");
            let mut bot = Searcher::new(BotKind::Careful.into(), Random::seed_from_u64(0));
            bot.take_note(game.view(), &[]);
            bot.visit.fruitless_turns = 5;
            let events = game.act(Action::Step(Direction::East)).unwrap();
            bot.take_note(game.view(), &events);
            bot.visit.fruitless_turns
        };
        assert_eq!(["", "reactions = [{ on = 'turn', do = [{ heal = 9 }] }]"].map(fruitless_turns), [0, 5]);
    }
}
