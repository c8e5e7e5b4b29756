//! Shrines, each of which gives one lens or wick of the few that it offers.

use rand::seq::IndexedRandom;

use super::{A_TURN, Attempt};
use crate::content::{ItemDef, Measure};
use crate::game::state::World;
use crate::game::{Refusal, What};
use crate::grid::Point;
use crate::source::Name;

impl World {
    /// A shrine that has been used offers nothing.
    pub fn offers_at(&self, at: Point) -> Vec<Name> {
        let offers = self.level().shrine_at(at).into_iter().flat_map(|shrine| &shrine.offers);
        offers.filter(|name| !self.player().worn.contains(name)).cloned().collect()
    }

    /// Stocks the shrines that the level left to chance.
    pub fn stock_shrines(&mut self) {
        let bare = self.level().shrines.iter().filter(|shrine| shrine.offers.is_empty());
        for at in Vec::from_iter(bare.map(|shrine| shrine.at)) {
            let offers = self.draw_offers(self.rules().run.shrine_offers as usize, &[]);
            self.set_offers(at, offers);
        }
    }

    /// Lenses and wicks that would do something for the player, and that are not among `left_out`.
    pub fn draw_offers(&mut self, count: usize, left_out: &[Name]) -> Vec<Name> {
        let is_free = |name: &Name| {
            let is_taken = self.player().worn.contains(name) || left_out.contains(name);
            !(is_taken || self.rules().run.offers_once && self.is_spoken_for(name))
        };
        let items = &self.content().items;
        let kit = self.player().worn.iter().map(|name| &items[name]).find(|item| item.kit);
        let is_of_use =
            |item: &ItemDef| item.is_offered() && !kit.is_some_and(|kit| item.adds_nothing_to(kit));
        let free = items.iter().filter(|(name, item)| is_of_use(item) && is_free(name));
        let free = Vec::from_iter(free.map(|(name, _)| name.clone()));
        free.sample(&mut self.progress.random, count).cloned().collect()
    }

    /// Whether it has been offered already, or is about to be.
    fn is_spoken_for(&self, name: &Name) -> bool {
        let progress = &self.progress;
        let mut prizes = progress.ways_down.iter().flat_map(|way| &way.prize).chain(&progress.prize);
        progress.offered.contains(name)
            || prizes.any(|prize| prize == name)
            || self.level().shrines.iter().any(|shrine| shrine.offers.contains(name))
    }

    pub fn note_offers(&mut self, at: Point) {
        self.progress.offered.extend(self.offers_at(at));
    }

    pub(super) fn wear(&mut self, name: Name) -> Attempt {
        let at = self.player().at;
        if !self.offers_at(at).contains(&name) {
            return Err(Refusal::NotOffered);
        }
        self.set_offers(at, Vec::new());
        self.put_on(&name);
        self.report(What::Wore(name));
        A_TURN
    }

    /// Spares for which that leaves no room are dropped.
    pub fn put_on(&mut self, item: &Name) {
        let content = self.content().clone();
        let without_room = self.change_player(|player| {
            player.wear(item, &content);
            let room = player.measure(Measure::Spares) as usize;
            player.spares.split_off(player.spares.len().min(room))
        });
        self.drop_flames(self.player().at, &without_room);
    }
}
