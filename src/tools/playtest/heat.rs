//! Where bots walked, were seen and died.

use std::collections::BTreeMap;

use crate::game::Game;
use crate::grid::Point;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trace {
    Walked,
    Seen,
    Died,
}

/// For each trace, level and tile, the number of runs that left it there. A level goes by how many
/// follow it.
#[derive(Default)]
pub struct Heat(BTreeMap<(Trace, usize), BTreeMap<Point, u32>>);

impl Heat {
    /// For the heat of one run, which counts once on a tile however often it comes back.
    pub fn note(&mut self, game: &Game) {
        let view = game.view();
        let has_died = view.outcome.as_ref().is_some_and(|outcome| !outcome.is_win());
        let traces = [(Trace::Walked, true), (Trace::Seen, game.is_player_seen()), (Trace::Died, has_died)];
        for (trace, _) in traces.into_iter().filter(|&(_, is_left)| is_left) {
            self.0.entry((trace, game.level().sequels.len())).or_default().insert(view.player.at, 1);
        }
    }

    pub fn add(&mut self, other: Self) {
        for (key, tiles) in other.0 {
            let own = self.0.entry(key).or_default();
            tiles.into_iter().for_each(|(at, runs)| *own.entry(at).or_default() += runs);
        }
    }

    pub(super) fn of(&self, trace: Trace, levels_after: usize) -> impl Iterator<Item = (Point, u32)> {
        self.0.get(&(trace, levels_after)).into_iter().flatten().map(|(&at, &runs)| (at, runs))
    }
}
