//! A walk is over at once by the rules. This keeps some of its steps, so that it can be seen being walked.

use super::motion::Motion;
use crate::frame::Moment;
use crate::game::View;

/// A walk speeds up as it goes: it never takes longer than this, and half of that for so many steps.
const LONGEST_SECONDS: f64 = 0.9;
const STEPS_IN_HALF: f64 = 12.0;
/// Steps that are closer than this would not each get a frame.
const LEAST_GAP: f64 = 0.025;
/// In tiles. A view of a larger map takes too long to copy.
const LARGEST_MAP: usize = 128 * 128;

struct Step {
    seconds: f64,
    view: View,
    motion: Motion,
}

#[derive(Default)]
pub struct ShownWalk {
    steps: Vec<Step>,
    ends: f64,
}

impl ShownWalk {
    /// How long after the key the step with this number, from 0, is shown.
    pub fn delay_of(step: u32) -> f64 {
        LONGEST_SECONDS * f64::from(step) / (f64::from(step) + STEPS_IN_HALF)
    }

    pub fn suits(view: &View) -> bool {
        view.bounds().area() <= LARGEST_MAP
    }

    /// Adds a step that is shown from `seconds` until another `ends` it.
    pub fn add(&mut self, view: &View, motion: Motion, seconds: f64, ends: f64) {
        self.ends = ends;
        if self.steps.last().is_none_or(|last| seconds - last.seconds >= LEAST_GAP) {
            self.steps.push(Step { seconds, view: view.clone(), motion });
        }
    }

    /// Gives nothing once the last step is reached, which is the game as it is.
    pub fn step_at(&self, moment: Moment) -> Option<(&View, &Motion)> {
        let step = self.steps.iter().rfind(|step| step.seconds <= moment.seconds)?;
        (moment.seconds < self.ends).then_some((&step.view, &step.motion))
    }
}
