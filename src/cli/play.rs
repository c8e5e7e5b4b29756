//! `rushlight` and `rushlight play`: in a window, or as text on the standard streams.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::{Common, Failure, read_level, warn};
use crate::app::{App, Flow};
use crate::desktop::{self, Graphics};
use crate::frame::Screen;
use crate::level::Level;
use crate::mapgen::Lamphouse;
use crate::source::{Assets, Diagnostic};
use crate::tools::scene::{Opening, title_screen};
use crate::ui::parse_keys;

const LONGEST_LINE_MIB: u64 = 1;

/// Which game to start.
#[derive(Args)]
pub struct Start {
    /// A level file (.toml) or a text map (.txt) [default: a generated run]
    pub level: Option<PathBuf>,
    /// The run's seed, or one in place of the level's
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The depth to start a run on [default: 1]
    #[arg(long, value_name = "D", conflicts_with = "level")]
    pub depth: Option<u32>,
}

impl Start {
    /// `seed` is for a run that was given none.
    pub fn opening(&self, lamphouse: &Arc<Lamphouse>, seed: u64) -> Result<Opening, Failure> {
        Ok(match &self.level {
            Some(path) => {
                let level = read_level(path, &lamphouse.content)?;
                Opening::level(Level { seed: self.seed.unwrap_or(level.seed), ..level })
            }
            None => Opening::run(lamphouse, self.seed.unwrap_or(seed), self.depth.unwrap_or(1))?,
        })
    }
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    start: Start,
    /// Play as text: print the screen and a line `--`, read a line of keys, and repeat
    #[arg(long)]
    stdio: bool,
}

impl Play {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
        let app = self.start.opening(&lamphouse, any_seed())?.play();
        if self.stdio { as_text(app) } else { in_window(app, common) }
    }
}

pub fn title(common: &Common) -> Result<(), Failure> {
    let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
    in_window(title_screen(&common.assets(), &lamphouse, any_seed())?, common)
}

/// Short enough to read off the end screen and pass on.
fn any_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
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
        writeln!(output, "{}--", app.frame(screen).to_text())?;
        output.flush()?;
        let Some(line) = read_line(&mut input)? else { return Ok(()) };
        // A mistyped line must not cost a run, so none of it is played.
        let keys = parse_keys(&line).unwrap_or_else(|cause| {
            warn(&Diagnostic::new(cause).with_help("no key of that line was played"));
            Vec::new()
        });
        for key in keys {
            if app.handle(key, screen)? == Flow::Quit {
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
