//! `rushlight shot`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::{Common, Failure, Format, write_output};
use crate::bots::BotKind;
use crate::light::limits::Limit;
use crate::mapgen::Lamphouse;
use crate::render::encode_png;
use crate::sound::Library;
use crate::source::{Diagnostic, extension};
use crate::tools::bot_play::let_a_bot_play;
use crate::tools::film;
use crate::tools::staging::{Medium, SECONDS_BETWEEN_KEYS, ShotOptions};

const USUAL_SECONDS: f64 = 2.0;
const SECONDS: Limit = Limit::between("--seconds", 0.1, 30.0);

#[derive(Args)]
pub struct Shot {
    /// A level in any format, or a folder of levels [default: a generated run]
    level: Option<PathBuf>,
    /// The file to write: .png, an animated .gif, .wav for the sound, or .txt for the text form
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    options: ShotOptions,
    /// For a .gif, the length of its loop, which comes after any keys; for a .wav, how long to listen from the last key [default: 2]
    #[arg(long, value_name = "N")]
    seconds: Option<f64>,
    /// Let this bot play first, until --turn or the end of the game
    #[arg(long, value_name = "NAME", requires = "turn", conflicts_with = "title")]
    bot: Option<BotKind>,
    /// The turn at which the bot stops
    #[arg(long, value_name = "N", requires = "bot", value_parser = clap::value_parser!(u32).range(..=10_000))]
    turn: Option<u32>,
}

impl Shot {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let format = self.format().map_err(|cause| Diagnostic::new(cause).in_file(self.output.display()))?;
        let options = &self.options;
        options.check()?;
        let seconds = self.seconds.unwrap_or(USUAL_SECONDS);
        SECONDS.check(seconds).map_err(|error| error.to_string())?;
        let lamphouse = Arc::new(Lamphouse::load(&common.assets())?);
        let level = common.read_any_chain(self.level.as_deref(), &lamphouse.content)?;
        let mut app = options.open(level, &lamphouse, &common.assets())?;
        if let Some((bot, turn)) = self.bot.zip(self.turn) {
            let is_a_still = format == Format::Png && options.time.is_none();
            let_a_bot_play(&mut app, bot, turn, if is_a_still { -SECONDS_BETWEEN_KEYS } else { 0.0 });
        }
        let bytes = match format {
            Format::Png => {
                let frame = options.shoot(&mut app, Medium::Picture)?;
                encode_png(&common.open_offscreen_renderer()?.render(&frame, options.draw_options())?)
            }
            Format::Gif => film::record(&mut app, options, seconds, &mut common.open_offscreen_renderer()?)?,
            Format::Wav => options.record_sound(&mut app, Library::load(&common.assets())?, seconds)?,
            _ => options.shoot(&mut app, Medium::Text)?.to_text().into_bytes(),
        };
        Ok(write_output("shot", &self.output, format, bytes)?)
    }

    fn format(&self) -> Result<Format, &'static str> {
        match extension(&self.output).as_str() {
            "gif" => Ok(Format::Gif),
            "wav" => Ok(Format::Wav),
            "png" | "txt" if self.seconds.is_some() => {
                Err("--seconds is for a .gif or a .wav; --time sets the moment of a still")
            }
            "png" => Ok(Format::Png),
            "txt" => Ok(Format::TextScreen),
            _ => Err("a shot's file name ends in .png, .gif, .wav or .txt"),
        }
    }
}
