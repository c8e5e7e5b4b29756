//! Faults in levels as a chain plays them: with what the player brings, and not with their own `[player]`.

use super::solution::{Shortfall, play_solution};
use super::supplies::Supplies;
use super::{Fault, Kind, faults_of, faults_of_the_map, in_order};
use crate::game::Game;
use crate::level::Level;

/// The faults of `first`, and then of each of its sequels.
pub fn faults_of_chain(first: &Level) -> Vec<Vec<Fault>> {
    if first.sequels.is_empty() {
        return vec![faults_of(first)];
    }
    let (mut supplies, mut game) = (Supplies::of(first), Game::new(first.clone(), None));
    // Whether `game` was reached by a solution to every level so far.
    let mut is_played_through = true;
    let mut all = Vec::new();
    for (index, level) in first.chain().enumerate() {
        let mut faults = faults_of_the_map(level, &supplies);
        if index > 0
            && let Some(cause) = level.ignored_in_a_chain()
        {
            faults.push(Fault::new(Kind::IgnoredKey, level.start, cause));
        }
        match level.solution.as_ref().map(|solution| (solution, play_solution(solution, &game))) {
            Some((_, Ok(won))) => game = won,
            unsolved => {
                if let Some((solution, Err(shortfall))) = unsolved {
                    faults.extend(blame(level, solution, &supplies, is_played_through.then_some(shortfall)));
                }
                is_played_through = false;
                game.skip_the_level();
            }
        }
        supplies.gather(level);
        all.push(in_order(faults));
    }
    all
}

/// Says why a solution fails in its chain. `on_arrival` is how it failed after the earlier levels'
/// solutions, if they all have one.
fn blame(level: &Level, solution: &str, supplies: &Supplies, on_arrival: Option<Shortfall>) -> Option<Fault> {
    let play_alone = |level: Level| play_solution(solution, &Game::new(level, None));
    if let Err(shortfall) = play_alone(level.alone()) {
        let laden = Level { player: supplies.added_to(&level.player, &level.content), ..level.alone() };
        let may_win = on_arrival.is_none() && play_alone(laden).is_ok();
        return (!may_win).then(|| on_arrival.unwrap_or(shortfall).into_fault());
    }
    let (player, lacking) = supplies.nearest_to(&level.player, level.content.rules());
    if let Err(Shortfall { at, .. }) = play_alone(Level { player, ..level.alone() }) {
        let message = format!(
            "the `solution` needs this level's own [player], which a chain ignores; no earlier level gives {}",
            Vec::from_iter(lacking).join(", or ")
        );
        return Some(Fault::new(Kind::WrongSolution, at, message));
    }
    let Shortfall { at, how } = on_arrival?;
    let message =
        format!("the `solution` wins this level alone, but after the earlier levels' solutions it {how}");
    Some(Fault::new(Kind::UnprovenChain, at, message))
}
