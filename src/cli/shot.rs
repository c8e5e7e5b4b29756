//! `rushlight shot`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::play::Start;
use super::{Common, Failure, write_file};
use crate::mapgen::Lamphouse;
use crate::render::Darkroom;
use crate::source::{Assets, Diagnostic, extension};
use crate::tools::scene::{Medium, ShotOptions, title_screen};

/// A picture is the same for everyone, so a run with no seed gets this one.
const DEFAULT_SEED: u64 = 0;

#[derive(Args)]
pub struct Shot {
    #[command(flatten)]
    start: Start,
    /// Show the title screen
    #[arg(long, conflicts_with_all = ["level", "depth", "at", "lantern", "overlay", "reveal"])]
    title: bool,
    /// The file to write: .png, or .txt for the text form
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    options: ShotOptions,
}

impl Shot {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let Self { start, title, output, options } = self;
        let refuse = |cause: &str| Err(Diagnostic::new(cause).in_file(output.display()).into());
        let medium = match extension(&output).as_str() {
            "png" => Medium::Picture,
            "txt" => Medium::Text,
            _ => return refuse("a shot's file name ends in .png or .txt"),
        };
        if start
            .level
            .as_ref()
            .is_some_and(|level| output.exists() && level.canonicalize().ok() == output.canonicalize().ok())
        {
            return refuse("this is the level itself, and the shot would overwrite it");
        }
        options.check()?;

        let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
        let mut app = match title {
            true => title_screen(&common.assets(), &lamphouse, start.seed.unwrap_or(DEFAULT_SEED))?,
            false => options.open(start.opening(&lamphouse, DEFAULT_SEED)?)?,
        };
        let frame = options.shoot(&mut app, medium)?;
        if medium == Medium::Text {
            return write_file(&output, frame.to_text());
        }
        let picture = open_darkroom(common)?.develop(&frame, options.exposure())?;
        Ok(picture
            .save_with_format(&output, image::ImageFormat::Png)
            .map_err(|error| Diagnostic::io("write", &output, &error))?)
    }
}

pub fn open_darkroom(common: &Common) -> Result<Darkroom, Failure> {
    let mut darkroom = Darkroom::open(common.backend, Assets::SHADER)?;
    if let Some(shader) = common.assets().own_shader()? {
        darkroom.set_shader(&shader.text).map_err(|error| shader.error(error))?;
    }
    Ok(darkroom)
}
