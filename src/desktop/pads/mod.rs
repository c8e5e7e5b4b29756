//! Gamepads, which a thread of their own reads, so that a slow frame loses no press.

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(target_os = "linux")]
mod linux;

use std::thread;
use std::time::{Duration, Instant};

#[cfg(not(target_os = "linux"))]
use elsewhere::Pads;
#[cfg(target_os = "linux")]
use linux::Pads;
use winit::event_loop::EventLoopProxy;

use crate::ui::PadState;

const BETWEEN_READINGS: Duration = Duration::from_millis(8);
const WITH_NO_PAD: Duration = Duration::from_millis(500);

pub struct Reading {
    pub pad: PadState,
    pub at: Instant,
}

/// Sends readings to the window for as long as anything is held, and one more.
pub fn watch(window: EventLoopProxy<Reading>) {
    thread::spawn(move || {
        let (mut pads, mut last) = (Pads::default(), PadState::default());
        loop {
            let states = pads.states();
            let pause = if states.is_empty() { WITH_NO_PAD } else { BETWEEN_READINGS };
            let pad = PadState::of_all(states);
            let is_at_rest = [std::mem::replace(&mut last, pad), pad] == [PadState::default(); 2];
            if !is_at_rest && window.send_event(Reading { pad, at: Instant::now() }).is_err() {
                return;
            }
            thread::sleep(pause);
        }
    });
}
