//! A level's faults, by position. An error means that it cannot be played as drawn, and a warning
//! that it may not be what was meant.

mod chain;
mod counters;
mod lights;
mod solution;
mod supplies;
mod ways;

use std::fmt;

use serde::Serialize;

pub use chain::faults_of_chain;
use counters::Ledger;
pub use solution::{play_and_note, wrong_solution};
use supplies::Supplies;

use crate::game::Game;
use crate::grid::Point;
use crate::level::{Level, Shutter};
use crate::source::{Name, keywords, printable_text};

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
        IgnoredKey = "ignored-key",
        UnprovenChain = "unproven-chain",
        UnsetCounter = "unset-counter",
        UnreadCounter = "unread-counter",
        UnmetNeed = "unmet-need",
    }
}

/// Its keys are those of `check --json`.
#[derive(PartialEq, Serialize)]
pub struct Fault {
    pub severity: Severity,
    pub kind: Kind,
    pub at: Point,
    pub message: String,
    /// The counter that it is about, to find its line by.
    #[serde(skip)]
    pub about: Option<Name>,
}

impl Fault {
    fn new(kind: Kind, at: Point, message: impl Into<String>) -> Self {
        let is_a_doubt = matches!(
            kind,
            Kind::NoExit
                | Kind::DiagonalLeak
                | Kind::WeakHue
                | Kind::WashedOut
                | Kind::IgnoredKey
                | Kind::UnprovenChain
                | Kind::UnreadCounter
        );
        Self {
            severity: if is_a_doubt { Severity::Warning } else { Severity::Error },
            kind,
            at,
            message: message.into(),
            about: None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} at {}: {}", self.severity, self.at, printable_text(&self.message))
    }
}

/// The faults of a level that is played alone. Its counters may be set or read on any of the `other` levels of its game.
pub fn faults_of(level: &Level, others: &[Level]) -> Vec<Fault> {
    let ledger = Ledger::of(&Vec::from_iter([level].into_iter().chain(others)));
    let mut faults = faults_of_the_map(level, &Supplies::of(level), &ledger);
    faults.extend(wrong_solution(level));
    in_order(faults)
}

/// Errors first, and then in reading order.
fn in_order(mut faults: Vec<Fault>) -> Vec<Fault> {
    faults.sort_by_key(|fault| (fault.severity, fault.at.y, fault.at.x));
    faults
}

fn faults_of_the_map(level: &Level, supplies: &Supplies, ledger: &Ledger) -> Vec<Fault> {
    // With the lantern shut, the light is the level's own.
    let game = Game::new(Level { lantern: Shutter::Shut, ..level.alone() }, None);
    let (field, reach) = (game.lighting().field(), ways::reach(level, ledger));
    let faults = [
        ways::unreachable(level, &reach),
        ways::diagonal_leaks(level),
        ledger.faults_in(level),
        lights::in_walls(level),
        lights::unsatisfiable_runes(level, supplies, field, &reach),
        lights::weak_hues(level, field),
        lights::washed_out(level, field),
    ];
    faults.into_iter().flatten().collect()
}

/// Why the level surely cannot be won, if that shows without playing it.
pub fn sealed(level: &Level) -> Option<String> {
    ways::sealed(level, &Ledger::of(&[level]))
}

/// A fault in what follows `level`. It is laid at the exit.
pub fn broken_next(level: &Level, cause: &str) -> Fault {
    let exit =
        level.tiles.bounds().points().find(|&at| level.tile(at).is_some_and(|tile| tile.exit.is_some()));
    Fault::new(Kind::BrokenNext, exit.unwrap_or(level.start), format!("the chain breaks: {cause}"))
}
