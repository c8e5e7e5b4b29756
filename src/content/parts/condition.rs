//! What a reaction's `if` and a status's `while` can ask about someone.

use serde::{Deserialize, Serialize};

use super::{Status, numbers};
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
    /// It does so after a mirror has turned it.
    Banked,
    /// They are in the beam, with a wall right behind them.
    AgainstAWall,
    /// In this many hues, or more.
    Hues(#[serde(deserialize_with = "numbers::hues")] u32),
    /// They have been given this status, and it has yet to wear off.
    Has(Status),
    /// The hearth that they answered was kindled this many turns ago, or more.
    After(#[serde(deserialize_with = "numbers::turns")] u32),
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
        matches!(
            self,
            Self::InTheBeam
                | Self::Banked
                | Self::AgainstAWall
                | Self::Has(_)
                | Self::After(_)
                | Self::Unaware
                | Self::Hunting
                | Self::Within(_)
        )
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
            Self::Banked => "in your beam off a mirror",
            Self::AgainstAWall => "in your beam with a wall right behind it",
            Self::Hues(count) => return format!("in {count} hues at once"),
            Self::After(turns) => return format!("from turn {turns} of the fight"),
            Self::Has(Status::Braced) => "on the turn after a slam",
            Self::Has(status) => return format!("while {status}"),
            Self::Unaware => "while unaware",
            Self::Hunting => "while hunting",
            Self::Shining => "while your lantern shines",
            Self::HealthAtMost(health) => return format!("at {health} health or less"),
            Self::Within(1) => "beside you",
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

    /// What follows a rule that holds `unless` all of these do.
    pub(super) fn exception(unless: &[Self]) -> String {
        Self::clause(unless).map(|clause| format!(", except {clause}")).unwrap_or_default()
    }

    /// All of them, as the start of a sentence that goes on after a comma.
    pub(super) fn clause(all: &[Self]) -> Option<String> {
        (!all.is_empty()).then(|| Vec::from_iter(all.iter().map(|condition| condition.words())).join(" and "))
    }
}
