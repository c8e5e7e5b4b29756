//! Playing a level's `solution`.

use crate::app::{App, Flow};
use crate::frame::Screen;
use crate::game::{Action, Game, Outcome};
use crate::grid::Point;
use crate::level::Level;
use crate::ui::{Input, KeyMeanings, parse_keys};

use super::{Fault, Kind};

/// Where a solution that does not win leaves the player, and how, as in "dies here, on turn 9".
pub struct Shortfall {
    pub at: Point,
    pub how: String,
}

impl Shortfall {
    pub fn into_fault(self) -> Fault {
        Fault::new(Kind::WrongSolution, self.at, format!("the `solution` {}", self.how))
    }
}

/// Plays `solution` from `start` as `--stdio` would, and gives the game as it is once the level is won.
///
/// Keys are tried with their meanings of format 1, and then with today's. A win by either proves that there is one.
pub fn play_solution(solution: &str, start: &Game) -> Result<Game, Shortfall> {
    play_and_note(solution, start).map(|(won, _)| won)
}

/// The same, with the actions that the keys came to.
pub fn play_and_note(solution: &str, start: &Game) -> Result<(Game, Vec<Action>), Shortfall> {
    let inputs = parse_keys(&solution.replace('\n', ""))
        .map_err(|cause| Shortfall { at: start.level().start, how: format!("cannot be read: {cause}") })?;
    play(&inputs, start, KeyMeanings::Format1).or_else(|_| play(&inputs, start, KeyMeanings::Today))
}

fn play(inputs: &[Input], start: &Game, meanings: KeyMeanings) -> Result<(Game, Vec<Action>), Shortfall> {
    let (mut app, screen) =
        (App::continuing(start.clone()), Screen::of_characters(Screen::DEFAULT_CHARACTERS));
    app.ui_mut().key_meanings = meanings;
    let has_gone_on = |game: &Game| game.view().arrived != start.view().arrived;
    let mut actions = Vec::new();
    for &input in inputs {
        if app.game().view().outcome.is_some() || has_gone_on(app.game()) {
            break;
        }
        let Some(request) = app.request_for(input, screen) else { continue };
        if app.carry_out(request, 0.0, &mut |action, _, _| actions.push(action.clone())) != Ok(Flow::Continue)
        {
            break;
        }
    }
    let view = app.game().view();
    let shortfall = |how: String| Err(Shortfall { at: view.player.at, how });
    match &view.outcome {
        None if has_gone_on(app.game()) => Ok((app.game().clone(), actions)),
        Some(outcome) if outcome.is_win() => Ok((app.game().clone(), actions)),
        Some(Outcome::Told { .. }) => shortfall(format!("loses here, on turn {}", view.turn)),
        Some(_) => shortfall(format!("dies here, on turn {}", view.turn)),
        None => shortfall(format!("ends here, on turn {}, without winning", view.turn)),
    }
}

/// Plays the `solution` of a level that is played alone.
pub fn wrong_solution(level: &Level) -> Option<Fault> {
    play_solution(level.solution.as_ref()?, &Game::new(level.alone(), None)).err().map(Shortfall::into_fault)
}
