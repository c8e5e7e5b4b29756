//! What the player hears. Like the picture it comes from the view alone, so it gives nothing away.

mod acoustics;
mod cues;
mod drones;

use acoustics::Acoustics;
pub use cues::Cues;

use super::Ui;
use crate::content::Hue;
use crate::game::View;
use crate::sound::{Soundscape, Voice};

/// What full volume multiplies the recipes' levels by. The usual volume leaves them about as they are.
const LOUDEST: f32 = 1.6;

/// With white as A, red is the D below, and green and blue are the F sharp and C sharp above.
fn pitch_of(hue: Hue) -> f32 {
    match hue {
        Hue::White => 1.0,
        Hue::Red => 2.0 / 3.0,
        Hue::Green => 5.0 / 3.0,
        Hue::Blue => 5.0 / 2.0,
    }
}

/// Squared, so that the option's steps sound about even.
fn gain_of(percent: u32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

impl Ui {
    /// The sounds of the last input, if they have not been given yet, and all that lasts.
    pub fn listen(&mut self, view: &View, seconds: f64) -> Soundscape {
        let (acoustics, volume) = (Acoustics::of(view), LOUDEST * gain_of(self.settings.volume));
        let at_volume = |voice: Voice, gain| Voice { placing: voice.placing.scaled(gain), ..voice };
        let (named, telling) = (std::mem::take(&mut self.cues.named), &view.content.telling);
        let cues = std::mem::take(&mut self.cues).placed(&acoustics, seconds);
        let ambience = volume * gain_of(self.settings.ambience);
        Soundscape {
            named: named.into_iter().map(|name| (name, volume)).collect(),
            music: telling.music.clone().map(|file| (file, ambience)),
            own_files: telling.sounds.clone(),
            cues: cues.map(|(delay, voice)| (delay, at_volume(voice, volume))).collect(),
            drones: drones::of(view, &acoustics)
                .map(|(origin, voice)| (origin, at_volume(voice, ambience)))
                .collect(),
        }
    }
}
