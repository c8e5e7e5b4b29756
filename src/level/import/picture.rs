//! A PNG with one pixel to a tile.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, ImageReader, Rgba, RgbaImage};

use crate::content::Srgb;
use crate::grid::{Grid, Point};
use crate::level::legend::{Entry, Legend};
use crate::level::plan::{Plan, by_tile};
use crate::light::limits::check_map_size;
use crate::source::{Diagnostic, read_bytes};

const FLOOR: u32 = 0;
const WALL: u32 = 1;
const HALF: u8 = 128;

pub struct Picture {
    pub file: String,
    pixels: RgbaImage,
}

impl Picture {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        let (bytes, file) = (read_bytes(path)?, path.display().to_string());
        let reader = || ImageReader::with_format(Cursor::new(&bytes), ImageFormat::Png);
        let unreadable = |error| Diagnostic::new(format!("this is not a whole PNG: {error}")).in_file(&file);
        let (width, height) = reader().into_dimensions().map_err(unreadable)?;
        check_map_size(width.into(), height.into()).map_err(|error| Diagnostic::new(error).in_file(&file))?;
        Ok(Self { pixels: reader().decode().map_err(unreadable)?.into_rgba8(), file })
    }

    /// The legend's keys are colours.
    pub fn plan(&self, legend: &Legend) -> Result<Plan<'_>, Diagnostic> {
        let fault = |cause: String| Diagnostic::new(cause).in_file(&self.file);
        let mut meanings = vec![Entry::of_tile("floor"), Entry::of_tile("wall")];
        let mut numbers = HashMap::new();
        for (key, entry) in legend {
            let color = Srgb::try_from(key.clone())
                .map_err(|cause| fault(format!("a picture's legend has colours for keys, and {cause}")))?;
            numbers.insert(color.0, meanings.len() as u32);
            meanings.push(entry.clone());
        }

        let mut is_used = vec![false; meanings.len()];
        // The first colour that its brightness alone made floor, and wall; and whether others were too.
        let (mut plain_colors, mut has_more_colors) = ([None; 2], false);
        let size = Point::new(self.pixels.width() as i32, self.pixels.height() as i32);
        let cells = Grid::from_fn(size, |at| {
            let Rgba([r, g, b, alpha]) = self.pixels[(at.x as u32, at.y as u32)];
            let usual = if is_dark([r, g, b]) { WALL } else { FLOOR };
            let number = if alpha < HALF { FLOOR } else { numbers.get(&[r, g, b]).copied().unwrap_or(usual) };
            is_used[number as usize] = true;
            if alpha >= HALF && number == usual {
                has_more_colors |= *plain_colors[usual as usize].get_or_insert([r, g, b]) != [r, g, b];
            }
            number
        });
        let unused = legend.keys().zip(&is_used[2..]).filter(|&(_, &is_used)| !is_used);
        let warnings =
            unused.map(|(key, _)| fault(format!("no pixel has the legend's colour `{key}`"))).collect();
        let mut reading = Vec::new();
        if has_more_colors {
            reading.push(
                "several colours guessed by brightness alone: dark as wall, and light as floor".to_owned(),
            );
        }
        Ok(Plan {
            warnings,
            reading,
            start_mark: "start",
            ..Plan::new(cells, meanings, by_tile(self.file.clone()))
        })
    }
}

/// By luma, with the weights of Rec. 601.
fn is_dark(color: [u8; 3]) -> bool {
    let [r, g, b] = color.map(u32::from);
    299 * r + 587 * g + 114 * b < 1000 * u32::from(HALF)
}
