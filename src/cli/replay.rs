//! `rushlight replay`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::hosting::{as_text, in_window};
use super::{Common, Failure, warn};
use crate::mapgen::Lamphouse;
use crate::session::Viewer;
use crate::source::Diagnostic;
use crate::store::Recording;

#[derive(Args)]
pub struct Replay {
    /// A recording, from the `replays` folder or from `playtest --record`
    file: PathBuf,
    /// Play it again by today's rules, and compare the state after each action
    #[arg(long)]
    verify: bool,
    /// Watch it as text, as `play --stdio` does. It moves only when told to
    #[arg(long, conflicts_with = "verify")]
    stdio: bool,
}

impl Replay {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
        let recording = Recording::read(&self.file, &lamphouse.content)?;
        let (about_it, actions) =
            (|cause: String| Diagnostic::new(cause).in_file(self.file.display()), recording.steps.len());
        let flaw = recording.flaw.as_ref().map(|flaw| about_it(format!("after action {actions}, {flaw}")));
        if !self.verify {
            flaw.iter().for_each(warn);
            let mut viewer = Viewer::new(recording, self.stdio);
            return if self.stdio {
                as_text(&mut viewer)
            } else {
                in_window(&mut viewer, &common.assets(), common)
            };
        }
        flaw.map_or(Ok(()), Err)?;
        let verdict = recording.verify(&lamphouse);
        let line = about_it(verdict.clone().err().unwrap_or(format!("ok, {actions} actions verified")));
        // A closed pipe must not turn a failure into a success.
        let _ = writeln!(std::io::stdout(), "{line}");
        verdict.or(Err(Failure::FaultsFound))
    }
}
