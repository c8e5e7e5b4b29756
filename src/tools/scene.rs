//! Setting the game up as a picture asks: where it opens, what is typed, and how it is framed.

use std::sync::Arc;

use clap::Args;

use super::measures;
use crate::app::{App, Flow};
use crate::frame::{Frame, Screen};
use crate::grid::{Point, Rect};
use crate::level::{Level, Shutter};
use crate::mapgen::Lamphouse;
use crate::render::{Exposure, MOST_PIXELS_A_SIDE};
use crate::source::{Assets, Diagnostic};
use crate::ui::{Overlay, parse_keys};

const USUAL_CELL: i32 = 16;

/// The level that play opens on.
#[derive(Clone)]
pub struct Opening {
    level: Level,
    lamphouse: Option<Arc<Lamphouse>>,
}

impl Opening {
    pub fn level(level: Level) -> Self {
        Self { level, lamphouse: None }
    }

    pub fn run(lamphouse: &Arc<Lamphouse>, seed: u64, depth: u32) -> Result<Self, String> {
        Ok(Self { level: lamphouse.level(seed, depth)?, lamphouse: Some(Arc::clone(lamphouse)) })
    }

    /// Starts the player on another tile.
    pub fn start_at(&mut self, at: Point) -> Result<(), String> {
        let cannot = |cause| format!("the player cannot be put there: {cause}");
        self.level.check_standing(at).map_err(cannot)?;
        if let Some(spawn) = self.level.spawns.iter().find(|spawn| spawn.at == at) {
            return Err(cannot(format!("the {} stands on {at}", spawn.kind)));
        }
        self.level.start = at;
        Ok(())
    }

    pub fn play(self) -> App {
        App::playing(self.level, self.lamphouse)
    }
}

pub fn title_screen(assets: &Assets, lamphouse: &Arc<Lamphouse>, seed: u64) -> Result<App, Diagnostic> {
    let scene = Level::from_toml(&assets.title_scene()?, &lamphouse.content)?.level;
    Ok(App::on_title(scene, Arc::clone(lamphouse), seed))
}

/// Whether a shot is to be pixels or characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Picture,
    Text,
}

#[derive(Args, Clone, Debug, Default)]
pub struct ShotOptions {
    /// Type these first. Other keys are <up>, <enter>, <esc>, <space>, <tab>, <lt> and <click:X,Y>
    #[arg(long, allow_hyphen_values = true)]
    pub keys: Option<String>,
    /// Put the player on this walkable tile
    #[arg(long, value_name = "X,Y", value_parser = measures::point)]
    pub at: Option<Point>,
    /// Start with the lantern open, shut or as a beam
    #[arg(long, value_name = "STATE")]
    pub lantern: Option<Shutter>,
    /// Switch an overlay on: `bands` marks each tile's band and hue
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "bands")]
    pub overlay: Option<Overlay>,
    /// The animation clock [default: 0]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub time: Option<f64>,
    /// The size of the whole screen in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = measures::size)]
    pub size: Option<Point>,
    /// Only the map, all of it
    #[arg(long)]
    pub map: bool,
    /// With --map, a tile's side in pixels [default: 16, or the most that fits]
    #[arg(long, value_name = "N")]
    pub cell: Option<u32>,
    /// With --map, only these tiles
    #[arg(long, value_name = "X,Y,W,H", value_parser = measures::rectangle)]
    pub crop: Option<Rect>,
    /// Treat every tile and face as in view
    #[arg(long)]
    pub reveal: bool,
    /// One light value for each tile or face: no smoothing, glow or minimum brightness
    #[arg(long)]
    pub flat: bool,
    /// Display gamma. 2.2 is plain sRGB, and more is brighter [default: 2.2]
    #[arg(long, value_name = "G")]
    pub gamma: Option<f64>,
}

impl ShotOptions {
    /// Finds what is wrong with the options themselves, before any work is done.
    pub fn check(&self) -> Result<(), String> {
        self.time
            .iter()
            .try_for_each(|&time| measures::TIME.check(time))
            .map_err(|error| error.to_string())?;
        self.gamma
            .iter()
            .try_for_each(|&gamma| measures::GAMMA.check(gamma))
            .map_err(|error| error.to_string())?;
        if !self.map && (self.cell.is_some() || self.crop.is_some()) {
            return Err("`cell` and `crop` go with `map`".to_owned());
        } else if self.map && self.cell.is_some() && self.size.is_some() {
            return Err("with `map`, give `cell` or a `size` to fit in, not both".to_owned());
        }
        self.size.iter().try_for_each(|size| check_picture_size(size.x.into(), size.y.into()))
    }

    pub fn exposure(&self) -> Exposure {
        let usual = Exposure::default();
        Exposure {
            seconds: self.time.unwrap_or(usual.seconds),
            gamma: self.gamma.unwrap_or(usual.gamma),
            flat: self.flat,
            ..usual
        }
    }

    pub fn open(&self, mut opening: Opening) -> Result<App, String> {
        self.at.iter().try_for_each(|&at| opening.start_at(at))?;
        opening.level.lantern = self.lantern.unwrap_or(opening.level.lantern);
        let mut app = opening.play();
        app.set_overlay(self.overlay);
        if self.reveal {
            app.reveal();
        }
        Ok(app)
    }

    /// Types the keys, and frames what they leave on screen.
    pub fn shoot(&self, app: &mut App, medium: Medium) -> Result<Frame, String> {
        for input in parse_keys(self.keys.as_deref().unwrap_or_default())? {
            if app.handle(input, self.screen(medium))? == Flow::Quit {
                return Err("the keys quit the game, which leaves nothing to show".to_owned());
            }
        }
        self.frame(app, medium)
    }

    fn screen(&self, medium: Medium) -> Screen {
        match (medium, self.size) {
            (Medium::Picture, size) => Screen::of_pixels(size.unwrap_or(Screen::DEFAULT_PIXELS), 1.0),
            (Medium::Text, Some(size)) => Screen::of_characters(Screen::of_pixels(size, 1.0).text_size()),
            (Medium::Text, None) => Screen::of_characters(Screen::DEFAULT_CHARACTERS),
        }
    }

    fn frame(&self, app: &App, medium: Medium) -> Result<Frame, String> {
        if !self.map {
            return Ok(app.frame(self.screen(medium)));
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
        Ok(app.map_frame(tiles, cell as i32))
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
