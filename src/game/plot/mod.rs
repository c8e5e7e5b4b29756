//! The rules of a game of one's own: counters, what they work, and people who talk.

mod effects;
mod presence;
mod pushing;
mod sensors;
mod talk;
mod whens;

use crate::content::{Effect, Effects};
use crate::game::effects::Site;
use crate::game::state::{Who, World};
use crate::game::{Lock, Refusal, What};
use crate::grid::Point;
use crate::level::Entry;

/// Effects that are still setting each other off after this many rounds, and one for each `[[when]]`, would never stop.
const MOST_ROUNDS: usize = 100;

impl World {
    /// Lets all that follows from the counters happen, until nothing more does.
    pub fn settle_the_plot(&mut self) {
        if !self.level().has_a_plot() {
            return;
        }
        for _ in 0..MOST_ROUNDS + self.level().whens.len() {
            let has_changed =
                [self.mourn(), self.set_the_stage(), self.read_the_sensors() || self.follow_the_whens()];
            if !has_changed.contains(&true) || self.is_over() {
                return;
            }
        }
        self.report(What::Looped);
    }

    /// What happens as play on a level begins, once the player has been told where they are.
    pub fn open_the_plot(&mut self) {
        let here = self.level().atlas.as_ref().map(|atlas| atlas.here);
        let is_new = here.is_none_or(|here| self.progress.plot.visited.insert(here));
        if let Some(intro) = self.level().intro.clone().filter(|_| is_new) {
            self.report(What::Paged(intro));
        }
        self.settle_the_plot();
        self.look_round();
    }

    /// The entries on `at` whose `if` holds.
    fn wired_on(&self, at: Point) -> impl Iterator<Item = &Entry> {
        let here = self.level().wirings.iter().enumerate().filter(move |(_, wiring)| wiring.at == at);
        here.filter(|&(number, _)| self.ground().is_on_stage(number)).map(|(_, wiring)| &*wiring.entry)
    }

    pub fn lock_on(&self, at: Point) -> Option<Lock> {
        let mut locks = self
            .wired_on(at)
            .filter_map(|entry| Some(Lock { needs: entry.needs.clone()?, text: entry.needs_text.clone() }));
        locks.find(|lock| !self.player().meets(&lock.needs))
    }

    pub fn check_unlocked(&self, at: Point) -> Result<(), Refusal> {
        self.lock_on(at).map_or(Ok(()), |lock| Err(Refusal::Locked(lock)))
    }

    /// Says whether walking into `at` does anything.
    pub fn bump(&mut self, at: Point) -> bool {
        self.set_off(at, |entry| &entry.bump)
    }

    pub fn step_on(&mut self, at: Point) {
        self.set_off(at, |entry| &entry.step);
    }

    fn set_off(&mut self, at: Point, key: fn(&Entry) -> &Option<Effects>) -> bool {
        let effects =
            Vec::from_iter(self.wired_on(at).filter_map(|entry| key(entry).as_deref()).flatten().cloned());
        self.happen(&effects, at);
        !effects.is_empty()
    }

    /// They befall the player, and spread from `at` if that is open.
    fn happen(&mut self, effects: &[Effect], at: Point) {
        let at = if self.level().is_solid(at) { self.player().at } else { at };
        self.apply_all(effects, &Site { at, target: Some(Who::Player), cause: Who::Player, item: None });
    }

    /// Does what the deaths of creatures were wired to. Says whether there were any.
    fn mourn(&mut self) -> bool {
        let dead = std::mem::take(&mut self.progress.plot.dead);
        for &(number, at) in &dead {
            let effects = self.level().wirings[number].entry.dies.clone();
            self.happen(&effects.unwrap_or_default(), at);
        }
        !dead.is_empty()
    }
}
