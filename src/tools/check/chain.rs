//! Faults in levels as a chain plays them: with what the player brings, and not with their own `[player]`.

use super::solution::{Shortfall, play_solution, wrong_solution};
use super::supplies::Supplies;
use super::{Fault, Kind, Ledger, faults_of, faults_of_the_map, in_order};
use crate::game::Game;
use crate::level::Level;

/// The faults of each level of the game that `first` starts. The counters of `others` count too.
pub fn faults_of_chain(first: &Level, others: &[Level]) -> Vec<Vec<Fault>> {
    let levels = first.game();
    let ledger = Ledger::of(&Vec::from_iter(levels.iter().copied().chain(others)));
    if first.atlas.is_some() {
        return faults_of_an_atlas(first, &ledger);
    } else if first.sequels.is_empty() {
        return vec![faults_of(first, others)];
    }
    let (mut supplies, mut game) = (Supplies::of(first), Game::new(first.clone(), None));
    // Whether `game` was reached by a solution to every level so far.
    let mut is_played_through = true;
    let mut all = Vec::new();
    for (index, level) in first.chain().enumerate() {
        let mut faults = faults_of_the_map(level, &supplies, &ledger);
        if index > 0
            && let Some(cause) = level.ignored_in_a_chain()
        {
            faults.push(Fault::new(Kind::IgnoredKey, level.start, cause));
        }
        match level.solution.as_ref().map(|solution| (solution, play_solution(solution, &game))) {
            // A `win` ends the game, and the levels after it are then judged by themselves.
            Some((_, Ok(won))) if won.view().outcome.is_some() && level.next.is_some() => {
                is_played_through = false;
                game.skip_the_level();
            }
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

/// Its levels can be played in any order, so each may be entered with all that any gives, and a solution is played alone.
fn faults_of_an_atlas(first: &Level, ledger: &Ledger) -> Vec<Vec<Fault>> {
    let (levels, mut supplies) = (first.game(), Supplies::of(first));
    levels.iter().for_each(|level| supplies.gather(level));
    let faults =
        |level: &Level| faults_of_the_map(level, &supplies, ledger).into_iter().chain(wrong_solution(level));
    levels.into_iter().map(|level| in_order(faults(level).collect())).collect()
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
