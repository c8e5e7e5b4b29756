//! `[[when]]` tables, and their countdowns.

use crate::game::Countdown;
use crate::game::state::{WhenState, World};
use crate::level::When;

impl World {
    /// Does the first that is due, since that may change the others. Says whether any was.
    pub(super) fn follow_the_whens(&mut self) -> bool {
        let (turn, count) = (self.progress.turn, self.level().whens.len());
        self.progress.plot.whens.resize(count, WhenState::Waiting);
        for number in 0..count {
            let when = &self.level().whens[number];
            self.progress.plot.whens[number] = match self.progress.plot.whens[number] {
                _ if !self.player().meets(&when.only_if) => WhenState::Waiting,
                WhenState::Waiting => WhenState::DueOn(turn + when.after),
                state => state,
            };
        }
        let is_due = |state: &WhenState| matches!(*state, WhenState::DueOn(due) if due <= turn);
        let Some(number) = self.progress.plot.whens.iter().position(is_due) else { return false };
        self.progress.plot.whens[number] = WhenState::Done;
        let effects = self.level().whens[number].effects.clone();
        self.happen(&effects, self.player().at);
        true
    }

    /// The soonest first.
    pub fn countdowns(&self) -> Vec<Countdown> {
        let running = self.level().whens.iter().zip(&self.progress.plot.whens).filter_map(|(when, state)| {
            let WhenState::DueOn(due) = state else { return None };
            Some(Countdown { turns: due.saturating_sub(self.progress.turn), label: label_of(when)? })
        });
        let mut running = Vec::from_iter(running);
        running.sort();
        running
    }
}

fn label_of(when: &When) -> Option<String> {
    let usual = || when.only_if.first().map_or("time".to_owned(), |first| first.counter.to_string());
    Some(when.label.as_ref().map_or_else(usual, |label| label.to_string())).filter(|label| !label.is_empty())
}
