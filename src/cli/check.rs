//! `rushlight check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::{Common, Failure, check_sounds, print_json, tell, warn};
use crate::content::{Comparison, Content};
use crate::level::{Folder, GAME_FILE, Level, describes_a_game};
use crate::mapgen::Lamphouse;
use crate::source::{Source, beside, is_same_file, printable_text};
use crate::tools::check::{Fault, Severity, broken_next, faults_of_chain};

const COUNTER_KEYS: [&str; 9] = ["if", "needs", "set", "clear", "toggle", "add", "give", "take", "powers"];

#[derive(Args)]
pub struct Check {
    /// Levels in any format, or folders of them
    #[arg(required = true)]
    levels: Vec<PathBuf>,
    /// Print the faults as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    errors: usize,
    warnings: usize,
    levels: Vec<Checked>,
}

#[derive(Serialize)]
struct Checked {
    file: String,
    faults: Vec<Fault>,
    #[serde(skip)]
    path: PathBuf,
    #[serde(skip)]
    is_judged: bool,
}

impl Check {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let content = Lamphouse::load(&common.assets())?.content;
        // One level that cannot be read does not keep the others from being checked.
        let (mut levels, mut unreadable) = (Vec::new(), Vec::new());
        let mut files = Vec::new();
        for path in &self.levels {
            match path.is_dir().then(|| Folder::read(path)) {
                Some(Ok(folder)) => files.extend(folder.levels().map(PathBuf::from)),
                Some(Err(diagnostic)) => unreadable.push(diagnostic),
                None => files.push(path.clone()),
            }
        }
        // A folder says which level is its first, and all that that leads to is judged with it.
        let mut firsts = Vec::new();
        for folder in self.levels.iter().filter(|path| path.is_dir()) {
            let Ok((first, left_out)) = Folder::read(folder).and_then(|folder| folder.first()) else {
                continue;
            };
            firsts.push(first);
            // Any other folder may hold levels that have nothing to do with each other.
            if describes_a_game(&folder.join(GAME_FILE)) {
                left_out.iter().for_each(warn);
            }
        }
        let mut read = Vec::new();
        for path in files {
            match common.read_level_aloud(&path, &content) {
                Ok(level) => {
                    levels.push(Checked {
                        file: path.display().to_string(),
                        faults: Vec::new(),
                        path,
                        is_judged: false,
                    });
                    read.push(level);
                }
                // A fault in `game.toml` is met in every level.
                Err(diagnostic) if unreadable.contains(&diagnostic) => {}
                Err(diagnostic) => unreadable.push(diagnostic),
            }
        }
        // A level that another leads to is judged in its chain, so the heads of chains go first.
        let nexts = Vec::from_iter(
            read.iter().zip(&levels).filter_map(|(level, checked)| level.next_file(&checked.path)),
        );
        let mut order = Vec::from_iter(read.into_iter().enumerate());
        order.sort_by_cached_key(|&(index, _)| {
            let is_among =
                |files: &[PathBuf]| files.iter().any(|file| is_same_file(file, &levels[index].path));
            (!is_among(&firsts), is_among(&nexts))
        });
        for (index, first) in order {
            if !levels[index].is_judged {
                judge_chain(first, index, &mut levels, &content);
            }
        }
        let count = |severity| {
            levels.iter().flat_map(|level| &level.faults).filter(|fault| fault.severity == severity).count()
        };
        let report = Report { errors: count(Severity::Error), warnings: count(Severity::Warning), levels };
        // A closed pipe must not turn a failure into a success.
        match self.print(&report).map_err(Failure::from) {
            Ok(()) | Err(Failure::ClosedPipe) => {}
            Err(failure) => return Err(failure),
        }

        let last = unreadable.pop();
        unreadable.iter().for_each(|diagnostic| tell("error", diagnostic));
        last.map(Failure::Unusable)
            .or((report.errors > 0).then_some(Failure::FaultsFound))
            .map_or(Ok(()), Err)
    }

    fn print(&self, report: &Report) -> std::io::Result<()> {
        if self.json {
            return print_json(report);
        }
        let mut out = std::io::stdout().lock();
        for Checked { file, faults, .. } in &report.levels {
            let file = printable_text(file);
            faults.iter().try_for_each(|fault| writeln!(out, "{file}: {fault}"))?;
            if faults.is_empty() {
                writeln!(out, "{file}: ok")?;
            }
        }
        Ok(())
    }
}

/// Gives each of `levels` that is in the chain its faults. An error in a level that was not asked about
/// is told by the last level before it that was.
fn judge_chain(mut first: Level, index: usize, levels: &mut [Checked], content: &Content) {
    let path = levels[index].path.clone();
    let read = first.read_sequels(&path, content).and_then(|_| first.read_the_atlas(&path, content));
    let (files, broken) = match read.and_then(|(_, files)| check_sounds(&first).map(|()| files)) {
        Ok(files) => (files, None),
        Err(broken) => {
            (if first.atlas.is_some() { Vec::new() } else { first.chain_files(&path) }, Some(broken))
        }
    };
    let others = Level::others_of_its_game(&path, content).into_iter();
    let others = Vec::from_iter(
        others
            .filter(|(other, _)| !files.iter().any(|file| is_same_file(file, other)))
            .map(|(_, level)| level),
    );
    let mut last_asked = (index, &first);
    for ((level, file), mut faults) in
        first.game().into_iter().zip(files).zip(faults_of_chain(&first, &others))
    {
        // What `game.toml` says is part of every level, and is told only once.
        faults.retain_mut(|fault| {
            !locate(fault, &file)
                || levels.iter().flat_map(|level| &level.faults).all(|told| told.message != fault.message)
        });
        let is_it = |checked: &Checked| checked.path == file || is_same_file(&checked.path, &file);
        let asked = if file == path { Some(index) } else { levels.iter().position(is_it) };
        if let Some(index) = asked {
            last_asked = (index, level);
            levels[index].add(faults);
        } else if let Some(error) = faults.iter().find(|fault| fault.severity == Severity::Error) {
            levels[last_asked.0]
                .add([broken_next(last_asked.1, &format!("{} has an {error}", file.display()))]);
        }
    }
    levels[index].add(broken.map(|cause| broken_next(&first, &cause.headline())));
}

/// Adds the line and the column to a fault that is about a counter. Says whether the level's own file lacks it.
fn locate(fault: &mut Fault, level: &Path) -> bool {
    let Some(name) = &fault.about else { return false };
    let is_it = |key: &str, word: &str| {
        COUNTER_KEYS.contains(&key)
            && Comparison::try_from(word.to_owned()).is_ok_and(|read| read.counter == *name)
    };
    let find = |file: &Path| {
        let source = Source::read(file).ok()?;
        Some(source.error_at(source.find_word(is_it)?, "").place())
    };
    let (own, of_the_game) = (find(level), find(&beside(level, GAME_FILE)));
    fault.message.extend(own.as_ref().or(of_the_game.as_ref()).map(|place| format!(" ({place})")));
    own.is_none()
}

impl Checked {
    /// Two chains may lead through one level.
    fn add(&mut self, faults: impl IntoIterator<Item = Fault>) {
        let new = Vec::from_iter(faults.into_iter().filter(|fault| !self.faults.contains(fault)));
        self.faults.extend(new);
        self.is_judged = true;
    }
}
