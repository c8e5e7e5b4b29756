//! What light does to creatures, and what they do to light.

use serde::{Deserialize, Serialize};

use crate::content::{Hue, Knack, MENDING, SEARING, SEARING_REACH, Trait, WITHERING};
use crate::game::creature::{Creature, CreatureId, Mind};
use crate::game::ground::Who;
use crate::game::senses::is_within;
use crate::game::{Game, Peril};
use crate::grid::Direction;

/// Light that a creature gives back. It is stored, and worked out only between moves, so that two
/// which shine on each other cannot chase each other for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game) enum Answer {
    Splits,
    Reflects(Hue, Direction),
}

impl Game {
    pub(in crate::game) fn is_stone(&self, creature: &Creature) -> bool {
        self.kind_of(creature).has(Trait::StoneWhileLit) && self.is_lit(creature.at)
    }

    /// Whether it is taken for a flame.
    pub(in crate::game) fn is_masked(&self, creature: &Creature) -> bool {
        matches!(creature.mind, Mind::Calm | Mind::Asleep)
            && self.kind_of(creature).has(Trait::PassesForAFlame)
    }

    pub(super) fn is_repelled(&self, creature: &Creature) -> bool {
        self.kind_of(creature).has(Trait::ShunsLight) && self.is_bright(creature.at)
    }

    pub(in crate::game) fn is_pinned(&self, creature: &Creature) -> bool {
        self.is_repelled(creature) && self.is_in_the_beam(creature)
    }

    /// Whether the beam alone would make it bright, and nothing has taken that light away.
    pub(in crate::game) fn is_in_the_beam(&self, creature: &Creature) -> bool {
        self.beam_on(creature).is_some()
    }

    fn beam_on(&self, creature: &Creature) -> Option<Hue> {
        let is_possible = self.world.player.is_beaming() && self.is_bright(creature.at);
        Hue::of(self.lighting.beam_on(creature.at, self.surface_at(creature.at).filter(|_| is_possible)?))
    }

    /// Aiming takes the very turn for which a creature is wary, so without this it could never lead to
    /// a tripled blow on one that is met in the dark.
    pub(in crate::game) fn make_the_wary_blink(&mut self) {
        let blinks = |id: &CreatureId| {
            let creature = &self.world.creatures[id];
            matches!(creature.mind, Mind::Wary(_)) && creature.dazed == 0 && self.is_in_the_beam(creature)
        };
        for id in Vec::from_iter(self.creatures_within(self.world.player.at, 1).filter(blinks)) {
            self.creature_mut(id).dazed = 1;
        }
    }

    /// Whether nothing can hurt it just now.
    pub(in crate::game) fn is_proof(&self, creature: &Creature) -> bool {
        self.is_stone(creature)
            || self.kind_of(creature).has(Trait::HurtOnlyWhileLit) && !self.is_lit(creature.at)
    }

    pub(in crate::game) fn creatures_answer_the_light(&mut self) {
        let answers = self
            .world
            .creatures
            .iter()
            .map(|(&id, creature)| (id, creature.answer, self.answer_of(creature)));
        for (id, _, answer) in Vec::from_iter(answers.filter(|(_, before, now)| before != now)) {
            self.creature_mut(id).answer = answer;
            self.lighting.update_carried(&self.world, Who::Creature(id));
        }
    }

    fn answer_of(&self, creature: &Creature) -> Option<Answer> {
        let (kind, player) = (self.kind_of(creature), self.world.player.at);
        if kind.has(Trait::SplitsLight) && self.hue_at(creature.at) == Some(Hue::White) {
            Some(Answer::Splits)
        } else if kind.has(Trait::Mirrored) && creature.has_before_it(player) {
            Some(Answer::Reflects(self.beam_on(creature)?, Direction::towards(player - creature.at)?))
        } else {
            None
        }
    }

    /// Withers, sears or mends a creature, as its light has it.
    pub(in crate::game) fn feel_the_light(&mut self, id: CreatureId) {
        let (creature, player) = (&self.world.creatures[&id], &self.world.player);
        let kind = self.kind_of(creature);
        let withers = kind.has(Trait::WithersInLight) && self.is_bright(creature.at);
        let is_seared = player.gear.has(Knack::Sears)
            && is_within(creature.at, player.at, SEARING_REACH.into())
            && self.is_in_the_beam(creature);
        if withers || is_seared {
            let harm = WITHERING * u32::from(withers) + SEARING * u32::from(is_seared);
            self.wound(Who::Creature(id), harm, Peril::Light);
        } else if kind.has(Trait::MendsInTheDark) && !self.is_lit(creature.at) {
            self.creature_mut(id).health = (creature.health + MENDING).min(kind.health);
        }
    }
}
