//! `rushlight convert`.

use std::path::PathBuf;

use clap::Args;

use super::{Common, Failure, check_extension, warn};
use crate::content::Content;
use crate::source::{Assets, Diagnostic, is_same_file, replace_file};

#[derive(Args)]
pub struct Convert {
    /// A level in any format
    level: PathBuf,
    /// The level file to write
    #[arg(short, long, value_name = "FILE.toml")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        check_extension(&self.output, "toml", "a level file")?;
        let about_the_output = |cause| Diagnostic::new(cause).in_file(self.output.display());
        if is_same_file(&self.level, &self.output) {
            return Err(about_the_output("this is the level itself, and its comments would be lost").into());
        }
        let level = common.read_level(&self.level, &Content::load(&common.assets())?)?;
        replace_file(&self.output, level.to_toml(&Content::load(&Assets::default())?).as_bytes())?;
        if level.next_file(&self.output).is_some_and(|next| !next.exists()) {
            warn(&about_the_output("from here, its `next` names no file"));
        }
        Ok(())
    }
}
