//! Cuts tiles out of a map's images.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use image::RgbaImage;
use image::imageops::{self, FilterType};

use crate::content::decode_png;
use crate::level::import::drawing::{Cutting, Part};
use crate::source::{exists, no_such_file, read_bytes};

const LONGEST_SHEET: u32 = 8192;
const LONGEST_CUTTING: u32 = 1024;
/// Of the images, and all that is made of them.
const MOST_PIXELS: u64 = 128 << 20;

#[derive(Default)]
pub struct Sheets {
    read: BTreeMap<Rc<PathBuf>, RgbaImage>,
    pixels: u64,
}

impl Sheets {
    pub fn count(&mut self, [width, height]: [u32; 2]) -> Result<(), String> {
        self.pixels += u64::from(width) * u64::from(height);
        if self.pixels > MOST_PIXELS {
            return Err(format!("the map's art is past the limit of {MOST_PIXELS} pixels in all"));
        }
        Ok(())
    }

    fn sheet(&mut self, file: &Rc<PathBuf>) -> Result<&RgbaImage, String> {
        if !self.read.contains_key(file) {
            if !exists(file) {
                return Err(no_such_file(file));
            }
            let bytes = read_bytes(file).map_err(|fault| fault.headline())?;
            let sheet =
                decode_png(&bytes, LONGEST_SHEET).map_err(|cause| format!("{}: {cause}", file.display()))?;
            self.count(sheet.dimensions().into())?;
            self.read.insert(Rc::clone(file), sheet);
        }
        Ok(&self.read[file])
    }

    /// What lies outside the image is transparent, as the editors show it.
    pub fn cut(&mut self, cutting: &Cutting, opacity: u8) -> Result<RgbaImage, String> {
        let &Cutting { size: [width, height], drawn_size, flips: [across, down], .. } = cutting;
        if [width, height].iter().chain(&drawn_size).any(|side| !(1..=LONGEST_CUTTING).contains(side)) {
            return Err(format!("a tile's picture is from 1 to {LONGEST_CUTTING} pixels a side"));
        }
        self.count(drawn_size).and(self.count(cutting.size))?;
        let sheet = self.sheet(&cutting.image)?;
        let [left, top] = match cutting.part {
            Part::At(corner) => corner.map(i64::from),
            Part::Numbered { id, margin, spacing } => {
                let [id, margin, spacing] = [id, margin, spacing].map(i64::from);
                let pitch = [width, height].map(|side| i64::from(side) + spacing);
                let columns = ((i64::from(sheet.width()) - margin + spacing) / pitch[0]).max(1);
                [margin + id % columns * pitch[0], margin + id / columns * pitch[1]]
            }
        };
        let mut part = RgbaImage::new(width, height);
        imageops::replace(&mut part, sheet, -left, -top);
        if cutting.is_transposed {
            part = RgbaImage::from_fn(height, width, |x, y| part[(y, x)]);
        }
        if across {
            imageops::flip_horizontal_in_place(&mut part);
        }
        if down {
            imageops::flip_vertical_in_place(&mut part);
        }
        for [color @ .., alpha] in part.pixels_mut().map(|pixel| &mut pixel.0) {
            let share = if cutting.transparent == Some(*color) { 0 } else { u16::from(opacity) };
            *alpha = (u16::from(*alpha) * share / 255) as u8;
        }
        Ok(imageops::resize(&part, drawn_size[0], drawn_size[1], FilterType::Nearest))
    }
}
