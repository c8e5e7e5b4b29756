//! Plays on the system's device from a thread of its own, so that neither synthesis nor a slow server delays a key.

use std::sync::mpsc::{SyncSender, sync_channel};

use super::device::Device;
use super::mixer::Mixer;
use super::{Library, Soundscape};

/// Any more than this would be heard too late to be of use.
const MOST_WAITING: usize = 8;

pub struct Speaker(SyncSender<Soundscape>);

impl Speaker {
    /// With no device, it plays nothing.
    pub fn open(library: Library) -> Self {
        let (sender, soundscapes) = sync_channel(MOST_WAITING);
        std::thread::spawn(move || {
            if let Ok(mut mixer) = Mixer::<Device>::open(library) {
                soundscapes.into_iter().for_each(|soundscape| mixer.play(soundscape));
            }
        });
        Self(sender)
    }

    pub fn play(&self, soundscape: Soundscape) {
        let _ = self.0.try_send(soundscape);
    }
}
