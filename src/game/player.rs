//! The player, the lantern and the spare flames.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Missile, Refusal};
use crate::content::Hue;
use crate::grid::{Direction, Point};
use crate::level::{FULL_FUEL, Level, Shutter};
use crate::source::Name;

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
    pub items: Vec<Name>,
    /// How many more turns the player burns.
    pub alight: u32,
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
            items: kit.items.clone(),
            alight: 0,
        }
    }

    /// The hues among the spares, each once.
    pub fn spare_hues(&self) -> impl Iterator<Item = Hue> {
        Hue::ALL.iter().copied().filter(|hue| self.spares.contains(hue))
    }

    /// Each different thing that could be thrown.
    pub fn missiles(&self) -> Vec<Missile> {
        let items = BTreeSet::from_iter(&self.items).into_iter().cloned().map(Missile::Item);
        self.spare_hues().map(Missile::Flame).chain(items).collect()
    }

    pub(super) fn give_up(&mut self, missile: &Missile) -> Result<(), Refusal> {
        match missile {
            Missile::Flame(hue) => self.spend(*hue),
            Missile::Item(name) => {
                let index = self.items.iter().position(|item| item == name).ok_or(Refusal::NothingToThrow)?;
                self.items.remove(index);
                Ok(())
            }
        }
    }

    pub(super) fn spend(&mut self, hue: Hue) -> Result<(), Refusal> {
        let index = self.spares.iter().position(|&spare| spare == hue).ok_or(Refusal::NoSpare)?;
        self.spares.remove(index);
        Ok(())
    }
}
