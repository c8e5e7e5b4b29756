//! `rushlight shot`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::{Common, Failure};
use crate::mapgen::Lamphouse;
use crate::render::encode_png;
use crate::source::{Diagnostic, extension, is_same_file, write_file};
use crate::tools::film;
use crate::tools::staging::{Medium, ShotOptions};

#[derive(Args)]
pub struct Shot {
    /// A level in any format, or a folder of levels [default: a generated run]
    level: Option<PathBuf>,
    /// The file to write: .png, an animated .gif, or .txt for the text form
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    options: ShotOptions,
    /// For a .gif, the length of its loop, which comes after any keys [default: 2]
    #[arg(long, value_name = "N")]
    seconds: Option<f64>,
}

enum Format {
    Png,
    Gif,
    Text,
}

impl Shot {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let format = self.format().map_err(|cause| Diagnostic::new(cause).in_file(self.output.display()))?;
        let options = &self.options;
        options.check()?;
        let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
        let level = common.read_any_chain(self.level.as_deref(), &lamphouse.content)?;
        let mut app = options.open(level, &lamphouse, &common.assets())?;
        let bytes = match format {
            Format::Text => options.shoot(&mut app, Medium::Text)?.to_text().into_bytes(),
            Format::Png => {
                let frame = options.shoot(&mut app, Medium::Picture)?;
                encode_png(&common.open_darkroom()?.develop(&frame, options.exposure())?)
            }
            Format::Gif => film::record(&mut app, options, self.seconds, &mut common.open_darkroom()?)?,
        };
        Ok(write_file(&self.output, bytes)?)
    }

    fn format(&self) -> Result<Format, &'static str> {
        if self.level.as_ref().is_some_and(|level| is_same_file(level, &self.output)) {
            return Err("this is the level itself, and the shot would overwrite it");
        }
        match extension(&self.output).as_str() {
            "gif" => Ok(Format::Gif),
            "png" | "txt" if self.seconds.is_some() => {
                Err("--seconds is for a .gif; --time sets the moment of a still")
            }
            "png" => Ok(Format::Png),
            "txt" => Ok(Format::Text),
            _ => Err("a shot's file name ends in .png, .gif or .txt"),
        }
    }
}
