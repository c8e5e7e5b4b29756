//! Levels that follow one another by `next`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Level, Loaded};
use crate::content::Content;
use crate::source::{Diagnostic, beside, is_same_file};

const MOST_LEVELS: usize = 100;
/// A chain is held in memory whole. This is four maps of the largest size.
const MOST_TILES: usize = 16 << 20;

impl Level {
    /// The file that follows this level, whose own file is `path`.
    pub fn next_file(&self, path: &Path) -> Option<PathBuf> {
        self.next.as_ref().map(|name| beside(path, name))
    }

    /// Reads every level that follows this one, so that a fault in the last shows before the first
    /// is played. Gives their warnings.
    pub fn read_sequels(&mut self, path: &Path, content: &Content) -> Result<Vec<Diagnostic>, Diagnostic> {
        let (mut files, mut all_warnings) = (vec![path.to_owned()], Vec::new());
        let (mut sequels, mut tiles): (Vec<Arc<Level>>, _) = (Vec::new(), 0);
        loop {
            let (last, its_file) = (sequels.last().map_or(&*self, |last| last), &files[sequels.len()]);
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
            let Loaded { mut level, warnings } = Self::read(&file, None, content)?;
            // The player may bring an item, and has met creatures, that only an earlier level defines.
            Arc::make_mut(&mut level.content).inherit(&last.content).map_err(fault)?;
            tiles += level.tiles.bounds().area();
            all_warnings.extend(warnings);
            sequels.push(Arc::new(level));
            files.push(file);
        }
        self.sequels = sequels;
        Ok(all_warnings)
    }

    /// This level, and then each that follows it.
    pub fn chain(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.sequels.iter().map(Arc::as_ref))
    }

    /// A copy that is won at its own stairs.
    pub fn alone(&self) -> Self {
        Self { sequels: Vec::new(), ..self.clone() }
    }

    /// The level that follows this one, with the rest of the chain.
    pub fn sequel(&self) -> Option<Self> {
        let (next, rest) = self.sequels.split_first()?;
        Some(Self { sequels: rest.to_vec(), ..Self::clone(next) })
    }
}
