//! Shrines, each of which gives one lens or wick of the few that it offers.

use super::{A_TURN, Attempt};
use crate::content::Measure;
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

    pub(super) fn wear(&mut self, name: Name) -> Attempt {
        let (at, content) = (self.player().at, self.content().clone());
        if !self.offers_at(at).contains(&name) {
            return Err(Refusal::NotOffered);
        }
        self.empty_shrine(at);
        let without_room = self.change_player(|player| {
            player.wear(&name, &content);
            let room = player.measure(Measure::Spares) as usize;
            player.spares.split_off(player.spares.len().min(room))
        });
        self.drop_flames(at, &without_room);
        self.report(What::Wore(name));
        A_TURN
    }
}
