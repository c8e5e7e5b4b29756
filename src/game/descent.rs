//! Leaving a depth, by its stairs or by a chasm.

use std::sync::Arc;

use super::ground::{FALL_HARM, Who};
use super::player::Burning;
use super::player_turn::{Attempt, Cost};
use super::{Event, Game, Outcome, Peril, Player, Refusal};
use crate::content::{Exit, Hue};
use crate::mapgen::Lamphouse;

impl Game {
    pub(super) fn next_depth(&self) -> Option<(Arc<Lamphouse>, u32)> {
        let depth = self.world.level.depth?.checked_add(1)?;
        self.world.lamphouse.clone().filter(|lamphouse| depth <= lamphouse.deepest()).zip(Some(depth))
    }

    pub(super) fn descend(&mut self) -> Attempt {
        if self.tile_at(self.world.player.at).exit != Some(Exit::Down) {
            return Err(Refusal::NoStairsDown);
        }
        let Some(below) = self.next_depth() else {
            self.end(Outcome::Cleared);
            return Ok(Cost::Turn);
        };
        let flame = Burning::fresh(self.world.player.flame.map_or(Hue::White, |flame| flame.hue));
        self.go_down(below, Player { flame: Some(flame), ..self.world.player.clone() })?;
        self.events.push(Event::Descended);
        // The turn is counted on the way, and the new depth's creatures do not move first.
        Ok(Cost::Free)
    }

    /// Drops the player, if they stand on nothing, and says whether they did. Unlike the stairs, a
    /// fall does not fill the lantern.
    pub(super) fn fall(&mut self) -> bool {
        if self.world.outcome.is_some() || !self.tile_at(self.world.player.at).falls {
            return false;
        }
        match self.next_depth().map(|below| self.go_down(below, self.world.player.clone())) {
            Some(Ok(())) => {
                self.events.push(Event::Fell);
                self.wound(Who::Player, FALL_HARM, Peril::Fall);
            }
            _ => self.wound(Who::Player, self.world.player.health, Peril::Fall),
        }
        true
    }

    fn go_down(&mut self, (lamphouse, depth): (Arc<Lamphouse>, u32), player: Player) -> Result<(), Refusal> {
        let level = lamphouse.level(self.world.level.seed, depth).map_err(Refusal::BrokenDepth)?;
        let (revealed, events) = (self.world.revealed, std::mem::take(&mut self.events));
        *self = Self::enter(level, Some(lamphouse), player, self.world.turn + 1);
        (self.world.revealed, self.events) = (revealed, events);
        Ok(())
    }
}
