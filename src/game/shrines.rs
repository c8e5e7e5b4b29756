//! Shrines, each of which gives one lens or wick of the few that it offers.

use rand::seq::IndexedRandom;

use super::ground::Who;
use super::player_turn::{Attempt, Cost};
use super::{Event, Game, Refusal, World};
use crate::content::Measure;
use crate::grid::Point;
use crate::level::Shrine;
use crate::source::Name;

const OFFERS: usize = 3;

impl World {
    /// Stocks the shrines that their level left to chance.
    pub(super) fn stock_shrines(&mut self) {
        let items = self.level.content.items.iter();
        let unworn = items.filter(|(name, item)| item.is_worn() && !self.player.worn.contains(name));
        let unworn = Vec::from_iter(unworn.map(|(name, _)| name));
        for shrine in self.level.shrines.iter_mut().filter(|shrine| shrine.offers.is_empty()) {
            shrine.offers = unworn.sample(&mut self.random, OFFERS).map(|&name| name.clone()).collect();
        }
    }
}

impl Game {
    /// One that has been used offers nothing.
    pub(super) fn shrine_at(&self, at: Point) -> Option<&Shrine> {
        let shrines = &self.world.level.shrines;
        shrines.binary_search_by_key(&at, |shrine| shrine.at).ok().map(|index| &shrines[index])
    }

    pub(super) fn offers_at(&self, at: Point) -> Vec<Name> {
        let offers = self.shrine_at(at).into_iter().flat_map(|shrine| &shrine.offers);
        offers.filter(|name| !self.world.player.worn.contains(name)).cloned().collect()
    }

    pub(super) fn wear(&mut self, name: Name) -> Attempt {
        let at = self.world.player.at;
        if !self.offers_at(at).contains(&name) {
            return Err(Refusal::NotOffered);
        }
        let World { level, player, .. } = &mut self.world;
        level.shrines.iter_mut().filter(|shrine| shrine.at == at).for_each(|shrine| shrine.offers.clear());
        player.wear(&name, &level.content);
        let extra =
            player.spares.split_off(player.spares.len().min(player.measure(Measure::Spares) as usize));
        self.lighting.update_shrine(&self.world.level.content, &Shrine { at, offers: Vec::new() });
        self.lighting.update_carried(&self.world, Who::Player);
        self.drop_flames(at, &extra);
        self.events.push(Event::Wore(name));
        Ok(Cost::Turn)
    }
}
