//! The way down, by stairs or by a chasm; the First Flame; and the climb to the beacon.

use super::{A_TURN, Attempt, FREE};
use crate::content::Exit;
use crate::game::state::{Player, Who, World};
use crate::game::{Outcome, Peril, Refusal, What};
use crate::grid::Point;
use crate::level::{Hour, Level, Shutter, TurnsPerHour};
use crate::source::Name;

impl World {
    /// The depth of a run that lies below this one, unless the player is on the way back up.
    pub(super) fn next_depth(&self) -> Option<u32> {
        let depth = self.level().depth?.checked_add(1)?;
        (depth <= self.lamphouse.as_ref()?.deepest() && !self.player().bears_first_flame).then_some(depth)
    }

    fn level_below(&self) -> Option<Result<Level, String>> {
        Some(self.lamphouse.as_ref()?.level(self.level().seed, self.next_depth()?))
    }

    fn player_after_stairs(&self) -> Player {
        if self.rules().run.stairs_refuel { self.player().refuelled() } else { self.player().clone() }
    }

    pub(super) fn descend(&mut self) -> Attempt {
        if self.tile_at(self.player().at).exit != Some(Exit::Down) {
            return Err(Refusal::NoStairsDown);
        }
        let Some(below) = self.level_below() else {
            if self.player().bears_first_flame && self.lamphouse.is_some() {
                return Err(Refusal::WrongWay);
            }
            self.end(Outcome::Cleared);
            return A_TURN;
        };
        self.go_to(below.map_err(Refusal::BrokenDepth)?, self.player_after_stairs());
        self.report(What::Descended);
        // The turn is counted on the way, and the new depth's creatures do not move first.
        FREE
    }

    /// In a chain of levels, winning one is the way down to the next.
    pub fn go_on_to_the_sequel(&mut self) {
        let Some(outcome) = self.progress.outcome.as_ref().filter(|outcome| outcome.is_win()) else { return };
        let Some(level) = self.level().sequel() else { return };
        if *outcome == Outcome::Dawn {
            self.progress.revealed = false;
        }
        if let Some(occurrences) = &mut self.occurrences {
            occurrences.retain(|occurrence| !matches!(occurrence.event.what, What::Ended(_)));
        }
        // The winning turn has been counted, and the way counts it again.
        self.progress.turn -= 1;
        let mut player = Player { bears_first_flame: level.player.first_flame, ..self.player_after_stairs() };
        if player.bears_first_flame {
            (player.flame, player.shutter) = (None, Shutter::Open);
        }
        self.go_to(level, player);
        self.report(What::Descended);
    }

    pub(super) fn ascend(&mut self) -> Attempt {
        let (player, level) = (self.player(), self.level());
        if !player.bears_first_flame {
            return Err(Refusal::NoWayBack);
        } else if self.tile_at(player.at).exit != Some(Exit::Up) {
            return Err(Refusal::NoStairsUp);
        }
        let run = self.lamphouse.as_ref().zip(level.depth);
        let Some(above) = run.and_then(|(lamphouse, depth)| lamphouse.level_above(level.seed, depth)) else {
            self.end(Outcome::Won);
            return A_TURN;
        };
        self.go_to(above.map_err(Refusal::BrokenDepth)?, player.clone());
        self.report(What::Ascended);
        FREE
    }

    /// Drops the player, if they stand on nothing, and says whether they did. Unlike the stairs, a
    /// fall does not fill the lantern.
    pub fn fall(&mut self) -> bool {
        if self.is_over() || !self.tile_at(self.player().at).falls {
            return false;
        }
        if let Some(Ok(below)) = self.level_below() {
            let harm = self.rules().run.fall_harm;
            self.go_to(below, self.player().clone());
            self.report(What::Fell);
            self.wound(Who::Player, harm, Peril::Fall);
        } else {
            self.wound(Who::Player, self.player().health, Peril::Fall);
        }
        true
    }

    /// Does what an exit does on being stepped onto.
    pub(super) fn reach_exit(&mut self, at: Point) {
        match self.tile_at(at).exit {
            _ if self.is_over() => {}
            Some(Exit::Goal) if self.has_a_way_out() => self.take_first_flame(at),
            Some(Exit::Goal) => self.end(Outcome::Won),
            Some(Exit::Beacon) if self.player().bears_first_flame => self.light_beacon(at),
            _ => {}
        }
    }

    fn has_a_way_out(&self) -> bool {
        let level = self.level();
        let mut exits = level.tiles.iter().filter_map(|(_, &tile)| level.content.tiles[tile].exit);
        exits.any(|exit| matches!(exit, Exit::Up | Exit::Beacon))
    }

    fn take_first_flame(&mut self, at: Point) {
        self.change_player(|player| {
            (player.bears_first_flame, player.flame, player.shutter) = (true, None, Shutter::Open);
        });
        self.transform(at, &Name::new("ash"));
        // The dark has lost its hold, and must gather again.
        self.progress.dark_since = self.progress.turn;
        self.make_noise(at, self.rules().noise.blast);
        self.report(What::TookFirstFlame);
    }

    fn light_beacon(&mut self, at: Point) {
        let dawn = Hour(self.rules().run.dawn);
        self.change_player(|player| (player.bears_first_flame, player.shutter) = (false, Shutter::Shut));
        self.transform(at, &Name::new("burning beacon"));
        self.change_climate(|climate| (climate.hour, climate.turns_per_hour) = (dawn, TurnsPerHour(0)));
        self.progress.revealed = true;
        self.end(Outcome::Dawn);
    }
}
