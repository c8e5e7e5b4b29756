//! Bots play many seeds, on all cores, and their runs are summed up.

mod fights;
mod finds;
mod guide;
mod habits;
mod heat;
mod people;
mod report;
mod summary;

use std::ops::Range;

use rayon::prelude::*;

pub use fights::{fight_on, fight_with_the_guardian};
use finds::Finds;
use guide::Guide;
use habits::Habits;
pub use heat::Heat;
pub use people::{Attempt, People};
pub use report::page;
pub use summary::Summary;

use crate::bots::{self, BotKind, Contender};
use crate::game::{Action, Event, Game, Outcome, View, What};
use crate::grid::Point;

/// A bot that takes this many actions, and neither finds new ground nor leaves the level, is stuck.
const PATIENCE: u32 = 1000;
const MOST_ARRIVALS: u32 = 200;

pub struct Run {
    pub seed: u64,
    /// A run that is stuck has none.
    pub outcome: Option<Outcome>,
    pub turns: u32,
    pub depth: Option<u32>,
    /// The name of the level that it ended on, and the tile.
    pub place: (String, Point),
    habits: Habits,
    finds: Finds,
    /// Healing by hearths less harm, as if health had no cap.
    value: i64,
}

/// How much of a game is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Until a hearth has taken hold, which counts as a win.
    OneFight,
}

#[cfg(any(test, feature = "unstable-internals"))]
pub fn play(
    game: Game,
    bot: impl Into<Contender>,
    seed: u64,
    watch: impl FnMut(&Action, &[Event], &Game),
) -> Run {
    play_for(Extent::Whole, game, bot.into(), seed, watch)
}

/// `watch` sees the game after each action that was not refused.
pub fn play_for(
    extent: Extent,
    mut game: Game,
    bot: Contender,
    seed: u64,
    mut watch: impl FnMut(&Action, &[Event], &Game),
) -> Run {
    let is_guided = bot.kind != BotKind::Random && extent == Extent::Whole;
    let progress = |view: &View| (view.arrived, view.player.bears_first_flame, view.tiles_known);
    let (mut bot, mut last) = (bots::start(bot, seed), Ok(Vec::new()));
    let (mut reached, mut idle) = (progress(game.view()), 0);
    let (mut outcome, mut habits, mut value) = (game.view().outcome.clone(), Habits::default(), 0);
    let (mut finds, mut guide) = (Finds::default(), Guide::default());
    let mut arrivals = 0;
    while outcome.is_none() && idle < PATIENCE && arrivals < MOST_ARRIVALS {
        let action = is_guided
            .then(|| guide.lead(&game, idle))
            .flatten()
            .unwrap_or_else(|| bot.choose(game.view(), &last));
        let turn = game.view().turn;
        last = game.act(action.clone()).inspect_err(|_| guide.give_up());
        if let Ok(events) = &last {
            watch(&action, events, &game);
            habits.note(&action, events, game.view(), game.view().turn - turn);
            finds.note(events, game.view());
            value += events.iter().map(fights::value_of).sum::<i64>();
            let has_held = events.iter().any(|event| matches!(event.what, What::TookHold { .. }));
            outcome = game
                .view()
                .outcome
                .clone()
                .or((has_held && extent == Extent::OneFight).then_some(Outcome::Cleared));
        }
        let before = std::mem::replace(&mut reached, progress(game.view()));
        idle = if before == reached { idle + 1 } else { 0 };
        // Levels that lead back to each other would otherwise always seem new.
        arrivals += u32::from(before.0 != reached.0);
    }
    finds.note_the_end(game.view());
    let view = game.view();
    Run {
        seed,
        outcome,
        turns: view.turn,
        depth: view.depth,
        place: (view.place.clone(), view.player.at),
        habits,
        finds,
        value,
    }
}

/// `play_one` plays a seed.
pub fn play_all<E: Send>(
    bot: Contender,
    extent: Extent,
    seeds: Range<u64>,
    play_one: impl Fn(u64) -> Result<Run, E> + Sync + Send,
) -> Result<Summary, E> {
    // Runs differ greatly in length, so each is handed out by itself.
    let runs: Vec<Run> =
        Vec::from_iter(seeds).into_par_iter().with_max_len(1).map(play_one).collect::<Result<_, _>>()?;
    Ok(Summary::of(bot, extent, &runs))
}
