//! Which rule each of the player's actions goes to, and the rules of a step.

use super::creature::CreatureId;
use super::ground::Who;
use super::senses::{Disturbance, Loudness};
use super::throwing::Path;
use super::{Action, Event, Game, Outcome, Peril, Player, Refusal};
use crate::content::{Knack, Measure};
use crate::grid::{Direction, Point};
use crate::level::{MOST_CARRIED, Mount};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cost {
    Free = 0,
    Turn = 1,
    TwoTurns = 2,
}

pub(super) type Attempt = Result<Cost, Refusal>;

impl Game {
    pub(super) fn player_acts(&mut self, action: Action) -> Attempt {
        match action {
            Action::Step(direction) => self.check_step(direction).and_then(|()| self.step(direction)),
            Action::Dare(direction) => self.step(direction),
            Action::Wait => Ok(Cost::Turn),
            Action::Shutter => self.work_the_shutter(),
            Action::Aim(direction) => self.aim(direction),
            Action::Take(at) => self.take_flame(at),
            Action::Set(at, hue) => self.set_flame(at, hue),
            Action::Load(hue) => self.load(hue),
            Action::Breathe(hue) => self.breathe(hue),
            Action::Throw(missile, target) => self.throw(missile, target, Path::BySight).map(|()| Cost::Turn),
            Action::ThrowStraight(missile, target) => {
                self.throw(missile, target, Path::Straight).map(|()| Cost::Turn)
            }
            Action::Wear(name) => self.wear(name),
            Action::Descend => self.descend(),
            Action::Ascend => self.ascend(),
        }
    }

    /// Asks before a step into harm, unless the player is in that harm already.
    fn check_step(&self, direction: Direction) -> Result<(), Refusal> {
        let (from, to) = (self.world.player.at, self.world.player.at.step(direction));
        let is_open = self.world.level.is_passable(to)
            && self.creature_on(to).is_none_or(|creature| self.is_stone(creature));
        match self.peril_to_player_on(to).filter(|_| is_open) {
            Some(Peril::Fall) if self.next_depth().is_none() => Err(Refusal::Bottomless),
            Some(peril) if Some(&peril) != self.peril_on(from).as_ref() => {
                Err(Refusal::Perilous(direction, peril))
            }
            _ => Ok(()),
        }
    }

    fn step(&mut self, direction: Direction) -> Attempt {
        let to = self.world.player.at.step(direction);
        let occupant = self.occupants.get(&to).copied();
        if let Some(id) = occupant.filter(|id| !self.is_stone(&self.world.creatures[id])) {
            return self.strike(id, direction);
        } else if !self.world.level.is_passable(to) {
            return Err(Refusal::Blocked);
        }
        let (noise, slows) = (self.tile_at(to).noise, self.tile_at(to).slows);
        self.events.extend(occupant.map(|id| Event::SqueezedPast(self.world.creatures[&id].kind.clone())));
        self.move_player(to, occupant);
        let gear = &self.world.player.gear;
        if noise > 0 && (self.is_lit(to) || !gear.has(Knack::SilentInTheDark)) {
            let loudness = Loudness(noise.saturating_add_signed(gear.change(Measure::StepNoise)));
            self.world.disturbances.push(Disturbance::noise(to, loudness));
        }
        Ok(if slows { Cost::TwoTurns } else { Cost::Turn })
    }

    /// Puts the player on a passable tile. Whoever is `displaced` from it takes their place.
    pub(super) fn move_player(&mut self, to: Point, displaced: Option<CreatureId>) {
        let moved = self.world.player.moved_to(to, self.tile_at(to));
        let Player { at: from, shutter, .. } = std::mem::replace(&mut self.world.player, moved);
        if shutter != self.world.player.shutter {
            self.events.push(Event::ShutInDeepWater);
        }
        self.lighting.update_carried(&self.world, Who::Player);
        displaced.into_iter().for_each(|id| self.move_creature(id, from));
        self.part_terrain(from, Some(to));
        self.tread(to);
        self.reach_exit(to);

        let left_lying = self.item_found_on(to).filter(|_| self.world.player.items.len() == MOST_CARRIED);
        self.events.extend(left_lying.map(Event::HandsFull));
        self.events.extend(self.sign_at(to).map(|text| Event::Read(text.to_owned())));
        self.events.extend((!self.offers_at(to).is_empty()).then_some(Event::AtShrine));
        if self.holder_at(to).is_some_and(|holder| holder.mount == Mount::Loose) {
            // With no room for it, it is simply left.
            self.take_flame(to).ok();
        }
    }

    pub(super) fn pick_up(&mut self) {
        let at = self.world.player.at;
        if let Some(item) = self.item_found_on(at).filter(|_| self.world.player.items.len() < MOST_CARRIED) {
            self.world.ground.items.remove(&at);
            self.world.player.items.push(item.clone());
            self.events.push(Event::PickedUp(item));
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.events.push(Event::Ended(outcome.clone()));
        self.world.outcome = Some(outcome);
    }
}
