//! How a bot makes ready for a hearth: it tries each hue against those that will answer, and fetches the best.

use super::appraisal::{Purpose, Worth};
use super::contender::{Horizon, Without};
use super::kit::Flames;
use super::lookahead::Lookahead;
use super::searcher::Searcher;
use crate::content::{Hue, Hues, Measure};
use crate::game::{Action, Fixture, Search, SeenHearth, View};
use crate::grid::{Point, Rect};

/// It goes no farther than this from a hearth for a flame.
const FETCHING_REACH: i32 = 9;
/// A trial is played with this far a view, and then goes on from where its best line ended.
const TRIAL: Horizon = Horizon { turns: 7, lines: 2 };
/// It leaves a hearth that it need not light, if the trial ends with less health than this.
const LEAST_HEALTH_LEFT: u32 = 5;

/// The hue of a flame that is known to burn on `at`.
pub fn flame_on(view: &View, at: Point) -> Option<Hue> {
    match view.memory(at)?.fixture? {
        Fixture::Holder(_, flame) => flame,
        Fixture::Hearth => view.hearth_on(at)?.fire.flame_to_dip_in(),
        _ => None,
    }
}

pub fn flames_near(hearth: Point, view: &View) -> impl Iterator<Item = (Point, Hue)> {
    Rect::around(hearth, FETCHING_REACH).points().filter_map(|at| Some((at, flame_on(view, at)?)))
}

impl Searcher {
    /// For a hearth that the bot stands beside. Nothing, if it is better left cold.
    pub(super) fn choose_a_kit(&self, view: &View, seen: &SeenHearth) -> Option<Flames> {
        let (player, held) = (&view.player, view.player.hues());
        let can_fetch = player.measure(Measure::Spares) > 0
            && !player.bears_first_flame
            && !self.visit.has_failed_to_fetch;
        let near = flames_near(seen.at, view).map(|(_, hue)| hue);
        let to_be_had = if can_fetch { held.and(near.collect()) } else { held };
        let fixed = self.contender.fixed_hue.filter(|&hue| to_be_had.has(hue));

        let start = Search::of(view);
        let trial = |hue: Hue, lantern: Hue| {
            let kit = Flames { hearth: seen.at, hue, lantern };
            (self.try_out(kit, start.clone(), view, seen), kit)
        };
        // Which hue is in the lantern is asked second, which saves trying every pair.
        let first_lantern = |hue: Hue| {
            let usual = player.flame.map(|flame| flame.hue).into_iter().chain(held.iter());
            usual.chain(to_be_had.iter()).find(|&other| other != hue && can_fetch).unwrap_or(hue)
        };
        let hues = fixed.map_or(to_be_had, |hue| Hues::from_iter([hue]));
        let best =
            hues.iter().map(|hue| trial(hue, first_lantern(hue))).max_by_key(|((worth, _), _)| *worth)?;
        let may_swap = self.contender.may(Without::Swap);
        let others = to_be_had
            .iter()
            .filter(|&hue| can_fetch && may_swap && hue != best.1.lantern && hue != best.1.hue);
        let trials = others.map(|lantern| trial(best.1.hue, lantern)).chain([best]);
        let ((_, health), kit) = trials.max_by_key(|((worth, _), _)| *worth)?;
        let kit = if may_swap { kit } else { Flames { lantern: kit.hue, ..kit } };
        (health >= LEAST_HEALTH_LEFT || view.hearth_in_the_way().is_some_and(|needed| needed.at == seen.at))
            .then_some(kit)
    }

    /// Plays the whole fight, and gives its worth and the health that is left.
    fn try_out(&self, kit: Flames, mut search: Search, view: &View, seen: &SeenHearth) -> (Worth, u32) {
        let kept = view.player.hues().iter().filter(|&hue| hue != kit.hue && hue != kit.lantern);
        search.hand_over(kit.lantern, [kit.hue].into_iter().chain(kept));
        self.play_out(
            search,
            (kit.hearth, kit.hue),
            &Purpose::defending(seen),
            self.contender.horizon(TRIAL),
            view,
        )
    }

    pub(super) fn play_out(
        &self,
        mut search: Search,
        (hearth, hue): (Point, Hue),
        purpose: &Purpose,
        horizon: Horizon,
        view: &View,
    ) -> (Worth, u32) {
        let lookahead = Lookahead { repertoire: &self.repertoire(view), purpose, horizon };
        let last_turn = view.turn + view.rules().hearths.turns;
        if search.act(Action::Kindle(hearth, hue)).is_ok() {
            while !purpose.is_settled(&search) && search.turn() < last_turn {
                search = lookahead.best_line(search, Vec::new()).search;
            }
        }
        (purpose.appraise(&search, self.contender), search.player().health)
    }
}
