//! Tilesets and templates, which may be files of their own, in either of Tiled's formats.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::model::{Object, Template, Tileset};
use super::palette::{Palette, TileTable};
use super::xml::Element;
use crate::level::import::unpack_budget::UnpackBudget;
use crate::source::{Diagnostic, Source, beside, exists, stem};

/// Any of Tiled's files can be XML or JSON, whatever it is called.
pub fn parse<T: Element + DeserializeOwned>(source: &Source) -> Result<T, Diagnostic> {
    if !source.text.trim_start().starts_with('<') {
        return source.written_json();
    }
    // Nothing may come before XML's declaration, so blank lines above it are moved below.
    let (blank, text) = source.text.split_at(source.text.len() - source.text.trim_start().len());
    let source = &source.with_text(text.replacen("?>", &format!("?>{blank}"), 1));
    let document = source.xml()?;
    let root = document.root_element();
    if !root.has_tag_name(T::TAG) {
        return Err(source
            .error_in(root, format!("expected a <{}>, and found a <{}>", T::TAG, root.tag_name().name())));
    }
    T::read(root, source)
}

/// A template's object, and the tiles that its `gid` is among.
pub type Model = (Object, Palette);

/// Reads each file once.
#[derive(Default)]
pub struct Parts {
    pub budget: UnpackBudget,
    pub warnings: Vec<Diagnostic>,
    tilesets: BTreeMap<PathBuf, Rc<TileTable>>,
    templates: BTreeMap<PathBuf, Rc<Model>>,
}

impl Parts {
    pub fn palette(&mut self, tilesets: Vec<Tileset>, owner: &Source) -> Result<Palette, Diagnostic> {
        let mut palette = Palette::default();
        for tileset in tilesets {
            let Some(path) = tileset.source.as_ref().map(|name| owner.path_to(name)) else {
                palette.add(tileset.firstgid, Rc::new(TileTable::new(tileset, owner.path_to(""))));
                continue;
            };
            if !self.tilesets.contains_key(&path) {
                let read = self.read(&path, "tileset")?.as_ref().map(parse).transpose()?;
                let read = read.unwrap_or_else(|| Tileset { name: stem(&path), ..Tileset::default() });
                self.tilesets.insert(path.clone(), Rc::new(TileTable::new(read, beside(&path, ""))));
            }
            palette.add(tileset.firstgid, Rc::clone(&self.tilesets[&path]));
        }
        Ok(palette)
    }

    pub fn template(&mut self, path: PathBuf) -> Result<Rc<Model>, Diagnostic> {
        if !self.templates.contains_key(&path) {
            let mut model = Model::default();
            if let Some(source) = self.read(&path, "template")? {
                let Template { tileset, object } = parse(&source)?;
                model = (object, self.palette(Vec::from_iter(tileset), &source)?);
            }
            self.templates.insert(path.clone(), Rc::new(model));
        }
        Ok(Rc::clone(&self.templates[&path]))
    }

    /// A map is often passed on without its parts, and its layers may be all that is needed.
    fn read(&mut self, path: &std::path::Path, what: &str) -> Result<Option<Source>, Diagnostic> {
        if !exists(path) {
            let cause = format!("this {what} is missing, so the classes and properties in it are not known");
            self.warnings.push(Diagnostic::new(cause).in_file(path.display()));
            return Ok(None);
        }
        let source = Source::read(path)?;
        self.budget.spend(source.text.len() as u64).map_err(|cause| source.error(cause))?;
        Ok(Some(source))
    }
}
