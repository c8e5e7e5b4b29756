//! A scene's file: a level, a seed and a depth, or the title screen, with its `[[shot]]` tables.

use std::path::Path;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::content::{Content, Edition};
use crate::level::{Level, TOP_LEVEL, parse_outline};
use crate::source::{Diagnostic, Source};
use crate::tools::staging::ShotOptions;
use crate::ui::KeyMeanings;

pub struct Scene {
    source: Source,
    pub level: Option<Level>,
    pub key_meanings: KeyMeanings,
    pub shots: Vec<Spanned<ShotOptions>>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Shots {
    #[serde(default)]
    shot: Vec<Spanned<ShotOptions>>,
}

/// A scene that has no map of its own. Its keys hold for each shot that does not give them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Generated {
    seed: Option<u64>,
    depth: Option<u32>,
    title: bool,
}

/// A level file's `[[shot]]` tables, as text to add to another.
pub fn shot_tables(source: &Source) -> Result<String, Diagnostic> {
    #[derive(Deserialize, Serialize)]
    struct ShotTables {
        shot: Option<toml::Value>,
    }
    let shots: ShotTables = source.toml_as(source.toml_table()?, &[])?;
    let text = toml::to_string(&shots).map_err(|error| source.error(error))?;
    Ok(if text.starts_with("[[") { format!("\n{text}") } else { String::new() })
}

impl Scene {
    pub fn read(path: &Path, content: &Content) -> Result<Self, Diagnostic> {
        let source = Source::read(path)?;
        let table = parse_outline(&source)?;
        let edition = Edition::asked_for(&source, table.get_ref())?;
        let is_generated = !table.get_ref().is_empty()
            && table.get_ref().keys().all(|key| {
                matches!(&**key.get_ref(), "format" | "seed" | "depth" | "title" | "name" | "shot")
            });
        let (loaded, generated) = if is_generated {
            (None, source.toml_as(table.clone(), &[])?)
        } else {
            (Some(Level::from_toml(&source, content)?.named_after(path)), Generated::default())
        };

        let is_format_1 =
            loaded.as_ref().map_or(edition, |loaded| loaded.level.content.edition) == Edition::default();
        let key_meanings = if is_format_1 { KeyMeanings::Format1 } else { KeyMeanings::Today };
        let Generated { seed, depth, title, .. } = generated;
        let mut shots = source.toml_as::<Shots>(table, TOP_LEVEL)?.shot;
        if shots.is_empty() {
            shots.push(Spanned::new(
                0..0,
                ShotOptions { map: !title, reveal: !title, ..ShotOptions::default() },
            ));
        }
        for shot in &mut shots {
            let (offset, shot) = (shot.span().start, shot.get_mut());
            (shot.seed, shot.depth, shot.title) =
                (shot.seed.or(seed), shot.depth.or(depth), shot.title || title);
            if is_generated && shot.seed.is_none() && shot.depth.is_none() && !shot.title {
                return Err(source.error_at(offset, "a scene needs a `map`, a `seed`, or title = true"));
            }
        }
        let (level, warnings) = loaded.map(|loaded| (loaded.level, loaded.warnings)).unzip();
        Ok(Self { source, level, key_meanings, shots, warnings: warnings.unwrap_or_default() })
    }

    /// Points a fault that has no file of its own at the shot that led to it.
    pub fn locate(&self, fault: Diagnostic, shot: &Spanned<ShotOptions>) -> Diagnostic {
        fault.or_placed_as(&self.source.error_at(shot.span().start, ""))
    }
}
