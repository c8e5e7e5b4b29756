//! What the ground does to whoever steps or stands on it.

use serde::{Deserialize, Serialize};

use super::Density;
use crate::game::creature::CreatureId;
use crate::game::{Event, Game, Outcome};
use crate::grid::Point;
use crate::source::Name;

pub const FIRE_HARM: u32 = 2;
/// Whoever has been in a fire burns on for some turns, unless they reach water.
pub const ALIGHT_TURNS: u32 = 3;
pub const ALIGHT_HARM: u32 = 1;
pub const FALL_HARM: u32 = 3;

/// Something other than a creature that does harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Peril {
    Fire,
    Blast,
    Fall,
    /// A tile of this name.
    Ground(Name),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game) enum Who {
    Player,
    Creature(CreatureId),
}

impl Game {
    /// What would harm anyone who stood on `at`.
    pub(in crate::game) fn peril_on(&self, at: Point) -> Option<Peril> {
        let tile = self.world.level.tile(at)?;
        if tile.falls {
            Some(Peril::Fall)
        } else if self.world.ground.fires.contains_key(&at) {
            Some(Peril::Fire)
        } else {
            (tile.harm > 0).then(|| {
                Peril::Ground(self.world.level.content.tiles.name(self.world.level.tiles[at]).clone())
            })
        }
    }

    /// The same for the player, whose own flame may be the danger.
    pub(in crate::game) fn peril_to_player_on(&self, at: Point) -> Option<Peril> {
        let would_explode = self.player_has_naked_flame() && self.gas_at(at) == Density::Thick;
        self.peril_on(at).or(would_explode.then_some(Peril::Blast))
    }

    /// Where a creature is willing to go.
    pub(in crate::game) fn is_safe(&self, at: Point) -> bool {
        self.world.level.is_walkable(at) && !self.world.ground.fires.contains_key(&at)
    }

    /// Crushes whatever on `at` gives way underfoot.
    pub(in crate::game) fn tread(&mut self, at: Point) {
        if let Some(into) = self.tile_at(at).trodden.clone() {
            self.transform(at, &into);
            self.relight();
        }
    }

    pub(super) fn afflict_bodies(&mut self) {
        let creatures = Vec::from_iter(self.world.creatures.keys().map(|&id| Who::Creature(id)));
        [Who::Player].into_iter().chain(creatures).for_each(|who| self.afflict(who));
    }

    fn afflict(&mut self, who: Who) {
        let (at, was_alight) = self.place_and_blaze(who);
        let (harm, is_wet) = (self.tile_at(at).harm, self.tile_at(at).douses);
        let peril = self.peril_on(at);
        let alight = match peril {
            Some(Peril::Fire) => ALIGHT_TURNS,
            _ if is_wet => 0,
            _ => was_alight.saturating_sub(1),
        };
        self.set_alight(who, alight);
        let is_burning = was_alight > 0 && !is_wet;
        if is_burning {
            self.ignite(at);
        } else if was_alight > 0 && (who == Who::Player || self.player_sees(at)) {
            self.events.push(Event::Doused(at));
        }
        match (peril, who) {
            (Some(Peril::Fire), _) => self.wound(who, FIRE_HARM, Peril::Fire),
            // The player's fall is a way down, and waits for the end of the turn.
            (Some(Peril::Fall), Who::Player) => {}
            (Some(Peril::Fall), _) => self.wound(who, u32::MAX, Peril::Fall),
            (Some(ground), _) => self.wound(who, harm + ALIGHT_HARM * u32::from(is_burning), ground),
            (None, _) if is_burning => self.wound(who, ALIGHT_HARM, Peril::Fire),
            (None, _) => {}
        }
    }

    fn place_and_blaze(&self, who: Who) -> (Point, u32) {
        match who {
            Who::Player => (self.world.player.at, self.world.player.alight),
            Who::Creature(id) => (self.world.creatures[&id].at, self.world.creatures[&id].alight),
        }
    }

    pub(in crate::game) fn set_alight(&mut self, who: Who, turns: u32) {
        let alight = match who {
            Who::Player => &mut self.world.player.alight,
            Who::Creature(id) => &mut self.creature_mut(id).alight,
        };
        if std::mem::replace(alight, turns) != turns {
            self.lighting.update_carried(&self.world, who);
        }
    }

    pub(in crate::game) fn wound(&mut self, who: Who, damage: u32, peril: Peril) {
        let Who::Creature(id) = who else {
            if self.world.outcome.is_none() {
                self.events.push(Event::Suffered { peril: peril.clone(), damage });
                self.hurt_player(damage, Outcome::Perished(peril));
            }
            return;
        };
        let creature = &self.world.creatures[&id];
        if self.is_stone(creature) && peril != Peril::Fall {
            return;
        }
        if self.player_sees(creature.at) && damage >= creature.health {
            self.events.push(Event::Perished { creature: creature.kind.clone(), peril });
        }
        self.hurt_creature(id, damage);
    }

    pub(in crate::game) fn hurt_player(&mut self, damage: u32, if_fatal: Outcome) {
        self.world.player.health = self.world.player.health.saturating_sub(damage);
        if self.world.player.health == 0 {
            self.end(if_fatal);
        }
    }

    /// Says whether it died.
    pub(in crate::game) fn hurt_creature(&mut self, id: CreatureId, damage: u32) -> bool {
        let creature = self.creature_mut(id);
        creature.health = creature.health.saturating_sub(damage);
        let (at, has_died) = (creature.at, creature.health == 0);
        if has_died {
            self.world.creatures.remove(&id);
            self.occupants.remove(&at);
            self.lighting.update_carried(&self.world, Who::Creature(id));
            self.part_terrain(at, None);
        }
        has_died
    }
}
