//! The dark closes in: after long on one depth, snuffers come for its flames.

use rand::seq::IndexedRandom;

use super::creature::{Clue, Creature, CreatureId, Mind};
use super::ground::Who;
use super::{Event, Game, World};
use crate::grid::DistanceMap;
use crate::level::{MOST_OF_A_SORT, Spawn};
use crate::source::Name;

/// How many turns ahead the player is warned.
pub const DARK_WARNING: u32 = 60;
const TURNS_BETWEEN_SNUFFERS: u32 = 30;
/// They come from between half this many steps away, and this many.
const FARTHEST_ARRIVAL: u32 = 24;

impl World {
    /// Below zero once the dark has closed in.
    pub(super) fn turns_until_dark(&self) -> Option<i64> {
        self.level.dark_closes.map(|turns| i64::from(turns) - i64::from(self.turn - self.dark_since))
    }
}

impl Game {
    pub(super) fn close_in(&mut self) {
        match self.world.turns_until_dark() {
            Some(turns) if turns == i64::from(DARK_WARNING) => self.events.push(Event::DarkGathers),
            Some(turns @ ..=0) if turns % i64::from(TURNS_BETWEEN_SNUFFERS) == 0 => self.summon_snuffer(),
            _ => {}
        }
    }

    fn summon_snuffer(&mut self) {
        let (level, player) = (&self.world.level, self.world.player.at);
        let near =
            DistanceMap::flood(player, FARTHEST_ARRIVAL, level.tiles.bounds(), |at| level.is_walkable(at));
        let farthest = near.nearest_first().last().and_then(|&at| near.steps_to(at)).unwrap_or(0);
        let ways_in = near.nearest_first().iter().copied().filter(|&at| {
            near.steps_to(at) > Some(farthest / 2)
                && !self.player_sees(at)
                && !self.occupants.contains_key(&at)
        });
        let way_in = Vec::from_iter(ways_in).choose(&mut self.world.random).copied();
        let Some(at) = way_in.filter(|_| self.world.creatures.len() < MOST_OF_A_SORT) else { return };

        let kind = Name::new("snuffer");
        let spawn = Spawn { at, kind, asleep: false, facing: Spawn::USUAL_FACING, patrol: Vec::new() };
        let mind = Mind::Wary(player).after(Clue::Nothing);
        let id = self.world.creatures.keys().last().map_or(CreatureId(0), |last| CreatureId(last.0 + 1));
        let snuffer = Creature { mind, clings: false, ..Creature::new(spawn, &self.world.level.content) };
        self.world.creatures.insert(id, snuffer);
        self.occupants.insert(at, id);
        self.lighting.update_carried(&self.world, Who::Creature(id));
        self.part_terrain(at, None);
        self.events.push(Event::SnufferCame);
    }
}
