//! `rushlight check`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::{Common, Failure, print_json, tell};
use crate::content::Content;
use crate::level::{Folder, Level};
use crate::mapgen::Lamphouse;
use crate::source::{is_same_file, printable};
use crate::tools::check::{Fault, Severity, broken_next, faults_of_chain};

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
                Err(diagnostic) => unreadable.push(diagnostic),
            }
        }
        // A level that another leads to is judged in its chain, so the heads of chains go first.
        let nexts = Vec::from_iter(
            read.iter().zip(&levels).filter_map(|(level, checked)| level.next_file(&checked.path)),
        );
        let mut order = Vec::from_iter(read.into_iter().enumerate());
        order.sort_by_cached_key(|&(index, _)| {
            nexts.iter().any(|next| is_same_file(next, &levels[index].path))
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
            let file = String::from_iter(file.chars().map(printable));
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
    let broken = first.read_sequels(&path, content).err();
    let mut last_asked = (index, &first);
    for ((level, file), faults) in first.chain().zip(first.chain_files(&path)).zip(faults_of_chain(&first)) {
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

impl Checked {
    /// Two chains may lead through one level.
    fn add(&mut self, faults: impl IntoIterator<Item = Fault>) {
        let new = Vec::from_iter(faults.into_iter().filter(|fault| !self.faults.contains(fault)));
        self.faults.extend(new);
        self.is_judged = true;
    }
}
