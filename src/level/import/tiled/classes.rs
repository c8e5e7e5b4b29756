//! The defaults of custom classes. Tiled keeps them in its project file, and leaves them out of maps.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::model::Property;
use crate::level::import::description::Properties;
use crate::source::{Diagnostic, Source, beside, extension, stem};

/// A project is looked for in the map's own folder, and in this many above it.
const FOLDERS_ABOVE: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a Tiled project")]
struct Project {
    folders: Vec<String>,
    property_types: Vec<Class>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Class {
    name: String,
    members: Vec<Property>,
}

type Defaults = BTreeMap<String, Properties>;

pub struct Classes<'a> {
    map: &'a Source,
    /// Read when the first class is met. A map can be played without it, so a fault is only a warning.
    defaults: Option<Result<Defaults, Diagnostic>>,
}

impl<'a> Classes<'a> {
    pub fn of_map(map: &'a Source) -> Self {
        Self { map, defaults: None }
    }

    pub fn defaults(&mut self, class: &str) -> Properties {
        if class.is_empty() {
            return Properties::new();
        }
        match self.defaults.get_or_insert_with(|| read_defaults(self.map)) {
            Ok(defaults) => defaults.get(class).cloned().unwrap_or_default(),
            Err(_) => Properties::new(),
        }
    }

    pub fn into_warning(self) -> Option<Diagnostic> {
        let fault = self.defaults?.err()?;
        Some(self.map.error(format!("the defaults of its classes are not known: {}", fault.headline())))
    }
}

fn read_defaults(map: &Source) -> Result<Defaults, Diagnostic> {
    let Ok(home) = map.path_to(".").canonicalize() else { return Ok(Defaults::new()) };
    for folder in home.ancestors().take(1 + FOLDERS_ABOVE) {
        let mut files = projects_in(folder);
        if let Some(namesake) = files.iter().find(|file| stem(file) == stem(Path::new(&map.name))) {
            files = vec![namesake.clone()];
        }
        let mut found = None;
        for file in files {
            let project: Project = Source::read(&file)?.written_json()?;
            let holds_the_map =
                |name: &String| beside(&file, name).canonicalize().is_ok_and(|held| home.starts_with(held));
            if (folder == home || project.folders.iter().any(holds_the_map))
                && found.replace(project).is_some()
            {
                return Err(Diagnostic::new("several projects here hold the map").in_file(folder.display()));
            }
        }
        if let Some(project) = found {
            let members = |class: Class| {
                (class.name, class.members.into_iter().map(|member| (member.name, member.value)).collect())
            };
            return Ok(project.property_types.into_iter().map(members).collect());
        }
    }
    Ok(Defaults::new())
}

/// The folder is not watched, since one above a map may change all the time for other reasons.
fn projects_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| extension(path) == "tiled-project" && path.is_file()).collect()
}
