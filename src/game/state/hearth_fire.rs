//! How a hearth stands, in play.

use serde::{Deserialize, Serialize};

use crate::content::{Hue, Rules};
use crate::level::Gift;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HearthFire {
    pub stage: Stage,
    /// Turns since it was first kindled. Those that answer it keep to this clock, even if it is put out.
    pub age: u32,
    pub was_put_out: bool,
    /// The turns that it has burnt for, which count even after it has been put out.
    pub burnt: u32,
    /// The embers that were left when it took hold, and the health that they gave.
    pub embers_kept: u32,
    pub healed: u32,
    /// The turns that something has spent putting it out, since it took hold.
    #[serde(default)]
    pub smothered: u32,
    /// Whether it has healed the bearer of the First Flame.
    #[serde(default)]
    pub has_warmed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Cold,
    Kindled {
        hue: Hue,
        embers: u32,
    },
    /// It has taken hold, and burns until something smothers it.
    Held(Hue),
}

impl HearthFire {
    pub fn hue(self) -> Option<Hue> {
        match self.stage {
            Stage::Cold => None,
            Stage::Kindled { hue, .. } | Stage::Held(hue) => Some(hue),
        }
    }

    /// One that is still being fought for has none to give, or it would be an endless store of flames to throw.
    pub fn flame_to_dip_in(self) -> Option<Hue> {
        self.hue().filter(|_| self.is_held())
    }

    /// Until it takes hold, counting this one.
    pub fn turns_left(self, rules: &Rules) -> u32 {
        rules.hearths.turns.saturating_sub(self.burnt).max(1)
    }

    /// Whether its embers turn to health when it takes hold.
    pub fn heals(self, gives: Gift) -> bool {
        gives.heals() && !self.was_put_out
    }

    pub fn is_kindled(self) -> bool {
        matches!(self.stage, Stage::Kindled { .. })
    }

    pub fn is_held(self) -> bool {
        matches!(self.stage, Stage::Held(_))
    }

    /// Whether it has ever taken hold.
    pub fn has_held(self) -> bool {
        self.is_held() || self.smothered > 0
    }

    /// Whether it would heal the bearer of the First Flame.
    pub fn has_warmth(self) -> bool {
        self.is_held() && !self.has_warmed
    }

    /// Whether it has been put out before ever taking hold, and is cold.
    pub fn was_beaten(self) -> bool {
        self.was_put_out && !self.is_kindled() && !self.has_held()
    }

    /// Whether it is being fought for. The fight for the stairs goes on even after their hearth is put out.
    pub fn is_contested(self, gives: Gift) -> bool {
        self.is_kindled() || self.was_beaten() && gives == Gift::Stairs
    }

    /// Whether it has been put out, and so has nothing left to give.
    pub fn is_lost(self, gives: Gift) -> bool {
        self.was_beaten() && gives != Gift::Stairs
    }
}
