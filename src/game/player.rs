//! The player, the lantern and the spare flames.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::senses::is_within;
use super::{Missile, Refusal};
use crate::content::{Content, Gear, Hue, Knack, Measure, TileDef};
use crate::grid::{Direction, Point};
use crate::level::{Level, Shutter};
use crate::source::Name;

/// How far off a flame draws those that seek it.
pub(super) const FLAME_SIGHT: i64 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub at: Point,
    pub health: u32,
    pub shutter: Shutter,
    pub aim: Direction,
    pub flame: Option<Burning>,
    pub spares: Vec<Hue>,
    pub items: Vec<Name>,
    /// Lenses and wicks, and their sum.
    pub worn: Vec<Name>,
    pub gear: Gear,
    /// It is then in the lantern, which is open for good.
    pub bears_first_flame: bool,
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

impl Player {
    pub(super) fn starting(level: &Level) -> Self {
        let kit = &level.player;
        let (worn, items): (Vec<Name>, _) =
            kit.items.iter().cloned().partition(|name| level.content.items[name].is_worn());
        let mut player = Self {
            at: level.start,
            health: kit.health,
            shutter: if kit.first_flame { Shutter::Open } else { level.lantern },
            aim: kit.aim,
            flame: kit.flame.hue().filter(|_| !kit.first_flame).map(|hue| Burning { hue, fuel: kit.fuel }),
            spares: kit.spares.clone(),
            items,
            worn: Vec::new(),
            gear: Gear::default(),
            bears_first_flame: kit.first_flame,
            alight: 0,
        };
        worn.iter().for_each(|name| player.wear(name, &level.content));
        player
    }

    pub(super) fn wear(&mut self, name: &Name, content: &Content) {
        let item = &content.items[name];
        self.worn.push(name.clone());
        self.gear.add(item);
        self.health = self.health.min(self.measure(Measure::Health));
        if item.changes.get(&Measure::Fuel).is_some_and(|&by| by < 0) {
            let full = self.measure(Measure::Fuel);
            self.flame.iter_mut().for_each(|flame| flame.fuel = flame.fuel.min(full));
        }
    }

    pub fn measure(&self, measure: Measure) -> u32 {
        self.gear.measure(measure)
    }

    pub(super) fn fresh(&self, hue: Hue) -> Burning {
        Burning { hue, fuel: self.measure(Measure::Fuel) }
    }

    pub(super) fn refuelled(&self) -> Self {
        Self { flame: Some(self.fresh(self.flame.map_or(Hue::White, |flame| flame.hue))), ..self.clone() }
    }

    pub fn has_room_for_a_spare(&self) -> bool {
        self.spares.len() < self.measure(Measure::Spares) as usize
    }

    /// What the lantern burns in a turn.
    pub fn fuel_a_turn(&self) -> u32 {
        match self.shutter {
            Shutter::Shut => 0,
            Shutter::Open => 1,
            Shutter::Beam => 2,
        }
    }

    /// The player after a step onto `tile`, where deep water may shut the lantern.
    pub fn moved_to(&self, at: Point, tile: &TileDef) -> Self {
        let is_safe_in_water = self.bears_first_flame || self.gear.has(Knack::Sealed);
        let shutter = if tile.deep && !is_safe_in_water { Shutter::Shut } else { self.shutter };
        Self { at, shutter, ..self.clone() }
    }

    pub fn is_shining(&self) -> bool {
        self.bears_first_flame || self.flame.is_some() && self.shutter != Shutter::Shut
    }

    pub fn is_beaming(&self) -> bool {
        self.is_shining() && self.shutter == Shutter::Beam
    }

    /// Whether the player would set off gas. A beam is behind glass, and does not.
    pub fn has_naked_flame(&self) -> bool {
        self.alight > 0 || self.is_shining() && !self.is_beaming() && !self.gear.has(Knack::Sealed)
    }

    /// Whether the lantern would draw one that seeks flame, and has a line of sight to it from `seeker`.
    pub fn shows_a_flame_to(&self, seeker: Point) -> bool {
        self.is_shining() && is_within(seeker, self.at, FLAME_SIGHT)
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
