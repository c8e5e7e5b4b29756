//! Finds a level's shortest win, by playing every action from every position that can be reached.
//!
//! The search is A*: positions are tried in order of the shortest win that could go through them. Unlike a bot,
//! it knows the whole level.

mod bound;
mod moves;
mod position;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use bound::Bound;
use moves::Moves;
use position::Fingerprinter;

use super::state::World;
use super::{Action, Game};

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No fewer actions win.
    Won(Vec<Action>),
    /// Every one of this many positions was tried.
    Impossible(usize),
    /// It reached its limit, having found that no win takes this many actions or fewer.
    GaveUp(usize),
}

impl Verdict {
    fn into_win(self) -> Option<Vec<Action>> {
        if let Self::Won(actions) = self { Some(actions) } else { None }
    }
}

/// How each position was reached: from which other, and by what.
type Trail = Vec<Option<(usize, Action)>>;

fn actions_to(mut position: usize, trail: &Trail) -> Vec<Action> {
    let mut actions = Vec::new();
    while let Some((earlier, action)) = &trail[position] {
        actions.push(action.clone());
        position = *earlier;
    }
    actions.reverse();
    actions
}

impl Game {
    /// Leaving for another level counts as a win. It stops after reaching `most_positions`.
    pub fn solve(&self, most_positions: usize) -> Verdict {
        self.search(&Moves::on(&self.world), most_positions)
    }

    /// Looks for a win among the likeliest moves. That is quicker, but proves nothing.
    pub fn find_any_win(&self, most_positions: usize) -> Option<Vec<Action>> {
        Moves::LIKELY.iter().find_map(|moves| self.search(moves, most_positions).into_win())
    }

    fn search(&self, moves: &Moves, most_positions: usize) -> Verdict {
        let mut scene = self.world.scene().clone();
        scene.level = scene.level.alone().into();
        let start = World::of(scene, self.world.progress.clone(), None);
        if let Some(outcome) = &start.progress.outcome {
            return if outcome.is_win() { Verdict::Won(Vec::new()) } else { Verdict::Impossible(1) };
        }
        let (bound, mut fingerprinter) = (Bound::on(&start), Fingerprinter::for_a_level_like(&start));
        let (mut trail, first) = (vec![None], fingerprinter.of(&start));
        let mut fewest_actions = HashMap::from([(first, 0)]);
        // Light takes far more memory than the rest, so it is worked out again when a position's turn comes.
        let stored =
            |world: World, fingerprint| (fingerprint, Box::new((world.scene().clone(), world.progress)));
        // Of two that promise as much, the one that has got farther goes first.
        let mut untried =
            BTreeMap::from([((bound.actions_left(&start), Reverse(0), 0), stored(start, first))]);
        while let Some(((promise, Reverse(taken), position), (fingerprint, state))) = untried.pop_first() {
            if fewest_actions[&fingerprint] < taken {
                continue;
            } else if fewest_actions.len() > most_positions {
                return Verdict::GaveUp(promise as usize - 1);
            }
            let world = World::of(state.0, state.1, None);
            for action in moves.from(&world) {
                let mut after = world.clone();
                match (after.act(action.clone()), &after.progress.outcome) {
                    (Ok(()), None) => {}
                    (Ok(()), Some(outcome)) if outcome.is_win() => {
                        return Verdict::Won([actions_to(position, &trail), vec![action]].concat());
                    }
                    _ => continue,
                }
                let (fingerprint, taken) = (fingerprinter.of(&after), taken + 1);
                if fewest_actions.get(&fingerprint).is_none_or(|&fewest| taken < fewest) {
                    fewest_actions.insert(fingerprint, taken);
                    untried.insert(
                        (taken + bound.actions_left(&after), Reverse(taken), trail.len()),
                        stored(after, fingerprint),
                    );
                    trail.push(Some((position, action)));
                }
            }
        }
        Verdict::Impossible(fewest_actions.len())
    }

    pub fn has_foes(&self) -> bool {
        !self.level().hearths.is_empty()
            || self.world.creatures().values().any(|creature| !creature.def.is_friendly())
    }

    /// The same game with only its friendly creatures, for working out a puzzle apart from any fight.
    pub fn without_foes(&self) -> Self {
        let mut game = self.clone();
        let foes = self.world.creatures().iter().filter(|(_, creature)| !creature.def.is_friendly());
        foes.for_each(|(&id, _)| drop(game.world.remove_creature(id)));
        game
    }
}
