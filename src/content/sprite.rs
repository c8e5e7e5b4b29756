//! A PNG that is drawn in place of a glyph.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::{ImageFormat, ImageReader, RgbaImage};
use serde::{Deserialize, Serialize};

use crate::source::{Diagnostic, Source, read_bytes};

const MOST_PIXELS_A_SIDE: u32 = 1024;
/// All the images that one file names, which would otherwise be bounded only by its length.
const MOST_PIXELS: u64 = 64 << 20;
/// How an image is written inside a file, so that a level or a save that holds it is whole.
const EMBEDDED: &str = "data:image/png;base64,";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Sprite {
    /// A path from the folder of the file that gives it. None is left once that file is declared.
    Named(String),
    Loaded(Arc<RgbaImage>),
}

impl Sprite {
    pub fn pixels(&self) -> Option<&Arc<RgbaImage>> {
        match self {
            Self::Named(_) => None,
            Self::Loaded(pixels) => Some(pixels),
        }
    }
}

/// Reads the images that one file names, each once.
pub(super) struct SpriteReader<'a> {
    source: &'a Source,
    read: BTreeMap<String, Sprite>,
    pixels: u64,
}

impl<'a> SpriteReader<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, read: BTreeMap::new(), pixels: 0 }
    }

    pub fn load(&mut self, sprite: &mut Option<Sprite>) -> Result<(), String> {
        let Some(Sprite::Named(name)) = sprite else { return Ok(()) };
        if !self.read.contains_key(name) {
            let path = self.source.path_to(name);
            let in_file = |cause| Diagnostic::new(cause).in_file(path.display());
            let pixels = read_bytes(&path).and_then(|bytes| decode(&bytes).map_err(in_file));
            let pixels = pixels.map_err(|fault| format!("its `image`, {fault}"))?;
            self.pixels += u64::from(pixels.width() * pixels.height());
            if self.pixels > MOST_PIXELS {
                return Err(format!("this file's images are past the limit of {MOST_PIXELS} pixels in all"));
            }
            self.read.insert(name.clone(), Sprite::Loaded(Arc::new(pixels)));
        }
        *sprite = Some(self.read[name].clone());
        Ok(())
    }
}

fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let unreadable = |error| format!("this is not a whole PNG: {error}");
    let (width, height) = reader().into_dimensions().map_err(unreadable)?;
    if width.max(height) > MOST_PIXELS_A_SIDE {
        return Err(format!(
            "an image of {width}x{height} is past the limit of {MOST_PIXELS_A_SIDE} pixels a side"
        ));
    }
    Ok(reader().decode().map_err(unreadable)?.into_rgba8())
}

impl TryFrom<String> for Sprite {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let Some(encoded) = typed.strip_prefix(EMBEDDED) else { return Ok(Self::Named(typed)) };
        let bytes =
            BASE64_STANDARD.decode(encoded).map_err(|error| format!("this image is damaged: {error}"))?;
        Ok(Self::Loaded(Arc::new(decode(&bytes)?)))
    }
}

impl From<Sprite> for String {
    fn from(sprite: Sprite) -> Self {
        match sprite {
            Sprite::Named(name) => name,
            Sprite::Loaded(pixels) => {
                let mut bytes = Cursor::new(Vec::new());
                pixels
                    .write_to(&mut bytes, ImageFormat::Png)
                    .expect("an image that was decoded can be encoded");
                EMBEDDED.to_owned() + &BASE64_STANDARD.encode(bytes.get_ref())
            }
        }
    }
}
