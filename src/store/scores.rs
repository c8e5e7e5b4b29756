//! How each run ended: a file of figures, and a summary to read.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Home, Label};
use crate::content::Outset;
use crate::game::{Outcome, View};
use crate::source::{Diagnostic, Name, Source, extension, printable_json};

const FORMAT: u32 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    format: u32,
    /// In UTC, as RFC 3339 has it.
    ended: String,
    seed: u64,
    won: bool,
    /// A run that was given up has none.
    killed_by: Option<String>,
    first_depth: u32,
    depth: u32,
    had_the_first_flame: bool,
    turns: u32,
    /// The kinds of creature that were seen, which is what the bestiary keeps. Older scores lack it.
    #[serde(default)]
    pub met: BTreeSet<Name>,
    /// Older scores lack these too.
    kit: Option<Name>,
    night: Option<u32>,
}

impl Score {
    /// Only a run has one.
    pub fn of(view: &View, label: &Label, home: &Home) -> Option<Self> {
        Some(Self {
            format: FORMAT,
            ended: humantime::format_rfc3339_seconds(home.platform.now()).to_string(),
            seed: view.seed?,
            won: view.outcome.as_ref().is_some_and(Outcome::is_win),
            killed_by: view.outcome.as_ref().and_then(Outcome::cause_of_death),
            first_depth: label.first_depth.unwrap_or(0),
            depth: view.depth?,
            had_the_first_flame: view.player.bears_first_flame,
            turns: view.turn,
            met: view.met.clone(),
            kit: Some(view.outset().kit),
            night: Some(view.outset().night),
        })
    }

    fn outset(&self) -> Outset {
        Outset::given(self.kit.clone(), self.night)
    }

    /// Only a whole run opens the next night.
    pub fn night_won(&self) -> Option<u32> {
        (self.won && self.first_depth == 0).then(|| self.outset().night)
    }

    /// Whole runs come first; then the quickest win on the hardest night, the highest climb and the deepest descent.
    fn rank(&self) -> impl Ord + use<> {
        let progress = if self.had_the_first_flame { u32::MAX - self.depth } else { self.depth };
        (
            self.first_depth,
            Reverse(self.won),
            Reverse(if self.won { self.outset().night } else { progress }),
            self.turns,
        )
    }

    pub fn line(&self) -> String {
        let place =
            format!("depth {}{}", self.depth, if self.had_the_first_flame { ", climbing" } else { "" });
        let end = match &self.killed_by {
            _ if self.won => "won".to_owned(),
            Some(cause) => format!("{cause}, {place}"),
            None => format!("gave up, {place}"),
        };
        let start =
            if self.first_depth > 0 { format!(", from depth {}", self.first_depth) } else { String::new() };
        format!(
            "{:.10}  {end:<32} {:>5} turns  seed {}{start}{}",
            self.ended,
            self.turns,
            self.seed,
            self.outset().unusual_words()
        )
    }
}

impl Home {
    pub(super) fn add_score(&self, id: &str, score: &Score, summary: &str) -> Result<(), Diagnostic> {
        let folder = self.data.join("scores");
        self.platform.replace(
            &folder.join(format!("{id}.json")),
            printable_json(&serde_json::to_string_pretty(score).expect("a score is plain data")).as_bytes(),
        )?;
        self.platform.replace(&folder.join(format!("{id}.txt")), summary.as_bytes())
    }

    /// Gives its file, which is never one that was there.
    pub fn add_picture(&self, seed: u64, png: &[u8]) -> Result<PathBuf, Diagnostic> {
        let names = [format!("seed-{seed}.png")]
            .into_iter()
            .chain((2..).map(|number| format!("seed-{seed}-{number}.png")));
        let mut files = names.map(|name| self.data.join("pictures").join(name));
        let file = files.find(|file| !self.platform.exists(file)).expect("there is always another number");
        self.platform.replace(&file, png).map(|()| file)
    }

    /// Best first. A file that cannot be read, or is from a newer version, is passed over and left as it is.
    pub fn scores(&self) -> Vec<Score> {
        let mut files = self.platform.list(&self.data.join("scores"));
        files.sort();
        let read = |file: &PathBuf| {
            Source::decode(file, &self.platform.read(file).ok()?).ok()?.written_json::<Score>().ok()
        };
        let mut scores = Vec::from_iter(
            files
                .iter()
                .filter(|file| extension(file) == "json")
                .filter_map(read)
                .filter(|score| score.format <= FORMAT),
        );
        scores.sort_by_key(Score::rank);
        scores
    }
}
