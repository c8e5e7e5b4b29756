//! Starts, moves and stops sounds, so that they match each soundscape.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::filter::FilterBuilder;
use kira::effect::reverb::ReverbBuilder;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Mix, Panning, StartTime, Tween};

use super::limiter::Limiter;
use super::{Library, Origin, Placing, Sound, Soundscape};
use crate::source::Name;

/// In hertz: the highest pitch that passes a door.
const MUFFLED_ABOVE: f64 = 600.0;
const FADE: Duration = Duration::from_millis(300);

pub struct Mixer<B: Backend> {
    pub manager: AudioManager<B>,
    library: Library,
    clear: TrackHandle,
    muffled: TrackHandle,
    /// Each by its sound, its origin and whether it is muffled. So when a door opens, one fades into another.
    drones: BTreeMap<(Sound, Origin, bool), StaticSoundHandle>,
    /// Cues that may not have started yet.
    waiting: Vec<StaticSoundHandle>,
    music: Option<(PathBuf, StaticSoundHandle)>,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub fn open(library: Library) -> Result<Self, B::Error> {
        let stone_room = ReverbBuilder::new().feedback(0.78).damping(0.55).mix(Mix(0.015));
        let main_track_builder =
            MainTrackBuilder::new().with_effect(stone_room).with_built_effect(Box::new(Limiter::default()));
        let mut manager =
            AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })?;
        let [clear, muffled] = [
            TrackBuilder::new(),
            TrackBuilder::new().with_effect(FilterBuilder::new().cutoff(MUFFLED_ABOVE)),
        ]
        .map(|track| manager.add_sub_track(track).expect("a new mixer has room for two tracks"));
        Ok(Self {
            manager,
            library,
            clear,
            muffled,
            drones: BTreeMap::new(),
            waiting: Vec::new(),
            music: None,
        })
    }

    pub fn play(&mut self, Soundscape { cues, drones, named, music, own_files }: Soundscape) {
        self.library.own_files = own_files;
        self.play_music(music);
        for (name, gain) in named {
            let sound = self.library.sound(&name);
            sound.and_then(|data| self.start(&data, Placing::HERE.scaled(gain), 1.0));
        }
        if !cues.is_empty() {
            // A key ends a walk's motion at once, and so the footsteps that are left of it.
            let unstarted =
                |cue: &StaticSoundHandle| cue.state() == PlaybackState::Playing && cue.position() == 0.0;
            self.waiting.drain(..).filter(unstarted).for_each(|mut cue| cue.stop(Tween::default()));
        }
        for (delay, voice) in cues {
            let start = StartTime::Delayed(Duration::from_secs_f64(delay));
            let data = self.library.sound(&Name::new(voice.sound.word()));
            let cue = data.and_then(|data| self.start(&data.start_time(start), voice.placing, voice.speed));
            self.waiting.extend(cue.filter(|_| voice.sound.is_a_footfall() && delay > 0.0));
        }

        let fade = Tween { duration: FADE, ..Tween::default() };
        let mut earlier = std::mem::take(&mut self.drones);
        for (origin, voice) in drones {
            let key = (voice.sound, origin, voice.placing.is_muffled);
            let drone = match earlier.remove(&key) {
                Some(mut drone) => {
                    drone.set_volume(decibels(voice.placing), fade);
                    drone.set_panning(Panning(voice.placing.side), fade);
                    drone.set_playback_rate(f64::from(voice.speed), fade);
                    Some(drone)
                }
                None => {
                    let data = self.looped(voice.sound, &key.1);
                    data.and_then(|data| self.start(&data.fade_in_tween(fade), voice.placing, voice.speed))
                }
            };
            self.drones.extend(drone.map(|drone| (key, drone)));
        }
        earlier.into_values().for_each(|mut drone| drone.stop(fade));
    }

    /// The same music goes on from level to level.
    fn play_music(&mut self, wanted: Option<(PathBuf, f32)>) {
        let fade = Tween { duration: FADE, ..Tween::default() };
        if let Some((_, mut old)) =
            self.music.take_if(|(file, _)| wanted.as_ref().is_none_or(|(wanted, _)| wanted != file))
        {
            old.stop(fade);
        }
        let Some((file, gain)) = wanted else { return };
        let placing = Placing::HERE.scaled(gain);
        match &mut self.music {
            Some((_, playing)) => playing.set_volume(decibels(placing), fade),
            None => {
                let data = self.library.file(&file);
                self.music = data
                    .and_then(|data| self.start(&data.loop_region(..), placing, 1.0))
                    .map(|playing| (file, playing));
            }
        }
    }

    fn looped(&mut self, sound: Sound, origin: &Origin) -> Option<StaticSoundData> {
        let name = if let Origin::Place(place) = origin {
            self.library.air_of(place)
        } else {
            Name::new(sound.word())
        };
        let data = self.library.sound(&name)?;
        // Each flame starts elsewhere in its loop, so that no two crackle in step.
        let share = if let Origin::Tile(at) = origin {
            f64::from(7 * at.x + 11 * at.y).rem_euclid(17.0) / 17.0
        } else {
            0.0
        };
        Some(data.loop_region(..).start_position(share * data.duration().as_secs_f64()))
    }

    /// Gives nothing if the sound is silent, or its track is full.
    fn start(&mut self, data: &StaticSoundData, placing: Placing, speed: f32) -> Option<StaticSoundHandle> {
        if placing.gain <= 0.0 || data.frames.is_empty() {
            return None;
        }
        let track = if placing.is_muffled { &mut self.muffled } else { &mut self.clear };
        track
            .play(
                data.volume(decibels(placing)).panning(Panning(placing.side)).playback_rate(f64::from(speed)),
            )
            .ok()
    }
}

fn decibels(placing: Placing) -> Decibels {
    Decibels((20.0 * placing.gain.log10()).max(Decibels::SILENCE.0))
}
