//! `rushlight` and `rushlight play`: in a window, or as text on the standard streams.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use clap::Args;

use super::hosting::{as_text, in_window};
use super::{Common, Failure};
use crate::mapgen::Lamphouse;
use crate::tools::opening::{Opening, title_screen};
use crate::tools::pack::PackedGame;
use crate::ui::Start;

const RANDOM_SEEDS: u64 = 1_000_000_000;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

#[derive(Args)]
pub struct Play {
    /// A level in any format, or a folder of levels [default: a generated run]
    level: Option<PathBuf>,
    /// The run's seed, or one in place of the level's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The depth to start a run on [default: 0]
    #[arg(long, value_name = "D")]
    depth: Option<u32>,
    /// Play today's seed, which is the same for everyone until midnight UTC
    #[arg(long, conflicts_with_all = ["level", "seed"])]
    daily: bool,
    /// Play the tutorial
    #[arg(long, conflicts_with_all = ["level", "depth", "daily"])]
    tutorial: bool,
    /// Play as text: print the screen and a line `--`, read a line of keys, and repeat
    #[arg(long)]
    stdio: bool,
}

impl Play {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
        let level = common.read_any_chain(self.level.as_deref(), &lamphouse.content)?;
        let asks_for_a_run = self.seed.is_some() || self.depth.is_some() || self.daily || self.tutorial;
        let level = match PackedGame::beside_the_program().filter(|_| level.is_none() && !asks_for_a_run) {
            Some(packed) => Some(packed.first_level(&lamphouse.content)?),
            None => level,
        };
        let seed = self.seed.or(self.daily.then(daily_seed)).or_else(|| level.is_none().then(any_seed));
        let mut app = if self.tutorial {
            let mut app = title_screen(&common.assets(), &lamphouse, seed.unwrap_or_default(), daily_seed())?;
            app.start(Start::Tutorial).map(|()| app)?
        } else {
            Opening::new(level, &lamphouse, seed, self.depth)?.play()
        };
        if self.stdio { as_text(&mut app) } else { in_window(&mut app, &common.assets(), common) }
    }
}

pub fn title(common: &Common) -> Result<(), Failure> {
    let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
    match PackedGame::beside_the_program() {
        Some(packed) => in_window(&mut packed.title_screen(&lamphouse.content)?, &packed.assets(), common),
        None => in_window(
            &mut title_screen(&common.assets(), &lamphouse, any_seed(), daily_seed())?,
            &common.assets(),
            common,
        ),
    }
}

/// Short enough to read off the end screen and pass on.
fn any_seed() -> u64 {
    RandomState::new().hash_one(()) % RANDOM_SEEDS
}

/// The number of the day, above every seed that is drawn at random.
fn daily_seed() -> u64 {
    RANDOM_SEEDS + UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_A_DAY
}
