//! A bot's errands: hearths, flames, loot, unknown ground and the way on.

use super::contender::Without;
use super::kindling::flame_on;
use super::searcher::{Searcher, step_to};
use crate::content::{Exit, Hue, Measure, Status};
use crate::game::{Action, Fixture, Mood, STEP_COST, SeenHearth, View};
use crate::grid::{Direction, Point, Rect, cheapest_way};
use crate::level::{Gift, Mount};

/// With this many turns left before the dark closes in, it makes for the stairs.
const TURNS_FOR_LEAVING: i64 = 130;
/// Where the dark never closes in, it looks round for this many.
const TURNS_FOR_LOOKING: u32 = 150;
const SHUNNING_TOLL: u32 = 3 * STEP_COST;
/// With less health, it lights no hearth that does not heal.
const HEALTH_FOR_A_SHRINE: u32 = 9;
/// How far it goes out of its way for loot.
const DETOUR: i32 = 7;

impl Searcher {
    pub(super) fn roam(&mut self, view: &View) -> Option<Action> {
        let at = view.player.at;
        if let Some(action) = self.use_what_is_here(view) {
            self.visit.plan.clear();
            return Some(action);
        }
        self.shun_bystanders(view);
        self.visit.plan.pop_if(|next| *next == at);
        let plan = &self.visit.plan;
        let is_sound =
            plan.last().is_some_and(|&next| next.steps_to(at) == 1 && view.creature_on(next).is_none())
                && plan.iter().all(|&tile| view.memory(tile).is_none() || view.step_cost(tile).is_some());
        if !(is_sound && self.is_worth_going_to(view, plan[0])) {
            self.visit.plan = self.plan(view).map_or(Vec::new(), |way| way.into_iter().rev().collect());
        }
        match self.visit.plan.last() {
            Some(&next) => Some(step_to(view, next)),
            None => self.dare_the_way_on(view),
        }
    }

    fn shun_bystanders(&mut self, view: &View) {
        for seen in
            view.creatures.iter().filter(|seen| matches!(seen.mood, Mood::Asleep | Mood::Calm | Mood::Stone))
        {
            if !self.visit.shunned.contains(&seen.at) {
                let reach = if view.kind_of(seen).sweep.is_some() { 5 } else { 2 };
                self.visit.shunned.extend(Rect::around(seen.at, reach).points());
                self.visit.plan.clear();
            }
        }
    }

    fn use_what_is_here(&mut self, view: &View) -> Option<Action> {
        let player = &view.player;
        if let Some(offers) = view.offers().get(&player.at)
            && self.visit.done_with.insert(player.at)
            && let Some(offer) = self.best_offer(view, offers)
        {
            return Some(Action::Wear(offer));
        } else if let Some(action) = Self::gather_a_flame(view).or_else(|| self.see_to_the_hearth(view)) {
            return Some(action);
        }
        let is_leaving = self.is_its_way_on(view, player.at)
            && self.next_hearth(view).is_none()
            && self.visit.plan.first().is_none_or(|&goal| goal == player.at);
        let climbs = view.tile(player.at)?.exit == Some(Exit::Up);
        (is_leaving && self.way_to_something(view).is_none()).then_some(if climbs {
            Action::Ascend
        } else {
            Action::Descend
        })
    }

    fn gather_a_flame(view: &View) -> Option<Action> {
        if !Self::wants_flames(view) {
            return None;
        }
        let lit = view.holders_in_reach.iter().find(|holder| holder.flame.is_some()).map(|holder| holder.at);
        let at = lit.or_else(|| Some(view.flames_to_dip_in().first()?.0))?;
        // It is taken in by a lure only until it has met what hangs behind one.
        let is_a_lure = matches!(view.memory(at)?.fixture, Some(Fixture::Lure(_)));
        let knows_better = view.met.iter().any(|kind| view.content.creatures[kind].can_be(Status::Masked));
        Some(match view.rules().lantern.has_fuel() {
            _ if is_a_lure && knows_better => step_to(view, at),
            true => Action::Take(at),
            false => Action::Dip(at),
        })
    }

    fn see_to_the_hearth(&mut self, view: &View) -> Option<Action> {
        let seen = self.next_hearth(view)?;
        if self.visit.kit.is_none() && seen.is_cold() && seen.at.steps_to(view.player.at) == 1 {
            self.visit.kit = self.choose_a_kit(view, seen);
            self.visit.plan.clear();
            if self.visit.kit.is_none() {
                self.visit.done_with.insert(seen.at);
            }
        }
        self.visit.kit?.next_action(view, self.contender.may(Without::Swap))
    }

    /// Those that do not heal come first, while it has the health for them.
    fn next_hearth<'a>(&self, view: &'a View) -> Option<&'a SeenHearth> {
        let player = &view.player;
        let is_wanted = |seen: &&SeenHearth| match seen.hearth.gives {
            _ if seen.fire.has_held() => false,
            Gift::Stairs => true,
            _ if self.visit.done_with.contains(&seen.at) || player.bears_first_flame => false,
            Gift::Health | Gift::Shrine if seen.fire.was_put_out => seen.fire.is_kindled(),
            Gift::Health => player.health < player.measure(Measure::Health),
            Gift::Shrine => player.health >= HEALTH_FOR_A_SHRINE.min(player.measure(Measure::Health)),
        };
        let begun = self.visit.kit.and_then(|kit| view.hearth_on(kit.hearth));
        begun.or_else(|| view.hearths.iter().filter(is_wanted).min_by_key(|seen| seen.hearth.gives.heals()))
    }

    /// Of two stairs, it takes one by whim, so that its runs see every place alike.
    fn is_its_way_on(&self, view: &View, at: Point) -> bool {
        let chosen = view.ways_down.get(self.visit.whim as usize / 8 % view.ways_down.len().max(1));
        view.is_way_on(at) && chosen.is_none_or(|way| way.at == at || view.player.bears_first_flame)
    }

    /// Whether a hearth would heal it on `at`, by as much as it can.
    fn has_warmth(view: &View, at: Point) -> bool {
        let player = &view.player;
        let is_needed = view
            .rules()
            .pursuit
            .as_ref()
            .is_some_and(|rules| player.health + rules.warmth <= player.measure(Measure::Health));
        is_needed
            && player.bears_first_flame
            && view.hearths.iter().any(|seen| seen.fire.has_warmth() && seen.at.steps_to(at) == 1)
    }

    fn is_pressed(&self, view: &View) -> bool {
        let player = &view.player;
        let is_late = match view.turns_until_dark {
            Some(turns) => turns < TURNS_FOR_LEAVING,
            None => view.turn - self.visit.arrived > TURNS_FOR_LOOKING,
        };
        player.bears_first_flame || is_late || player.flame.is_none() && player.spares.is_empty()
    }

    fn wants_flames(view: &View) -> bool {
        view.player.has_room_for_a_spare()
            && (view.rules().lantern.has_fuel() || !view.player.bears_first_flame)
    }

    /// Whether, from `at`, a flame that `suits` is in reach.
    fn reaches_a_flame(view: &View, at: Point, suits: impl Fn(Hue) -> bool) -> bool {
        at.neighbours().chain([at]).any(|tile| {
            let mount = view.memory(tile).and_then(|memory| memory.fixture?.mount());
            let is_behind_it = matches!(mount, Some(Mount::Sconce(side)) if tile.step(side) != at);
            !is_behind_it && flame_on(view, tile).is_some_and(&suits)
        })
    }

    fn has_loot(&self, view: &View, at: Point) -> bool {
        Self::wants_flames(view) && Self::reaches_a_flame(view, at, |_| true)
            || view.has_an_item_to_take(at)
            || view.offers().contains_key(&at) && !self.visit.done_with.contains(&at)
    }

    fn is_worth_going_to(&self, view: &View, at: Point) -> bool {
        let is_by_the_hearth = self.next_hearth(view).is_some_and(|seen| seen.at.steps_to(at) == 1);
        is_by_the_hearth
            || self.is_its_way_on(view, at)
            || view.is_frontier(at)
            || self.has_loot(view, at)
            || Self::has_warmth(view, at)
    }

    fn toll(&self, view: &View, at: Point) -> Option<u32> {
        let beside =
            view.creatures.iter().filter(|seen| seen.at.steps_to(at) <= 1 && seen.mood != Mood::Stone);
        let bodies: u32 =
            beside.map(|seen| u32::from(seen.mood.is_roused()) + u32::from(seen.at == at)).sum();
        let treads = self.visit.treads.get(&at).map_or(0, |treads| STEP_COST * (treads / 4));
        let whim = (at.x as u32 ^ (at.y as u32) << 16 ^ self.visit.whim).wrapping_mul(0x9e37_79b1) >> 31;
        Some(SHUNNING_TOLL * (bodies + u32::from(self.visit.shunned.contains(&at))) + treads + whim)
    }

    /// Loot that is near, and on a level with no hearths to go by, unknown ground while there may be more to find.
    fn way_to_something(&self, view: &View) -> Option<Vec<Point>> {
        let (at, near) = (view.player.at, Rect::around(view.player.at, DETOUR));
        if self.is_pressed(view) {
            return view.way_to(
                |goal| goal != at && Self::has_warmth(view, goal),
                |tile| self.toll(view, tile).filter(|_| near.contains(tile)),
            );
        }
        let has_loot = |goal| goal != at && self.has_loot(view, goal);
        view.way_to(has_loot, |tile| self.toll(view, tile).filter(|_| near.contains(tile))).or_else(|| {
            let explores = view.hearths.is_empty() && Self::wants_flames(view);
            explores.then(|| self.way_to_more(view)).flatten()
        })
    }

    fn way_to_more(&self, view: &View) -> Option<Vec<Point>> {
        let has_more = |goal| goal != view.player.at && (view.is_frontier(goal) || self.has_loot(view, goal));
        view.way_to(has_more, |at| self.toll(view, at))
    }

    fn plan(&mut self, view: &View) -> Option<Vec<Point>> {
        if let Some(lacking) = self.visit.kit.and_then(|kit| kit.lacks(view)) {
            let has_it = |at| at != view.player.at && Self::reaches_a_flame(view, at, |hue| hue == lacking);
            match view.way_to(has_it, |at| self.toll(view, at)) {
                Some(way) => return Some(way),
                None => (self.visit.kit, self.visit.has_failed_to_fetch) = (None, true),
            }
        }
        let toll = |at| self.toll(view, at);
        let something = if self.visit.kit.is_none() { self.way_to_something(view) } else { None };
        something.or_else(|| match self.next_hearth(view) {
            Some(seen) => view.hopeful_way_to(seen.at, toll),
            None => {
                let way_on =
                    view.knows_a_way_on().then(|| view.way_to(|goal| self.is_its_way_on(view, goal), toll));
                way_on.flatten().or_else(|| self.way_to_more(view))
            }
        })
    }

    /// With no safe way left, it goes through whatever does harm but can be lived through.
    fn dare_the_way_on(&mut self, view: &View) -> Option<Action> {
        let hearth = self.next_hearth(view).map(|seen| seen.at);
        self.visit.done_with.extend(hearth);
        let cost = |at: Point| {
            let tile = view.tile(at).filter(|tile| tile.is_passable() && !tile.falls)?;
            let is_burning = view.glimpse(at).is_some_and(|glimpse| glimpse.fire.is_some());
            (!is_burning && view.creature_on(at).is_none()).then_some(1 + 10 * tile.harm)
        };
        let is_goal = |at: Point| {
            view.is_frontier(at)
                || hearth.map_or(self.is_its_way_on(view, at), |hearth| hearth.steps_to(at) == 1)
        };
        let way = cheapest_way(view.player.at, view.bounds(), cost, is_goal)?;
        Direction::from_signs(*way.first()? - view.player.at).map(Action::Dare)
    }
}
