//! A creature's turn: it senses, changes its mind, and spends its moves.

use std::mem::{discriminant, take};

use super::body::Body;
use crate::content::{Clue, Eyes, Gait, Hue, Hues, Mind, Move, Status, Trigger};
use crate::game::event::CreatureId;
use crate::game::perception::Carried;
use crate::game::rules::{Effort, slowness};
use crate::game::state::{Creature, Who, World};
use crate::game::{Agent, What};
use crate::grid::{Direction, Point};

impl World {
    pub fn creatures_act(&mut self) {
        let was_hearing = !take(&mut self.progress.heard).is_empty();
        let disturbances = take(&mut self.progress.disturbances).into_iter();
        let carried = Vec::from_iter(disturbances.filter_map(|disturbance| self.carry(disturbance)));
        for id in Vec::from_iter(self.creatures().keys().copied()) {
            if !self.is_over() && self.is_alive(id) && !self.loses_its_turn(id) {
                self.creature_acts(id, &carried);
            }
        }
        // The map goes on showing the sound, so the log mentions only its start.
        if !was_hearing
            && let Some(&at) = self.progress.heard.first()
            && let Some(direction) = Direction::towards(at - self.player().at)
        {
            self.report_at(Agent::Unseen, at, What::HeardMoving(direction));
        }
    }

    fn loses_its_turn(&mut self, id: CreatureId) -> bool {
        let creature = self.creature(id);
        if self.is(creature, Status::Masked) || self.is(creature, Status::Reeling) {
            return true;
        } else if self.is(creature, Status::Stone) {
            let mind = if creature.mind == Mind::Asleep { Mind::Asleep } else { Mind::Calm };
            self.change_creature(id, |creature| (creature.mind, creature.intent) = (mind, None));
        } else if self.is(creature, Status::Dazed) {
            self.change_creature(id, |creature| creature.count_down(Status::Dazed));
        } else if self.is(creature, Status::Pinned) {
            self.startle(id);
        } else {
            return false;
        }
        true
    }

    fn creature_acts(&mut self, id: CreatureId, carried: &[Carried]) {
        let creature = self.creature(id);
        let (start, before, pace) = (creature.at, creature.mind, creature.def.pace.max(1));
        let mind = match creature.summons {
            _ if self.is(creature, Status::Friendly) => Mind::Calm,
            Some(_) => self.mind_of_the_summoned(creature),
            None => before.after(self.clue_for(creature, carried), self.rules()),
        };
        self.change_creature(id, |creature| creature.mind = mind);
        if let Some(facing) = self.swept_facing(self.creature(id), self.progress.turn) {
            self.face(id, facing);
        }

        // A search can end in the step that starts it, so that change is shown only after the step.
        if mind.is_hunting() {
            self.show_change_of_mind(id, before);
            self.spend_moves(id, pace);
        } else {
            self.spend_moves(id, 1);
            self.show_change_of_mind(id, before);
        }
        if self.is_alive(id) && self.occurrences.is_some() {
            self.betray_movement(id, start);
        }
    }

    /// The way that a creature turns its light on `turn`, if it does.
    pub fn swept_facing(&self, creature: &Creature, turn: u32) -> Option<Direction> {
        let sweep = creature.def.sweep?;
        let is_due = creature.mind != Mind::Asleep && turn.is_multiple_of(sweep.every);
        is_due.then(|| creature.facing.turned(sweep.points as i32))
    }

    /// Blue light and slow ground leave a creature owing moves, which it pays before it makes another.
    fn spend_moves(&mut self, id: CreatureId, moves: u32) {
        for _ in 0..moves {
            if !self.is_alive(id) || self.is_over() {
                return;
            } else if self.creature(id).owed > 0 {
                self.change_creature(id, |creature| creature.owed -= 1);
                continue;
            }
            self.mover = Some(id);
            let made = Body::new(&mut *self, id, moves).make_a_move();
            self.mover = None;
            self.remove_if_dead(id);
            if made == Move::Stood || !self.is_alive(id) {
                return;
            }
            let creature = self.creature(id);
            let is_held = self.is(creature, Status::Stone) || self.is(creature, Status::Pinned);
            let (spent, effort) = if made == Move::Acted { (moves, Effort::Deed) } else { (1, Effort::Step) };
            if !self.is(creature, Status::Unchilled) {
                let hues = if self.is(creature, Status::Chilled) {
                    Hues::from_iter([Hue::Blue])
                } else {
                    self.hues_at(creature.at)
                };
                let owed = spent * (slowness(effort, hues, self.rules()) - 1);
                self.change_creature(id, |creature| creature.owed += owed);
            }
            if made == Move::Acted || is_held {
                return;
            }
        }
    }

    fn clue_for(&self, creature: &Creature, carried: &[Carried]) -> Clue {
        let player = self.player();
        let sees_the_lantern =
            || self.sight().sees(creature.footing()) && player.shows_a_flame_to(creature.at);
        if self.notices_player(creature) || self.is(creature, Status::DrawnToFlame) && sees_the_lantern() {
            return Clue::Found(player.at);
        }
        match carried.iter().rev().find_map(|disturbance| disturbance.noticed_by(creature)) {
            // A creature with no eyes takes a sound for the player.
            Some(at) if creature.def.eyes == Eyes::None => Clue::Found(at),
            Some(at) => Clue::Hint(at),
            None => Clue::Nothing,
        }
    }

    /// Reports that a creature's mind is no longer of the sort that it was, and sets off its reactions to a hunt.
    pub fn show_change_of_mind(&mut self, id: CreatureId, before: Mind) {
        if !self.is_alive(id) || discriminant(&self.creature(id).mind) == discriminant(&before) {
            return;
        }
        match self.creature(id).mind {
            Mind::Hunting(_) => {
                self.report_of(id, What::Hunts);
                self.react(Who::Creature(id), Trigger::Hunt, None);
            }
            Mind::Wary(_) => self.report_of(id, What::TurnedWary),
            Mind::Searching { .. } if before.is_hunting() => self.report_of(id, What::LostTrack),
            _ => {}
        }
    }

    /// Lets the player see a creature stop, or hear it move.
    fn betray_movement(&mut self, id: CreatureId, start: Point) {
        let creature = self.creature(id);
        let at = creature.at;
        if at == start {
            return;
        } else if self.player_sees(at) {
            if self.is(creature, Status::Stone) {
                self.report_of(id, What::Froze);
            }
            return;
        }
        let touches_the_ground = matches!(creature.def.gait, Gait::Walks | Gait::Swims);
        let noise = creature.def.footfall.max(if touches_the_ground { self.tile_at(at).noise } else { 0 });
        if noise > self.rules().noise.step && self.player_hears(creature.footing(), noise) {
            self.progress.heard.push(at);
        }
    }
}
