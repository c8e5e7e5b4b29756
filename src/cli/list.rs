//! `rushlight list`.

use std::collections::BTreeMap;
use std::io::Write;

use clap::Args;

use super::{Common, Failure, print_json};
use crate::content::Content;
use crate::source::printable_text;
use crate::tools::catalogue::{Kind, Listed};

#[derive(Args)]
pub struct List {
    /// creatures, items, kits, tiles, lights, rules, text or sounds [default: all of them]
    kind: Option<Kind>,
    /// Print JSON: a list for one kind, and otherwise a list under each kind's name
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let content = Content::load(&common.assets())?;
        let kinds = self.kind.map_or(Kind::ALL.to_vec(), |kind| vec![kind]);
        let lists = BTreeMap::from_iter(kinds.iter().map(|&kind| (kind, kind.list(&content))));
        if self.json {
            return Ok(self.kind.map_or_else(|| print_json(&lists), |kind| print_json(&lists[&kind]))?);
        }
        let mut out = std::io::stdout().lock();
        for (kind, list) in &lists {
            if self.kind.is_none() {
                writeln!(out, "\n== {kind} ==")?;
            }
            let width = list.iter().map(|listed| listed.name.chars().count()).max().unwrap_or(0);
            for Listed { name, rule } in list {
                writeln!(out, "{}", printable_text(&format!("{name:width$}  {rule}")))?;
            }
        }
        Ok(())
    }
}
