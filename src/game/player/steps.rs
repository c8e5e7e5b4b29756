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
    pub(super) fn check_step(&self, direction: Direction) -> Result<(), Refusal> {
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
            return self.strike(id, direction);
        } else if let Some(turned) = self.level().tile(to).and_then(|tile| tile.swivels.clone()) {
            self.transform(to, &turned);
            self.report_at(Agent::Player, to, What::Swivelled);
            return A_TURN;
        } else if !self.level().is_passable(to) {
            return Err(Refusal::Blocked);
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
        let gear = &self.player().gear;
        if noise > 0 && (self.is_lit(to) || !gear.has(Status::SilentInTheDark)) {
            self.make_noise(to, noise.saturating_add_signed(gear.change(Measure::StepNoise)));
        }
        Ok(turns)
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
    }

    fn look_underfoot(&mut self, at: Point) {
        if !self.player().has_room_for_a_tool()
            && let Some(item) = self.item_found_on(at)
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
        if self.level().holder_at(at).is_some_and(|holder| holder.mount == Mount::Loose) {
            // With no room for it, it is simply left.
            self.take_flame(at).ok();
        }
    }

    pub fn pick_up(&mut self) {
        let at = self.player().at;
        if self.player().has_room_for_a_tool()
            && self.item_found_on(at).is_some()
            && let Some(item) = self.take_item(at)
        {
            self.change_player(|player| player.items.push(item.clone()));
            self.report(What::PickedUp(item));
        }
    }
}
