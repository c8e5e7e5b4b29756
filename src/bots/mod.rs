//! Players that read a [`View`] and choose an [`Action`]. They know only what a person would.
//!
//! The lazy bots are the careful one with a [`Habit`], which changes how it works the lantern and
//! nothing else. How much worse they do is the measure of whether light matters.

mod careful;
mod fighting;
mod habit;
mod lantern;
mod random;
mod roaming;
mod shrines;
#[cfg(test)]
mod tests;

use careful::Careful;
use habit::Habit;

use crate::game::{Action, Event, Refusal, View};
use crate::mapgen::Stream;
use crate::source::keywords;

pub trait Bot {
    /// `last` is what came of its previous choice.
    fn choose(&mut self, view: &View, last: &Result<Vec<Event>, Refusal>) -> Action;
}

keywords! {
    pub enum BotKind as "bot" {
        Careful = "careful",
        Torch = "torch",
        Dark = "dark",
        Miser = "miser",
        Random = "random",
    }
}

impl BotKind {
    /// `seed` varies its choices, so that even one level gives many different runs.
    pub fn start(self, seed: u64) -> Box<dyn Bot> {
        let random = Stream::Bot.start(seed, 0);
        let habit = match self {
            Self::Careful => Habit::None,
            Self::Torch => Habit::AlwaysOpen,
            Self::Dark => Habit::AlwaysShut,
            Self::Miser => Habit::OnlyWhenForced,
            Self::Random => return Box::new(random::Masher(random)),
        };
        Box::new(Careful::new(habit, random))
    }
}
