//! What a player has chosen about the window, the picture and the keys.

use serde::{Deserialize, Serialize};

use super::{OwnButtons, OwnKeys};
use crate::content::within;
use crate::frame::Palette;
use crate::light::limits::Limit;
use crate::source::keywords;

pub const GAMMA: Limit = Limit::between("gamma", 1.0, 4.0);
pub const ZOOM: Limit = Limit::between("zoom", 1.0, 7.0);
pub const TEXT_SIZE: Limit = Limit::between("text_size", 70.0, 200.0);
pub const FRAMES: Limit = Limit::between("frames_a_second", 10.0, 60.0);
pub const VOLUME: Limit = Limit::between("a volume", 0.0, 100.0);
pub const RECORDINGS: Limit = Limit::between("recordings_mb", 1.0, 1_000_000.0);
pub const USUAL_ZOOM: u32 = 4;

within! {
    gamma: f64 = GAMMA;
    zoom: u32 = ZOOM;
    text_size: u32 = TEXT_SIZE;
    frames: u32 = FRAMES;
    volume: u32 = VOLUME;
    recordings: u32 = RECORDINGS;
}

keywords! {
    pub enum Quality as "quality" {
        Auto = "auto",
        Full = "full",
        Plain = "plain",
    }
}

/// Its keys are those of the settings file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(deserialize_with = "gamma")]
    pub gamma: f64,
    #[serde(deserialize_with = "zoom")]
    pub zoom: u32,
    /// A percentage.
    #[serde(deserialize_with = "text_size")]
    pub text_size: u32,
    pub steady_light: bool,
    pub palette: Palette,
    pub full_screen: bool,
    #[serde(deserialize_with = "frames")]
    pub frames_a_second: u32,
    pub quality: Quality,
    pub motion: bool,
    /// Percentages: of all sound, and then of the sounds that last.
    #[serde(deserialize_with = "volume")]
    pub volume: u32,
    #[serde(deserialize_with = "volume")]
    pub ambience: u32,
    /// The room for recordings of games that were lost or given up.
    #[serde(deserialize_with = "recordings")]
    pub recordings_mb: u32,
    pub keys: OwnKeys,
    pub pad: OwnButtons,
}

impl Settings {
    pub fn shows_motion(&self) -> bool {
        self.motion && !self.steady_light
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            gamma: 2.2,
            zoom: USUAL_ZOOM,
            text_size: 100,
            steady_light: false,
            palette: Palette::Usual,
            full_screen: false,
            frames_a_second: 30,
            quality: Quality::Auto,
            motion: true,
            volume: 80,
            ambience: 100,
            recordings_mb: 100,
            keys: OwnKeys::default(),
            pad: OwnButtons::default(),
        }
    }
}
