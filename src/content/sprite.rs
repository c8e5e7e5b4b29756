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
#[serde(try_from = "Typed", into = "String")]
pub enum Sprite {
    /// A path from the folder of the file that gives it. None is left once that file is declared.
    Named(String, Option<Cell>),
    Loaded(Arc<RgbaImage>),
}

/// One square of a sheet, by its column and row from 0, and its side in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    place: [u32; 2],
    size: u32,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a PNG's path, or { sheet = \"tiles.png\", cell = [3, 1], size = 16 }"
)]
enum Typed {
    Whole(String),
    OfASheet { sheet: String, cell: [u32; 2], size: u32 },
}

impl Cell {
    fn cut_from(self, sheet: &RgbaImage) -> Result<RgbaImage, String> {
        let Self { place: [column, row], size } = self;
        let [columns, rows] = [sheet.width(), sheet.height()].map(|side| side.checked_div(size).unwrap_or(0));
        if column >= columns || row >= rows {
            return Err(format!(
                "its `image` is cell [{column}, {row}], counting from 0, but at size {size} the sheet has {columns} by {rows} cells"
            ));
        }
        Ok(image::imageops::crop_imm(sheet, column * size, row * size, size, size).to_image())
    }
}

impl Sprite {
    pub fn pixels(&self) -> Option<&Arc<RgbaImage>> {
        match self {
            Self::Named(..) => None,
            Self::Loaded(pixels) => Some(pixels),
        }
    }
}

/// Reads the images that one file names, each once.
pub struct SpriteReader<'a> {
    source: &'a Source,
    read: BTreeMap<String, Arc<RgbaImage>>,
    pixels: u64,
}

impl<'a> SpriteReader<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, read: BTreeMap::new(), pixels: 0 }
    }

    pub fn load(&mut self, sprite: &mut Option<Sprite>) -> Result<(), String> {
        let Some(Sprite::Named(name, cell)) = sprite.clone() else { return Ok(()) };
        if !self.read.contains_key(&name) {
            let path = self.source.path_to(&name);
            let in_file = |cause| Diagnostic::new(cause).in_file(path.display());
            let pixels = read_bytes(&path).and_then(|bytes| decode(&bytes).map_err(in_file));
            let pixels = pixels.map_err(|fault| format!("its `image`, {fault}"))?;
            self.count(&pixels)?;
            self.read.insert(name.clone(), Arc::new(pixels));
        }
        let mut pixels = Arc::clone(&self.read[&name]);
        if let Some(cell) = cell {
            pixels = Arc::new(cell.cut_from(&pixels)?);
            self.count(&pixels)?;
        }
        *sprite = Some(Sprite::Loaded(pixels));
        Ok(())
    }

    fn count(&mut self, image: &RgbaImage) -> Result<(), String> {
        self.pixels += u64::from(image.width() * image.height());
        if self.pixels > MOST_PIXELS {
            return Err(format!("this file's images are past the limit of {MOST_PIXELS} pixels in all"));
        }
        Ok(())
    }
}

fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    decode_png(bytes, MOST_PIXELS_A_SIDE)
}

pub fn decode_png(bytes: &[u8], longest_side: u32) -> Result<RgbaImage, String> {
    let reader = || ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let unreadable = |error| format!("this is not a whole PNG: {error}");
    let (width, height) = reader().into_dimensions().map_err(unreadable)?;
    if width.max(height) > longest_side {
        return Err(format!(
            "an image of {width}x{height} is past the limit of {longest_side} pixels a side"
        ));
    }
    Ok(reader().decode().map_err(unreadable)?.into_rgba8())
}

impl TryFrom<Typed> for Sprite {
    type Error = String;

    fn try_from(typed: Typed) -> Result<Self, String> {
        let typed = match typed {
            Typed::Whole(typed) => typed,
            Typed::OfASheet { sheet, cell, size } => {
                return Ok(Self::Named(sheet, Some(Cell { place: cell, size })));
            }
        };
        let Some(encoded) = typed.strip_prefix(EMBEDDED) else { return Ok(Self::Named(typed, None)) };
        let bytes =
            BASE64_STANDARD.decode(encoded).map_err(|error| format!("this image is damaged: {error}"))?;
        Ok(Self::Loaded(Arc::new(decode(&bytes)?)))
    }
}

impl From<Sprite> for String {
    fn from(sprite: Sprite) -> Self {
        match sprite {
            Sprite::Named(name, _) => name,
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
