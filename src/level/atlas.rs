//! A game whose levels lead to each other by `go`, as well as by `next`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chain::{MOST_LEVELS, MOST_TILES};
use super::{GAME_FILE, Level, Loaded};
use crate::content::{Content, Destination};
use crate::source::{Diagnostic, Source, beside, exists, is_same_file, no_such_file};

/// For one level, the number of the level that each file which it names is.
pub type Links = BTreeMap<String, usize>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Atlas {
    /// The number of the level that holds this copy.
    pub here: usize,
    /// Every level of the game, from the first. None has sequels or an atlas of its own.
    levels: Arc<Vec<(Level, Links)>>,
}

impl Atlas {
    pub fn levels(&self) -> impl Iterator<Item = &(Level, Links)> {
        self.levels.iter()
    }

    /// The first of `levels`, ready to lead to the rest.
    pub fn first_of(levels: Vec<(Level, Links)>) -> Option<Level> {
        Self { here: 0, levels: Arc::new(levels) }.level(0)
    }

    fn level(&self, number: usize) -> Option<Level> {
        let (level, _) = self.levels.get(number)?;
        Some(Level { atlas: Some(Self { here: number, ..self.clone() }), ..level.clone() })
    }

    /// The level that this one means by `file`.
    pub fn level_named(&self, file: &str) -> Option<Level> {
        self.level(*self.levels.get(self.here)?.1.get(file)?)
    }

    pub(super) fn admit(&mut self, current: &Content) -> Result<(), String> {
        Arc::make_mut(&mut self.levels).iter_mut().try_for_each(|(level, _)| level.admit(current))
    }
}

impl Level {
    pub(super) fn destinations(&self) -> impl Iterator<Item = &Destination> {
        self.effects().filter_map(|(_, effect)| effect.destination())
    }

    /// The levels of its game, from the first: all of them, or those of its chain.
    pub fn game(&self) -> Vec<&Self> {
        match &self.atlas {
            Some(atlas) => atlas.levels().map(|(level, _)| level).collect(),
            None => self.chain().collect(),
        }
    }

    /// If this level or a sequel has a `go`, reads every level that can be come to. Gives the warnings of those that
    /// are not its sequels, and the file of each level.
    pub fn read_the_atlas(
        &mut self,
        path: &Path,
        content: &Content,
    ) -> Result<(Vec<Diagnostic>, Vec<PathBuf>), Diagnostic> {
        let (mut files, mut all_warnings) = (self.chain_files(path), Vec::new());
        if self.chain().all(|level| level.destinations().next().is_none()) {
            return Ok((all_warnings, files));
        }
        let mut levels = Vec::from_iter(self.chain().map(|level| (level.alone(), Links::new())));
        for number in 0.. {
            let Some((level, _)) = levels.get(number) else { break };
            let names = level.destinations().map(Destination::file).chain(level.next.as_deref());
            for name in BTreeSet::from_iter(names.map(str::to_owned)) {
                let (file, fault) =
                    (beside(&files[number], &name), |cause| fault_at(&name, &files[number], cause));
                let linked = files.iter().position(|known| is_same_file(known, &file)).unwrap_or(files.len());
                if linked == files.len() {
                    let tiles: usize = levels.iter().map(|(level, _)| level.tiles.bounds().area()).sum();
                    if !exists(&file) {
                        return Err(fault(no_such_file(&file)));
                    } else if files.len() == MOST_LEVELS || tiles > MOST_TILES {
                        return Err(fault(format!(
                            "this is past the limit of {MOST_LEVELS} levels or {MOST_TILES} tiles in a game"
                        )));
                    }
                    let Loaded { level, warnings, .. } = Self::read(&file, None, content)?;
                    all_warnings.extend(warnings);
                    levels.push((level, Links::new()));
                    files.push(file);
                }
                levels[number].1.insert(name, linked);
            }
        }
        check_arrivals(&levels, &files)?;
        self.atlas = Some(Atlas { here: 0, levels: Arc::new(levels) });
        Ok((all_warnings, files))
    }
}

fn check_arrivals(levels: &[(Level, Links)], files: &[PathBuf]) -> Result<(), Diagnostic> {
    for ((level, links), file) in levels.iter().zip(files) {
        for (name, at) in
            level.destinations().filter_map(|destination| Some((destination.file(), destination.tile()?)))
        {
            let (other, _) = &levels[links[name]];
            let is_taken = other.spawns.iter().any(|spawn| spawn.at == at);
            let standing =
                if is_taken { Err(format!("a creature stands on {at}")) } else { other.check_standing(at) };
            standing.map_err(|cause| {
                fault_at(name, file, format!("the player cannot arrive in {name}: {cause}"))
            })?;
        }
    }
    Ok(())
}

/// A fault at the place where the level in `file`, or its game, names another.
fn fault_at(name: &str, file: &Path, cause: String) -> Diagnostic {
    let in_file = |path: &Path| {
        let source = Source::read(path).ok()?;
        Some(source.error_at(source.find_word(|_, word| word == name)?, &cause))
    };
    in_file(file)
        .or_else(|| in_file(&beside(file, GAME_FILE)))
        .unwrap_or_else(|| Diagnostic::new(&cause).in_file(file.display()))
}
