//! `rushlight convert`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::{Common, Failure, Format, check_extension, warn, write_output};
use crate::content::Content;
use crate::source::{Assets, Diagnostic, Source, beside, extension, whole_path};
use crate::tools::regression::shot_tables;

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
        let mut level = common.read_level_aloud(&self.level, &Content::load(&common.assets())?)?;
        // So that the folder can be moved, or given to someone else.
        let folder = whole_path(&beside(&self.output, ".")).unwrap_or_default();
        for file in Arc::make_mut(&mut level.content).telling.sound_files() {
            *file = file.strip_prefix(&folder).unwrap_or(file).to_owned();
        }
        let mut text = level.to_toml(&Content::load(&Assets::default())?);
        if extension(&self.level) == "toml" {
            text += &shot_tables(&Source::read(&self.level)?)?;
        }
        write_output("convert", &self.output, Format::Toml, text)?;
        if level.next_file(&self.output).is_some_and(|next| !next.exists()) {
            warn(&Diagnostic::new("from here, its `next` names no file").in_file(self.output.display()));
        }
        Ok(())
    }
}
