//! Arguments and exit codes, with one file for each command.

mod check;
#[cfg(windows)]
mod console;
mod convert;
mod edit;
mod failure;
mod falloff;
mod generate;
mod hosting;
mod list;
mod new;
mod outset;
mod pack;
mod play;
mod playtest;
mod probe;
mod replay;
mod shot;
mod solve;
mod test;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use failure::Failure;

use crate::content::Content;
use crate::level::{Folder, Level, Loaded};
use crate::render::{Backend, ExtraFonts, OffscreenRenderer};
use crate::sound::Library;
use crate::source::{Assets, Diagnostic, extension, printable_json};
use crate::tools::output::{Format, Output};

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
    /// Which level of an LDtk project, by its name [default: the first]
    #[arg(long = "level", global = true, value_name = "NAME")]
    pick: Option<String>,
}

impl Common {
    fn assets(&self) -> Assets {
        Assets::new(self.assets.clone())
    }

    /// One level, without those that follow it.
    fn read_level(&self, path: &Path, content: &Content) -> Result<Level, Diagnostic> {
        Ok(self.load(path, content)?.level)
    }

    /// The same, with an account of whatever was guessed or ignored in its map.
    fn read_level_aloud(&self, path: &Path, content: &Content) -> Result<Level, Diagnostic> {
        let loaded = self.load(path, content)?;
        loaded.reading.iter().for_each(|reading| tell("note", reading));
        Ok(loaded.level)
    }

    fn load(&self, path: &Path, content: &Content) -> Result<Loaded, Diagnostic> {
        let loaded = Level::read(path, self.pick.as_deref(), content)?;
        loaded.warnings.iter().for_each(warn);
        Ok(loaded)
    }

    /// A level and all that follow it, from the first one's file or from their folder.
    fn read_chain(&self, path: &Path, content: &Content) -> Result<Level, Diagnostic> {
        let (first, left_out) =
            if path.is_dir() { Folder::read(path)?.first()? } else { (path.to_owned(), Vec::new()) };
        let mut level = self.read_level(&first, content)?;
        level.read_sequels(&first, content)?.iter().chain(&left_out).for_each(warn);
        level.read_the_atlas(&first, content)?.0.iter().for_each(warn);
        check_sounds(&level)?;
        Ok(level)
    }

    /// For a command that plays a generated run unless it is given a level.
    fn read_any_chain(&self, path: Option<&Path>, content: &Content) -> Result<Option<Level>, Diagnostic> {
        if path.is_none() && self.pick.is_some() {
            return Err(Diagnostic::new(
                "--level picks one level of an LDtk project, and no project was given",
            )
            .with_help("a level's file goes after the command, with no flag"));
        }
        path.map(|path| self.read_chain(path, content)).transpose()
    }

    fn open_offscreen_renderer(&self) -> Result<OffscreenRenderer, Failure> {
        let mut offscreen = OffscreenRenderer::open(self.backend, Assets::SHADER)?;
        offscreen.add_fonts(&ExtraFonts::of(&self.assets())?);
        if let Some(shader) = self.assets().own_shader()? {
            offscreen.set_shader(&shader.text).map_err(|error| shader.error(error))?;
        }
        Ok(offscreen)
    }
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a run, or into one level
    Play(play::Play),
    /// Play a level that reloads as you save it, with tools to paint, light and test it
    Edit(edit::Edit),
    /// Make a picture, a short film, a sound or a text screen, with no window
    Shot(shot::Shot),
    /// Print a level's sight and steady light as numbers
    Probe(probe::Probe),
    /// Compare a folder of scenes with their reference screenshots
    Test(test::Test),
    /// Find the faults in levels, by position
    Check(check::Check),
    /// Write a generated level as a level file
    Gen(generate::Generate),
    /// Write a level of any format as a level file
    Convert(convert::Convert),
    /// Make a game of its own from a folder of levels
    Pack(pack::Pack),
    /// Let a bot play many seeds, and sum up how it fared
    Playtest(playtest::Playtest),
    /// Watch a recording, or check that it still plays the same
    Replay(replay::Replay),
    /// Plot a light's curve and its pool
    Falloff(falloff::Falloff),
    /// Start a game of your own, from a small one that works
    New(new::New),
    /// Find a level's shortest win, or prove that it has none
    Solve(solve::Solve),
    /// Print the built-in names: creatures, items, tiles, rules and the rest
    List(list::List),
}

pub fn run() -> ExitCode {
    #[cfg(windows)]
    console::join_the_parents();
    let Cli { command, common } = Cli::parse();
    #[cfg(windows)]
    let is_double_clicked = std::env::args_os().len() == 1 && !console::leave_its_own();
    let result = match command {
        None => play::title(&common),
        Some(Command::Play(play)) => play.run(&common),
        Some(Command::Edit(edit)) => edit.run(&common),
        Some(Command::Shot(shot)) => shot.run(&common),
        Some(Command::Probe(probe)) => probe.run(&common),
        Some(Command::Test(test)) => test.run(&common),
        Some(Command::Check(check)) => check.run(&common),
        Some(Command::Gen(generate)) => generate.run(&common),
        Some(Command::Convert(convert)) => convert.run(&common),
        Some(Command::Pack(pack)) => pack.run(&common),
        Some(Command::Playtest(playtest)) => playtest.run(&common),
        Some(Command::Replay(replay)) => replay.run(&common),
        Some(Command::Falloff(falloff)) => falloff.run(),
        Some(Command::New(new)) => new.run(&common),
        Some(Command::Solve(solve)) => solve.run(&common),
        Some(Command::List(list)) => list.run(&common),
    };
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::FaultsFound) => ExitCode::FAILURE,
        Err(Failure::GaveUp) => ExitCode::from(3),
        Err(Failure::Unusable(diagnostic)) => {
            tell("error", &diagnostic);
            #[cfg(windows)]
            if is_double_clicked {
                console::show_in_a_box(&diagnostic.to_string());
            }
            ExitCode::from(2)
        }
    }
}

/// A game's sounds are read only when they are first played, which is too late to say what is wrong with one.
fn check_sounds(first: &Level) -> Result<(), Diagnostic> {
    let tellings = first.game().into_iter().map(|level| &level.content.telling);
    BTreeSet::from_iter(tellings.flat_map(|telling| telling.sounds.values().chain(&telling.music)))
        .into_iter()
        .try_for_each(|file| Library::check(file))
}

fn tell(severity: &str, diagnostic: &Diagnostic) {
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "{severity}: {diagnostic}");
}

fn warn(diagnostic: &Diagnostic) {
    tell("warning", diagnostic);
}

fn write_output(
    command: &'static str,
    path: &Path,
    format: Format,
    contents: impl AsRef<[u8]>,
) -> Result<(), Diagnostic> {
    if let Some(warning) = (Output { command, path, format }).write(contents.as_ref())? {
        warn(&warning);
    }
    Ok(())
}

fn print_json(data: &impl serde::Serialize) -> std::io::Result<()> {
    writeln!(std::io::stdout(), "{}", printable_json(&serde_json::to_string_pretty(data)?))
}

/// Checks that a file which is to be written is named as `what` is.
fn check_extension(path: &Path, wanted: &str, what: &str) -> Result<(), Diagnostic> {
    let fault = || Diagnostic::new(format!("{what}'s name ends in .{wanted}")).in_file(path.display());
    (extension(path) == wanted).then_some(()).ok_or_else(fault)
}
