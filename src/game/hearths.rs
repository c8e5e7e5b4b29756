//! A hearth's fight: it is kindled, a group answers, and it is put out or takes hold.

use super::event::CreatureId;
use super::state::{Creature, Disturbance, HearthFire, Stage, Summons, Who, World};
use super::{Agent, Outcome, Refusal, What};
use crate::content::{Hue, Measure, Status, Trigger};
use crate::grid::{DistanceMap, Point};
use crate::level::{Gift, Shrine};

impl World {
    pub fn hearth_hue(&self, at: Point) -> Option<Hue> {
        self.ground().hearths.get(&at)?.hue()
    }

    pub fn is_in_a_hearth_fight(&self) -> bool {
        let is_fought_over =
            |(&at, fire): (&Point, &HearthFire)| fire.is_kindled() || self.has_any_of(Summons::Hearth(at));
        self.ground().hearths.iter().any(is_fought_over)
    }

    /// Whether a hearth that opens the way on has yet to take hold.
    pub fn is_the_way_shut(&self) -> bool {
        let mut hearths = self.level().hearths.iter();
        hearths.any(|(at, hearth)| hearth.gives == Gift::Stairs && !self.ground().hearths[at].has_held())
    }

    pub(super) fn kindle(&mut self, at: Point, hue: Hue) -> Result<(), Refusal> {
        let is_cold = self.ground().hearths.get(&at).is_some_and(|fire| fire.stage == Stage::Cold);
        if !is_cold || at.steps_to(self.player().at) > 1 {
            return Err(Refusal::NoHearthInReach);
        }
        self.change_player(|player| player.kindle_with(hue))?;
        let embers = self.player().measure(Measure::Embers);
        let head_start = self.player().measure(Measure::HeadStart);
        self.change_hearth(at, |fire| {
            (fire.stage, fire.burnt) = (Stage::Kindled { hue, embers }, fire.burnt.max(head_start))
        });
        self.progress.disturbances.push(Disturbance::LightChanged(at));
        self.report_at(Agent::Player, at, What::Kindled(hue));
        self.react(Who::Player, Trigger::Kindle, None);
        Ok(())
    }

    /// A creature's attack lands on `at`, where a hearth may be kindled.
    pub fn hit_the_hearth(&mut self, attacker: CreatureId, at: Point, damage: u32) {
        let Some(&HearthFire { stage: Stage::Kindled { hue, embers }, .. }) = self.ground().hearths.get(&at)
        else {
            return;
        };
        let taken = self.rules().hearths.embers_taken_by(damage).min(embers);
        self.report_of(attacker, What::HitTheHearth { embers: taken });
        if taken < embers {
            self.change_hearth(at, |fire| fire.stage = Stage::Kindled { hue, embers: embers - taken });
        } else {
            self.change_hearth(at, |fire| (fire.stage, fire.was_put_out) = (Stage::Cold, true));
            let harm = self.rules().hearths.put_out_harm;
            self.report_at(Agent::Level, at, What::HearthPutOut { harm });
            if !self.is_over() {
                self.hurt_player(harm, Outcome::KilledBy(self.creature(attacker).kind.clone()));
            }
        }
        if !self.is_over() {
            self.react(Who::Player, Trigger::HearthHit, Some(attacker));
        }
    }

    /// Gives each kindled hearth back some of the embers that it has lost.
    pub fn stoke(&mut self, more: u32) {
        let full = self.player().measure(Measure::Embers);
        for (at, fire) in self.ground().hearths.clone() {
            if let Stage::Kindled { hue, embers } = fire.stage
                && embers < full
            {
                self.change_hearth(at, |fire| {
                    fire.stage = Stage::Kindled { hue, embers: full.min(embers + more) }
                });
                self.report_at(Agent::Level, at, What::Stoked);
            }
        }
    }

    /// What the end of a turn does to each hearth that is being fought over.
    pub fn hearths_burn(&mut self) {
        for at in Vec::from_iter(self.ground().hearths.keys().copied()) {
            let (fire, gives) = (self.ground().hearths[&at], self.level().hearths[&at].gives);
            if fire.is_lost(gives) {
                self.call_off(at);
            }
            if !fire.is_contested(gives) {
                continue;
            }
            let age = self.ground().hearths[&at].age + 1;
            self.change_hearth(at, |fire| fire.age = age);
            self.let_in(at, age);
            let fire = self.ground().hearths[&at];
            let Stage::Kindled { hue, embers } = fire.stage else { continue };
            if self.is_won(at) {
                self.take_hold(at, hue, embers);
            } else if self.level().hearths[&at].guardian(self.content()).is_none() {
                self.change_hearth(at, |fire| fire.burnt += 1);
            }
        }
    }

    /// Time wins no hearth that a guardian keeps, and its fall wins it whoever else is left.
    fn is_won(&self, at: Point) -> bool {
        let (hearth, fire) = (&self.level().hearths[&at], self.ground().hearths[&at]);
        let mut awaited = hearth.answer.iter().filter(|answerers| answerers.turn > fire.age);
        let mut group =
            self.creatures().values().filter(|creature| creature.summons == Some(Summons::Hearth(at)));
        // Against those that can never come near, the rest of the fight would be only waiting.
        let is_cowed = |creature: &Creature| {
            fire.hue() == Some(Hue::White)
                && creature.def.is_cowed_by_white()
                && self.is(creature, Status::ShyOfWhite)
        };
        match hearth.guardian(self.content()) {
            Some(guardian) => {
                !awaited.any(|answerers| answerers.creature == *guardian)
                    && !group.any(|creature| creature.def.can_be(Status::Guardian))
            }
            None => fire.turns_left(self.rules()) == 1 || awaited.next().is_none() && group.all(is_cowed),
        }
    }

    /// Its group has done what it came for. If it stayed, it would hunt the player across the whole depth.
    fn call_off(&mut self, at: Point) {
        let last_turn = self.level().hearths[&at].answer.iter().map(|answerers| answerers.turn).max();
        self.change_hearth(at, |fire| fire.age = fire.age.max(last_turn.unwrap_or(0)));
        self.dismiss(Summons::Hearth(at));
    }

    fn let_in(&mut self, hearth: Point, age: u32) {
        let due = self.level().hearths[&hearth].answer.iter().filter(|answerers| answerers.turn == age);
        for answerers in Vec::from_iter(due.cloned()) {
            for _ in 0..answerers.count {
                let from = answerers.from.unwrap_or(hearth);
                self.bring(&answerers.creature, from, Summons::Hearth(hearth), What::Answered);
            }
        }
    }

    fn take_hold(&mut self, at: Point, hue: Hue, embers: u32) {
        let (gives, player) = (self.level().hearths[&at].gives, self.player());
        let was_kept_alight = !self.ground().hearths[&at].was_put_out;
        let heals = self.ground().hearths[&at].heals(gives);
        let healed = if heals { embers.min(player.measure(Measure::Health) - player.health) } else { 0 };
        self.change_hearth(at, |fire| {
            (fire.stage, fire.embers_kept, fire.healed, fire.smothered) =
                (Stage::Held(hue), embers, healed, 0)
        });
        self.change_player(|player| {
            player.health += healed;
            // The flame comes back, which saves dipping for it after every fight.
            player.spares.extend(player.has_room_for_a_spare().then_some(hue));
        });
        self.report_at(
            Agent::Level,
            at,
            What::TookHold { gives, healed, embers: if heals { embers } else { 0 } },
        );
        self.dismiss(Summons::Hearth(at));
        if let Some(depth) = self.level().depth {
            self.progress.hearths_lit.entry(depth).or_default().push((at, hue));
        }
        if gives == Gift::Shrine && was_kept_alight {
            self.raise_a_shrine();
        }
    }

    /// It rises under the player if it can, so that there is no walk to it.
    fn raise_a_shrine(&mut self) {
        let (level, player) = (self.level(), self.player().clone());
        let near =
            DistanceMap::flood(player.at, self.rules().paths.dropped_flame, level.tiles.bounds(), |at| {
                level.is_walkable(at)
            });
        let Some(&at) = near.nearest_first().iter().find(|&&at| self.can_hold_a_loose_flame(at)) else {
            return;
        };
        let prize = self.progress.prize.take();
        let count = (self.rules().run.shrine_offers as usize).saturating_sub(prize.iter().len());
        let drawn = self.draw_offers(count, prize.as_slice());
        let offers = Vec::from_iter(prize.into_iter().chain(drawn));
        if at == player.at && !offers.is_empty() {
            self.report(What::AtShrine);
        }
        self.add_shrine(Shrine { at, offers });
        self.note_offers(at);
    }
}
