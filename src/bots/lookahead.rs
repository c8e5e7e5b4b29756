//! A beam search: every move is played on each of a few lines, and the best of what follows go on.

use std::cmp::Reverse;
use std::rc::Rc;

use super::appraisal::{Purpose, Worth};
use super::contender::Horizon;
use super::moves::{Repertoire, Sort};
use crate::game::{Action, Search};

/// Other work on the lantern is tried with only this many of the best deeds, and with every blow.
const DEEDS_FOR_THE_LANTERN: usize = 1;
const DEEDS_WHEN_THOROUGH: usize = 4;
/// Work that helped one of those is then tried with this many.
const DEEDS_FOR_THE_BEST_WORK: usize = 5;
/// For this many turns, the best line that began with each sort of deed goes on, however it looks.
const TURNS_OF_GRACE: u32 = 3;
/// A line is ranked by where it ends, and by this fraction of its rank a turn earlier, so that a gain is
/// not put off.
const HINDSIGHT: Worth = 5;

#[derive(Clone)]
pub struct Line {
    pub search: Search,
    /// The actions of its first turn.
    pub opening: Rc<[Action]>,
    pub worth: Worth,
    rank: Worth,
}

impl Line {
    fn sort(&self) -> Option<Sort> {
        self.opening.last().map(Sort::of)
    }

    /// Lines that are this alike are nearly always the same position, reached in two ways.
    fn is_like(&self, other: &Self) -> bool {
        let key = |line: &Self| {
            let player = line.search.player();
            (line.worth, player.at, player.flame.map(|flame| flame.hue))
        };
        key(self) == key(other)
    }
}

pub struct Lookahead<'a> {
    pub repertoire: &'a Repertoire,
    pub purpose: &'a Purpose,
    pub horizon: Horizon,
}

impl Lookahead<'_> {
    /// `at_hand` are more deeds to try on the first turn.
    pub fn best_line(&self, search: Search, at_hand: Vec<Action>) -> Line {
        let mut first_only = self.repertoire.throws(&search);
        first_only.extend(at_hand);
        let mut lines = vec![Line { search, opening: Rc::new([]), worth: 0, rank: 0 }];
        for turn in 1..=self.horizon.turns {
            let mut longer = Vec::from_iter(
                lines.iter().flat_map(|line| self.sequels(line, std::mem::take(&mut first_only))),
            );
            longer.sort_by_key(|line| Reverse(line.rank));
            lines = self.survivors(longer, turn < TURNS_OF_GRACE.min(self.horizon.turns));
        }
        lines.swap_remove(0)
    }

    /// `lines` are in order, with the best first.
    fn survivors(&self, lines: Vec<Line>, keeps_each_sort: bool) -> Vec<Line> {
        let mut kept: Vec<Line> = Vec::new();
        for line in lines {
            let has_room = kept.len() < self.horizon.lines && !kept.iter().any(|other| other.is_like(&line));
            if has_room || keeps_each_sort && kept.iter().all(|other| other.sort() != line.sort()) {
                kept.push(line);
            }
        }
        kept
    }

    /// There is always at least one.
    fn sequels(&self, line: &Line, more_deeds: Vec<Action>) -> Vec<Line> {
        if self.purpose.is_settled(&line.search) {
            return vec![Line { rank: line.worth + line.rank / HINDSIGHT, ..line.clone() }];
        }
        let deeds = self.repertoire.deeds(&line.search).into_iter().chain(more_deeds);
        let mut plain = Vec::from_iter(
            deeds.filter_map(|deed| Some((self.after(line, std::slice::from_ref(&deed))?, deed))),
        );
        plain.sort_by_key(|(sequel, _)| Reverse(sequel.rank));

        let here = line.search.player_at();
        let is_a_blow = |deed: &Action| matches!(deed, Action::Step(way) if line.search.foes().any(|foe| foe.at == here.step(*way)));
        let work = self.repertoire.lantern_work(&line.search);
        let (mut sequels, mut found) = (Vec::new(), None);
        for (place, (plain, deed)) in plain.into_iter().enumerate() {
            let tries_all = place
                < if self.repertoire.is_thorough { DEEDS_WHEN_THOROUGH } else { DEEDS_FOR_THE_LANTERN }
                || is_a_blow(&deed);
            let tried = work
                .iter()
                .filter(|&work| tries_all || place < DEEDS_FOR_THE_BEST_WORK && Some(work) == found);
            let lit = tried.filter_map(|work| {
                Some((self.after(line, &[work, std::slice::from_ref(&deed)].concat())?, work))
            });
            // Only the best goes on, or one deed would fill every line.
            let best = lit.filter(|(lit, _)| lit.rank > plain.rank).min_by_key(|(lit, _)| Reverse(lit.rank));
            found = found.or(best.as_ref().map(|&(_, work)| work));
            sequels.push(best.map_or(plain, |(lit, _)| lit));
        }
        sequels
    }

    /// Plays `actions` until one of them takes time.
    fn after(&self, line: &Line, actions: &[Action]) -> Option<Line> {
        let (mut search, mut played) = (line.search.clone(), 0);
        while played < actions.len() && search.turn() == line.search.turn() {
            search.act(actions[played].clone()).ok()?;
            played += 1;
        }
        let opening =
            if line.opening.is_empty() { actions[..played].into() } else { Rc::clone(&line.opening) };
        let worth = self.purpose.appraise(&search, self.repertoire.contender);
        Some(Line { search, opening, worth, rank: worth + line.rank / HINDSIGHT })
    }
}
