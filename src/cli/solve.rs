//! `rushlight solve`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Common, Failure};
use crate::content::Content;
use crate::game::{Game, Verdict};
use crate::level::{Level, Stroke};
use crate::source::{Diagnostic, Source, extension, plural, replace_file};
use crate::tools::check::{sealed, wrong_solution};
use crate::ui::keys_for;

#[derive(Args)]
pub struct Solve {
    /// A level in any format
    level: PathBuf,
    /// Store the keys in the level's file, as its `solution`
    #[arg(long)]
    write: bool,
    /// Give up after reaching this many positions
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    limit: u32,
}

impl Solve {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let level = common.read_level(&self.level, &Content::load(&common.assets())?)?;
        if self.write && extension(&self.level) != "toml" {
            let fault =
                Diagnostic::new("only a level file can hold a `solution`").in_file(self.level.display());
            return Err(fault.with_help("`rushlight edit` makes one beside a map, when you save").into());
        }
        let (game, mut out) = (Game::new(level.clone(), None), std::io::stdout());
        if let Some(cause) = sealed(&level) {
            writeln!(out, "It cannot be won: {cause}.")?;
            return Err(Failure::FaultsFound);
        }
        let (actions, is_the_shortest) = match game.solve(self.limit as usize) {
            Verdict::Won(actions) => (actions, true),
            Verdict::Impossible(positions) => {
                writeln!(
                    out,
                    "It cannot be won: every action was tried, from {}.",
                    plural(positions, "position")
                )?;
                return Err(Failure::FaultsFound);
            }
            Verdict::GaveUp(actions) => {
                writeln!(
                    out,
                    "Gave up at the limit of {} positions, which --limit raises. No win takes {actions} actions or fewer.",
                    self.limit
                )?;
                (game.find_any_win(self.limit as usize).ok_or(Failure::GaveUp)?, false)
            }
        };
        let keys =
            keys_for(&actions, game).map(|keys| String::from_iter(keys.iter().map(|key| key.written())));
        let wins = |keys: &String| {
            wrong_solution(&Level { solution: Some(keys.clone()), ..level.clone() }).is_none()
        };
        let keys = keys
            .filter(wins)
            .ok_or_else(|| format!("a win of {} actions was found, but no keys give it", actions.len()))?;
        if self.write {
            store(&keys, &self.level, &level.content)?;
        }
        let win = if is_the_shortest {
            "The shortest win"
        } else {
            "A simpler search found a win, which may not be the shortest. It"
        };
        writeln!(out, "{win} takes {}:\n{keys}", plural(actions.len(), "action"))?;
        if is_the_shortest { Ok(()) } else { Err(Failure::GaveUp) }
    }
}

/// The rest of the file stays as it was typed.
fn store(keys: &str, file: &Path, content: &Content) -> Result<(), Diagnostic> {
    let source = Source::read(file)?;
    let text =
        Stroke::Solve(keys.to_owned()).made_on(&source, content).map_err(|cause| source.error(cause))?;
    let has_windows_line_ends = crate::source::read_bytes(file)?.contains(&b'\r');
    replace_file(file, if has_windows_line_ends { text.replace('\n', "\r\n") } else { text }.as_bytes())
}
