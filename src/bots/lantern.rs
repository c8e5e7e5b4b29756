//! How the careful bot works the lantern, which is all that a lazy habit changes.

use std::collections::BTreeSet;

use super::careful::{Careful, is_recent};
use super::habit::Habit;
use crate::content::{Band, Hue, Status};
use crate::game::{Action, Player, SeenCreature, View};
use crate::grid::{Direction, Point, Rect};
use crate::level::Shutter;
use crate::light::Surface;

/// Fuel that it keeps back for fights, and does not spend on seeing the way.
const RESERVE: u32 = 35;
const TURNS_BETWEEN_GLANCES: u32 = 3;
/// A glance must promise to show this many unknown tiles.
const WORTH_A_GLANCE: usize = 30;

fn band_without_the_lantern(view: &View) -> Band {
    Band::of(view.foresight().without_lantern(view.player.at, Surface::Ground.slot()))
}

impl Careful {
    /// Whether its habit leaves it free to use the lantern as it thinks best.
    pub(super) fn is_free_to_choose(&self, view: &View) -> bool {
        !view.player.bears_first_flame
            && match self.habit {
                Habit::None => true,
                Habit::OnlyWhenForced => is_recent(self.visit.dark_dweller_on, view, 3),
                Habit::AlwaysOpen | Habit::AlwaysShut => false,
            }
    }

    pub(super) fn can_shine(&self, view: &View) -> bool {
        self.is_free_to_choose(view)
            && view.player.flame.is_some()
            && view.tile(view.player.at).is_some_and(|tile| !tile.deep)
    }

    /// Aims at `target`, unless the beam points that way already.
    pub(super) fn aim_at(&mut self, view: &View, target: Point) -> Option<Action> {
        let direction = Direction::towards(target - view.player.at)?;
        let is_aimed = view.player.is_beaming() && view.player.aim == direction;
        let action = (self.can_shine(view) && !is_aimed).then_some(Action::Aim(direction))?;
        self.visit.beam_kept_until = Some(view.turn + 1);
        Some(action)
    }

    fn is_open(view: &View) -> bool {
        view.player.is_shining() && !view.player.is_beaming() && !view.player.bears_first_flame
    }

    /// Shutting is free, so it comes before anything else.
    pub(super) fn shut_for_safety(&mut self, view: &View) -> Option<Action> {
        if !view.player.is_shining() || view.player.bears_first_flame || self.habit == Habit::AlwaysOpen {
            return None;
        } else if !self.is_free_to_choose(view) {
            return Some(Action::Shutter);
        }
        let at = view.player.at;
        let is_besieged = view
            .creatures
            .iter()
            .any(|seen| view.kind_of(seen).is_stopped_by_light() && seen.at.steps_to(at) <= 2)
            || is_recent(self.visit.stone_on, view, 0);
        let is_bait = view.creatures.iter().any(|seen| {
            let kind = view.kind_of(seen);
            kind.can_be(Status::DrawnToFlame)
                && seen.mood.is_roused()
                && (Self::is_open(view) || !kind.lets_out_a_cloud())
                || kind.shoots() && !seen.threat.is_empty() && Self::is_open(view)
        });
        let foresight = view.foresight();
        let is_given_away = Self::is_open(view)
            && foresight.watchers(&view.player).len()
                > foresight.watchers(&Player { shutter: Shutter::Shut, ..view.player.clone() }).len();
        let is_in_gas =
            Self::is_open(view) && view.glimpse(at).is_some_and(|glimpse| glimpse.air.has_gas(view.rules()));
        (is_in_gas
            || !is_besieged
                && self.visit.open_kept_until < Some(view.turn)
                && (is_bait || is_given_away)
                && self.visit.beam_kept_until < Some(view.turn))
        .then_some(Action::Shutter)
    }

    /// Stone is left behind under an open lantern, since a beam would have to be turned at every step.
    pub(super) fn freeze_the_stone(&mut self, view: &View) -> Option<Action> {
        let is_moving =
            |seen: &&SeenCreature| view.kind_of(seen).can_be(Status::Stone) && seen.mood.is_roused();
        if !self.can_shine(view) || Self::is_open(view) {
            return None;
        }
        let stone = view.creatures.iter().find(is_moving)?;
        self.visit.open_kept_until = Some(view.turn + 4);
        if Self::can_open(view) { Some(Action::Shutter) } else { self.aim_at(view, stone.at) }
    }

    fn can_open(view: &View) -> bool {
        view.tile(view.player.at).is_some_and(|tile| !tile.deep)
            && view.glimpse(view.player.at).is_some_and(|glimpse| !glimpse.air.has_gas(view.rules()))
    }

    /// Meets what comes by sound with the beam.
    pub(super) fn ward_off_the_dark(&mut self, view: &View) -> Option<Action> {
        let at = view.player.at;
        let seen = view
            .creatures
            .iter()
            .filter(|seen| view.kind_of(seen).can_be(Status::ShyOfLight) && seen.mood.is_roused());
        let mut coming = Vec::from_iter(
            seen.map(|seen| seen.at).chain(view.heard.iter().copied()).filter(|tile| tile.steps_to(at) <= 3),
        );
        coming.sort_by_key(|&tile| (tile - at).length_squared());
        let is_stalked = is_recent(self.visit.stone_on, view, 1);
        let is_unlit = || band_without_the_lantern(view) != Band::Bright;
        if view.player.flame.is_none()
            && self.is_free_to_choose(view)
            && (is_stalked || !coming.is_empty())
            && is_unlit()
        {
            return Self::best_spare(view).map(Action::Load);
        }
        if is_stalked {
            return None;
        }
        let &nearest = coming.first()?;
        let is_in_line = at
            .line_to(nearest)
            .all(|tile| tile == nearest || view.memory(tile).is_none_or(|memory| !memory.opaque));
        if !is_in_line || self.visit.ignores_until > view.turn {
            return None;
        }
        self.aim_at(view, nearest).inspect(|_| self.visit.fruitless_turns += 1)
    }

    /// Red is for fighting, and green would blind it.
    fn best_spare(view: &View) -> Option<Hue> {
        [Hue::Red, Hue::White, Hue::Blue].into_iter().find(|hue| view.player.spares.contains(hue))
    }

    /// With nothing to fight, lights the way if it can afford to, and otherwise saves fuel.
    pub(super) fn tend_the_lantern(&mut self, view: &View) -> Option<Action> {
        let player = &view.player;
        let can_open = Self::can_open(view);
        if player.bears_first_flame || self.habit == Habit::AlwaysShut {
            return None;
        } else if let Some(hue) = self.spare_to_load(view) {
            return Some(Action::Load(hue));
        } else if self.habit == Habit::AlwaysOpen {
            return (player.flame.is_some() && !Self::is_open(view) && can_open).then_some(Action::Shutter);
        } else if !self.is_free_to_choose(view) {
            return None;
        }
        let flame = player.flame?;
        let is_outnumbered =
            is_recent(self.visit.dark_dweller_on, view, 2) && view.turn < self.visit.ignores_until;
        let wants_light = is_recent(self.visit.stone_on, view, 1)
            && flame.hue != Hue::Green
            && band_without_the_lantern(view) != Band::Bright
            || is_outnumbered && matches!(flame.hue, Hue::White | Hue::Red);
        match player.shutter {
            Shutter::Shut if wants_light => {
                (can_open && !self.would_be_seen_open(view)).then_some(Action::Shutter)
            }
            Shutter::Shut => {
                let glance = self.glance(view)?;
                (flame.fuel > RESERVE && flame.hue != Hue::Green).then_some(glance)
            }
            Shutter::Open => {
                (!wants_light && self.visit.open_kept_until < Some(view.turn)).then_some(Action::Shutter)
            }
            Shutter::Beam => {
                let ahead = self.visit.plan.first().and_then(|&goal| Direction::towards(goal - player.at));
                let lights_the_way =
                    ahead == Some(player.aim) && flame.fuel > 2 * RESERVE && flame.hue != Hue::Green;
                (self.visit.beam_kept_until < Some(view.turn) && !lights_the_way || wants_light)
                    .then_some(Action::Shutter)
            }
        }
    }

    /// One turn of the beam shows much of what is ahead, and does not show the player.
    fn glance(&mut self, view: &View) -> Option<Action> {
        let at = view.player.at;
        if self.visit.plan.len() > 3
            || is_recent(self.visit.glanced_on, view, TURNS_BETWEEN_GLANCES)
            || !self.can_shine(view)
        {
            return None;
        }
        let unknown = Rect::around(at, 3)
            .points()
            .filter(|&tile| view.memory(tile).is_none() && view.bounds().contains(tile));
        let ways = BTreeSet::from_iter(unknown.filter_map(|tile| Direction::towards(tile - at)));
        let promise = |aim: Direction| {
            let light = view.lantern_light(&Player { shutter: Shutter::Beam, aim, ..view.player.clone() });
            light
                .iter()
                .filter(|&(&(tile, _), &light)| view.memory(tile).is_none() && Band::of(light).is_lit())
                .count()
        };
        let ahead = Direction::towards(*self.visit.plan.first()? - at)?;
        let near_ahead = ways.into_iter().filter(|&way| (-1..=1).any(|points| ahead.turned(points) == way));
        let (_, aim) =
            near_ahead.map(|way| (promise(way), way)).max().filter(|&(tiles, _)| tiles >= WORTH_A_GLANCE)?;
        self.visit.glanced_on = Some(view.turn);
        Some(Action::Aim(aim))
    }

    fn would_be_seen_open(&self, view: &View) -> bool {
        let is_lured = view
            .creatures
            .iter()
            .any(|seen| view.kind_of(seen).can_be(Status::DrawnToFlame) || view.kind_of(seen).shoots());
        is_lured
            || !view
                .foresight()
                .watchers(&Player { shutter: Shutter::Open, ..view.player.clone() })
                .is_empty()
    }

    /// It refills an empty lantern, and tops up or changes to red when a flame would otherwise be left.
    fn spare_to_load(&self, view: &View) -> Option<Hue> {
        let player = &view.player;
        let has_plenty = !player.has_room_for_a_spare()
            && view.holders_in_reach.iter().any(|holder| holder.flame.is_some());
        if self.habit == Habit::AlwaysOpen {
            let spare = [Hue::White, Hue::Red, Hue::Blue].into_iter().find(|hue| player.spares.contains(hue));
            let is_due = player.flame.is_none_or(|flame| has_plenty && flame.fuel < 2 * RESERVE);
            return if is_due { spare } else { None };
        }
        Self::best_spare(view).filter(|&hue| match player.flame {
            None => player.spares.len() > 1 || player.health > 7,
            // Stairs refill whatever hue is there, so red is bought once for the whole run.
            Some(flame) if hue == Hue::Red && flame.hue != hue => player.health > 8 || has_plenty,
            Some(flame) => {
                has_plenty && flame.fuel < 2 * RESERVE && (hue == Hue::Red || flame.hue != Hue::Red)
            }
        })
    }
}
