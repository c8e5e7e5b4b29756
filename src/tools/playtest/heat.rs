//! Where players walked, waited, were seen, died and gave up.

use std::collections::BTreeMap;

use crate::game::Game;
use crate::grid::Point;
use crate::level::Level;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trace {
    Walked,
    Waited,
    Seen,
    Died,
    GaveUp,
}

/// For each trace, level and tile, the number of runs that left it there. A level goes by its place in its game.
#[derive(Default)]
pub struct Heat(BTreeMap<(Trace, usize), BTreeMap<Point, u32>>);

impl Heat {
    /// For the heat of one run, which counts once on a tile however often it comes back.
    pub(super) fn mark(&mut self, trace: Trace, level: usize, at: Point) {
        self.0.entry((trace, level)).or_default().insert(at, 1);
    }

    /// Marks where a bot is, in the game that began on `first`.
    pub fn note(&mut self, game: &Game, first: &Level) {
        let (view, level) = (game.view(), game.level());
        let number = level
            .atlas
            .as_ref()
            .map_or_else(|| first.sequels.len() - level.sequels.len(), |atlas| atlas.here);
        let has_died = view.outcome.as_ref().is_some_and(|outcome| !outcome.is_win());
        let traces = [(Trace::Walked, true), (Trace::Seen, game.is_player_seen()), (Trace::Died, has_died)];
        for (trace, _) in traces.into_iter().filter(|&(_, is_left)| is_left) {
            self.mark(trace, number, view.player.at);
        }
    }

    pub fn add(&mut self, other: Self) {
        for (key, tiles) in other.0 {
            let own = self.0.entry(key).or_default();
            tiles.into_iter().for_each(|(at, runs)| *own.entry(at).or_default() += runs);
        }
    }

    pub(super) fn of(&self, trace: Trace, level: usize) -> impl Iterator<Item = (Point, u32)> {
        self.0.get(&(trace, level)).into_iter().flatten().map(|(&at, &runs)| (at, runs))
    }
}
