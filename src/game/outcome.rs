//! What can do harm, and how a game can end.

use serde::{Deserialize, Serialize};

use crate::content::Passage;
use crate::source::Name;

/// A cause of harm, other than a blow between the player and a creature.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Peril {
    Fire,
    Blast,
    Fall,
    Light,
    /// A tile of this name.
    Ground(Name),
    /// An attack by a creature of this name, which hit another creature.
    Creature(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// Lit the beacon.
    Dawn,
    /// Took the First Flame, where there is no beacon to light.
    Won,
    /// Went down the last stairs there are.
    Cleared,
    KilledBy(Name),
    Perished(Peril),
    /// By a `win` or a `lose`, which ends the whole game.
    Told {
        is_a_win: bool,
        text: Passage,
    },
}

impl Outcome {
    /// In a word or two.
    pub fn cause_of_death(&self) -> Option<String> {
        Some(match self {
            Self::Dawn | Self::Won | Self::Cleared | Self::Told { is_a_win: true, .. } => return None,
            Self::Told { text, .. } => format!("lose: {}", String::from_iter(text.chars().take(40))),
            Self::KilledBy(name) | Self::Perished(Peril::Ground(name) | Peril::Creature(name)) => {
                name.to_string()
            }
            Self::Perished(Peril::Fire) => "fire".to_owned(),
            Self::Perished(Peril::Blast) => "blast".to_owned(),
            Self::Perished(Peril::Fall) => "fall".to_owned(),
            Self::Perished(Peril::Light) => "light".to_owned(),
        })
    }

    pub fn is_win(&self) -> bool {
        matches!(self, Self::Dawn | Self::Won | Self::Cleared | Self::Told { is_a_win: true, .. })
    }
}
