//! What stands on a tile of a level that is in play.

use super::{Holder, Lamp, Level, Rune, Shrine};
use crate::grid::Point;

impl Level {
    /// The lookups here need this order. It also keeps the order in which a file lists things from
    /// making any difference to play.
    pub fn sort_by_place(&mut self) {
        self.holders.sort_by_key(|holder| holder.at);
        self.lamps.sort_by_key(|lamp| lamp.at);
        self.runes.sort_by_key(|rune| rune.at);
        self.shrines.sort_by_key(|shrine| shrine.at);
        self.signs.sort_by_key(|sign| sign.at);
        self.spawns.sort_by_key(|spawn| spawn.at);
    }

    pub fn holder_at(&self, at: Point) -> Option<Holder> {
        find(&self.holders, at, |holder| holder.at).copied()
    }

    pub fn rune_at(&self, at: Point) -> Option<Rune> {
        find(&self.runes, at, |rune| rune.at).copied()
    }

    pub fn shrine_at(&self, at: Point) -> Option<&Shrine> {
        find(&self.shrines, at, |shrine| shrine.at)
    }

    pub fn sign_at(&self, at: Point) -> Option<&str> {
        find(&self.signs, at, |sign| sign.at).map(|sign| sign.text.as_str())
    }

    pub fn lamps_at(&self, at: Point) -> impl Iterator<Item = &Lamp> {
        let from_here = &self.lamps[self.lamps.partition_point(|lamp| lamp.at < at)..];
        from_here.iter().take_while(move |lamp| lamp.at == at)
    }

    /// Whether something stands on `at` that nothing else may cover.
    pub fn has_fixture(&self, at: Point) -> bool {
        self.holder_at(at).is_some()
            || self.shrine_at(at).is_some()
            || self.sign_at(at).is_some()
            || self.hearths.contains_key(&at)
    }
}

fn find<T>(sorted: &[T], at: Point, place: impl FnMut(&T) -> Point) -> Option<&T> {
    sorted.binary_search_by_key(&at, place).ok().map(|index| &sorted[index])
}
