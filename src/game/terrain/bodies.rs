//! What the end of a turn does to the player and to each creature.

use crate::content::{Status, Trigger};
use crate::game::event::CreatureId;
use crate::game::rules::Footing;
use crate::game::state::{Who, World};
use crate::game::{Peril, What};
use crate::grid::Point;

impl World {
    /// `at` must be on the map.
    pub fn footing_on(&self, at: Point) -> Footing<'_> {
        Footing {
            tiles: &self.content().tiles,
            tile: self.level().tiles[at],
            is_burning: self.ground().is_burning(at),
            air: self.ground().air_at(at),
        }
    }

    pub fn afflict_bodies(&mut self) {
        let steps: [fn(&mut Self, CreatureId); 4] = [
            |world, id| world.afflict(Who::Creature(id)),
            Self::wear_off_statuses,
            |world, id| world.react(Who::Player, Trigger::FoesTurn, Some(id)),
            |world, id| world.react(Who::Creature(id), Trigger::Turn, None),
        ];
        let creatures = Vec::from_iter(self.creatures().keys().copied());
        self.afflict(Who::Player);
        self.react(Who::Player, Trigger::Turn, None);
        for id in creatures {
            for step in steps {
                if self.is_alive(id) {
                    step(self, id);
                }
            }
        }
    }

    /// Fire, water and harmful ground act on whoever is there.
    pub fn afflict(&mut self, who: Who) {
        let (at, fire) = (self.place_of(who), &self.rules().fire);
        let turns_alight = match who {
            Who::Player => self.player().alight,
            Who::Creature(id) => self.creature(id).timer(Status::Alight),
        };
        let peril = self.footing_on(at).peril().filter(|peril| !self.is_immune(who, peril));
        if peril.is_none() && turns_alight == 0 {
            return;
        }
        let (harm, is_wet) = (self.tile_at(at).harm, self.tile_at(at).douses);
        let turns_left = match peril {
            Some(Peril::Fire) => fire.alight_turns,
            _ if is_wet => 0,
            _ => turns_alight.saturating_sub(1),
        };
        self.set_alight(who, turns_left);
        let is_burning = turns_alight > 0 && !is_wet;
        if is_burning {
            self.ignite(at);
        } else if turns_alight > 0 {
            self.report_at(self.agent(who), at, What::Doused);
        }
        let blaze = if is_burning { fire.alight_harm } else { 0 };
        match (peril, who) {
            (Some(Peril::Fire), _) => self.wound(who, fire.harm, Peril::Fire),
            // The player's fall is a way down, and waits for the end of the turn.
            (Some(Peril::Fall), Who::Player) => {}
            (Some(Peril::Fall), _) => self.wound(who, u32::MAX, Peril::Fall),
            (Some(ground), _) => self.wound(who, harm + blaze, ground),
            (None, _) if is_burning => self.wound(who, blaze, Peril::Fire),
            (None, _) => {}
        }
    }
}
