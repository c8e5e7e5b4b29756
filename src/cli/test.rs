//! `rushlight test`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Common, Failure, Format, warn, write_output};
use crate::source::{Diagnostic, printable_text, remove_file};
use crate::tools::regression::{Outcome, Policy, Run, Suite, Verdict};

#[derive(Args)]
pub struct Test {
    /// The folder of scenes. References are in its snapshots/, and failures are left in its failures/
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write the references that are new or changed
    #[arg(long)]
    update: bool,
    /// Remove references that no scene makes
    #[arg(long)]
    prune: bool,
    /// Fail if there is a reference that no scene makes
    #[arg(long)]
    deny_orphans: bool,
    /// Fail if a reference is outdated: made by an earlier Rushlight, and different only in what may change
    #[arg(long)]
    strict: bool,
    /// Only shots whose SCENE/SHOT name holds this text; may be repeated
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Compare only the text forms, which needs no adapter
    #[arg(long)]
    text_only: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

impl Test {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let suite = Suite::open(&self.folder, common.assets())?;
        let offscreen = (!self.text_only).then(|| common.open_offscreen_renderer()).transpose()?;
        let run = Run {
            offscreen,
            policy: Policy { update: self.update, is_strict: self.strict },
            filters: &self.filter,
            on_verdict: &mut show,
            on_warning: &warn,
        };
        let report = suite.run(run)?;

        for (shot, orphan) in &report.renamed {
            say(&format!(
                "renamed? {shot} shows the same as {}; if it was renamed, run again with --update --prune",
                orphan.display()
            ));
        }
        for orphan in &report.orphans {
            if self.prune {
                remove_file(orphan)?;
                say(&format!("pruned   {}", orphan.display()));
            } else {
                say(&format!("orphan   {} has no scene; --prune removes it", orphan.display()));
            }
        }
        let page = suite.leave_failures(&report, &warn)?;
        say("");
        say(&format!("Adapter: {}", report.drawn_by()));
        page.iter().for_each(|page| {
            say(&format!("Look at {}. If a change is meant, run again with --update.", page.display()))
        });
        if report.verdicts.iter().any(|verdict| verdict.outcome == Outcome::Outdated) {
            say(
                "Outdated references fail nothing. --strict shows how they differ, and --update renews them.",
            );
        }
        let has_denied_orphans = self.deny_orphans && !self.prune && !report.orphans.is_empty();
        if has_denied_orphans {
            say("--deny-orphans fails the run, since there are references that no scene makes.");
        }
        say(&report.tally());
        if let Some(path) = &self.junit {
            write_output("test", path, Format::Markup, report.to_junit(has_denied_orphans))?;
        }
        if page.is_some() || has_denied_orphans { Err(Failure::FaultsFound) } else { Ok(()) }
    }
}

/// For a new game. With no adapter it writes only the text forms, and says how to add the pictures.
pub fn write_references(folder: &Path, common: &Common) -> Result<(), Failure> {
    let offscreen = common.open_offscreen_renderer().ok();
    if offscreen.is_none() {
        let cause = "there is no adapter to draw with, so the screenshot tests have no pictures yet";
        warn(
            &Diagnostic::new(cause)
                .with_help("`rushlight test . --update` adds them, on a machine that has one"),
        );
    }
    let policy = Policy { update: true, is_strict: false };
    let run = Run { offscreen, policy, filters: &[], on_verdict: &mut |_| {}, on_warning: &warn };
    Ok(Suite::open(folder, common.assets())?.run(run).map(drop)?)
}

fn show(verdict: &Verdict) {
    let label = match verdict.outcome {
        Outcome::Passed => "ok",
        Outcome::New => "new",
        Outcome::Updated => "updated",
        Outcome::Outdated => "outdated",
        Outcome::Failed => "FAILED",
        Outcome::Broken => "BROKEN",
    };
    say(&format!("{label:<8} {}", verdict.name()));
    verdict.findings.iter().for_each(|finding| say(&format!("         {finding}")));
}

/// A closed pipe must not stop the run, or turn its failure into a success.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{}", printable_text(line));
}
