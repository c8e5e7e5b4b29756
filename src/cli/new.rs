//! `rushlight new`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::test::write_references;
use super::{Common, Failure};
use crate::source::{Diagnostic, files_in, make_folder, printable_text, replace_file};
use crate::tools::pack::JamEntry;
use crate::tools::templates::Template;

#[derive(Args)]
pub struct New {
    /// The folder to make. One that exists must have no files yet
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The sort of game: story, puzzle, stealth or roguelike
    #[arg(long, value_name = "SORT", default_value = "story")]
    from: Template,
}

impl New {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let whole = std::path::absolute(&self.folder)
            .map_err(|error| Diagnostic::io("find", &self.folder, &error))?;
        let files = self.from.files(&JamEntry::title_for(&whole));
        let is_in_use = self.folder.exists() && !files_in(&self.folder)?.is_empty();
        if is_in_use || files.iter().any(|(path, _)| self.folder.join(path).exists()) {
            let fault = Diagnostic::new("this folder has files in it already").in_file(self.folder.display());
            return Err(fault.with_help("they are left as they are; give a new folder's name").into());
        }
        for (path, text) in files.iter().map(|(path, text)| (self.folder.join(path), text)) {
            make_folder(path.parent().unwrap_or(&self.folder))?;
            replace_file(&path, text.as_bytes())?;
        }
        write_references(&self.folder, common)?;
        let folder = printable_text(&self.folder.to_string_lossy());
        let advice = format!(
            "{folder} is now a small {} game. In that folder:\n  rushlight play .        plays it\n  rushlight edit 1.toml   opens its first level in the workbench\n  rushlight check .       finds its faults",
            self.from
        );
        Ok(writeln!(std::io::stdout(), "{advice}")?)
    }
}
