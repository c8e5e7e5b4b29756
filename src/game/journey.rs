//! The way down, by stairs or by a chasm; the First Flame; and the climb to the beacon.

use std::sync::Arc;

use super::ground::{FALL_HARM, Who};
use super::player_turn::{Attempt, Cost};
use super::senses::{Disturbance, Loudness};
use super::{Event, Game, Outcome, Peril, Player, Refusal, Traveller};
use crate::content::Exit;
use crate::grid::Point;
use crate::level::{Hour, Level, Shutter, TurnsPerHour};
use crate::mapgen::Lamphouse;
use crate::source::Name;

/// The sun is just up, and shadows are at their longest.
const DAWN: Hour = Hour(6.3);

impl Game {
    pub(super) fn next_depth(&self) -> Option<(Arc<Lamphouse>, u32)> {
        let depth =
            self.world.level.depth?.checked_add(1).filter(|_| !self.world.player.bears_first_flame)?;
        self.world.lamphouse.clone().filter(|lamphouse| depth <= lamphouse.deepest()).zip(Some(depth))
    }

    pub(super) fn descend(&mut self) -> Attempt {
        let player = &self.world.player;
        if self.tile_at(player.at).exit != Some(Exit::Down) {
            return Err(Refusal::NoStairsDown);
        }
        let Some(below) = self.next_depth() else {
            if player.bears_first_flame && self.world.lamphouse.is_some() {
                return Err(Refusal::WrongWay);
            }
            self.end(Outcome::Cleared);
            return Ok(Cost::Turn);
        };
        self.go_down(below, player.refuelled())?;
        self.events.push(Event::Descended);
        // The turn is counted on the way, and the new depth's creatures do not move first.
        Ok(Cost::Free)
    }

    /// In a chain of levels, winning one is the way down to the next.
    pub(super) fn go_on_to_the_sequel(&mut self) {
        let Some(outcome) = self.world.outcome.as_ref().filter(|outcome| outcome.is_win()) else { return };
        let Some(level) = self.world.level.sequel() else { return };
        self.world.revealed &= *outcome != Outcome::Dawn;
        self.events.retain(|event| !matches!(event, Event::Ended(_)));
        // The winning turn has been counted, and the way counts it again.
        self.world.turn -= 1;
        let bears_first_flame = level.player.first_flame;
        let player = self.world.player.refuelled();
        self.go_to(
            level,
            match bears_first_flame {
                true => Player { bears_first_flame, flame: None, shutter: Shutter::Open, ..player },
                false => Player { bears_first_flame, ..player },
            },
        );
        self.events.push(Event::Descended);
    }

    pub(super) fn ascend(&mut self) -> Attempt {
        let (player, level) = (&self.world.player, &self.world.level);
        if !player.bears_first_flame {
            return Err(Refusal::NoWayBack);
        } else if self.tile_at(player.at).exit != Some(Exit::Up) {
            return Err(Refusal::NoStairsUp);
        }
        let run = self.world.lamphouse.as_ref().zip(level.depth);
        let Some(above) = run.and_then(|(lamphouse, depth)| lamphouse.level_above(level.seed, depth)) else {
            self.end(Outcome::Won);
            return Ok(Cost::Turn);
        };
        self.go_to(above.map_err(Refusal::BrokenDepth)?, player.clone());
        self.events.push(Event::Ascended);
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
        if lamphouse.is_climbed(depth - 1) {
            self.world.known_above.insert(depth - 1, self.view.memories.terrain_alone());
        }
        self.go_to(level, player);
        Ok(())
    }

    fn go_to(&mut self, mut level: Level, player: Player) {
        let world = &mut self.world;
        // A run that was saved by another version may bring along what this one does not define.
        if !world.level.content.is_known_to(&level.content) {
            Arc::make_mut(&mut level.content).inherit(&world.level.content).ok();
        }
        let traveller = Traveller {
            player,
            turn: world.turn + 1,
            met: std::mem::take(&mut world.met),
            known_above: std::mem::take(&mut world.known_above),
        };
        let (revealed, events) = (world.revealed, std::mem::take(&mut self.events));
        *self = Self::enter(level, world.lamphouse.clone(), traveller);
        (self.world.revealed, self.events) = (revealed, events);
    }

    /// Does what an exit does on being stepped onto.
    pub(super) fn reach_exit(&mut self, at: Point) {
        match self.tile_at(at).exit {
            Some(Exit::Goal) if self.has_a_way_out() => self.take_first_flame(at),
            Some(Exit::Goal) => self.end(Outcome::Won),
            Some(Exit::Beacon) if self.world.player.bears_first_flame => self.light_beacon(at),
            _ => {}
        }
    }

    fn has_a_way_out(&self) -> bool {
        let level = &self.world.level;
        let mut exits = level.tiles.iter().filter_map(|(_, &tile)| level.content.tiles[tile].exit);
        exits.any(|exit| matches!(exit, Exit::Up | Exit::Beacon))
    }

    fn take_first_flame(&mut self, at: Point) {
        (self.world.player.bears_first_flame, self.world.player.flame) = (true, None);
        self.set_shutter(Shutter::Open);
        self.transform(at, &Name::new("ash"));
        self.relight();
        // The dark has lost its hold, and must gather again.
        self.world.dark_since = self.world.turn;
        self.world.disturbances.push(Disturbance::noise(at, Loudness::BLAST));
        self.events.push(Event::TookFirstFlame);
    }

    fn light_beacon(&mut self, at: Point) {
        self.world.player.bears_first_flame = false;
        self.set_shutter(Shutter::Shut);
        self.transform(at, &Name::new("burning beacon"));
        self.relight();
        (self.world.level.climate.hour, self.world.level.climate.turns_per_hour) = (DAWN, TurnsPerHour(0));
        self.lighting.update_hour(&self.world);
        self.world.revealed = true;
        self.end(Outcome::Dawn);
    }
}
