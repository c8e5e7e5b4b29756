//! `rushlight playtest`.

use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Common, Failure, read_level};
use crate::bots::BotKind;
use crate::mapgen::Lamphouse;
use crate::tools::opening::Opening;
use crate::tools::playtest::play_all;

const MOST_RUNS: u64 = 1_000_000;

#[derive(Args)]
pub struct Playtest {
    /// A level file (.toml) or a text map (.txt) [default: generated runs]
    level: Option<PathBuf>,
    /// careful, torch, dark, miser or random
    #[arg(long, value_name = "NAME", default_value = "careful")]
    bot: BotKind,
    /// One run for each seed from A up to, but not including, B
    #[arg(long, value_name = "A..B", default_value = "0..100", value_parser = seeds)]
    seeds: Range<u64>,
    /// The depth to start each run on [default: 0]
    #[arg(long, value_name = "D")]
    depth: Option<u32>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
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
        let level = self.level.map(|path| read_level(&path, &lamphouse.content)).transpose()?;
        let start = |seed| Opening::new(level.clone(), &lamphouse, Some(seed), self.depth).map(Opening::game);

        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left")
            .expect("the template is sound");
        let progress = ProgressBar::new(self.seeds.end - self.seeds.start).with_style(style);
        let summary = play_all(self.bot, self.seeds, start, || progress.inc(1));
        progress.finish_and_clear();

        let (summary, mut out) = (summary?, std::io::stdout().lock());
        if self.json {
            writeln!(out, "{}", serde_json::to_string_pretty(&summary).expect("a summary is plain data"))?;
        } else {
            write!(out, "{summary}")?;
        }
        Ok(())
    }
}
