//! The player, the lantern and the spare flames.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{
    Content, Counters, Edition, Gear, Hue, Hues, ItemDef, Measure, OwnRules, Requirement, Rules, Status,
    TileDef,
};
use crate::game::event::CreatureId;
use crate::game::{Missile, Refusal};
use crate::grid::{Direction, Point};
use crate::level::{Level, Shutter};
use crate::source::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// That of the level that they are on.
    pub edition: Edition,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_rules: Option<OwnRules>,
    pub at: Point,
    pub health: u32,
    pub shutter: Shutter,
    pub aim: Direction,
    pub flame: Option<Burning>,
    pub spares: Vec<Hue>,
    pub items: Vec<Name>,
    /// Lenses and wicks, and their sum.
    pub worn: Vec<Name>,
    pub gear: Arc<Gear>,
    /// The First Flame burns in the lantern, which then cannot be shut.
    pub bears_first_flame: bool,
    /// How many more turns the player burns.
    pub alight: u32,
    #[serde(default)]
    pub dread: u32,
    /// The creature that the beam is kept on.
    #[serde(default)]
    pub follows: Option<CreatureId>,
    /// Things to keep are among these.
    #[serde(default, skip_serializing_if = "Counters::is_empty")]
    pub counters: Counters,
}

/// The flame in the lantern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Burning {
    pub hue: Hue,
    /// Turns left with the lantern open. Never zero.
    pub fuel: u32,
}

impl Player {
    pub(in crate::game) fn starting(level: &Level) -> Self {
        let (kit, rules) = (&level.player, level.content.rules());
        let (worn, items): (Vec<Name>, _) =
            kit.items.iter().cloned().partition(|name| level.content.items[name].is_worn());
        let mut player = Self {
            edition: level.content.edition,
            own_rules: level.content.own_rules,
            at: level.start,
            health: kit.health(rules),
            shutter: if kit.first_flame { Shutter::Open } else { level.lantern },
            aim: kit.aim,
            flame: if kit.first_flame {
                None
            } else {
                kit.flame.hue().map(|hue| Burning { hue, fuel: kit.fuel(rules) })
            },
            spares: kit.spares.clone(),
            items: Vec::new(),
            worn: Vec::new(),
            gear: Arc::default(),
            bears_first_flame: kit.first_flame,
            alight: 0,
            dread: 0,
            follows: None,
            counters: kit.counters.clone(),
        };
        items.iter().for_each(|name| player.receive(name, &level.content));
        worn.iter().for_each(|name| player.wear(name, &level.content));
        player.go_without_a_lantern();
        player
    }

    /// Where the rules give the player none.
    fn go_without_a_lantern(&mut self) {
        if self.rules().lantern.is_missing && !self.bears_first_flame {
            (self.flame, self.shutter) = (None, Shutter::Shut);
            self.spares.clear();
        }
    }

    /// Carries a tool, and counts anything else.
    pub(in crate::game) fn receive(&mut self, name: &Name, content: &Content) {
        match content.items.get(name) {
            Some(item) if item.is_a_tool() => self.items.push(name.clone()),
            _ => self.counters.add(name, 1),
        }
    }

    /// Of a counter, or of an item that is carried or worn.
    pub fn count(&self, name: &Name) -> i32 {
        let held = self.items.iter().chain(&self.worn).filter(|&item| item == name);
        self.counters.get(name).saturating_add(held.count() as i32)
    }

    pub fn meets(&self, requirement: &Requirement) -> bool {
        requirement.iter().all(|comparison| comparison.holds_at(self.count(&comparison.counter)))
    }

    pub fn has_room_for(&self, item: &ItemDef) -> bool {
        item.keep || self.has_room_for_a_tool()
    }

    pub(in crate::game) fn wear(&mut self, name: &Name, content: &Content) {
        let item = &content.items[name];
        self.worn.push(name.clone());
        Arc::make_mut(&mut self.gear).add(item);
        if self.shutter == Shutter::Open && !self.bears_first_flame {
            self.shutter = self.unshuttered();
        }
        self.health = self.health.min(self.measure(Measure::Health));
        if item.changes.get(&Measure::Fuel).is_some_and(|&by| by < 0) {
            let full = self.measure(Measure::Fuel);
            self.flame.iter_mut().for_each(|flame| flame.fuel = flame.fuel.min(full));
        }
    }

    /// Takes up the rules of another level. In another edition, what is worn may do other things.
    pub(in crate::game) fn arrive_in(&mut self, content: &Content) {
        let had_no_lantern = self.rules().lantern.is_missing;
        self.own_rules = content.own_rules;
        if std::mem::replace(&mut self.edition, content.edition) != content.edition {
            self.gear = Arc::default();
            std::mem::take(&mut self.worn).iter().for_each(|name| self.wear(name, content));
        }
        self.health = self.health.min(self.measure(Measure::Health));
        (self.dread, self.follows) = (0, None);
        if had_no_lantern && !self.bears_first_flame {
            (self.flame, self.shutter) = (Some(self.fresh(Hue::White)), self.unshuttered());
        }
        self.go_without_a_lantern();
    }

    pub fn rules(&self) -> &'static Rules {
        self.own_rules.map_or(self.edition.rules(), OwnRules::rules)
    }

    pub fn has_room_for_a_tool(&self) -> bool {
        self.items.len() < self.rules().player.tools as usize
    }

    pub fn measure(&self, measure: Measure) -> u32 {
        self.gear.measure(measure, self.rules())
    }

    pub(in crate::game) fn fresh(&self, hue: Hue) -> Burning {
        Burning { hue, fuel: self.measure(Measure::Fuel) }
    }

    pub(in crate::game) fn refuelled(&self) -> Self {
        Self { flame: Some(self.fresh(self.flame.map_or(Hue::White, |flame| flame.hue))), ..self.clone() }
    }

    pub fn has_room_for_a_spare(&self) -> bool {
        self.spares.len() < self.measure(Measure::Spares) as usize
    }

    /// What the lantern burns in a turn.
    pub fn fuel_a_turn(&self) -> u32 {
        match self.shutter {
            Shutter::Shut => 0,
            Shutter::Open => self.rules().lantern.open_burn,
            Shutter::Beam => self.rules().lantern.beam_burn,
        }
    }

    /// Puts the player on `tile`, where deep water may shut the lantern.
    pub fn step_onto(&mut self, at: Point, tile: &TileDef) {
        self.at = at;
        if tile.deep && !self.is_lantern_safe() {
            self.shutter = Shutter::Shut;
        }
    }

    /// Whether neither water nor smothering can touch the flame.
    pub fn is_lantern_safe(&self) -> bool {
        self.bears_first_flame || self.gear.has(Status::Sealed)
    }

    /// What opening the lantern gives.
    pub fn unshuttered(&self) -> Shutter {
        if self.gear.has(Status::BeamOnly) { Shutter::Beam } else { Shutter::Open }
    }

    pub fn is_shining(&self) -> bool {
        self.bears_first_flame || self.flame.is_some() && self.shutter != Shutter::Shut
    }

    pub fn is_beaming(&self) -> bool {
        self.is_shining() && self.shutter == Shutter::Beam
    }

    /// Whether the player would set off gas. A beam is behind glass, and does not.
    pub fn has_naked_flame(&self) -> bool {
        self.alight > 0 || self.is_shining() && !self.is_beaming() && !self.gear.has(Status::Sealed)
    }

    /// Whether the lantern would draw a creature that seeks flame, if it had a line of sight from `seeker`.
    pub fn shows_a_flame_to(&self, seeker: Point) -> bool {
        self.is_shining() && seeker.is_within(self.at, self.rules().senses.flame_sight)
    }

    /// The hues among the spares, each once.
    pub fn spare_hues(&self) -> impl Iterator<Item = Hue> {
        Hue::ALL.iter().copied().filter(|hue| self.spares.contains(hue))
    }

    /// The hues that the player holds, in the lantern or spare.
    pub fn hues(&self) -> Hues {
        let lantern = self.flame.map(|flame| flame.hue).or(self.bears_first_flame.then_some(Hue::White));
        self.spares.iter().copied().chain(lantern).collect()
    }

    /// Each different thing that could be thrown.
    pub fn missiles(&self) -> Vec<Missile> {
        let items = BTreeSet::from_iter(&self.items).into_iter().cloned().map(Missile::Item);
        self.spare_hues().map(Missile::Flame).chain(items).collect()
    }

    pub(in crate::game) fn give_up(&mut self, missile: &Missile) -> Result<(), Refusal> {
        match missile {
            Missile::Flame(hue) => self.spend(*hue),
            Missile::Item(name) => {
                let index = self.items.iter().position(|item| item == name).ok_or(Refusal::NothingToThrow)?;
                self.items.remove(index);
                Ok(())
            }
        }
    }

    /// Gives up a flame of this hue: a spare, or else the lantern's, whose place a spare then takes. The last
    /// flame is only shared, so that there is always one to kindle with.
    pub(in crate::game) fn kindle_with(&mut self, hue: Hue) -> Result<(), Refusal> {
        let is_in_the_lantern =
            self.flame.map_or(self.bears_first_flame && hue == Hue::White, |flame| flame.hue == hue);
        if self.spares.contains(&hue) || !is_in_the_lantern {
            return self.spend(hue);
        } else if !self.bears_first_flame && !self.spares.is_empty() {
            let next = self.spares.remove(0);
            self.flame = Some(self.fresh(next));
        }
        Ok(())
    }

    pub(in crate::game) fn spend(&mut self, hue: Hue) -> Result<(), Refusal> {
        let index = self.spares.iter().position(|&spare| spare == hue).ok_or(Refusal::NoSpare)?;
        self.spares.remove(index);
        Ok(())
    }
}
