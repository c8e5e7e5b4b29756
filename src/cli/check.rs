//! `rushlight check`.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::{Common, Failure, tell};
use crate::level::Folder;
use crate::mapgen::Lamphouse;
use crate::source::printable;
use crate::tools::check::{Fault, Severity, broken_next, faults_of};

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
        // A break in a chain is told once, and not by every level before it.
        let mut breaks = BTreeSet::new();
        for path in &files {
            match common.read_level(path, &content) {
                Ok(level) => {
                    let broken = broken_next(&level, path, &content)
                        .filter(|fault| breaks.insert(fault.message.clone()));
                    let faults = broken.into_iter().chain(faults_of(&level)).collect();
                    levels.push(Checked { file: path.display().to_string(), faults })
                }
                Err(diagnostic) => unreadable.push(diagnostic),
            }
        }
        let count = |severity| {
            levels.iter().flat_map(|level| &level.faults).filter(|fault| fault.severity == severity).count()
        };
        let report = Report { errors: count(Severity::Error), warnings: count(Severity::Warning), levels };
        self.print(&report)?;

        let last = unreadable.pop();
        unreadable.iter().for_each(|diagnostic| tell("error", diagnostic));
        last.map(Failure::Unusable)
            .or((report.errors > 0).then_some(Failure::FaultsFound))
            .map_or(Ok(()), Err)
    }

    fn print(&self, report: &Report) -> std::io::Result<()> {
        let mut out = std::io::stdout().lock();
        if self.json {
            return writeln!(
                out,
                "{}",
                serde_json::to_string_pretty(report).expect("a report is plain data")
            );
        }
        for Checked { file, faults } in &report.levels {
            let file = String::from_iter(file.chars().map(printable));
            faults.iter().try_for_each(|fault| writeln!(out, "{file}: {fault}"))?;
            if faults.is_empty() {
                writeln!(out, "{file}: ok")?;
            }
        }
        Ok(())
    }
}
