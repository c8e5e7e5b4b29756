//! A level's faults, by position. An error means that it cannot be played as drawn, and a warning
//! that it may not be what was meant.

mod lights;
mod ways;

use std::fmt;
use std::path::Path;

use serde::Serialize;

use crate::app::{App, Flow};
use crate::content::Content;
use crate::frame::Screen;
use crate::game::Game;
use crate::grid::Point;
use crate::level::{Level, Shutter};
use crate::source::{keywords, printable};
use crate::ui::parse_keys;

keywords! {
    pub enum Severity as "severity" {
        Error = "error",
        Warning = "warning",
    }
}

keywords! {
    pub enum Kind as "fault" {
        NoExit = "no-exit",
        UnreachableExit = "unreachable-exit",
        UnreachableItem = "unreachable-item",
        LightInWall = "light-in-wall",
        UnsatisfiableRune = "unsatisfiable-rune",
        WrongSolution = "wrong-solution",
        BrokenNext = "broken-next",
        DiagonalLeak = "diagonal-leak",
        WeakHue = "weak-hue",
        WashedOut = "washed-out",
    }
}

/// Its keys are those of `check --json`.
#[derive(Serialize)]
pub struct Fault {
    pub severity: Severity,
    pub kind: Kind,
    pub at: Point,
    pub message: String,
}

impl Fault {
    fn new(kind: Kind, at: Point, message: impl Into<String>) -> Self {
        let is_a_doubt = matches!(kind, Kind::NoExit | Kind::DiagonalLeak | Kind::WeakHue | Kind::WashedOut);
        Self {
            severity: if is_a_doubt { Severity::Warning } else { Severity::Error },
            kind,
            at,
            message: message.into(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{} at {}: {}",
            self.severity,
            self.at,
            String::from_iter(self.message.chars().map(printable))
        )
    }
}

/// Errors first, and then in reading order.
pub fn faults_of(level: &Level) -> Vec<Fault> {
    // With the lantern shut, the light is the level's own.
    let game = Game::new(Level { lantern: Shutter::Shut, ..level.clone() }, None);
    let (field, reach) = (game.lighting().field(), ways::reach(level));
    let mut faults = [
        ways::unreachable(level, &reach),
        ways::diagonal_leaks(level),
        lights::in_walls(level),
        lights::unsatisfiable_runes(level, field, &reach),
        lights::weak_hues(level, field),
        lights::washed_out(level, field),
        Vec::from_iter(wrong_solution(level)),
    ]
    .into_iter()
    .flatten()
    .collect::<Vec<_>>();
    faults.sort_by_key(|fault| (fault.severity, fault.at.y, fault.at.x));
    faults
}

/// `path` is the level's own file. The fault is laid at its exit.
pub fn broken_next(level: &Level, path: &Path, content: &Content) -> Option<Fault> {
    let cause = level.alone().read_sequels(path, content).err()?;
    let exit =
        level.tiles.bounds().points().find(|&at| level.tile(at).is_some_and(|tile| tile.exit.is_some()));
    Some(Fault::new(
        Kind::BrokenNext,
        exit.unwrap_or(level.start),
        format!("the chain breaks: {}", cause.headline()),
    ))
}

/// Plays the level's `solution` as `--stdio` would, and points at where it leaves the player.
pub fn wrong_solution(level: &Level) -> Option<Fault> {
    let fault =
        |at, cause: &str| Some(Fault::new(Kind::WrongSolution, at, format!("the `solution` {cause}")));
    let inputs = match parse_keys(&level.solution.as_ref()?.replace('\n', "")) {
        Ok(inputs) => inputs,
        Err(cause) => return fault(level.start, &format!("cannot be read: {cause}")),
    };
    let (mut app, screen) =
        (App::playing(level.clone(), None), Screen::of_characters(Screen::DEFAULT_CHARACTERS));
    for input in inputs {
        if app.game().view().outcome.is_some() || app.handle(input, screen, 0.0) != Ok(Flow::Continue) {
            break;
        }
    }
    let view = app.game().view();
    match &view.outcome {
        Some(outcome) if outcome.is_win() => None,
        Some(_) => fault(view.player.at, &format!("dies here, on turn {}", view.turn)),
        None => fault(view.player.at, &format!("ends here, on turn {}, without winning", view.turn)),
    }
}
