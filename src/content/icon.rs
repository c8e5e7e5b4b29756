//! The picture that stands for a game, on its program, its window and its page.

use std::path::Path;

use image::RgbaImage;
use image::imageops::{self, FilterType};

use super::sprite::decode_png;
use crate::source::{Diagnostic, exists, read_bytes};

const BUILT_IN: &[u8] = include_bytes!("../../assets/icon.png");
const LONGEST_SIDE: u32 = 4096;

#[derive(Clone)]
pub struct Icon(RgbaImage);

impl Icon {
    pub const FILE: &str = "icon.png";

    pub fn built_in() -> Self {
        Self(decode_png(BUILT_IN, LONGEST_SIDE).expect("the built-in icon is a PNG"))
    }

    /// The folder's own, if it has one.
    pub fn in_folder(folder: &Path) -> Result<Option<Self>, Diagnostic> {
        let path = folder.join(Self::FILE);
        let read = || {
            decode_png(&read_bytes(&path)?, LONGEST_SIDE)
                .map_err(|cause| Diagnostic::new(cause).in_file(path.display()))
        };
        exists(&path).then(read).transpose().map(|picture| picture.map(Self))
    }

    /// In the middle of a square. A small one is most likely pixel art, so it is not smoothed as it grows.
    pub fn at_size(&self, side: u32) -> RgbaImage {
        let longest = self.0.width().max(self.0.height());
        let [width, height] =
            [self.0.width(), self.0.height()].map(|length| (length * side).div_ceil(longest));
        let filter = if longest <= side { FilterType::Nearest } else { FilterType::Lanczos3 };
        let mut square = RgbaImage::new(side, side);
        let [x, y] = [width, height].map(|length| i64::from(side - length) / 2);
        imageops::replace(&mut square, &imageops::resize(&self.0, width, height, filter), x, y);
        square
    }
}
