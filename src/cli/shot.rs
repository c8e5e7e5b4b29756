//! `rushlight shot`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::{Common, Failure, read_level};
use crate::mapgen::Lamphouse;
use crate::render::encode_png;
use crate::source::{Diagnostic, extension, write_file};
use crate::tools::film;
use crate::tools::staging::{Medium, ShotOptions};

#[derive(Args)]
pub struct Shot {
    /// A level file (.toml) or a text map (.txt) [default: a generated run]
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
        let level = self.level.as_ref().map(|path| read_level(path, &lamphouse.content)).transpose()?;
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
        let resolved = |path: &Path| path.canonicalize().ok();
        if self.level.as_deref().and_then(resolved).is_some_and(|level| Some(level) == resolved(&self.output))
        {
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
