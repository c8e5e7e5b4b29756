//! Maps from other editors. To add a format, read it into a [`Plan`], or into a [`Drawing`] if it
//! has named layers and objects, and give it an arm in [`MapFile`].

mod art;
mod canvas;
mod description;
mod drawing;
mod geometry;
mod ldtk;
mod meanings;
mod no_walls;
mod painter;
mod picture;
mod properties;
mod reading;
mod rexpaint;
#[cfg(test)]
mod samples;
mod shape;
#[cfg(test)]
mod tests;
mod tiled;
mod unpack_budget;
mod words;

use std::collections::BTreeSet;
use std::path::Path;

use drawing::Drawing;

use super::builder::Builder;
use super::legend::Legend;
use super::plan::Plan;
use super::{Level, Loaded, text_map};
use crate::content::Content;
use crate::grid::Point;
use crate::source::{Diagnostic, Source, extension};

/// What the name of any level's file ends in.
const EXTENSIONS: [&str; 11] =
    ["toml", "txt", "xp", "tmx", "tmj", "json", "ldtk", "png", "map", "csv", "tsv"];
pub const NOTHING_TO_PICK: &str = "`level` picks one level of an LDtk project, and this is no such project";

pub enum MapFile {
    Text(Source),
    Glyphs(rexpaint::Image),
    Picture(picture::Picture),
    Drawing(Drawing),
}

impl MapFile {
    pub fn read(path: &Path, pick: Option<&str>) -> Result<Self, Diagnostic> {
        let fault = |cause: &str| Diagnostic::new(cause).in_file(path.display());
        Ok(match extension(path).as_str() {
            "ldtk" => Self::Drawing(ldtk::read(&Source::read(path)?, pick)?),
            "json" => {
                let source = Source::read(path)?;
                Self::Drawing(match pick {
                    _ if ldtk::is_project(&source) => ldtk::read(&source, pick)?,
                    Some(_) => return Err(fault(NOTHING_TO_PICK)),
                    None => tiled::read(&source)?,
                })
            }
            _ if pick.is_some() => return Err(fault(NOTHING_TO_PICK)),
            "txt" | "map" | "csv" | "tsv" => Self::Text(Source::read(path)?),
            "xp" => Self::Glyphs(rexpaint::Image::read(path)?),
            "png" => Self::Picture(picture::Picture::read(path)?),
            "tmx" | "tmj" => Self::Drawing(tiled::read(&Source::read(path)?)?),
            "toml" => return Err(fault("a `source` is a map from another editor, and not a level file")),
            "tsx" | "tsj" | "tx" | "tj" => {
                return Err(fault("this is a tileset or a template, and holds no level")
                    .with_help("open the map that uses it"));
            }
            "ldtkl" => {
                let help = "open the project's .ldtk file, and pick this level with --level NAME";
                return Err(fault("this is one part of an LDtk project").with_help(help));
            }
            _ if path.is_dir() => return Err(fault("this is a folder; give one level's file")),
            _ => {
                return Err(fault(&format!(
                    "a level's file name ends in one of .{}",
                    EXTENSIONS.join(", .")
                )));
            }
        })
    }

    fn file(&self) -> &str {
        match self {
            Self::Text(source) => &source.name,
            Self::Glyphs(image) => &image.file,
            Self::Picture(picture) => &picture.file,
            Self::Drawing(drawing) => &drawing.file,
        }
    }

    /// May add tiles to `content`, for glyphs and colours that it lacks.
    pub fn plan(&self, legend: &Legend, content: &mut Content) -> Result<Plan<'_>, Diagnostic> {
        let word = legend.keys().find(|key| key.chars().count() != 1);
        match (self, word) {
            (Self::Text(_) | Self::Glyphs(_), Some(word)) => {
                let cause = format!(
                    "this map is made of glyphs, so a legend's key is one symbol, and `{word}` is not"
                );
                Err(Diagnostic::new(cause).in_file(self.file()))
            }
            (Self::Text(source), None) => text_map::plan_of_file(source, legend, content),
            (Self::Glyphs(image), None) => image.plan(legend, content),
            (Self::Picture(picture), _) => picture.plan(legend),
            (Self::Drawing(drawing), _) => painter::plan(drawing, legend, content),
        }
    }

    /// Only Tiled and LDtk have art to give.
    pub fn dress(&self, level: &mut Level, repainted: &BTreeSet<Point>) -> Result<(), Diagnostic> {
        let Self::Drawing(drawing) = self else { return Ok(()) };
        art::dress(level, drawing, repainted).map_err(|cause| {
            Diagnostic::new(format!("its art cannot be used: {cause}"))
                .in_file(self.file())
                .with_help("without art = true, the map is drawn with the game's own tiles")
        })
    }

    /// The level that it makes with no level file over it.
    pub fn to_level(&self, mut content: Content) -> Result<Loaded, Diagnostic> {
        let plan = self.plan(&Legend::new(), &mut content)?;
        Builder::new(&plan, self.file(), content)?.finish()
    }
}
