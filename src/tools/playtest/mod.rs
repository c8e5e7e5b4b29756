//! Bots play many seeds, on all cores, and their runs are summed up.

mod heat;
mod report;
mod summary;

use std::ops::Range;

use rayon::prelude::*;

pub use heat::Heat;
pub use report::page;
pub use summary::Summary;

use crate::bots::BotKind;
use crate::game::{Action, Event, Game, Outcome, View};

/// A bot that takes this many actions, and neither finds new ground nor leaves the level, is stuck.
const PATIENCE: u32 = 1000;

pub struct Run {
    pub seed: u64,
    /// A run that is stuck has none.
    pub outcome: Option<Outcome>,
    pub turns: u32,
    pub depth: Option<u32>,
}

/// Plays `game` to its end. `watch` sees it after each action that was not refused.
pub fn play(mut game: Game, bot: BotKind, seed: u64, mut watch: impl FnMut(&Action, &[Event], &Game)) -> Run {
    let progress = |view: &View| (view.arrived, view.player.bears_first_flame, view.tiles_known);
    let (mut bot, mut last) = (bot.start(seed), Ok(Vec::new()));
    let (mut reached, mut idle) = (progress(game.view()), 0);
    while game.view().outcome.is_none() && idle < PATIENCE {
        let action = bot.choose(game.view(), &last);
        last = game.act(action.clone());
        last.iter().for_each(|events| watch(&action, events, &game));
        let before = std::mem::replace(&mut reached, progress(game.view()));
        idle = if before == reached { idle + 1 } else { 0 };
    }
    let view = game.view();
    Run { seed, outcome: view.outcome.clone(), turns: view.turn, depth: view.depth }
}

/// `play_one` plays a seed.
pub fn play_all<E: Send>(
    bot: BotKind,
    seeds: Range<u64>,
    play_one: impl Fn(u64) -> Result<Run, E> + Sync + Send,
) -> Result<Summary, E> {
    let runs: Vec<Run> = seeds.into_par_iter().map(play_one).collect::<Result<_, _>>()?;
    Ok(Summary::of(bot, &runs))
}
