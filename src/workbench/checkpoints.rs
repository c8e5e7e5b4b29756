//! Copies of a game from along its history, so that an undo replays only the last few steps.

/// Steps between one copy and the next.
const SPACING: usize = 16;
/// A copy of a large level is large.
const MOST: usize = 12;

/// Each with the number of steps that led to it, oldest first.
pub struct Checkpoints<T>(Vec<(usize, T)>);

impl<T> Default for Checkpoints<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Checkpoints<T> {
    /// Keeps a copy if it is time for one. Older copies are thinned out, since undoing that far is rare.
    pub fn offer(&mut self, steps: usize, state: &T) {
        if self.0.last().is_some_and(|&(last, _)| steps < last + SPACING) {
            return;
        }
        self.0.push((steps, state.clone()));
        if self.0.len() > MOST {
            // The gap that removing a copy would leave, as a share of how long ago it is.
            let loss = |index: usize| {
                let (before, after) = (self.0[index - 1].0, self.0[index + 1].0);
                100 * (after - before) / (steps - before)
            };
            let least_missed = (1..MOST).min_by_key(|&index| loss(index)).expect("there are several copies");
            self.0.remove(least_missed);
        }
    }

    /// Forgets the copies made after `steps`, and gives the latest that is left.
    pub fn rewind_to(&mut self, steps: usize) -> Option<(usize, T)> {
        self.0.retain(|&(made, _)| made <= steps);
        self.0.last().cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undoing_a_long_history_replays_few_steps_for_each_undo_and_keeps_few_copies() {
        let (mut checkpoints, length, mut replayed) = (Checkpoints::default(), 5000, 0);
        (0..=length).for_each(|steps| checkpoints.offer(steps, &steps));
        for wanted in (0..length).rev() {
            let (from, state) = checkpoints.rewind_to(wanted).unwrap();
            assert_eq!(state, from);
            (from..=wanted).for_each(|steps| checkpoints.offer(steps, &steps));
            replayed += wanted - from;
            assert!(checkpoints.0.len() <= MOST);
        }
        assert!(replayed / length < SPACING, "{replayed} steps");
    }
}
