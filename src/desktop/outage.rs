//! When, and on which adapter, to try again after the graphics device has failed.

use std::time::{Duration, Instant};

use crate::render::{AdapterId, Preference, RenderError};

const PAUSE: Duration = Duration::from_millis(500);
/// A driver takes some seconds to restart, and is worth the wait: the next best may be software.
const TRIES_ON_THE_SAME: u32 = 10;
const MOST_TRIES: u32 = 20;

/// It lasts from a fault until a frame is shown again.
pub struct Outage {
    pub failed: AdapterId,
    pub cause: RenderError,
    tries: u32,
    next_try: Instant,
}

impl Outage {
    pub fn of(failed: AdapterId, cause: RenderError) -> Self {
        Self { failed, cause, tries: 0, next_try: Instant::now() }
    }

    /// Counts a try, and says what to open for it, unless it is too soon.
    pub fn take_try(&mut self) -> Option<Preference<'_>> {
        if Instant::now() < self.next_try {
            return None;
        }
        self.tries += 1;
        Some(if self.tries <= TRIES_ON_THE_SAME {
            Preference::Only(&self.failed)
        } else {
            Preference::Avoiding(&self.failed)
        })
    }

    /// Notes that the last try failed, and says whether there is to be another.
    pub fn postpone(&mut self) -> bool {
        self.next_try = Instant::now() + PAUSE;
        self.tries < MOST_TRIES
    }
}
