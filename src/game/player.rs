//! The player, the lantern and the spare flames.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::content::Hue;
use crate::grid::{Direction, Point};
use crate::level::{FULL_FUEL, Level, Shutter};

pub const BLOW: u32 = 2;
/// A blow counts this many times on a creature that is lit and not yet hunting.
pub const UNAWARE_BLOW_FACTOR: u32 = 3;
pub const BREATH_HEALS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub at: Point,
    pub health: u32,
    pub shutter: Shutter,
    pub aim: Direction,
    pub flame: Option<Burning>,
    pub spares: Vec<Hue>,
}

/// The flame in the lantern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Burning {
    pub hue: Hue,
    /// Turns left with the lantern open. Never zero.
    pub fuel: u32,
}

impl Burning {
    pub fn fresh(hue: Hue) -> Self {
        Self { hue, fuel: FULL_FUEL }
    }
}

impl Player {
    pub(super) fn starting(level: &Level) -> Self {
        let kit = &level.player;
        Self {
            at: level.start,
            health: kit.health,
            shutter: level.lantern,
            aim: kit.aim,
            flame: kit.flame.hue().map(|hue| Burning { hue, fuel: kit.fuel }),
            spares: kit.spares.clone(),
        }
    }

    /// The hues among the spares, each once.
    pub fn spare_hues(&self) -> impl Iterator<Item = Hue> {
        Hue::ALL.iter().copied().filter(|hue| self.spares.contains(hue))
    }

    pub(super) fn spend(&mut self, hue: Hue) -> Result<(), Refusal> {
        let index = self.spares.iter().position(|&spare| spare == hue).ok_or(Refusal::NoSpare)?;
        self.spares.remove(index);
        Ok(())
    }
}
