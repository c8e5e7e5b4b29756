//! What the player can tell would come of a step, from the creatures and the ground in view.

use std::cell::OnceCell;

use crate::content::{Band, CreatureDef, Gait, Measure, Status};
use crate::game::{
    Effort, Foresight, Mood, Player, SeenCreature, View, light_given, turns_for, turns_to_enter,
};
use crate::grid::{DistanceMap, Point};
use crate::light::Surface;
use crate::source::Name;
use crate::ui::text::words;

/// One that could strike within this many moves is near.
pub const NEAR: u32 = 6;
/// How near a sound must be to matter to a player in bright light, which anything must cross to come closer.
const NEAR_IN_THE_LIGHT: u32 = 2;
/// A creature whose ground goes on for more steps than this is not shut in.
const FARTHEST_REACH: u32 = 64;

pub struct Dangers<'a> {
    view: &'a View,
    foresight: OnceCell<Foresight<'a>>,
    foes: Vec<Foe<'a>>,
}

/// Which light is counted on to be there after a step.
#[derive(Clone, Copy, PartialEq)]
enum Trust {
    AllLight,
    TheLantern,
}

struct Foe<'a> {
    view: &'a View,
    seen: &'a SeenCreature,
    kind: &'a CreatureDef,
    /// Its steps to each tile, as far as the player's tile.
    reach: OnceCell<DistanceMap>,
}

/// Ground that the player has not seen is taken to be open.
fn flood(view: &View, from: Point, gait: Gait, goal: Option<Point>, limit: u32) -> DistanceMap {
    DistanceMap::flood_until(from, goal, limit, view.bounds(), |at| {
        view.tile(at).is_none_or(|tile| gait.can_cross(tile))
    })
}

impl Foe<'_> {
    /// How many moves it needs to strike someone on `at`, with the blow, if that is no more than `most`.
    fn moves_to_strike(&self, at: Point, most: u32) -> Option<u32> {
        if self.seen.at.steps_to(at) <= 1 {
            return Some(1);
        } else if self.kind.pace == 0 || self.seen.at.steps_to(at) > most {
            return None;
        }
        let ground = flood(self.view, self.seen.footing, self.kind.gait, None, most);
        let steps = at.neighbours().filter_map(|beside| ground.steps_to(beside)).min()?;
        // One on a wall strikes from the wall, which may be a step nearer than its footing.
        let moves = if self.kind.gait == Gait::Clings { steps.max(1) } else { steps + 1 };
        (moves <= most).then_some(moves)
    }

    /// Whether it could never get at a player on any of `tiles`, nor call another that could.
    fn is_shut_off_from(&self, tiles: &[Point]) -> bool {
        if self.kind.is_friendly() {
            return true;
        } else if self.kind.calls() {
            return false;
        }
        let here = self.view.player.at;
        let reach = self
            .reach
            .get_or_init(|| flood(self.view, self.seen.footing, self.kind.gait, Some(here), FARTHEST_REACH));
        let is_shut_in =
            reach.nearest_first().last().and_then(|&last| reach.steps_to(last)) < Some(FARTHEST_REACH);
        let can_get_at = |at: Point| match self.kind.shoots() {
            true => reach.nearest_first().iter().any(|&from| self.has_a_line(from, at)),
            false => at.neighbours().any(|beside| reach.steps_to(beside).is_some()),
        };
        is_shut_in && !tiles.iter().copied().chain([here]).any(can_get_at)
    }

    /// Whether no glass would stop an arrow or a charge.
    fn has_a_line(&self, from: Point, to: Point) -> bool {
        let is_glass = |at| self.view.tile(at).is_some_and(|tile| tile.is_solid() && !tile.opaque);
        from.steps_to(to) <= self.kind.range() && !from.line_to(to).any(is_glass)
    }

    fn can_do_harm(&self, player: &Player) -> bool {
        self.kind.damage() > 0 && !self.kind.is_friendly()
            || self.kind.can_be(Status::DrawnToFlame) && player.is_shining()
    }

    /// Of the next `turns`, in how many it could be hunting. One that has not noticed the player is wary first.
    fn turns_of_hunting(&self, turns: u32) -> u32 {
        let seeks_flame = self.kind.can_be(Status::DrawnToFlame) && self.seen.mood != Mood::Asleep;
        if self.seen.mood.is_roused() || seeks_flame { turns } else { turns - 1 }
    }

    fn is_held(&self) -> bool {
        matches!(self.seen.mood, Mood::Stone | Mood::Pinned)
    }
}

impl<'a> Dangers<'a> {
    pub fn of(view: &'a View) -> Self {
        let foe = |seen| Foe { view, seen, kind: view.kind_of(seen), reach: OnceCell::new() };
        Self { view, foresight: OnceCell::new(), foes: view.creatures.iter().map(foe).collect() }
    }

    fn foresight(&self) -> &Foresight<'a> {
        self.foresight.get_or_init(|| self.view.foresight())
    }

    /// Whether there are creatures of this kind in view, and none of them can get at the player.
    pub fn are_all_shut_off(&self, kind: &Name) -> bool {
        let mut of_the_kind = self.foes.iter().filter(|foe| foe.seen.kind == *kind).peekable();
        of_the_kind.peek().is_some() && of_the_kind.all(|foe| foe.is_shut_off_from(&[]))
    }

    /// Those that stand on `at`, or that would see the player there and could do something about it.
    pub fn creatures_against(&self, at: Point) -> Vec<&SeenCreature> {
        let mut against = self.watchers_of(at, &[at]);
        against.extend(self.blocker_on(at));
        against
    }

    fn watchers_of(&self, at: Point, way: &[Point]) -> Vec<&SeenCreature> {
        let mut watchers = self.foresight().watchers_of(at);
        watchers
            .retain(|seen| self.foes.iter().any(|foe| foe.seen.at == seen.at && !foe.is_shut_off_from(way)));
        watchers
    }

    fn blocker_on(&self, at: Point) -> Option<&'a SeenCreature> {
        self.view.creature_on(at).filter(|seen| seen.mood != Mood::Stone)
    }

    /// Why ground that does no harm yet is not safe to step onto.
    pub fn in_the_ground(&self, at: Point) -> Option<&'static str> {
        let (view, player) = (self.view, &self.view.player);
        let (glimpse, tile) = (view.glimpse(at)?, view.tile(at)?);
        let is_burning = |at| view.glimpse(at).is_some_and(|glimpse| glimpse.fire.is_some());
        if player.gear.has(Status::Fireproof) {
            None
        } else if glimpse.air.has_gas(view.rules()) && player.has_naked_flame() {
            Some("You stop: there is gas ahead, and your flame is open.")
        } else if tile.burns.is_some() && at.neighbours().any(is_burning) {
            Some("You stop: the fire is spreading to the ground ahead.")
        } else {
            None
        }
    }

    /// Why the player should not be walked onto `next`, which is the first step of `way`.
    pub fn objection_to(&self, next: Point, way: &[Point]) -> Option<String> {
        let (after, turns) = self.after_a_step(next)?;
        if let Some(blocker) = self.blocker_on(next) {
            return Some(words!(self.view, "in the way", creature = blocker.kind));
        } else if self.view.kindled_hearth().is_some() {
            return Some(words!(self.view, "hearth needs you"));
        } else if self.would_fill_dread(&after, turns) {
            return Some(words!(self.view, "stop for dread"));
        } else if self.view.heard.iter().any(|&at| at.steps_to(next) <= turns + 1)
            && !self.is_bright(&after, Trust::AllLight)
        {
            return Some(words!(self.view, "stop for a sound"));
        }
        let newly_watching = || {
            let watching = self.foresight().watchers(&self.view.player);
            let watcher = self.watchers_of(next, way).into_iter().find(|seen| !watching.contains(seen))?;
            Some(words!(self.view, "stop unseen", creature = watcher.kind))
        };
        self.foes
            .iter()
            .find_map(|foe| self.harm_from(foe, &after, turns))
            .or_else(|| self.in_the_ground(next).map(str::to_owned))
            .or_else(newly_watching)
    }

    fn would_fill_dread(&self, after: &Player, turns: u32) -> bool {
        let nerve = after.measure(Measure::Nerve);
        let is_in_the_dark = || !after.is_shining() && !Band::of(self.foresight().light_on(after)).is_lit();
        after.dread < nerve && after.dread + turns >= nerve && is_in_the_dark()
    }

    /// The player after a step onto `next`, and how many turns that gives everyone else.
    fn after_a_step(&self, next: Point) -> Option<(Player, u32)> {
        let tile = self.view.tile(next)?;
        let mut after = self.view.player.clone();
        after.step_onto(next, tile);
        let turns = turns_for(turns_to_enter(tile), Effort::Step, &after, self.foresight().hues_on(&after));
        after.flame = after.flame.filter(|flame| flame.fuel > turns * after.fuel_a_turn());
        Some((after, turns))
    }

    fn harm_from(&self, foe: &Foe, after: &Player, turns: u32) -> Option<String> {
        let kind = &foe.seen.kind;
        if !foe.seen.threat.is_empty() {
            return Some(format!("Not while the {kind} takes aim."));
        } else if !foe.can_do_harm(after) {
            return None;
        }
        // Any light but the lantern's may be gone by the next turn: carried off, shut out by a door, or faded.
        let is_in_reach = foe.moves_to_strike(after.at, foe.kind.pace.max(1) * turns).is_some();
        let trust = if is_in_reach { Trust::TheLantern } else { Trust::AllLight };
        if self.is_kept_off(foe, after, trust) {
            return None;
        } else if foe.is_held() {
            return self.letting_loose(foe, after, trust);
        }
        let turns = foe.turns_of_hunting(turns);
        // An arrow or a charge is announced a turn ahead, so only a slow step leaves no time to answer it.
        let could_shoot = foe.kind.range() > 1 && turns > 1 && foe.has_a_line(foe.seen.at, after.at);
        let could_strike = turns > 0 && foe.moves_to_strike(after.at, foe.kind.pace.max(1) * turns).is_some();
        (could_strike || could_shoot).then(|| format!("Not with the {kind} upon you."))
    }

    /// Whether the player stands in bright light that nothing in view is taking away.
    fn is_bright(&self, player: &Player, trust: Trust) -> bool {
        let gives_darkness = |foe: &Foe| {
            foe.kind.light.as_ref().is_some_and(|light| self.view.content.color_given(light).is_none())
        };
        let light = match trust {
            Trust::AllLight => self.foresight().light_on(player),
            Trust::TheLantern => self.foresight().own_light(player),
        };
        Band::of(light) == Band::Bright && !self.foes.iter().any(gives_darkness)
    }

    fn is_kept_off(&self, foe: &Foe, player: &Player, trust: Trust) -> bool {
        let has_light_all_round = player.is_shining() && !player.is_beaming();
        foe.kind.range() == 1
            && (foe.kind.can_be(Status::ShyOfLight) || foe.kind.can_be(Status::Stone) && has_light_all_round)
            && self.is_bright(player, trust)
    }

    /// Why the light might stop holding `foe`, if it is near enough for that to matter.
    fn letting_loose(&self, foe: &Foe, after: &Player, trust: Trust) -> Option<String> {
        foe.moves_to_strike(after.at, NEAR)?;
        // Squeezing past it leaves it where the player was.
        let at = if foe.seen.at == after.at { self.view.player.at } else { foe.seen.at };
        let surface =
            if foe.seen.footing == foe.seen.at { Surface::Ground } else { Surface::Face(foe.seen.facing) };
        let holds = |light| match foe.seen.mood {
            Mood::Stone => Band::of(light).is_lit(),
            _ => Band::of(light) == Band::Bright,
        };
        let (kind, lantern) = (&foe.seen.kind, self.view.lantern_light(after));
        if !holds(self.foresight().light_under(&lantern, at, surface.slot())) {
            Some(format!("You stop: one more step would take the light off the {kind}."))
        } else if trust == Trust::TheLantern && !holds(light_given(&lantern, at, surface.slot())) {
            Some(format!("Not so near the {kind} without your own light on it."))
        } else {
            None
        }
    }

    fn means_harm(&self, foe: &Foe) -> bool {
        let player = &self.view.player;
        foe.seen.mood.is_roused()
            && foe.can_do_harm(player)
            && !self.is_kept_off(foe, player, Trust::AllLight)
    }

    /// Whether it is after the player, and could get at them.
    pub fn is_a_threat(&self, seen: &SeenCreature) -> bool {
        self.foes
            .iter()
            .any(|foe| foe.seen.at == seen.at && self.means_harm(foe) && !foe.is_shut_off_from(&[]))
    }

    /// What is so near that the player should take one step at a time.
    pub fn at_hand(&self) -> Option<String> {
        let player = &self.view.player;
        let is_near = |foe: &&Foe| self.means_harm(foe) && foe.moves_to_strike(player.at, NEAR).is_some();
        if let Some(foe) = self.foes.iter().find(is_near) {
            return Some(words!(self.view, "close by", creature = foe.seen.kind));
        } else if self.view.heard.is_empty() {
            return None;
        }
        let around = flood(
            self.view,
            player.at,
            Gait::Flies,
            None,
            if self.is_bright(player, Trust::AllLight) { NEAR_IN_THE_LIGHT } else { NEAR },
        );
        self.view
            .heard
            .iter()
            .any(|&at| around.steps_to(at).is_some())
            .then(|| "Something is moving close by.".to_owned())
    }
}
