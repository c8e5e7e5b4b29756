//! Which statuses a creature has just now, and the conditions that they and reactions depend on.

use crate::content::{Condition, Hue, Mind, Standing, Status};
use crate::game::event::CreatureId;
use crate::game::state::{Creature, Summons, Who, World};
use crate::game::{Peril, face_behind};

impl World {
    pub fn is(&self, creature: &Creature, status: Status) -> bool {
        let is_standing = |standing: &Standing| {
            standing.is == status
                && applies(&standing.conditions, &standing.unless, |condition| {
                    self.holds(condition, Some(creature))
                })
        };
        creature.def.statuses.iter().any(is_standing) || creature.timer(status) > 0
    }

    /// Whether `condition` is true of a creature or, with none, of the player.
    pub(super) fn holds(&self, condition: Condition, creature: Option<&Creature>) -> bool {
        let player = self.player();
        let (at, health) =
            creature.map_or((player.at, player.health), |creature| (creature.at, creature.health));
        let mind = creature.map(|creature| creature.mind);
        match condition {
            Condition::Lit => self.is_lit(at),
            Condition::Dark => !self.is_lit(at),
            Condition::Bright => self.is_bright(at),
            Condition::White => self.hues_at(at).has(Hue::White),
            Condition::Red => self.hues_at(at).has(Hue::Red),
            Condition::Green => self.hues_at(at).has(Hue::Green),
            Condition::Blue => self.hues_at(at).has(Hue::Blue),
            Condition::InTheBeam => self.beam_on(at).is_some(),
            Condition::Banked => self.is_banked_on(at),
            Condition::AgainstAWall => {
                face_behind(player.at, at).is_some_and(|(wall, _)| self.field().is_opaque(wall))
                    && self.beam_on(at).is_some()
            }
            Condition::Hues(count) => self.hues_at(at).iter().count() >= count as usize,
            Condition::Has(status) => creature.is_some_and(|creature| creature.timer(status) > 0),
            Condition::After(turns) => match creature.and_then(|creature| creature.summons) {
                Some(Summons::Hearth(hearth)) => {
                    self.ground().hearths.get(&hearth).is_some_and(|fire| fire.age >= turns)
                }
                _ => false,
            },
            Condition::Unaware => matches!(mind, Some(Mind::Asleep | Mind::Calm)),
            Condition::Hunting => mind.is_some_and(Mind::is_hunting),
            Condition::Shining => player.is_shining(),
            Condition::HealthAtMost(most) => health <= most,
            Condition::Within(tiles) => at.is_within(player.at, tiles),
            Condition::Every(turns) => self.progress.turn.is_multiple_of(turns),
        }
    }

    /// Whether nothing can hurt it just now.
    pub fn is_proof(&self, creature: &Creature) -> bool {
        self.is(creature, Status::Stone) || self.is(creature, Status::Invulnerable)
    }

    pub fn turns_blows(&self, creature: &Creature) -> bool {
        self.is_proof(creature) || self.is(creature, Status::Armoured)
    }

    pub fn give(&mut self, who: Who, status: Status, turns: u32) {
        match (who, status) {
            (_, Status::Alight) => self.set_alight(who, turns),
            (Who::Player, _) => {}
            (Who::Creature(id), Status::Dazed) => self.daze(id, turns),
            (Who::Creature(id), Status::Fleeing) => {
                self.change_creature(id, |creature| creature.set_timer(status, turns * creature.def.pace));
            }
            (Who::Creature(id), _) => self.change_creature(id, |creature| creature.set_timer(status, turns)),
        }
    }

    pub fn set_alight(&mut self, who: Who, turns: u32) {
        let turns = if turns > 0 && self.is_immune(who, &Peril::Fire) { 0 } else { turns };
        match who {
            Who::Player => self.change_player(|player| player.alight = turns),
            Who::Creature(id) => {
                self.change_creature(id, |creature| creature.set_timer(Status::Alight, turns))
            }
        }
    }

    pub fn daze(&mut self, id: CreatureId, turns: u32) {
        self.startle(id);
        self.change_creature(id, |creature| creature.set_timer(Status::Dazed, turns));
    }

    /// Makes a creature forget what it was about, though not that something is there.
    pub fn startle(&mut self, id: CreatureId) {
        let player = self.player().at;
        self.change_creature(id, |creature| (creature.mind, creature.intent) = (Mind::Wary(player), None));
    }

    /// Counts a turn off each timer. Fire counts down as it burns, a daze with each turn that it takes away,
    /// and flight with each move.
    pub fn wear_off_statuses(&mut self, id: CreatureId) {
        let counts_turns =
            |status: &Status| !matches!(status, Status::Alight | Status::Dazed | Status::Fleeing);
        for status in
            Vec::from_iter(self.creature(id).timers().map(|(status, _)| status).filter(counts_turns))
        {
            self.change_creature(id, |creature| creature.count_down(status));
        }
    }
}

/// Whether all of `conditions` hold, and not all of `unless`, if that has any.
pub(super) fn applies(
    conditions: &[Condition],
    unless: &[Condition],
    holds: impl Fn(Condition) -> bool,
) -> bool {
    let all_hold = |conditions: &[Condition]| conditions.iter().copied().all(&holds);
    all_hold(conditions) && (unless.is_empty() || !all_hold(unless))
}
