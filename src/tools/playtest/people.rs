//! How people fared, by their recordings.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::heat::{Heat, Trace};
use crate::game::{Action, Outcome, View};
use crate::grid::Point;
use crate::level::Level;
use crate::source::{plural, printable_text};

/// Its keys are those under `people` in `playtest --json`.
#[derive(Default, Serialize)]
pub struct People {
    pub runs: usize,
    pub wins: usize,
    pub deaths: usize,
    pub gave_up: usize,
    pub turns: u64,
    pub mean_turns_to_win: Option<u64>,
    pub deaths_by_cause: BTreeMap<String, usize>,
    /// By the level's name.
    pub gave_up_by_level: BTreeMap<String, usize>,
    #[serde(skip)]
    turns_to_win: u64,
    #[serde(skip)]
    pub(super) heat: Heat,
}

/// One recording: from the start of a game, or of a level that was restarted.
pub struct Attempt<'a> {
    levels: Vec<&'a Level>,
    heat: Heat,
    /// The last place that the game still has.
    last_place: Option<(usize, Point)>,
    pub has_strayed: bool,
    turn: u32,
    outcome: Option<Outcome>,
}

impl<'a> Attempt<'a> {
    pub fn at(first: &'a Level) -> Self {
        Self {
            levels: first.game(),
            heat: Heat::default(),
            last_place: None,
            has_strayed: false,
            turn: 0,
            outcome: None,
        }
    }

    /// A level is known by its name and size, so that it may be mended after the playtest.
    pub fn see(&mut self, action: &Action, view: &View) {
        (self.turn, self.outcome) = (view.turn, view.outcome.clone());
        let is_it = |level: &&Level| level.name == view.place && level.tiles.bounds() == view.bounds();
        let Some(level) = self.levels.iter().position(is_it) else { return self.has_strayed = true };
        let has_died = view.outcome.as_ref().is_some_and(|outcome| !outcome.is_win());
        let traces =
            [(Trace::Walked, true), (Trace::Waited, *action == Action::Wait), (Trace::Died, has_died)];
        for (trace, _) in traces.into_iter().filter(|&(_, is_left)| is_left) {
            self.heat.mark(trace, level, view.player.at);
        }
        self.last_place = Some((level, view.player.at));
    }
}

impl People {
    /// An attempt that was never on a level of the game does not count.
    pub fn add(&mut self, mut attempt: Attempt) {
        let Some((level, at)) = attempt.last_place else { return };
        self.runs += 1;
        self.turns += u64::from(attempt.turn);
        match attempt.outcome.as_ref().map(Outcome::cause_of_death) {
            None => {
                self.gave_up += 1;
                *self.gave_up_by_level.entry(attempt.levels[level].name.clone()).or_default() += 1;
                attempt.heat.mark(Trace::GaveUp, level, at);
            }
            Some(Some(cause)) => {
                self.deaths += 1;
                *self.deaths_by_cause.entry(cause).or_default() += 1;
            }
            Some(None) => {
                self.wins += 1;
                self.turns_to_win += u64::from(attempt.turn);
                self.mean_turns_to_win = Some(self.turns_to_win / self.wins as u64);
            }
        }
        self.heat.add(attempt.heat);
    }
}

impl fmt::Display for People {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { runs, wins, deaths, gave_up, turns, .. } = self;
        let runs = plural(*runs, "run");
        writeln!(out, "people: {runs}, {wins} won, {deaths} died, {gave_up} given up; {turns} turns in all")?;
        for (what, counts) in [("Died of", &self.deaths_by_cause), ("Gave up in", &self.gave_up_by_level)] {
            for (name, count) in counts {
                writeln!(out, "  {what} {}: {count}", printable_text(name))?;
            }
        }
        Ok(())
    }
}
