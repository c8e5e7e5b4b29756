//! `rushlight probe`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;

use super::{Common, Failure};
use crate::content::Content;
use crate::grid::Point;
use crate::tools::opening::Opening;
use crate::tools::{measures, probe};

#[derive(Args)]
pub struct Probe {
    /// A level file, a text map, or a map from REXPaint, Tiled, LDtk or a PNG
    level: PathBuf,
    /// Put the player, and the lantern, on this walkable tile
    #[arg(long, value_name = "X,Y", value_parser = measures::point)]
    at: Option<Point>,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

impl Probe {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let mut opening = Opening::level(common.read_level(&self.level, &Content::load(&common.assets())?)?);
        self.at.iter().try_for_each(|&at| opening.start_at(at))?;
        let write = if self.json { probe::write_json } else { probe::write_table };
        let mut out = BufWriter::new(io::stdout().lock());
        write(opening.play().game(), &mut out)?;
        Ok(out.flush()?)
    }
}
