//! A bot's runs, summed up.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::fights::Values;
use super::{Extent, Finds, Habits, Run};
use crate::bots::{BotKind, Contender, Without};
use crate::content::Hue;
use crate::game::Outcome;
use crate::grid::Point;
use crate::source::{plural, printable_text};

/// Its keys are those of `playtest --json`.
#[derive(Serialize)]
pub struct Summary {
    pub bot: BotKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub without: Option<Without>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixed_hue: Option<Hue>,
    pub runs: usize,
    pub wins: usize,
    pub deaths: usize,
    pub stuck: usize,
    pub turns: u64,
    /// Of the runs that were won, if any were.
    pub mean_turns_to_win: Option<u64>,
    pub deaths_by_cause: BTreeMap<String, usize>,
    /// A level with no depth counts as depth 0.
    pub deaths_by_depth: BTreeMap<u32, usize>,
    pub stuck_seeds: Vec<u64>,
    #[serde(skip)]
    first_stuck_at: Option<(String, Point)>,
    habits: Habits,
    #[serde(flatten)]
    finds: Finds,
    #[serde(flatten)]
    fights: Option<Values>,
}

impl Summary {
    pub fn of(bot: Contender, extent: Extent, runs: &[Run]) -> Self {
        let (mut deaths_by_cause, mut deaths_by_depth) = (BTreeMap::new(), BTreeMap::new());
        for (run, cause) in runs.iter().filter_map(|run| Some((run, run.outcome.as_ref()?.cause_of_death()?)))
        {
            *deaths_by_cause.entry(cause).or_default() += 1;
            *deaths_by_depth.entry(run.depth.unwrap_or(0)).or_default() += 1;
        }
        let won = Vec::from_iter(runs.iter().filter(|run| run.outcome.as_ref().is_some_and(Outcome::is_win)));
        let stuck_seeds = Vec::from_iter(runs.iter().filter(|run| run.outcome.is_none()).map(|run| run.seed));
        Self {
            bot: bot.kind,
            without: bot.without,
            fixed_hue: bot.fixed_hue,
            runs: runs.len(),
            wins: won.len(),
            deaths: deaths_by_cause.values().sum(),
            stuck: stuck_seeds.len(),
            turns: runs.iter().map(|run| u64::from(run.turns)).sum(),
            mean_turns_to_win: won
                .iter()
                .map(|run| u64::from(run.turns))
                .sum::<u64>()
                .checked_div(won.len() as u64),
            deaths_by_cause,
            deaths_by_depth,
            stuck_seeds,
            first_stuck_at: runs.iter().find(|run| run.outcome.is_none()).map(|run| run.place.clone()),
            habits: Habits::sum(runs.iter().map(|run| &run.habits)),
            finds: Finds::sum(runs.iter().map(|run| &run.finds)),
            fights: (extent == Extent::OneFight)
                .then(|| Values::of(runs.iter().map(|run| run.value).collect())),
        }
    }

    /// Of two playtests on the same seeds, the greater went better.
    pub fn merit(&self) -> i64 {
        self.fights.as_ref().map_or(self.wins as i64, |fights| fights.values.iter().sum())
    }
}

pub(super) fn commonest_first(counts: &BTreeMap<String, usize>) -> Vec<(String, usize)> {
    let mut counts = Vec::from_iter(counts.clone());
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { bot, runs, wins, deaths, stuck, turns, .. } = self;
        let share = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
        let without = self.without.map_or(String::new(), |without| format!(" without {without}"));
        let played = plural(*runs, if self.fights.is_some() { "fight" } else { "run" });
        writeln!(
            out,
            "{bot}{without}: {played}, {wins} won ({:.1}%), {deaths} died, {stuck} stuck; {turns} turns in all",
            share(*wins, *runs)
        )?;
        self.mean_turns_to_win
            .iter()
            .try_for_each(|turns| writeln!(out, "A win took {turns} turns on average."))?;
        if let Some(Values { value, value_error, .. }) = self.fights {
            writeln!(
                out,
                "A fight's value, which is healing less harm, was {value:.2} with a standard error of {value_error:.2}."
            )?;
        }
        self.fixed_hue.iter().try_for_each(|hue| writeln!(out, "The one hue that did best was {hue}."))?;
        write!(out, "{}{}", self.habits, self.finds)?;

        let causes = commonest_first(&self.deaths_by_cause);
        let depths = Vec::from_iter(
            self.deaths_by_depth.iter().map(|(depth, &count)| (format!("depth {depth}"), count)),
        );
        for (title, rows) in [("cause", causes), ("depth", depths)] {
            if *deaths == 0 {
                break;
            }
            writeln!(out, "\nDeaths by {title}:")?;
            let width = rows.iter().map(|(name, _)| name.chars().count()).fold(20, usize::max);
            for (name, count) in rows {
                let name = printable_text(&name);
                writeln!(out, "  {name:<width$} {count:>5} {:>5.1}%", share(count, *deaths))?;
            }
        }
        let seeds = Vec::from_iter(self.stuck_seeds.iter().map(u64::to_string));
        let Some((level, at)) = &self.first_stuck_at else { return Ok(()) };
        writeln!(out, "\nStuck on seeds: {}", seeds.join(", "))?;
        writeln!(out, "The first of them ended at {at} in {}.", printable_text(level))
    }
}
