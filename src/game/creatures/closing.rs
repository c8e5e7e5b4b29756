//! The dark closes in: after long on one depth, creatures come for its flames.

use rand::seq::IndexedRandom;

use crate::content::{Clue, Mind};
use crate::game::state::{Creature, Who, World};
use crate::game::{Agent, What};
use crate::grid::DistanceMap;
use crate::level::MOST_OF_A_SORT;

impl World {
    /// Below zero once the dark has closed in.
    pub fn turns_until_dark(&self) -> Option<i64> {
        let waited = self.progress.turn - self.progress.dark_since;
        self.level().dark_closes.map(|turns| i64::from(turns) - i64::from(waited))
    }

    pub fn close_in(&mut self) {
        let dark = &self.rules().dark;
        match self.turns_until_dark() {
            Some(turns) if turns == i64::from(dark.warning) => {
                self.report_at(Agent::Level, self.player().at, What::DarkGathers);
            }
            Some(turns @ ..=0) if turns % i64::from(dark.turns_between) == 0 => self.send_one_from_the_dark(),
            _ => {}
        }
    }

    fn send_one_from_the_dark(&mut self) {
        let (level, player, dark) = (self.level(), self.player().at, &self.rules().dark);
        let near = DistanceMap::flood(player, dark.farthest_arrival, level.tiles.bounds(), |at| {
            level.is_walkable(at)
        });
        let farthest = near.nearest_first().last().and_then(|&at| near.steps_to(at)).unwrap_or(0);
        let ways_in = near.nearest_first().iter().copied().filter(|&at| {
            near.steps_to(at) > Some(farthest / 2) && !self.player_sees(at) && self.is_vacant(at)
        });
        let way_in = Vec::from_iter(ways_in).choose(&mut self.progress.random).copied();
        if let Some(at) = way_in
            && self.creatures().len() < MOST_OF_A_SORT
        {
            let mind = Mind::Wary(player).after(Clue::Nothing, self.rules());
            let id = self.add_creature(Creature::newcomer(dark.creature.clone(), at, mind, self.content()));
            // The player knows that it is near, and not where.
            self.report_at(self.agent(Who::Creature(id)), player, What::CameFromTheDark);
        }
    }
}
