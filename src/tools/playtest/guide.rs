//! Takes a bot past a level's puzzles, which no bot can work out: by the level's `solution`, or by the solver.

use std::collections::VecDeque;

use crate::game::{Action, Game};
use crate::level::Level;
use crate::tools::check::play_and_note;

/// After this many actions that find no new ground, a bot is taken to have met a puzzle.
const ACTIONS_TO_A_PUZZLE: u32 = 60;
const MOST_POSITIONS: usize = 30_000;
/// For one level. A fight may break into a plan, which must then be made again.
const MOST_PLANS: u32 = 4;

#[derive(Default)]
pub struct Guide {
    /// The turn of arrival on the level that it last looked at.
    arrived: Option<u32>,
    plan: VecDeque<Action>,
    plans_left: u32,
}

fn has_a_puzzle(level: &Level) -> bool {
    let mut tiles = level.tiles.iter().map(|(_, &tile)| &level.content.tiles[tile]);
    level.has_a_plot() || !level.runes.is_empty() || tiles.any(|tile| tile.pushable)
}

impl Guide {
    /// The next action, if the bot needs leading. `idle` counts its actions since it last found anything.
    pub fn lead(&mut self, game: &Game, idle: u32) -> Option<Action> {
        let view = game.view();
        if self.arrived.replace(view.arrived) != Some(view.arrived) {
            self.begin(game);
        }
        if view.creatures.iter().any(|seen| seen.mood.is_roused()) {
            self.plan.clear();
        } else if self.plan.is_empty()
            && self.plans_left > 0
            && idle > 0
            && idle.is_multiple_of(ACTIONS_TO_A_PUZZLE)
        {
            self.plans_left -= 1;
            match game.without_foes().find_any_win(MOST_POSITIONS) {
                Some(actions) => self.plan = actions.into(),
                None => self.plans_left = 0,
            }
        }
        self.plan.pop_front()
    }

    /// A `solution` starts from the level's start. Where there are foes, following it would test no bot.
    fn begin(&mut self, game: &Game) {
        let level = game.level();
        let is_needed = game.view().seed.is_none() && has_a_puzzle(level);
        let solution = level.solution.as_ref().filter(|_| is_needed && !game.has_foes());
        // The bot may have come with its lantern shut, where the solution has it open.
        let after = |first: Option<Action>| {
            let (keys, mut game) = (solution?, game.clone());
            first.iter().try_for_each(|action| game.act(action.clone()).map(drop)).ok()?;
            Some(Vec::from_iter(first.into_iter().chain(play_and_note(keys, &game).ok()?.1)))
        };
        let actions = after(None).or_else(|| after(Some(Action::Shutter)));
        (self.plan, self.plans_left) =
            (actions.unwrap_or_default().into(), if is_needed { MOST_PLANS } else { 0 });
    }

    /// After an action was refused, the rest of a plan is of no use.
    pub fn give_up(&mut self) {
        self.plan.clear();
    }
}
