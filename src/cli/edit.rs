//! `rushlight edit`.

use std::path::PathBuf;

use clap::Args;

use super::hosting::{as_text, in_window};
use super::{Common, Failure};
use crate::workbench::Workbench;

#[derive(Args)]
pub struct Edit {
    /// A level in any format. A .toml file that is missing is made from a starter
    level: PathBuf,
    /// Work as text, as `play --stdio` does
    #[arg(long)]
    stdio: bool,
}

impl Edit {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let mut bench = Workbench::open(&self.level, common.pick.clone(), common.assets())?;
        // The workbench follows the shader in `--assets` itself.
        if self.stdio { as_text(&mut bench) } else { in_window(&mut bench, &common.assets(), common) }
    }
}
