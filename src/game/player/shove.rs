//! The shove: it moves a creature one tile, or slams it into whatever is there.

use super::{A_TURN, Attempt};
use crate::content::{Measure, Status, TileDef, Trigger};
use crate::game::event::CreatureId;
use crate::game::state::{Intent, Who, World};
use crate::game::{Agent, Refusal, What, deepened};
use crate::grid::{Direction, Point};

impl World {
    pub(super) fn shove(&mut self, direction: Direction) -> Attempt {
        self.rules().shove.as_ref().ok_or(Refusal::NotInTheseRules)?;
        let id = self
            .occupant(self.player().at.step(direction))
            .filter(|&id| {
                self.is_in_reach(self.creature(id)) && !self.is(self.creature(id), Status::Friendly)
            })
            .ok_or(Refusal::NothingToShove)?;
        self.drive_back(id);
        self.react(Who::Player, Trigger::Shove, Some(id));
        self.make_noise(self.player().at, self.rules().noise.blow);
        A_TURN
    }

    /// Moves a creature one tile away from the player, or slams it.
    pub fn drive_back(&mut self, id: CreatureId) {
        let creature = self.creature(id);
        let (Some(direction), 1..) = (Direction::towards(creature.at - self.player().at), creature.health)
        else {
            return;
        };
        let (to, is_fixed) = (creature.at.step(direction), creature.clings || creature.def.pace == 0);
        let has_room = |tile: &TileDef| tile.is_passable() || creature.def.gait.can_cross(tile);
        if is_fixed {
            self.slam(id, 0);
        } else if self.is_vacant(to) && self.level().tile(to).is_some_and(has_room) {
            self.push(id, direction);
        } else {
            self.slam_into(id, to);
        }
    }

    /// Its mark moves with it.
    fn push(&mut self, id: CreatureId, direction: Direction) {
        let (creature, bounds) = (self.creature(id), self.level().tiles.bounds());
        let (to, facing, mind) = (creature.at.step(direction), creature.facing, creature.mind);
        let moved = |intent: Intent| Intent { at: intent.at.step(direction), ..intent };
        let intent = creature.intent.map(moved).filter(|intent| bounds.contains(intent.at));
        self.report_at(Agent::Player, creature.at, What::Shoved(creature.kind.clone()));
        self.change_creature(id, |creature| creature.intent = intent);
        self.provoke(id, mind);
        // On being roused, it may have summoned another into the gap.
        if !self.is_alive(id) || !self.is_vacant(to) {
            return;
        }
        self.move_creature(id, to, facing);
        // It is not given the time to step back out of harm.
        if self.is_alive(id) && self.footing_on(to).peril().is_some() {
            self.afflict(Who::Creature(id));
        }
    }

    fn slam_into(&mut self, id: CreatureId, obstacle: Point) {
        let (tile, rules) = (self.level().tile(obstacle), self.rules());
        let is_hot = tile.is_some_and(|tile| tile.ignites) || self.hearth_hue(obstacle).is_some();
        let shards =
            tile.filter(|tile| !tile.opaque && !tile.is_passable()).and_then(|glass| glass.shatters.clone());
        if is_hot {
            self.set_alight(Who::Creature(id), rules.fire.alight_turns);
        }
        if let Some((shards, shove)) = shards.zip(rules.shove.as_ref()) {
            self.report_of(id, What::Did("breaks the glass"));
            self.transform(obstacle, &shards);
            return self.slam(id, shove.through_glass);
        }
        self.slam(id, 0);
        if let Some(Who::Creature(friend)) = self.body_on(obstacle) {
            self.slam(friend, 0);
        }
    }

    fn slam(&mut self, id: CreatureId, more_harm: u32) {
        let creature = self.creature(id);
        let (at, mind, reels) = (creature.at, creature.mind, !self.is(creature, Status::Braced));
        let harm = self.rules().shove.as_ref().map_or(0, |shove| shove.harm)
            + self.player().measure(Measure::Slam)
            + more_harm;
        let damage =
            if self.turns_blows(creature) { 0 } else { deepened(harm, self.hues_at(at), self.rules()) };
        self.report_at(Agent::Player, at, What::Slammed { creature: creature.kind.clone(), damage, reels });
        self.send_reeling(id);
        if self.is_fatal(id, damage) {
            self.report_of(id, What::Did("falls"));
        }
        self.hurt_creature(id, damage);
        if self.is_alive(id) {
            self.provoke(id, mind);
        }
        self.react(Who::Player, Trigger::Slam, Some(id));
    }

    /// It loses its mark and its turn, unless it is braced from the last time.
    pub fn send_reeling(&mut self, id: CreatureId) {
        if !self.is(self.creature(id), Status::Braced) {
            self.change_creature(id, |creature| {
                creature.intent = None;
                creature.set_timer(Status::Reeling, 1);
                // This turn, and the next.
                creature.set_timer(Status::Braced, 2);
            });
        }
    }
}
