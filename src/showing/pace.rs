//! How often flames and sparks are drawn, so that a window which nobody is using costs next to nothing.

/// Seconds with nothing going on, after which the window rests.
const PATIENCE_WITH_FOCUS: f64 = 20.0;
/// It is longer than any burst of sparks, so that none is left hanging.
const PATIENCE_WITHOUT_FOCUS: f64 = 4.0;
/// Seconds between frames at rest, where they are cheap and somebody may be looking.
const RESTING_GAP: f64 = 0.1;

/// Times are in seconds since the window opened.
#[derive(Default)]
pub struct Pace {
    stirred_at: f64,
    drawn_at: f64,
    lacks_focus: bool,
}

impl Pace {
    /// There has been an input, or the host has changed of itself.
    pub fn stir(&mut self, now: f64) {
        self.stirred_at = now;
    }

    pub fn set_focus(&mut self, has_focus: bool, now: f64) {
        self.lacks_focus = !has_focus;
        if has_focus {
            self.stir(now);
        }
    }

    pub fn has_focus(&self) -> bool {
        !self.lacks_focus
    }

    pub fn note_a_frame(&mut self, now: f64) {
        self.drawn_at = now;
    }

    /// Whether to draw a frame in which only time has passed.
    pub fn animates(&self, now: f64, is_software: bool) -> bool {
        let quiet_for = now - self.stirred_at;
        if self.lacks_focus {
            return quiet_for < PATIENCE_WITHOUT_FOCUS;
        }
        quiet_for < PATIENCE_WITH_FOCUS || (!is_software && now - self.drawn_at >= RESTING_GAP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many frames are drawn in the second that starts at `start`, of 32 chances.
    fn frames(pace: &mut Pace, start: f64, is_software: bool) -> u32 {
        let mut count = 0;
        for now in (0..32).map(|tick| start + f64::from(tick) / 32.0) {
            if pace.animates(now, is_software) {
                pace.note_a_frame(now);
                count += 1;
            }
        }
        count
    }

    #[test]
    fn left_alone_a_gpu_slows_and_software_stops_until_the_next_input() {
        for (is_software, at_rest) in [(false, 8), (true, 0)] {
            let mut pace = Pace::default();
            assert_eq!([10.0, 29.0].map(|start| frames(&mut pace, start, is_software)), [32, at_rest]);
            pace.stir(30.0);
            assert_eq!(frames(&mut pace, 30.0, is_software), 32);
        }
    }

    #[test]
    fn without_focus_it_stops_but_for_a_while_after_each_change() {
        let mut pace = Pace::default();
        pace.set_focus(false, 10.0);
        assert_eq!(frames(&mut pace, 10.0, false), 0);
        pace.stir(11.0);
        assert_eq!([11.0, 16.0].map(|start| frames(&mut pace, start, false)), [32, 0]);
        pace.set_focus(true, 40.0);
        assert_eq!(frames(&mut pace, 50.0, false), 32);
    }
}
