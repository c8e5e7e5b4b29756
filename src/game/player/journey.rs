//! The way down, by stairs or by a chasm; the First Flame; and the climb to the beacon.

use super::{A_TURN, Attempt, FREE};
use crate::content::{Exit, Status};
use crate::game::state::{Player, WayDown, Who, World};
use crate::game::{Outcome, Peril, Refusal, What};
use crate::grid::Point;
use crate::level::{Branch, Hour, Level, Shutter, TurnsPerHour};
use crate::source::Name;

const MOST_LEVELS_AT_ONCE: usize = 16;

impl World {
    /// The depth of a run that lies below this one, unless the player is on the way back up.
    pub(super) fn next_depth(&self) -> Option<u32> {
        let depth = self.level().depth?.checked_add(1)?;
        (depth <= self.lamphouse.as_ref()?.deepest() && !self.player().bears_first_flame).then_some(depth)
    }

    fn level_below(&self, branch: Branch) -> Option<Result<Level, String>> {
        Some(self.lamphouse.as_ref()?.level_on(self.level().seed, self.next_depth()?, branch))
    }

    /// Gives each of a run's stairs one of the places below, and draws its prize.
    pub fn mark_the_ways_down(&mut self) {
        let Some((lamphouse, depth)) = self.lamphouse.clone().zip(self.next_depth()) else { return };
        let stairs =
            self.level().tiles.bounds().points().filter(|&at| self.tile_at(at).exit == Some(Exit::Down));
        for (at, (branch, below)) in Vec::from_iter(stairs.zip(lamphouse.branches(depth))) {
            let prize = if below.raises_a_shrine() { self.draw_offers(1, &[]).pop() } else { None };
            // A level of an earlier edition does not know the creatures of a later one.
            let is_known = |kind: &&Name| self.content().creatures.contains_key(*kind);
            let guardian = below.guardian().filter(is_known).cloned();
            // Who answers there is settled only as the level is generated.
            let level = self.level_below(branch).and_then(Result::ok);
            let answer =
                level.iter().flat_map(|level| level.hearths.values()).flat_map(|hearth| &hearth.answer);
            let foes = answer.map(|answerers| &answerers.creature).filter(is_known);
            let foes = foes.filter(|&kind| Some(kind) != guardian.as_ref()).cloned().collect();
            self.progress.ways_down.push(WayDown {
                at,
                branch,
                place: below.title().to_owned(),
                guardian,
                foes,
                prize,
            });
        }
    }

    fn rested(&self, player: Player) -> Player {
        let least = if player.gear.has(Status::Unrested) { 0 } else { self.rules().run.stairs_heal_to };
        Player { health: player.health.max(least), ..player }
    }

    fn player_after_stairs(&self) -> Player {
        self.rested(if self.rules().run.stairs_refuel {
            self.player().refuelled()
        } else {
            self.player().clone()
        })
    }

    fn take_the_stairs(&mut self, level: Level, player: Player, what: What) {
        let health = self.player().health;
        self.go_to(level, player);
        self.report(what);
        if self.player().health > health {
            self.report(What::Rested { healed: self.player().health - health });
        }
        self.open_the_plot();
    }

    pub(super) fn descend(&mut self) -> Attempt {
        if self.tile_at(self.player().at).exit != Some(Exit::Down) {
            return Err(Refusal::NoStairsDown);
        } else if self.is_the_way_shut() {
            return Err(Refusal::HearthIsCold);
        }
        self.check_unlocked(self.player().at)?;
        let way = self.progress.ways_down.iter().find(|way| way.at == self.player().at);
        let (branch, prize) = way.map(|way| (way.branch, way.prize.clone())).unwrap_or_default();
        let Some(below) = self.level_below(branch) else {
            if self.player().bears_first_flame && self.lamphouse.is_some() {
                return Err(Refusal::WrongWay);
            }
            self.end(Outcome::Cleared);
            return A_TURN;
        };
        let below = below.map_err(Refusal::BrokenDepth)?;
        self.progress.prize = prize;
        self.take_the_stairs(below, self.player_after_stairs(), What::Descended);
        // The turn is counted on the way, and the new depth's creatures do not move first.
        FREE
    }

    /// In a game of several levels, winning one is the way to the next. That one may send the player straight on.
    pub fn go_on_to_the_sequel(&mut self) {
        for _ in 0..MOST_LEVELS_AT_ONCE {
            let Some(level) = self.level_to_go_on_to() else { return };
            self.go_on_to(level);
        }
        if self.level_to_go_on_to().is_some() {
            (self.progress.outcome, self.progress.plot.bound_for) = (None, None);
            self.forget_the_ending();
            self.report(What::Looped);
        }
    }

    fn level_to_go_on_to(&self) -> Option<Level> {
        self.progress
            .outcome
            .as_ref()
            .filter(|outcome| outcome.is_win() && !matches!(outcome, Outcome::Told { .. }))?;
        let mut level = match &self.progress.plot.bound_for {
            Some(destination) => {
                let level = self.level().atlas.as_ref()?.level_named(destination.file())?;
                let is_free =
                    |&at: &Point| level.is_walkable(at) && level.spawns.iter().all(|spawn| spawn.at != at);
                Level { start: destination.tile().filter(is_free).unwrap_or(level.start), ..level }
            }
            None => self.level().sequel()?,
        };
        if let Some(here) = level.atlas.as_ref().map(|atlas| atlas.here) {
            level.items.retain(|&(at, _)| !self.progress.plot.gathered.contains(&(here, at)));
        }
        Some(level)
    }

    fn forget_the_ending(&mut self) {
        if let Some(occurrences) = &mut self.occurrences {
            occurrences.retain(|occurrence| !matches!(occurrence.event.what, What::Ended(_)));
        }
    }

    fn go_on_to(&mut self, level: Level) {
        if self.progress.outcome == Some(Outcome::Dawn) {
            self.progress.revealed = false;
        }
        self.forget_the_ending();
        // The winning turn has been counted, and the way counts it again.
        self.progress.turn = self.progress.turn.saturating_sub(1).max(self.progress.arrived);
        // Only stairs rest the player, or a door could be used as a well.
        let rested = if self.progress.plot.bound_for.is_some() {
            self.player().clone()
        } else {
            self.player_after_stairs()
        };
        let mut player = Player { bears_first_flame: level.player.first_flame, ..rested };
        if player.bears_first_flame {
            (player.flame, player.shutter) = (None, Shutter::Open);
        } else if player.flame.is_none()
            && self.player().bears_first_flame
            && !self.rules().lantern.has_fuel()
        {
            // The First Flame took the place of a flame that would never have gone out.
            player = player.refuelled();
        }
        self.take_the_stairs(level, player, What::Descended);
    }

    pub(super) fn ascend(&mut self) -> Attempt {
        let (player, level) = (self.player(), self.level());
        if !player.bears_first_flame {
            return Err(Refusal::NoWayBack);
        } else if self.tile_at(player.at).exit != Some(Exit::Up) {
            return Err(Refusal::NoStairsUp);
        }
        self.check_unlocked(player.at)?;
        let run = self.lamphouse.as_ref().zip(level.depth);
        let Some(above) =
            run.and_then(|(lamphouse, depth)| lamphouse.level_above(level.seed, depth, &self.progress.route))
        else {
            self.end(Outcome::Won);
            return A_TURN;
        };
        let mut above = above.map_err(Refusal::BrokenDepth)?;
        let lit = above.depth.and_then(|depth| self.progress.hearths_lit.get(&depth));
        above.leave_burning(lit.map_or(&[], Vec::as_slice));
        self.take_the_stairs(above, self.rested(player.clone()), What::Ascended);
        self.progress.pursued_from = self.rules().pursuit.is_some().then_some(self.player().at);
        FREE
    }

    /// Drops the player, if they stand on nothing, and says whether they did. Unlike the stairs, a
    /// fall does not fill the lantern.
    pub fn fall(&mut self) -> bool {
        if self.is_over() || !self.tile_at(self.player().at).falls {
            return false;
        }
        if self.is_the_way_shut() {
            self.climb_back();
        } else if let Some(Ok(below)) = self.level_below(Branch::default()) {
            self.progress.prize = None;
            let harm = self.rules().run.fall_harm;
            self.go_to(below, self.player().clone());
            self.report(What::Fell);
            self.wound(Who::Player, harm, Peril::Fall);
        } else {
            self.wound(Who::Player, self.player().health, Peril::Fall);
        }
        true
    }

    /// No chasm leads past a cold hearth.
    fn climb_back(&mut self) {
        let (level, from) = (self.level(), self.player().at);
        let ground = level.tiles.bounds().points().filter(|&at| level.is_walkable(at) && self.is_vacant(at));
        if let Some(to) = ground.min_by_key(|&at| (at - from).length_squared()) {
            self.change_player(|player| player.at = to);
        }
        self.wound(Who::Player, self.rules().run.fall_harm, Peril::Fall);
    }

    /// Does what an exit does on being stepped onto.
    pub(super) fn reach_exit(&mut self, at: Point) {
        match self.tile_at(at).exit {
            _ if self.is_over() || self.is_the_way_shut() => {}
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
        self.progress.pursued_from =
            (self.lamphouse.is_some() && self.rules().pursuit.is_some()).then_some(at);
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
