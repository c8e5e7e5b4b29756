//! A game as one web page, made from the page that `scripts/build-template web` builds.

use std::io::Cursor;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::ImageFormat;

use super::target::Target;
use super::{JamEntry, RUSHLIGHT, archive, icon_of, licences};
use crate::source::{Diagnostic, Source};
use crate::tools::markup::escaped;

const TITLE: &str = "@@TITLE@@";
const GAME: &str = "@@GAME@@";
const ICON: &str = "@@ICON@@";
const ICON_SIDE: u32 = 64;

pub struct Page(String);

impl Page {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        let fault = |cause| Target::Web.with_where_to_get_it(Diagnostic::new(cause).in_file(path.display()));
        if !path.exists() {
            return Err(fault("the web build of Rushlight is missing"));
        }
        let text = Source::read(path).map(|source| source.text).ok().filter(|text| text.contains(GAME));
        text.map(Self).ok_or_else(|| fault("this is not the web build of Rushlight"))
    }

    /// An archive with `index.html` at its top, as jam sites want it. With no `entry`, the game is Rushlight itself.
    pub fn holding(&self, entry: Option<&JamEntry>) -> Result<Vec<u8>, Diagnostic> {
        let data = entry.map(|entry| archive(&entry.data()?, |_| false)).transpose()?.unwrap_or_default();
        let mut icon = Cursor::new(Vec::new());
        icon_of(entry).at_size(ICON_SIDE).write_to(&mut icon, ImageFormat::Png).map_err(Diagnostic::new)?;
        let page = self.0.replace(ICON, &BASE64_STANDARD.encode(icon.into_inner()));
        let page = page.replace(GAME, &BASE64_STANDARD.encode(data));
        // The title goes in last, so that nothing in it is taken for a place to fill.
        let page = page.replace(TITLE, &escaped(entry.map_or(RUSHLIGHT, |entry| &entry.title)));
        archive(&[vec![("index.html".to_owned(), page.into_bytes())], licences()].concat(), |_| false)
    }
}
