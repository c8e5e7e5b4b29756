//! Checks that a stored state is one that play could have reached, so that the rules can rely on it.

use std::collections::BTreeSet;

use super::{Creature, Disturbance, Ground, HearthFire, Offstage, Player, Progress, Scene, Stage, WayDown};
use crate::content::Measure;
use crate::game::{Outcome, Peril};
use crate::level::{Audit, MOST_OF_A_SORT};

/// Far past any real count, and far short of overflowing when more is added.
pub const MOST_COUNTED: u32 = 1 << 24;

impl Scene {
    pub fn audit(&self, progress: &Progress) -> Result<(), String> {
        let audit = self.level.audit();
        progress.audit(&audit)?;
        self.player.audit(&audit)?;
        self.ground.audit(&audit)?;
        let away = self.ground.offstage.values().filter_map(|things| things.creature.as_ref());
        let mut wirings = away
            .chain(self.creatures.values())
            .filter_map(|creature| creature.wiring)
            .chain(self.ground.offstage.keys().copied());
        audit.that(wirings.all(|number| number < self.level.wirings.len()), "a wiring's number")?;
        audit.that(self.ground.hearths.keys().eq(self.level.hearths.keys()), "the list of hearths")?;
        let are_ids_given = self.creatures.keys().all(|id| id.0 < progress.ids_given());
        audit.that(self.creatures.len() <= MOST_OF_A_SORT && are_ids_given, "the list of creatures")?;
        let mut taken = BTreeSet::from([self.player.at]);
        self.creatures.values().try_for_each(|creature| {
            creature.audit(&audit)?;
            audit.that(taken.insert(creature.at), "a creature's place")
        })
    }
}

impl Progress {
    fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.that(self.arrived.max(self.dark_since) <= self.turn && self.turn < MOST_COUNTED, "the turn")?;
        audit.that(self.ids_given() < 1 << 30, "the number of creatures")?;
        self.outcome.iter().try_for_each(|outcome| outcome.audit(audit))?;
        audit.places(self.heard.iter().chain(&self.pursued_from))?;
        audit.items(&self.prize)?;
        self.ways_down.iter().try_for_each(|way| way.audit(audit))?;
        audit.places(self.disturbances.iter().flat_map(|disturbance| match *disturbance {
            Disturbance::Noise { from, about, .. } => [from, about],
            Disturbance::LightChanged(at) => [at; 2],
        }))
    }
}

impl WayDown {
    pub(in crate::game) fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.places([self.at])?;
        audit.creatures(self.guardian.iter().chain(&self.foes))?;
        audit.items(&self.prize)
    }
}

impl Creature {
    fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.creatures([&self.kind])?;
        audit.places([self.at].iter().chain(&self.route).chain(&self.patrol).chain(&self.mind.quarry()))?;
        audit.places([self.footing()].into_iter().chain(self.intent.map(|intent| intent.at)))?;
        let attacks = audit.content.creatures[&self.kind].attacks().len();
        let mut counts = self.timers().map(|(_, left)| left).chain([self.health]);
        audit.that(
            counts.all(|count| (1..MOST_COUNTED).contains(&count))
                && self.owed < MOST_COUNTED
                && self.intent.is_none_or(|intent| intent.attack < attacks),
            "a creature",
        )
    }
}

impl Ground {
    fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.places(
            self.fires.keys().chain(self.air.keys()).chain(self.items.keys()).chain(self.rune_doors.keys()),
        )?;
        audit.places(self.afterglows.keys().map(|(at, _)| at))?;
        self.hearths.values().try_for_each(|fire| fire.audit(audit))?;
        audit.tiles(self.rune_doors.values().chain(self.covered.values()).copied())?;
        for Offstage { item, holder, sign, shrine, creature } in self.offstage.values() {
            audit.items(item.iter().chain(shrine.iter().flat_map(|shrine| &shrine.offers)))?;
            audit.places(holder.iter().flat_map(|holder| [holder.at, holder.shines_from()]))?;
            audit.places(sign.iter().map(|sign| sign.at).chain(shrine.iter().map(|shrine| shrine.at)))?;
            creature.iter().try_for_each(|creature| creature.audit(audit))?;
        }
        audit.items(self.items.values())
    }
}

impl HearthFire {
    pub(in crate::game) fn audit(self, audit: &Audit) -> Result<(), String> {
        let is_alight = !matches!(self.stage, Stage::Kindled { embers: 0 | MOST_COUNTED.., .. });
        audit.that(self.age.max(self.smothered) < MOST_COUNTED && is_alight, "a hearth")
    }
}

impl Player {
    pub(in crate::game) fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.places([self.at])?;
        audit.items(self.items.iter().chain(&self.worn))?;
        self.gear.check(audit.content)?;
        let fuel = self.flame.map_or(0, |flame| flame.fuel);
        let is_modest = |&measure: &Measure| self.gear.change(measure).unsigned_abs() < 1 << 16;
        audit.that(
            (self.edition, self.own_rules) == (audit.content.edition, audit.content.own_rules)
                && self.health <= self.measure(Measure::Health)
                && fuel.max(self.dread) < MOST_COUNTED
                && Measure::ALL.iter().all(is_modest),
            "the player",
        )
    }
}

impl Outcome {
    pub(in crate::game) fn audit(&self, audit: &Audit) -> Result<(), String> {
        match self {
            Self::KilledBy(name) | Self::Perished(Peril::Creature(name)) => audit.creatures([name]),
            Self::Perished(Peril::Ground(tile)) => audit.content.tiles.find(tile).map(drop),
            _ => Ok(()),
        }
    }
}
