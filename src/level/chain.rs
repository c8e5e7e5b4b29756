//! Levels that follow one another by `next`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Level, Loaded, Shutter};
use crate::content::Content;
use crate::source::{Diagnostic, beside, is_same_file};

pub(super) const MOST_LEVELS: usize = 100;
/// A chain is held in memory whole. This is four maps of the largest size.
pub(super) const MOST_TILES: usize = 16 << 20;

impl Level {
    /// The file that follows this level, whose own file is `path`.
    pub fn next_file(&self, path: &Path) -> Option<PathBuf> {
        self.next.as_ref().map(|name| beside(path, name))
    }

    /// Reads every level that follows this one, so that a fault in the last shows before the first
    /// is played. Gives their warnings. After a fault, the levels before it are still its sequels.
    pub fn read_sequels(&mut self, path: &Path, content: &Content) -> Result<Vec<Diagnostic>, Diagnostic> {
        let (mut files, mut all_warnings) = (vec![path.to_owned()], Vec::new());
        let mut tiles = 0;
        self.sequels.clear();
        loop {
            let (last, its_file) =
                (self.sequels.last().map_or(&*self, |last| last), &files[self.sequels.len()]);
            let Some(file) = last.next_file(its_file) else { break };
            let fault = |cause| Diagnostic::new(cause).in_file(its_file.display());
            if files.iter().any(|earlier| is_same_file(earlier, &file)) {
                return Err(fault(format!(
                    "its `next` leads back to {}, so the game would never end",
                    file.display()
                )));
            } else if files.len() == MOST_LEVELS || tiles > MOST_TILES {
                return Err(fault(format!(
                    "its `next` is past the limit of {MOST_LEVELS} levels or {MOST_TILES} tiles in a chain"
                )));
            } else if !crate::source::exists(&file) {
                return Err(fault(format!("its `next` is {}, and there is no such file", file.display())));
            }
            let Loaded { mut level, warnings, .. } = Self::read(&file, None, content)?;
            // The player may bring an item, and has met creatures, that only an earlier level defines.
            Arc::make_mut(&mut level.content).inherit(&last.content).map_err(fault)?;
            tiles += level.tiles.bounds().area();
            all_warnings.extend(warnings);
            all_warnings.extend(
                level.ignored_in_a_chain().map(|cause| Diagnostic::new(cause).in_file(file.display())),
            );
            self.sequels.push(Arc::new(level));
            files.push(file);
        }
        Ok(all_warnings)
    }

    /// In words, what this level asks for and does not get when it follows another.
    pub fn ignored_in_a_chain(&self) -> Option<String> {
        (self.lantern != Shutter::Open).then(|| {
            format!(
                "`lantern = \"{}\"` is ignored in a chain, where the lantern stays as the player had it",
                self.lantern
            )
        })
    }

    /// The files of this level and of its sequels. `path` is its own.
    pub fn chain_files(&self, path: &Path) -> Vec<PathBuf> {
        let mut files = vec![path.to_owned()];
        for level in self.chain().take(self.sequels.len()) {
            files.extend(level.next_file(&files[files.len() - 1]));
        }
        files
    }

    /// This level, and then each that follows it.
    pub fn chain(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.sequels.iter().map(Arc::as_ref))
    }

    pub fn leads_on(&self) -> bool {
        !self.sequels.is_empty() || self.atlas.is_some()
    }

    /// A copy that is won at its own stairs.
    pub fn alone(&self) -> Self {
        Self { sequels: Vec::new(), atlas: None, ..self.clone() }
    }

    /// The level that follows this one, with the rest of the chain.
    pub fn sequel(&self) -> Option<Self> {
        if let Some(atlas) = &self.atlas {
            return atlas.level_named(self.next.as_ref()?);
        }
        let (next, rest) = self.sequels.split_first()?;
        Some(Self { sequels: rest.to_vec(), ..Self::clone(next) })
    }
}
