//! `rushlight` and `rushlight play`: in a window, or as text on the standard streams.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use clap::Args;

use super::{Common, Failure, read_level, warn};
use crate::app::{App, Flow};
use crate::desktop::{self, Graphics};
use crate::frame::Screen;
use crate::mapgen::Lamphouse;
use crate::source::{Assets, Diagnostic};
use crate::tools::opening::{Opening, title_screen};
use crate::ui::{Start, parse_keys};

const LONGEST_LINE_MIB: u64 = 1;
const RANDOM_SEEDS: u64 = 1_000_000_000;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

#[derive(Args)]
pub struct Play {
    /// A level file (.toml) or a text map (.txt) [default: a generated run]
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
        let level = self.level.map(|path| read_level(&path, &lamphouse.content)).transpose()?;
        let seed = self.seed.or(self.daily.then(daily_seed)).or_else(|| level.is_none().then(any_seed));
        let app = if self.tutorial {
            let mut app = title_screen(&common.assets(), &lamphouse, seed.unwrap_or_default(), daily_seed())?;
            app.start(Start::Tutorial).map(|()| app)?
        } else {
            Opening::new(level, &lamphouse, seed, self.depth)?.play()
        };
        if self.stdio { as_text(app) } else { in_window(app, common) }
    }
}

pub fn title(common: &Common) -> Result<(), Failure> {
    let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
    in_window(title_screen(&common.assets(), &lamphouse, any_seed(), daily_seed())?, common)
}

/// Short enough to read off the end screen and pass on.
fn any_seed() -> u64 {
    RandomState::new().hash_one(()) % RANDOM_SEEDS
}

/// The number of the day, above every seed that is drawn at random.
fn daily_seed() -> u64 {
    RANDOM_SEEDS + UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_A_DAY
}

fn in_window(app: App, common: &Common) -> Result<(), Failure> {
    let own_shader = common.assets().own_shader()?;
    let graphics = Graphics {
        backend: common.backend,
        shader: Assets::SHADER,
        own_shader: own_shader.as_ref().map(|source| source.text.as_str()),
        warn: &|error| warn(&Diagnostic::new(error).with_help("the built-in shader is used instead")),
    };
    Ok(desktop::run(app, graphics)?)
}

fn as_text(mut app: App) -> Result<(), Failure> {
    let screen = Screen::of_characters(Screen::DEFAULT_CHARACTERS);
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        writeln!(output, "{}--", app.frame(screen, None).to_text())?;
        output.flush()?;
        let Some(line) = read_line(&mut input)? else { return Ok(()) };
        // A mistyped line must not cost a run, so none of it is played.
        let keys = parse_keys(&line).unwrap_or_else(|cause| {
            warn(&Diagnostic::new(cause).with_help("no key of that line was played"));
            Vec::new()
        });
        for key in keys {
            if app.handle(key, screen, 0.0)? == Flow::Quit {
                return Ok(());
            }
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Result<Option<String>, Failure> {
    let limit = LONGEST_LINE_MIB << 20;
    let mut bytes = Vec::new();
    if input.take(limit + 1).read_until(b'\n', &mut bytes)? as u64 > limit {
        return Err(format!("a line of keys is past the limit of {LONGEST_LINE_MIB} MiB").into());
    }
    let (line, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok((!bytes.is_empty()).then(|| line.trim_end_matches(['\r', '\n']).to_owned()))
}
