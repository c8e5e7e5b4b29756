//! The player's steps, and what they find underfoot.

use super::{A_TURN, Attempt};
use crate::content::{Exit, Measure, Status};
use crate::game::event::CreatureId;
use crate::game::state::World;
use crate::game::{Agent, Peril, Refusal, What, turns_to_enter};
use crate::grid::{Direction, Point};
use crate::level::Mount;

impl World {
    /// The creature that a step onto `at` would strike. The player squeezes past one that is stone.
    fn foe_on(&self, at: Point) -> Option<CreatureId> {
        self.occupant(at).filter(|&id| !self.is(self.creature(id), Status::Stone))
    }

    /// Asks before a step into harm, unless the player is in that harm already.
    pub fn check_step(&self, direction: Direction) -> Result<(), Refusal> {
        let (from, to) = (self.player().at, self.player().at.step(direction));
        if !self.level().is_passable(to) || self.foe_on(to).is_some() {
            return Ok(());
        }
        match self.footing_on(to).peril_to(self.player()) {
            Some(Peril::Fall) if self.is_the_way_shut() => Err(Refusal::ChasmIsShut),
            Some(Peril::Fall) if self.next_depth().is_none() => Err(Refusal::Bottomless),
            Some(peril) if Some(&peril) != self.footing_on(from).peril().as_ref() => {
                Err(Refusal::Perilous(direction, peril))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn step(&mut self, direction: Direction) -> Attempt {
        let to = self.player().at.step(direction);
        if let Some(id) = self.foe_on(to) {
            let is_a_friend = self.is(self.creature(id), Status::Friendly);
            return if is_a_friend { self.talk_to(id).and(A_TURN) } else { self.strike(id, direction) };
        }
        let tile = self.level().tile(to).ok_or(Refusal::Blocked)?;
        self.check_entry(to)?;
        if tile.pushable {
            self.push_the_tile(to, direction)?;
        } else if !tile.is_passable() {
            return self.walk_into(to);
        } else if self.tile_at(to).exit == Some(Exit::Goal) && self.is_the_way_shut() {
            return Err(Refusal::HearthIsCold);
        }
        let (noise, turns) = (self.tile_at(to).noise, turns_to_enter(self.tile_at(to)));
        if let Some(stone) = self.creature_on(to) {
            self.report(What::SqueezedPast(stone.kind.clone()));
        }
        let player = self.player();
        if player.gear.has(Status::BeamOnly) && player.follows.is_none() && !self.is_in_a_hearth_fight() {
            self.change_player(|player| player.aim = direction);
        }
        self.move_player(to);
        self.bump(to);
        let gear = &self.player().gear;
        if noise > 0 && (self.is_lit(to) || !gear.has(Status::SilentInTheDark)) {
            self.make_noise(to, noise.saturating_add_signed(gear.change(Measure::StepNoise)));
        }
        Ok(turns)
    }

    /// Locked stairs can be stood on, and are asked about only when they are taken.
    pub fn check_entry(&self, at: Point) -> Result<(), Refusal> {
        if matches!(self.tile_at(at).exit, Some(Exit::Down | Exit::Up)) {
            Ok(())
        } else {
            self.check_unlocked(at)
        }
    }

    fn walk_into(&mut self, wall: Point) -> Attempt {
        let turned = self.tile_at(wall).swivels.clone();
        turned.iter().for_each(|turned| self.transform(wall, turned));
        match (self.bump(wall), turned) {
            (true, Some(_)) => self.report_at(Agent::Player, wall, What::Worked),
            (false, Some(_)) => self.report_at(Agent::Player, wall, What::Swivelled),
            (true, None) => {}
            (false, None) => return Err(Refusal::Blocked),
        }
        A_TURN
    }

    /// Puts the player on a passable tile. Any creature that is there takes their place.
    pub fn move_player(&mut self, to: Point) {
        let (from, shutter, content) = (self.player().at, self.player().shutter, self.content().clone());
        let tile = &content.tiles[self.level().tiles[to]];
        self.change_player(|player| player.step_onto(to, tile));
        if shutter != self.player().shutter {
            self.report(What::ShutInDeepWater);
        }
        if let Some(displaced) = self.occupant(to) {
            self.move_creature(displaced, from, self.creature(displaced).facing);
        }
        self.tread(to);
        self.reach_exit(to);
        self.take_warmth();
        self.relight();
        self.look_underfoot(to);
        self.step_on(to);
    }

    fn look_underfoot(&mut self, at: Point) {
        if let Some(item) = self.item_found_on(at)
            && !self.player().has_room_for(&self.content().items[item])
        {
            self.report(What::HandsFull(item.clone()));
        }
        if let Some(text) = self.level().sign_at(at) {
            self.report(What::Read(text.to_owned()));
        }
        if !self.offers_at(at).is_empty() {
            self.note_offers(at);
            self.report(What::AtShrine);
        }
        let is_on_a_flame = self.level().holder_at(at).is_some_and(|holder| holder.mount == Mount::Loose);
        if is_on_a_flame && !self.rules().lantern.is_missing {
            // With no room for it, it is simply left.
            self.take_flame(at).ok();
        }
    }

    pub fn pick_up(&mut self) {
        let (at, content) = (self.player().at, self.content().clone());
        if self.item_found_on(at).is_some_and(|item| self.player().has_room_for(&content.items[item]))
            && let Some(item) = self.take_item(at)
        {
            self.change_player(|player| player.receive(&item, &content));
            let level = self.level().atlas.as_ref().map(|atlas| atlas.here);
            self.progress.plot.gathered.extend(level.map(|level| (level, at)));
            self.report(What::PickedUp(item));
        }
    }
}
