//! `rushlight playtest`.

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::outset::OutsetFlags;
use super::{Common, Failure, Format, print_json, warn, write_output};
use crate::bots::{BotKind, Contender, Without};
use crate::content::{Content, Hue};
use crate::game::{Game, Outcome};
use crate::level::{Branch, Level};
use crate::mapgen::Lamphouse;
use crate::source::{Diagnostic, Name, extension, files_in, make_folder, printable_text, unknown};
use crate::store::{PLAYTEST_EXTENSION, Recorder, read_playtest};
use crate::tools::opening::Opening;
use crate::tools::playtest::{
    Attempt, Extent, Heat, People, Summary, fight_on, fight_with_the_guardian, page, play_all, play_for,
};

const MOST_RUNS: u64 = 1_000_000;

#[derive(Args)]
pub struct Playtest {
    /// One level in any format, or a folder, to play its whole chain [default: generated runs]
    level: Option<PathBuf>,
    /// careful, hasty, torch, dark, miser, brawler or random [default: careful, and all of them in a report]
    #[arg(long, value_name = "NAME")]
    bot: Option<BotKind>,
    /// One run for each seed from A up to, but not including, B
    #[arg(long, value_name = "A..B", default_value = "0..100", value_parser = seeds)]
    seeds: Range<u64>,
    /// The depth to start each run on [default: 0]
    #[arg(long, value_name = "D")]
    depth: Option<u32>,
    #[command(flatten)]
    outset: OutsetFlags,
    /// Lenses and wicks to start with, with commas between them
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    wear: Vec<String>,
    /// Play only the fight with this guardian, for each seed
    #[arg(long, value_name = "NAME", conflicts_with_all = ["report", "fights", "depth"])]
    guardian: Option<String>,
    /// Play one hearth's fight for each seed, across the depths, and give its mean value
    #[arg(long, conflicts_with = "report")]
    fights: bool,
    /// Forbid the bot its beam, swap, shove, throw, or choice of a hearth's hue
    #[arg(long, value_name = "WHAT")]
    without: Option<Without>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    /// Write DIR/index.html: how each bot fared, and where it walked, was seen and died
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Keep a recording of each run that is not won, as DIR/BOT-SEED.replay, or DIR/BOT-HUE-SEED.replay without choice
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Also sum up what people did, from the .playtest and .replay files in this folder
    #[arg(long, value_name = "DIR", requires = "level")]
    replays: Option<PathBuf>,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    bot: &'a Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<&'a People>,
}

fn seeds(text: &str) -> Result<Range<u64>, String> {
    let ends =
        text.split_once("..").and_then(|(a, b)| Some(a.trim().parse::<u64>().ok()?..b.trim().parse().ok()?));
    match ends.ok_or("expected two whole numbers, as in 0..100")? {
        range if range.is_empty() => {
            Err("that is no seeds, since B is left out; one seed is written 7..8".to_owned())
        }
        range if range.end - range.start > MOST_RUNS => {
            Err(format!("that is past the limit of {MOST_RUNS} runs"))
        }
        range => Ok(range),
    }
}

impl Playtest {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
        let level = match self.level.as_deref() {
            Some(file) if !file.is_dir() => Some(common.read_level(file, &lamphouse.content)?),
            folder => common.read_any_chain(folder, &lamphouse.content)?,
        };
        let people = self.replays.as_deref().zip(level.as_ref());
        let people =
            people.map(|(folder, first)| people_in(folder, first, &lamphouse.content)).transpose()?;
        self.report.iter().chain(&self.record).try_for_each(|folder| make_folder(folder))?;
        let bots = match (self.bot, &self.report) {
            (None, Some(_)) => BotKind::ALL.to_vec(),
            (bot, _) => vec![bot.unwrap_or(BotKind::Careful)],
        };

        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left")
            .expect("the template is sound");
        let tests = bots.len() * self.fixed_hues().len();
        let progress = ProgressBar::new((self.seeds.end - self.seeds.start) * tests as u64).with_style(style);
        let best_of = |kind| {
            let contenders = self.fixed_hues().into_iter().map(|fixed_hue| Contender {
                kind,
                without: self.without,
                fixed_hue,
            });
            let results = contenders.map(|bot| self.test(bot, level.as_ref(), &lamphouse, &progress));
            let best = results
                .collect::<Result<Vec<_>, _>>()?
                .into_iter()
                .max_by_key(|(summary, _)| summary.merit());
            Ok::<_, Diagnostic>(best.expect("there is a test for each bot"))
        };
        let results = bots.into_iter().map(best_of);
        let results = results.collect::<Result<Vec<_>, _>>().inspect(|_| progress.finish_and_clear())?;

        let report = self.report.as_ref().map(|folder| folder.join("index.html"));
        if let Some(file) = &report {
            write_output("playtest", file, Format::Markup, page(level.as_ref(), &results, people.as_ref()))?;
        }
        if self.json {
            return Ok(print_json(&Json { bot: &results[0].0, people: people.as_ref() })?);
        }
        let mut out = std::io::stdout().lock();
        let summaries = people
            .iter()
            .map(People::to_string)
            .chain(results.iter().map(|(summary, _)| summary.to_string()));
        write!(out, "{}", Vec::from_iter(summaries).join("\n"))?;
        Ok(report.iter().try_for_each(|file| {
            writeln!(out, "\nThe report is {}", printable_text(&file.to_string_lossy()))
        })?)
    }

    /// Without a choice, each hue is tried in turn, to find the one that does best.
    fn fixed_hues(&self) -> Vec<Option<Hue>> {
        if self.without == Some(Without::Choice) {
            Hue::ALL.iter().copied().map(Some).collect()
        } else {
            vec![None]
        }
    }

    fn game(&self, seed: u64, level: Option<&Level>, lamphouse: &Arc<Lamphouse>) -> Result<Game, String> {
        let guardian = self.guardian.as_deref().map(Name::new);
        let (depth, branch) = match (&guardian, level) {
            (Some(guardian), None) => {
                home_of(guardian, lamphouse).map(|(depth, branch)| (Some(depth), Some(branch)))?
            }
            (None, None) if self.fights && self.depth.is_none() => {
                let places = Vec::from_iter(lamphouse.places());
                let (depth, branch, _) = places[(seed % places.len() as u64) as usize];
                (Some(depth), Some(branch))
            }
            _ => (self.depth, self.outset.branch),
        };
        let opening = Opening::new(level.cloned(), lamphouse, Some(seed), depth, branch)?;
        let game = opening
            .equipped(&self.outset.outset(), &Vec::from_iter(self.wear.iter().map(|name| Name::new(name))))?
            .game();
        Ok(match &guardian {
            Some(guardian) => Game::new(fight_with_the_guardian(guardian, game.level(), seed)?, None),
            None if self.fights => Game::new(fight_on(game.level(), seed)?, None),
            None => game,
        })
    }

    fn test(
        &self,
        bot: Contender,
        level: Option<&Level>,
        lamphouse: &Arc<Lamphouse>,
        progress: &ProgressBar,
    ) -> Result<(Summary, Heat), Diagnostic> {
        let (all_heat, mapped) = (Mutex::new(Heat::default()), level.filter(|_| self.report.is_some()));
        let extent = if self.fights || self.guardian.is_some() { Extent::OneFight } else { Extent::Whole };
        let summary = play_all(bot, extent, self.seeds.clone(), |seed| {
            let game = self.game(seed, level, lamphouse).map_err(Diagnostic::new)?;
            let (mut heat, mut recording) = (
                Heat::default(),
                self.record.as_ref().map(|folder| (Recorder::of(&game), game.clone(), folder)),
            );
            let run = play_for(extent, game, bot, seed, |action, events, game| {
                recording.iter_mut().for_each(|(recorder, ..)| recorder.note(action, events, game));
                mapped.into_iter().for_each(|first| heat.note(game, first));
            });
            if let Some((recorder, start, folder)) = recording
                && !run.outcome.as_ref().is_some_and(Outcome::is_win)
            {
                let hue = bot.fixed_hue.map(|hue| format!("-{hue}")).unwrap_or_default();
                let file = folder.join(format!("{}{hue}-{seed}.replay", bot.kind));
                let bytes = recorder
                    .to_bytes(&start)
                    .map_err(|cause| Diagnostic::new(cause).in_file(file.display()))?;
                write_output("playtest", &file, Format::Recording, bytes)?;
            }
            all_heat.lock().expect("no run panics").add(heat);
            progress.inc(1);
            Ok::<_, Diagnostic>(run)
        })?;
        Ok((summary, all_heat.into_inner().expect("no run panics")))
    }
}

/// One tester's damaged file must not cost the designer all the others, so it is only a warning.
fn people_in(folder: &Path, first: &Level, content: &Content) -> Result<People, Diagnostic> {
    let (mut people, mut files) = (People::default(), files_in(folder)?);
    files.retain(|file| [PLAYTEST_EXTENSION, "replay"].contains(&extension(file).as_str()));
    if files.is_empty() {
        return Err(Diagnostic::new("this folder has no .playtest or .replay file").in_file(folder.display()));
    }
    for file in files {
        let mut has_strayed = false;
        let read = read_playtest(&file, content, |recording| {
            let mut attempt = Attempt::at(first);
            recording.watch(|action, view| attempt.see(action, view));
            has_strayed |= attempt.has_strayed;
            people.add(attempt);
        });
        read.err().iter().for_each(warn);
        if has_strayed {
            let cause =
                "play on levels that this game lacks is left out; a level is known by its name and size";
            warn(&Diagnostic::new(cause).in_file(file.display()));
        }
    }
    Ok(people)
}

fn home_of(guardian: &Name, lamphouse: &Lamphouse) -> Result<(u32, Branch), String> {
    let home = lamphouse.places().find(|(.., definition)| definition.guardian() == Some(guardian));
    let known = lamphouse.places().filter_map(|(.., definition)| definition.guardian()).map(Name::as_str);
    home.map(|(depth, branch, _)| (depth, branch))
        .ok_or_else(|| unknown("guardian", guardian.as_str(), known))
}
