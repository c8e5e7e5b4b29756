//! What the ground does to whoever steps or stands on it.

use serde::{Deserialize, Serialize};

use super::Density;
use crate::content::{Gait, Knack, Trait};
use crate::game::creature::{CreatureId, Mind};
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
    /// Light itself, and another creature of this name. Only creatures suffer these.
    Light,
    Creature(Name),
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
                Peril::Ground(self.world.level.content.tiles.shown_name(self.world.level.tiles[at]).clone())
            })
        }
    }

    /// The same for the player, whose own flame may be the danger.
    pub(in crate::game) fn peril_to_player_on(&self, at: Point) -> Option<Peril> {
        let would_explode = self.world.player.has_naked_flame() && self.gas_at(at) == Density::Thick;
        self.peril_on(at)
            .or(would_explode.then_some(Peril::Blast))
            .filter(|peril| !self.is_immune(Who::Player, peril))
    }

    fn is_immune(&self, who: Who, peril: &Peril) -> bool {
        let is_fiery = matches!(peril, Peril::Fire | Peril::Blast);
        let Who::Creature(id) = who else { return is_fiery && self.world.player.gear.has(Knack::Fireproof) };
        let creature = &self.world.creatures[&id];
        let kind = self.kind_of(creature);
        match peril {
            Peril::Fall | Peril::Ground(_) if matches!(kind.gait, Gait::Flies | Gait::Clings) => true,
            Peril::Fall => false,
            _ => is_fiery && kind.has(Trait::Fireproof) || self.is_proof(creature),
        }
    }

    /// Crushes whatever on `at` gives way underfoot.
    pub(in crate::game) fn tread(&mut self, at: Point) {
        if let Some(into) = self.tile_at(at).trodden.clone() {
            self.transform(at, &into);
            self.relight();
        }
    }

    pub(super) fn afflict_bodies(&mut self) {
        let creatures = Vec::from_iter(self.world.creatures.keys().copied());
        self.afflict(Who::Player);
        for id in creatures {
            let steps: [fn(&mut Self, CreatureId); 3] =
                [|game, id| game.afflict(Who::Creature(id)), Self::feel_the_light, Self::vent];
            for step in steps {
                if self.is_alive(id) {
                    step(self, id);
                }
            }
        }
    }

    fn afflict(&mut self, who: Who) {
        let (at, was_alight) = self.place_and_blaze(who);
        let (harm, is_wet) = (self.tile_at(at).harm, self.tile_at(at).douses);
        let peril = self.peril_on(at).filter(|peril| !self.is_immune(who, peril));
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

    pub(in crate::game) fn place_of(&self, who: Who) -> Point {
        self.place_and_blaze(who).0
    }

    fn place_and_blaze(&self, who: Who) -> (Point, u32) {
        match who {
            Who::Player => (self.world.player.at, self.world.player.alight),
            Who::Creature(id) => (self.world.creatures[&id].at, self.world.creatures[&id].alight),
        }
    }

    pub(in crate::game) fn set_alight(&mut self, who: Who, turns: u32) {
        let turns = if self.is_immune(who, &Peril::Fire) { 0 } else { turns };
        let alight = match who {
            Who::Player => &mut self.world.player.alight,
            Who::Creature(id) => &mut self.creature_mut(id).alight,
        };
        if std::mem::replace(alight, turns) != turns {
            self.lighting.update_carried(&self.world, who);
        }
    }

    pub(in crate::game) fn wound(&mut self, who: Who, damage: u32, peril: Peril) {
        if self.is_immune(who, &peril) {
            return;
        }
        let Who::Creature(id) = who else {
            if self.world.outcome.is_none() {
                self.events.push(Event::Suffered { peril: peril.clone(), damage });
                self.hurt_player(damage, Outcome::Perished(peril));
            }
            return;
        };
        let creature = &self.world.creatures[&id];

        if self.player_sees(creature.at) && damage >= creature.health {
            self.events.push(Event::Perished { creature: creature.kind.clone(), peril });
        }
        // One that sleeps, or passes for a flame, does so no longer.
        if matches!(creature.mind, Mind::Asleep | Mind::Calm) {
            self.creature_mut(id).mind = Mind::Wary(creature.footing());
        }
        self.hurt_creature(id, damage);
    }

    pub(in crate::game) fn hurt_player(&mut self, damage: u32, if_fatal: Outcome) {
        self.world.player.health = self.world.player.health.saturating_sub(damage);
        if self.world.player.health == 0 {
            self.end(if_fatal);
        }
    }

    pub(in crate::game) fn hurt_creature(&mut self, id: CreatureId, damage: u32) {
        let creature = self.creature_mut(id);
        creature.health = creature.health.saturating_sub(damage);
        let (at, footing, has_died) = (creature.at, creature.footing(), creature.health == 0);
        let Some(dead) = has_died.then(|| self.world.creatures.remove(&id)).flatten() else { return };
        self.occupants.remove(&at);
        self.lighting.update_carried(&self.world, Who::Creature(id));
        self.part_terrain(at, None);
        self.drop_flames(footing, &dead.flames);
        self.kind_of(&dead).holds.into_iter().for_each(|vapour| self.burst(footing, vapour));
    }
}
