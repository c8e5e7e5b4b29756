//! Arguments and exit codes, with one file for each command.

mod check;
mod failure;
mod falloff;
mod generate;
mod play;
mod playtest;
mod probe;
mod shot;
mod test;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use failure::Failure;

use crate::content::Content;
use crate::level::Level;
use crate::render::{Backend, Darkroom};
use crate::source::{Assets, Diagnostic};

/// A roguelike in which coloured light is the rule of the game.
///
/// With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "rushlight", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for every command")]
    common: Common,
}

#[derive(Args)]
struct Common {
    /// The graphics backend [default: the first that works]
    #[arg(long, global = true, ignore_case = true)]
    backend: Option<Backend>,
    /// A folder of definitions to lay over the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
}

impl Common {
    fn assets(&self) -> Assets {
        Assets::new(self.assets.clone())
    }

    fn open_darkroom(&self) -> Result<Darkroom, Failure> {
        let mut darkroom = Darkroom::open(self.backend, Assets::SHADER)?;
        if let Some(shader) = self.assets().own_shader()? {
            darkroom.set_shader(&shader.text).map_err(|error| shader.error(error))?;
        }
        Ok(darkroom)
    }
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a run, or into one level
    Play(play::Play),
    /// Make a picture, a short film or a text screen, with no window
    Shot(shot::Shot),
    /// Print a level's sight and steady light as numbers
    Probe(probe::Probe),
    /// Compare a folder of scenes with their reference screenshots
    Test(test::Test),
    /// Find the faults in levels, by position
    Check(check::Check),
    /// Write a generated level as a level file
    Gen(generate::Generate),
    /// Let a bot play many seeds, and sum up how it fared
    Playtest(playtest::Playtest),
    /// Plot a light's curve and its pool
    Falloff(falloff::Falloff),
}

pub fn run() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    let result = match command {
        None => play::title(&common),
        Some(Command::Play(play)) => play.run(&common),
        Some(Command::Shot(shot)) => shot.run(&common),
        Some(Command::Probe(probe)) => probe.run(&common),
        Some(Command::Test(test)) => test.run(&common),
        Some(Command::Check(check)) => check.run(&common),
        Some(Command::Gen(generate)) => generate.run(&common),
        Some(Command::Playtest(playtest)) => playtest.run(&common),
        Some(Command::Falloff(falloff)) => falloff.run(),
    };
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::FaultsFound) => ExitCode::FAILURE,
        Err(Failure::Unusable(diagnostic)) => {
            tell("error", &diagnostic);
            ExitCode::from(2)
        }
    }
}

fn tell(severity: &str, diagnostic: &Diagnostic) {
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "{severity}: {diagnostic}");
}

fn warn(diagnostic: &Diagnostic) {
    tell("warning", diagnostic);
}

fn read_level(path: &Path, content: &Content) -> Result<Level, Diagnostic> {
    let loaded = Level::read(path, content)?;
    loaded.warnings.iter().for_each(warn);
    Ok(loaded.level)
}
