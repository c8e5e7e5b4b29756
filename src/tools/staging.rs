//! What a shot asks for: where the game opens, what is typed, and how the result is framed.

use std::sync::Arc;

use clap::Args;
use serde::{Deserialize, Deserializer};

use super::measures;
use super::opening::Opening;
use crate::app::{App, Flow, title_screen};
use crate::content::{HOUR, within};
use crate::frame::{Frame, Moment, Screen};
use crate::grid::{Point, Rect};
use crate::level::{Branch, Hour, Level, Shutter};
use crate::light::limits::Limit;
use crate::mapgen::Lamphouse;
use crate::render::{DrawOptions, MOST_PIXELS_A_SIDE};
use crate::sound::{Library, OfflineMixer};
use crate::source::{Assets, Diagnostic};
use crate::ui::{Input, Overlay, parse_keys};

const USUAL_CELL: i32 = 16;
/// Long enough for the effects of each key to be over before the next.
pub const SECONDS_BETWEEN_KEYS: f64 = 10.0;
const TIME: Limit = Limit::between("time", -1e9, 1e9);
const GAMMA: Limit = Limit::between("gamma", 0.1, 10.0);

within! {
    time: f64 = TIME;
    gamma: f64 = GAMMA;
    hour: f64 = HOUR;
    tolerance: u32 = Limit::between("tolerance", 0.0, 255.0);
}

/// As a flag, `--overlay` needs no name, so as a key it takes `true` too.
fn overlay<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Overlay>, D::Error> {
    match toml::Value::deserialize(deserializer)? {
        toml::Value::Boolean(is_on) => Ok(is_on.then_some(Overlay::Bands)),
        name => name.as_str().unwrap_or_default().parse().map(Some).map_err(serde::de::Error::custom),
    }
}

/// Whether a shot is to be pixels or characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Picture,
    Text,
}

/// The flags of `shot`, which are also the keys of a scene's `[[shot]]`.
#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of a shot's keys")]
pub struct ShotOptions {
    /// Only in a scene: what its references are called
    #[arg(skip)]
    pub name: Option<String>,
    /// Only in a scene: how far a pixel's channel may be from the reference's
    #[arg(skip)]
    #[serde(deserialize_with = "tolerance")]
    pub tolerance: Option<u32>,
    /// The run's seed, or one in place of the level's [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The depth to start a run on [default: 0]
    #[arg(long, value_name = "D")]
    pub depth: Option<u32>,
    /// Which of that depth's two places, a or b [default: a]
    #[arg(long, value_name = "NAME")]
    pub branch: Option<Branch>,
    /// Show the title screen
    #[arg(long)]
    pub title: bool,
    /// Type these first. Other keys are <up>, <enter>, <esc>, <space>, <tab>, <lt>, <click:X,Y> and <hover:X,Y>
    #[arg(long, allow_hyphen_values = true)]
    pub keys: Option<String>,
    /// Put the player on this walkable tile
    #[arg(long, value_name = "X,Y", value_parser = measures::point)]
    #[serde(deserialize_with = "measures::point_key")]
    pub at: Option<Point>,
    /// Start with the lantern open, shut or as a beam
    #[arg(long, value_name = "STATE")]
    pub lantern: Option<Shutter>,
    /// The hour, from 0 to 24, in place of the level's
    #[arg(long, value_name = "H")]
    #[serde(deserialize_with = "hour")]
    pub hour: Option<f64>,
    /// Switch an overlay on: `bands` marks each tile's band and hue
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "bands")]
    #[serde(deserialize_with = "overlay")]
    pub overlay: Option<Overlay>,
    /// Show the moment this long after the last key [default: motion has finished]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    #[serde(deserialize_with = "time")]
    pub time: Option<f64>,
    /// The size of the whole screen in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = measures::size)]
    #[serde(deserialize_with = "measures::size_key")]
    pub size: Option<Point>,
    /// Only the map, all of it
    #[arg(long)]
    pub map: bool,
    /// With --map, a tile's side in pixels [default: 16, or the most that fits]
    #[arg(long, value_name = "N")]
    pub cell: Option<u32>,
    /// With --map, only these tiles
    #[arg(long, value_name = "X,Y,W,H", value_parser = measures::rectangle)]
    #[serde(deserialize_with = "measures::rectangle_key")]
    pub crop: Option<Rect>,
    /// Treat every tile and face as in view
    #[arg(long)]
    pub reveal: bool,
    /// One light value for each tile or face: no smoothing, glow, particles or minimum brightness
    #[arg(long)]
    pub flat: bool,
    /// Display gamma. 2.2 is plain sRGB, and more is brighter [default: 2.2]
    #[arg(long, value_name = "G")]
    #[serde(deserialize_with = "gamma")]
    pub gamma: Option<f64>,
}

impl ShotOptions {
    /// Finds what is wrong with the options themselves, before any work is done.
    pub fn check(&self) -> Result<(), String> {
        for (value, limit) in [(self.time, TIME), (self.gamma, GAMMA), (self.hour, HOUR)] {
            value.into_iter().try_for_each(|value| limit.check(value)).map_err(|error| error.to_string())?;
        }
        if self.title
            && (self.depth.is_some()
                || self.at.is_some()
                || self.lantern.is_some()
                || self.hour.is_some()
                || self.overlay.is_some()
                || self.reveal)
        {
            return Err("the title screen takes no `depth`, `at`, `lantern`, `hour`, `overlay` or `reveal`"
                .to_owned());
        } else if !self.map && (self.cell.is_some() || self.crop.is_some()) {
            return Err("`cell` and `crop` go with `map`".to_owned());
        } else if self.map && self.cell.is_some() && self.size.is_some() {
            return Err("with `map`, give `cell` or a `size` to fit in, not both".to_owned());
        }
        self.size.iter().try_for_each(|size| check_picture_size(size.x.into(), size.y.into()))
    }

    pub fn draw_options(&self) -> DrawOptions {
        let gamma = self.gamma.unwrap_or(DrawOptions::default().gamma);
        DrawOptions { moment: Moment::at(self.time.unwrap_or_default()), gamma, flat: self.flat }
    }

    /// Starts the game as it is before any key: on `level`, on a run, or on the title screen.
    pub fn open(
        &self,
        level: Option<Level>,
        lamphouse: &Arc<Lamphouse>,
        assets: &Assets,
    ) -> Result<App, Diagnostic> {
        match (self.title, level) {
            (true, Some(_)) => Err(Diagnostic::new("`title` cannot go with a level")),
            (true, None) => {
                let seed = self.seed.unwrap_or_default();
                title_screen(assets, lamphouse, seed, seed)
            }
            (false, level) => self.open_play(level, lamphouse).map_err(Diagnostic::new),
        }
    }

    fn open_play(&self, level: Option<Level>, lamphouse: &Arc<Lamphouse>) -> Result<App, String> {
        let mut opening = Opening::new(level, lamphouse, self.seed, self.depth, self.branch)?;
        self.at.iter().try_for_each(|&at| opening.start_at(at))?;
        opening.level.lantern = self.lantern.unwrap_or(opening.level.lantern);
        opening.level.climate.hour = self.hour.map_or(opening.level.climate.hour, Hour);
        let mut app = opening.play();
        app.set_overlay(self.overlay);
        if self.reveal {
            app.reveal();
        }
        Ok(app)
    }

    pub fn inputs(&self) -> Result<Vec<Input>, String> {
        parse_keys(self.keys.as_deref().unwrap_or_default())
    }

    pub fn press(&self, app: &mut App, input: Input, medium: Medium, seconds: f64) -> Result<(), String> {
        match app.handle(input, self.screen(medium), seconds)? {
            Flow::Continue => Ok(()),
            Flow::Quit => Err("the keys quit the game, which leaves nothing to show".to_owned()),
        }
    }

    /// Types the keys, and frames what they leave on screen.
    pub fn shoot(&self, app: &mut App, medium: Medium) -> Result<Frame, String> {
        // Unless a moment is asked for, the last key's motion is over too.
        self.type_keys(app, medium, if self.time.is_some() { 0.0 } else { -SECONDS_BETWEEN_KEYS })?;
        self.frame(app, medium, self.draw_options().moment)
    }

    /// Types the keys, and gives what is heard from the last of them on, as a WAV file.
    pub fn record_sound(&self, app: &mut App, library: Library, seconds: f64) -> Result<Vec<u8>, String> {
        self.type_keys(app, Medium::Picture, 0.0)?;
        let mut mixer = OfflineMixer::new(library);
        mixer.listen(app.listen(0.0), seconds);
        mixer.to_wav().map_err(|error| error.to_string())
    }

    /// The last is typed at the second `last_key`.
    fn type_keys(&self, app: &mut App, medium: Medium, last_key: f64) -> Result<(), String> {
        let inputs = self.inputs()?;
        for (keys_after, &input) in (0..inputs.len()).rev().zip(&inputs) {
            self.press(app, input, medium, last_key - keys_after as f64 * SECONDS_BETWEEN_KEYS)?;
        }
        Ok(())
    }

    fn screen(&self, medium: Medium) -> Screen {
        match (medium, self.size) {
            (Medium::Picture, size) => Screen::of_pixels(size.unwrap_or(Screen::DEFAULT_PIXELS), 1.0),
            (Medium::Text, Some(size)) => {
                Screen::of_characters(Screen::of_pixels(size, 1.0).in_format_1().text_size())
            }
            (Medium::Text, None) => Screen::of_characters(Screen::DEFAULT_CHARACTERS),
        }
    }

    pub fn frame(&self, app: &App, medium: Medium, moment: Moment) -> Result<Frame, String> {
        let moment = (medium == Medium::Picture && !self.flat).then_some(moment);
        if !self.map {
            return Ok(app.frame(self.screen(medium), moment));
        }
        let whole = app.game().level().tiles.bounds();
        let tiles = self.crop.unwrap_or(whole);
        if tiles.area() == 0 || tiles.intersection(whole) != tiles {
            return Err(format!(
                "the crop must be at least one tile, within the map's {}x{}",
                whole.width, whole.height
            ));
        }
        let fitting = |room: Point| (room.x / tiles.width).min(room.y / tiles.height);
        let cell = match (medium, self.cell, self.size) {
            (Medium::Text, ..) => 1,
            (_, Some(cell), _) => cell.into(),
            (_, None, Some(size)) => fitting(size).max(1).into(),
            (_, None, None) => {
                fitting(Point::new(MOST_PIXELS_A_SIDE, MOST_PIXELS_A_SIDE)).min(USUAL_CELL).into()
            }
        };
        check_picture_size(i64::from(tiles.width) * cell, i64::from(tiles.height) * cell)?;
        Ok(app.map_frame(tiles, cell as i32, moment))
    }
}

fn check_picture_size(width: i64, height: i64) -> Result<(), String> {
    if width.min(height) < 1 || width.max(height) > MOST_PIXELS_A_SIDE.into() {
        return Err(format!(
            "a picture of {width}x{height} is outside the limit of 1 to {MOST_PIXELS_A_SIDE} pixels a side"
        ));
    }
    Ok(())
}
