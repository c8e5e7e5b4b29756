//! Players that read a [`View`] and choose an [`Action`]. They know only what a person would.
//!
//! Near creatures, a bot plays the next turns out by the real rules, and so has no tactics of its own. The
//! lazy bots are the careful one with its lantern habit forced. How much worse they do is the measure of
//! whether light matters.

mod appraisal;
mod contender;
mod guardians;
mod kindling;
mod kit;
mod lantern;
mod lookahead;
mod moves;
mod random;
mod roaming;
mod searcher;
mod shrines;
#[cfg(test)]
mod tests;

pub use contender::{BotKind, Contender, Without};

use crate::game::{Action, Event, Refusal, View};
use crate::mapgen::Stream;

pub trait Bot {
    /// `last` is what came of its previous choice.
    fn choose(&mut self, view: &View, last: &Result<Vec<Event>, Refusal>) -> Action;
}

/// `seed` varies its choices, so that even one level gives many different runs.
pub fn start(contender: impl Into<Contender>, seed: u64) -> Box<dyn Bot> {
    let (contender, random) = (contender.into(), Stream::Bot.start(seed, 0));
    match contender.kind {
        BotKind::Random => Box::new(random::Masher(random)),
        _ => Box::new(searcher::Searcher::new(contender, random)),
    }
}
