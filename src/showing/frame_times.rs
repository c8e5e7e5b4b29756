//! Tells when a machine is too slow for the shaped picture.

/// In seconds: twenty frames a second.
const SLOW: f64 = 0.05;
/// How many more slow frames than quick ones it takes. A busy moment, or a window that is hidden, makes only a few.
const PATIENCE: u32 = 40;

#[derive(Default)]
pub struct FrameTimes {
    slow_frames: u32,
}

impl FrameTimes {
    pub fn note(&mut self, seconds: f64) {
        // The verdict stands, since the plain frames that follow it are quick.
        if !self.is_too_slow() {
            self.slow_frames = self.slow_frames.saturating_add_signed(if seconds > SLOW { 1 } else { -1 });
        }
    }

    pub fn is_too_slow(&self) -> bool {
        self.slow_frames >= PATIENCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_machine_whose_frames_are_mostly_slow_is_too_slow_and_it_stays_so() {
        let verdict = |pattern: &[f64]| {
            let mut times = FrameTimes::default();
            pattern.iter().cycle().take(300).chain(&[0.01; 300]).for_each(|&seconds| times.note(seconds));
            times.is_too_slow()
        };
        assert_eq!([&[0.02][..], &[2.0, 0.02], &[0.07, 0.07, 0.04]].map(verdict), [false, false, true]);
    }
}
