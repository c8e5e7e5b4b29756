//! What a reaction's `if` and a status's `while` can ask about someone.

use serde::{Deserialize, Serialize};

use super::numbers;
use crate::source::word_or_table;

const MOST_AT_ONCE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub enum Condition {
    Lit,
    Dark,
    Bright,
    White,
    Red,
    Green,
    Blue,
    /// The player's beam alone makes them bright.
    InTheBeam,
    /// Asleep or calm.
    Unaware,
    Hunting,
    /// The player's lantern is open or aimed, whoever is asked about.
    Shining,
    HealthAtMost(#[serde(deserialize_with = "numbers::amount")] u32),
    /// This many tiles from the player, or fewer.
    Within(#[serde(deserialize_with = "numbers::tiles")] u32),
    /// On one turn in this many.
    Every(#[serde(deserialize_with = "numbers::every")] u32),
}

word_or_table!(Condition as "condition");

impl Condition {
    /// Whether it makes no sense to ask it of the player.
    pub fn is_of_a_creature(self) -> bool {
        matches!(self, Self::InTheBeam | Self::Unaware | Self::Hunting | Self::Within(_))
    }

    fn words(self) -> String {
        let words = match self {
            Self::Lit => "while lit",
            Self::Dark => "in the dark",
            Self::Bright => "in bright light",
            Self::White => "in bright white",
            Self::Red => "in bright red",
            Self::Green => "in bright green",
            Self::Blue => "in bright blue",
            Self::InTheBeam => "in your beam",
            Self::Unaware => "while unaware",
            Self::Hunting => "while hunting",
            Self::Shining => "while your lantern shines",
            Self::HealthAtMost(health) => return format!("at {health} health or less"),
            Self::Within(tiles) => return format!("within {tiles} tiles of you"),
            Self::Every(turns) => return format!("once in {turns} turns"),
        };
        words.to_owned()
    }

    pub(super) fn check_count(all: &[Self]) -> Result<(), String> {
        if all.len() > MOST_AT_ONCE {
            return Err(format!("at most {MOST_AT_ONCE} conditions can be asked for at once"));
        }
        Ok(())
    }

    /// All of them, as the start of a sentence that goes on after a comma.
    pub(super) fn clause(all: &[Self]) -> Option<String> {
        (!all.is_empty()).then(|| Vec::from_iter(all.iter().map(|condition| condition.words())).join(" and "))
    }
}
